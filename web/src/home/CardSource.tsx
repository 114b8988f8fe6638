import { useCallback } from "react";
import { useTranslation } from "react-i18next";
import { importPack, packAddress, showPack } from "../api/http";
import { useLocal } from "../i18n";
import { FileButton } from "../ui/FileButton";
import { ProblemText } from "../ui/ProblemText";
import { Segments } from "../ui/Segments";
import { useAction } from "../useAction";
import { useFetched } from "../useFetched";
import { CARD_SOURCES, type CardChoice } from "./setup";

/** Importing a file of published cards, and choosing which cards to play with. */
export function CardSource({
  game,
  setup,
  change,
}: {
  game: string;
  setup: CardChoice;
  change(part: CardChoice): void;
}) {
  const { t } = useTranslation();
  const { run, busy, problem } = useAction();
  const { pack, cards } = setup;
  return (
    <section className="card-source" aria-label={t("cards.title")}>
      {pack && (
        <Segments
          legend={t("cards.title")}
          values={CARD_SOURCES}
          value={cards}
          label={(source) => t(`cards.${source}`)}
          onChange={(cards) => change({ cards })}
        />
      )}
      {pack && <Report pack={pack} />}
      <div className="card-source-buttons">
        <FileButton
          label={t(pack ? "cards.importAnother" : "cards.import")}
          disabled={busy}
          onPick={(file) => run(async () => change({ pack: (await importPack(game, file)).id, cards: "imported" }))}
        />
        {pack && (
          <a className="button small" href={packAddress(pack)} download>
            {t("cards.download")}
          </a>
        )}
        {busy && <progress aria-label={t("cards.importing")} />}
        <p className="hint" role="status">
          {busy ? t("cards.importing") : !pack && t("cards.importHint")}
        </p>
      </div>
      <ProblemText problem={problem} />
    </section>
  );
}

function Report({ pack }: { pack: string }) {
  const { t } = useTranslation();
  const local = useLocal();
  const { value: report } = useFetched(useCallback(() => showPack(pack), [pack]));
  if (!report) return null;
  const { file_name: file, playable, unsupported, unreleased } = report;
  return (
    <>
      <p role="status" data-import-report>
        {t("cards.playable", { file, playable, all: playable + unsupported.length })}
        {unreleased > 0 && ` ${t("cards.unreleased", { number: unreleased })}`}
      </p>
      {unsupported.length > 0 && (
        <details>
          <summary>{t("cards.unsupported", { count: unsupported.length })}</summary>
          <p className="hint">{t("cards.rewordHint")}</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the list must scroll by keyboard */}
          <ul tabIndex={0}>
            {[...unsupported.entries()].map(([index, { name, reason }]) => (
              <li key={index}>
                <b>{local(name)}</b> {local(reason)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
