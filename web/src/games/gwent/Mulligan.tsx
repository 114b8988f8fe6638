import { type MouseEvent, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { GwentView } from "../../api/schema";
import { useLocal } from "../../i18n";
import { ChoiceButton } from "../../table/parts/ChoiceButton";
import { TableCard } from "./TableCard";
import { seatOf, useGwent } from "./useGwent";

const ROOMY_HAND = 10;
const DOUBLE_CLICK = { ms: 500, px: 16 };

/** A handler that stops the second half of a double click or tap, which would return the card that took the place. */
function useSingleClicks() {
  const last = useRef({ timeStamp: Number.NEGATIVE_INFINITY, clientX: 0, clientY: 0 });
  return (event: MouseEvent) => {
    const { timeStamp, clientX, clientY, detail } = event;
    const isSoon = timeStamp - last.current.timeStamp < DOUBLE_CLICK.ms;
    const isNear = Math.hypot(clientX - last.current.clientX, clientY - last.current.clientY) < DOUBLE_CLICK.px;
    // A key's click has no `detail`, and some phones count no further than 1.
    if (detail > 1 || (detail === 1 && isSoon && isNear)) event.stopPropagation();
    else last.current = { timeStamp, clientX, clientY };
  };
}

/** The hand spread over the table, large enough to read. */
export function Mulligan({ view }: { view: GwentView }) {
  const { t } = useTranslation("gwent");
  const local = useLocal();
  const { me, selection, isOpenBeta } = useGwent();
  const singleClicks = useSingleClicks();
  const { hand, mulligans } = seatOf(view, me);
  return (
    <section className="gw-mulligan" aria-label={t("mulligan")}>
      <header>
        <h2>
          {t("round", { round: view.round })} · {t("mulligan")}
        </h2>
        <p>
          {t(view.starter === me ? "youStart" : "theyStart")}. {view.prompt && local(view.prompt.text)}
        </p>
        {isOpenBeta && <Blacklist />}
      </header>
      <div className="gw-spread" data-crowded={hand.length > ROOMY_HAND || undefined} onClickCapture={singleClicks}>
        {hand.map((card) => card && <TableCard key={card.handle} card={card} full initial={{ opacity: 0.2 }} />)}
      </div>
      <footer>
        <b>{t("redraws", { left: mulligans })}</b>
        {selection.buttons.map((choice) => (
          <ChoiceButton key={choice.action} choice={choice} className="button primary" />
        ))}
      </footer>
    </section>
  );
}

/** Explains blacklisting (rule OB-4), and lists the cards blacklisted so far. */
function Blacklist() {
  const { t } = useTranslation("gwent");
  const local = useLocal();
  const { me, log, pool } = useGwent();
  const names = log
    .slice(log.findLastIndex(({ event }) => event.type === "round_end") + 1)
    .flatMap(({ event }) => (event.type === "mulligan" && event.seat === me && pool.cards[event.card?.id ?? ""]) || [])
    .map((face) => local(face.name));
  return (
    <p className="gw-blacklist">
      {t("blacklisting")} {names.length > 0 && <b>{t("blacklisted", { cards: [...new Set(names)].join(", ") })}</b>}
    </p>
  );
}
