import { useEffect, useReducer, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import type { Mode, OwnEntry, PairingInfo, TournamentView } from "../api/schema";
import type { Action } from "../hooks/useAction";
import { useLanguage } from "../i18n";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Section } from "../ui/Page";
import { ProblemText } from "../ui/ProblemText";
import { EntryForm } from "./EntryForm";
import { type Followed, useChange } from "./useTournament";
import { useEntrantName } from "./wording";

const HOUR_S = 3600;

const ownPairing = ({ pairings, round, own }: TournamentView) =>
  pairings.find((each) => each.round === round && own !== null && each.entrants.includes(own.entrant));

/** Whether the round is waiting for this player. */
export function isDue(view: TournamentView): boolean {
  const pairing = ownPairing(view);
  return Boolean(view.own && pairing && !pairing.points && !pairing.ready.includes(view.own.entrant));
}

/** What the visitor can do now: enter, say that they are ready, go to their match, or come back. */
export function OwnPart({ followed, mode }: { followed: Followed; mode: Mode }) {
  const { t } = useTranslation("tournament");
  const action = useChange(followed);
  const [isEditing, setEditing] = useState(false);
  const { api, view } = followed;
  const { own } = view;
  const isOpen = view.state === "open";
  const form = <EntryForm followed={followed} mode={mode} onDone={() => setEditing(false)} />;
  if (!own) return isOpen && <Section title={t("entry.title")}>{form}</Section>;
  if (own.status === "removed") return <p className="panel section">{t("own.removed")}</p>;

  const pairing = ownPairing(view);
  const isInMatch = Boolean(pairing?.table && !pairing.points);
  return (
    <Section title={isOpen ? t("entry.entered") : t("own.round", { round: view.round })} className="own-part">
      {isOpen ? (
        <p>{t(view.is_organiser ? "entry.startYourself" : "entry.awaitStart")}</p>
      ) : (
        <NextStep {...{ followed, own, pairing, action }} />
      )}
      <ProblemText problem={action.problem} />
      {isEditing ? (
        form
      ) : (
        <div className="own-part-more">
          {(isOpen || (mode.takes_decks && !isInMatch)) && (
            <button type="button" className="button small" onClick={() => setEditing(true)}>
              {t(isOpen ? "entry.change" : "entry.changeDeck")}
            </button>
          )}
          {own.status !== "withdrawn" && (
            <ConfirmButton
              className="small"
              label={t("entry.withdraw")}
              sureLabel={t(isInMatch ? "entry.reallyConcede" : "entry.reallyWithdraw")}
              onConfirm={() => action.run(api.withdraw)}
            />
          )}
        </div>
      )}
    </Section>
  );
}

function NextStep(props: { followed: Followed; own: OwnEntry; pairing?: PairingInfo; action: Action }) {
  const { t } = useTranslation("tournament");
  const { followed, own, pairing, action } = props;
  const { api, view, dueAt } = followed;
  const name = useEntrantName(view)(pairing?.entrants.find((each) => each !== own.entrant));
  const time = useCountdown(dueAt);
  const table = pairing?.points ? null : pairing?.table;
  useEnteringWhenOpened(table ?? null);

  const button = (label: string, request: () => Promise<unknown>) => (
    <button type="button" className="button primary" aria-disabled={action.busy} onClick={() => action.run(request)}>
      {label}
    </button>
  );

  if (own.status !== "playing")
    return (
      <>
        <p>{t(`own.${own.status}`)}</p>
        {button(t("own.rejoin"), () => api.enter({ name: own.name, deck: own.deck }))}
      </>
    );
  if (!pairing || pairing.points)
    return <p>{[pairing?.entrants.length === 1 && t("own.bye"), t("own.done")].filter(Boolean).join(" ")}</p>;
  return (
    <>
      <p className="own-opponent">{t("own.against", { name })}</p>
      {table ? (
        <Link href={`/table/${table}`} className="button primary">
          {t("own.toMatch")}
        </Link>
      ) : isDue(view) ? (
        <>
          {button(t("own.ready"), api.ready)}
          <p className="hint">{t("own.due", { time })}</p>
        </>
      ) : (
        <p data-awaiting>{pairing.ready.length > 1 ? t("own.opening") : t("own.awaiting", { name, time })}</p>
      )}
    </>
  );
}

/** Goes to the player's table if it opens while this is mounted. Someone who came here from it may stay. */
function useEnteringWhenOpened(table: string | null) {
  const [, navigate] = useLocation();
  const atFirst = useRef(table);
  useEffect(() => {
    if (table && table !== atFirst.current) navigate(`/table/${table}`);
  }, [table, navigate]);
}

/** "4:32", or whole hours while there are several. */
function useCountdown(dueAt = 0): string {
  const language = useLanguage();
  const [, tick] = useReducer((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((dueAt - Date.now()) / 1000));
  if (seconds < 2 * HOUR_S) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return Math.floor(seconds / HOUR_S).toLocaleString(language, { style: "unit", unit: "hour", unitDisplay: "long" });
}
