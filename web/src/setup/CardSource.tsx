import { useCallback, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { showPack } from "../api/http";
import type { Mode } from "../api/schema";
import { deckAddress } from "../collection/deckApi";
import { latestImport, rememberImport } from "../collection/ownImports";
import { ownPack, ownPacks } from "../collection/ownPacks";
import { isRoomPack } from "../collection/packApi";
import { useFetched } from "../hooks/useFetched";
import { Checkbox } from "../ui/Checkbox";
import { RadioGroup } from "../ui/RadioGroup";
import { Importing } from "./Importing";
import { ImportReport } from "./ImportReport";
import { SavedPackReport } from "./SavedPackReport";
import { CARD_SOURCES, type CardChoice, type Options, packInUse } from "./setup";
import "./setup.css";

interface Props {
  mode: Mode;
  setup: CardChoice;
  /** A new import empties `options`, so that it is played by its own preset. */
  change(part: CardChoice & { options?: Options }): void;
  offersBuilding?: boolean;
}

/** Which cards to play with: the built-in ones, a saved pack, or published cards from a file. */
export function CardSource(props: Props) {
  const { t } = useTranslation();
  const { mode, setup, change } = props;
  const { pack } = setup;
  const mine = ownPacks(mode.pack_game);
  // A pack that this browser did not save was imported, or came with someone else's deck.
  const mayBeImported = mode.can_import && pack !== undefined && !ownPack(pack) && !isRoomPack(pack);
  const { value: report, problem } = useFetched(
    useCallback(async () => (mayBeImported ? showPack(pack) : undefined), [mayBeImported, pack]),
  );
  useEffect(() => {
    if (report && pack) rememberImport(pack, mode.id);
  }, [report, pack, mode.id]);
  const inUse = packInUse(setup);
  const saved = mayBeImported && !problem ? undefined : inUse;
  const imported = report ? pack : (setup.imported ?? latestImport(mode.id));
  const others = [...new Set([imported, inUse])].flatMap((id) => (id && !ownPack(id) ? id : []));
  const choose = (id: string) =>
    change(id ? { pack: id, imported, cards: id === imported ? "imported" : "both" } : { cards: "builtIn" });
  if (!mode.can_import && !mine.length && !saved) return null;
  return (
    <section className="card-source" aria-label={t("cards.title")}>
      {(mine.length > 0 || saved || (imported && !pack)) && (
        <label className="field">
          <span>{t("cards.pack")}</span>
          <select data-pack value={inUse ?? ""} onChange={({ target }) => choose(target.value)}>
            <option value="">{t("cards.noPack")}</option>
            {mine.map(({ id, name }) => (
              <option key={id} value={id}>
                {name || t("cards.untitled")}
              </option>
            ))}
            {others.map((id) => (
              <option key={id} value={id}>
                {t(id === imported ? "cards.imported" : "cards.otherPack")}
              </option>
            ))}
          </select>
        </label>
      )}
      {saved && <SavedPackChoice {...props} pack={saved} />}
      {report && pack && (
        <>
          <RadioGroup
            legend={t("cards.title")}
            values={CARD_SOURCES}
            value={setup.cards}
            label={(source) => t(`cards.${source}`)}
            onChange={(cards) => change({ cards })}
          />
          <ImportReport key={pack} pack={pack} report={report} />
        </>
      )}
      {mode.can_import && !saved && (
        <Importing
          game={mode.id}
          pack={report && pack}
          onImported={(id) => change({ pack: id, imported: id, cards: "imported", options: {} })}
        />
      )}
    </section>
  );
}

function SavedPackChoice({ mode, setup, change, offersBuilding, pack }: Props & { pack: string }) {
  const { t } = useTranslation();
  const alone = setup.cards === "imported";
  return (
    <>
      {!isRoomPack(pack) && <SavedPackReport key={pack} pack={pack} alone={alone} />}
      <Checkbox
        name="alone"
        label={t("cards.alone")}
        checked={alone}
        onChange={(checked) => change({ cards: checked ? "imported" : "both" })}
      />
      {offersBuilding && (
        <div className="card-source-buttons">
          {mode.deck_game && (
            <Link className="button small" href={deckAddress(mode.id)} data-build>
              {t("cards.build")}
            </Link>
          )}
          {ownPack(pack) && (
            <Link className="button small" href={`/workshop/${pack}`}>
              {t("cards.edit")}
            </Link>
          )}
          {mode.deck_game && <p className="hint">{t("cards.buildHint")}</p>}
        </div>
      )}
    </>
  );
}
