import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { useAction } from "../hooks/useAction";
import type { Level } from "../i18n";
import { ConfirmButton } from "../ui/ConfirmButton";
import { LevelField } from "../ui/LevelField";
import { Section } from "../ui/Page";
import { ProblemText } from "../ui/ProblemText";
import { Select } from "../ui/Select";
import { type Followed, useChange } from "./useTournament";
import { useEntrantName } from "./wording";

const MOST_ENTRANTS = 64;

export function Organiser({ followed }: { followed: Followed }) {
  const { t } = useTranslation(["tournament", "shell"]);
  const [, navigate] = useLocation();
  const { run, busy, problem } = useChange(followed);
  const cancelling = useAction();
  const { api, view } = followed;
  const nameOf = useEntrantName(view);
  const [wanted, setWanted] = useState(0);
  const [level, setLevel] = useState<Level>("normal");
  const people = view.standings.length;
  const bots = Math.min(wanted, MOST_ENTRANTS - people);
  const removable = view.standings.filter(
    ({ entrant, status }) => entrant !== view.own?.entrant && status !== "removed",
  );
  return (
    <Section title={t("organiser.title")} className="organiser">
      {view.state === "open" && (
        <>
          <div className="field-pair">
            <Select
              name="bots"
              label={t("organiser.bots")}
              value={bots}
              options={Array.from({ length: MOST_ENTRANTS - people + 1 }, (_, count) => [count, String(count)])}
              onChange={setWanted}
            />
            {bots > 0 && <LevelField label={t("shell:setup.level")} level={level} onChange={setLevel} />}
          </div>
          <button
            type="button"
            className="button primary"
            data-start
            disabled={people === 0 || people + bots < 2}
            aria-disabled={busy}
            onClick={() => run(() => api.start({ bots, level }))}
          >
            {t("organiser.start", { count: people + bots })}
          </button>
        </>
      )}
      <ProblemText problem={problem ?? cancelling.problem} />
      {removable.length > 0 && (
        <details>
          <summary>{t("organiser.manage")}</summary>
          <ul className="rows">
            {removable.map(({ entrant }) => (
              <li key={entrant}>
                <span className="rows-text">{nameOf(entrant)}</span>
                <ConfirmButton
                  className="small"
                  label={t("organiser.remove")}
                  sureLabel={t("organiser.reallyRemove")}
                  onConfirm={() => run(() => api.remove(entrant))}
                />
              </li>
            ))}
          </ul>
        </details>
      )}
      {view.state === "open" ? (
        <ConfirmButton
          label={t("organiser.cancel")}
          sureLabel={t("organiser.reallyCancel")}
          onConfirm={() => cancelling.run(() => api.end().then(() => navigate("/tournaments")))}
        />
      ) : (
        <ConfirmButton label={t("organiser.end")} sureLabel={t("organiser.reallyEnd")} onConfirm={() => run(api.end)} />
      )}
    </Section>
  );
}
