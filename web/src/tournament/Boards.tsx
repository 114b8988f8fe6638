import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { PairingInfo, TournamentView } from "../api/schema";
import { Section } from "../ui/Page";
import { Select } from "../ui/Select";
import { pointsText, useEntrantName } from "./wording";

/** One round's matches, to watch or to replay. */
export function Boards({ view }: { view: TournamentView }) {
  const { t } = useTranslation(["tournament", "shell"]);
  const nameOf = useEntrantName(view);
  const [round, setRound] = useState(view.round);
  const rounds = Array.from({ length: view.round }, (_, index) => index + 1);

  function wayIn({ entrants, table, points, is_played }: PairingInfo) {
    if (table)
      return (
        <Link href={`/${points ? "replay" : "table"}/${table}`} className="button small">
          {points ? t("shell:replay.watch") : t("boards.watch")}
        </Link>
      );
    const note = entrants.length === 1 ? "bye" : points ? "forfeit" : "waiting";
    return !is_played && <small className="hint">{t(`boards.${note}`)}</small>;
  }

  return (
    <Section
      title={t("boards.title")}
      aside={
        <Select
          name="round"
          label={t("boards.round")}
          hideLabel
          value={round}
          options={rounds.map((each) => [each, t("own.round", { round: each })])}
          onChange={setRound}
        />
      }
    >
      <ul className="rows boards">
        {view.pairings
          .filter((pairing) => pairing.round === round)
          .map((pairing) => (
            <li key={pairing.board}>
              <div className="rows-text">
                {pairing.entrants.map((entrant, seat) => {
                  const isRest = pairing.entrants.length === 1 && view.system === "round_robin";
                  const points = isRest ? undefined : pairing.points?.[seat];
                  const isReady = !pairing.table && !pairing.points && pairing.ready.includes(entrant);
                  return (
                    <p key={entrant} data-points={points}>
                      <span>{nameOf(entrant)}</span>
                      {points === undefined ? (
                        isReady && <small>{t("boards.ready")}</small>
                      ) : (
                        <b>{pointsText(points)}</b>
                      )}
                    </p>
                  );
                })}
              </div>
              <div className="boards-way">{wayIn(pairing)}</div>
            </li>
          ))}
      </ul>
    </Section>
  );
}
