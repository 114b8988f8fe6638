/** A deck's limits, cost curve, archetype and legality, from the server's check. */
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import type { ArchetypeInfo, Curve, LimitInfo } from "../api/schema";
import { useLocal } from "../i18n";
import { RuleLink } from "../ui/RuleLink";
import { useBuilder } from "./context";

const share = (part: number, whole: number) => ({ "--share": whole ? Math.min(part / whole, 1) : 0 }) as CSSProperties;

export function Limits() {
  const { check } = useBuilder();
  return (
    <dl className="deck-limits">
      {check.limits.map((limit) => (
        <Limit key={limit.label.en} {...limit} />
      ))}
    </dl>
  );
}

function Limit({ label, used, least, most }: LimitInfo) {
  const { t } = useTranslation("decks");
  const state = used < least ? "short" : most !== null && used > most ? "over" : "met";
  const goal = state === "short" ? least : (most ?? least);
  const left = { number: Math.abs(goal - used) };
  const isOpen = state === "met" && used < goal;
  return (
    <div data-limit={label.en} data-state={state} style={share(used, goal)}>
      <dt>{useLocal()(label)}</dt>
      <dd>
        <b>
          {used}
          {goal > 0 && <span> / {goal}</span>}
        </b>
        <small>{state !== "met" ? t(`limit.${state}`, left) : isOpen ? t("limit.left", left) : goal > 0 && "✓"}</small>
      </dd>
    </div>
  );
}

export function DeckStats() {
  const { check } = useBuilder();
  return (
    <div className="deck-stats">
      {check.curves.map((curve) => (
        <CurveChart key={curve.label.en} {...curve} />
      ))}
      {check.leaning && <Archetype {...check.leaning} />}
    </div>
  );
}

function CurveChart({ label, bars }: Curve) {
  const { t } = useTranslation("decks");
  const name = useLocal()(label);
  const tallest = Math.max(...bars.map(({ count }) => count));
  const told = bars.filter(({ count }) => count).map((bar) => t("bar", { ...bar, name }));
  return (
    <figure className="deck-curve">
      <figcaption>{name}</figcaption>
      <div role="img" aria-label={told.join(", ") || name}>
        {bars.map(({ label, count }) => (
          <span key={label} style={share(count, tallest)}>
            <b>{count || ""}</b>
            <i />
            <small>{label}</small>
          </span>
        ))}
      </div>
    </figure>
  );
}

function Archetype({ left, right, verdict }: ArchetypeInfo) {
  const { t } = useTranslation("decks");
  const local = useLocal();
  return (
    <p className="deck-archetype" title={t("archetypeHint")} style={share(left.count, left.count + right.count)}>
      <span>
        {local(left.label)} {left.count}
      </span>
      <b>{local(verdict)}</b>
      <span>
        {local(right.label)} {right.count}
      </span>
    </p>
  );
}

/** Each broken rule, or else that there is none. */
export function Verdict() {
  const { t } = useTranslation("decks");
  const local = useLocal();
  const { check, draft } = useBuilder();
  return (
    <div className="deck-verdict" aria-live="polite" data-legal={!check.problems.length}>
      {[...check.problems.entries()].map(([index, { text, rule }]) => (
        <p key={index}>
          {local(text)} {rule && <RuleLink game={draft.game} rule={rule} />}
        </p>
      ))}
      {!check.problems.length && <p>✓ {t("legal")}</p>}
    </div>
  );
}
