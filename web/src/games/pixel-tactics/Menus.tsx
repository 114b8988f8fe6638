/** What a card that is picked up can do, and the traps on offer. */
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { usePhone } from "../../hooks/usePhone";
import { useLocal } from "../../i18n";
import { Popover } from "../../table/overlays/Popover";
import { ChoiceButton } from "../../table/parts/ChoiceButton";
import { LogLine } from "../../table/parts/LogLine";
import { Ability } from "./Ability";
import { seatOf, usePixel } from "./usePixel";

const TRIGGERS = [
  "attack",
  "spell",
  "order",
  "operation",
  "recruit",
  "move",
  "switch",
  "action",
  "fall",
  "damage",
  "batter",
  "transfer",
  "heal",
];

export function HeldMenu({ pickUp }: { pickUp(handle: number): void }) {
  const { t } = useTranslation("pixel");
  const local = useLocal();
  const { selection, view, me } = usePixel();
  const { menu, draft } = selection;
  const { held } = draft;
  const inPromptBar = useInPromptBar();
  const partner = draft.ambiguous?.at.handle;

  const step = held === null ? null : `${held} ${partner}`;
  useEffect(() => {
    if (!step || !document.activeElement?.matches(".spot:focus-visible")) return;
    const next = document.querySelector<HTMLElement>(".pt-menu [data-lit]");
    (next ?? document.querySelector<HTMLElement>("[data-lit=target], [data-lit=place]"))?.focus();
  }, [step]);

  if (held === null || !selection.asked) return null;
  const [swap] = menu;
  if (partner !== undefined && swap) {
    return (
      <Popover at={{ handle: partner }} className="choice-menu pt-menu panel">
        <button
          type="button"
          className="button small primary"
          data-lit="button"
          data-kind={swap.kind}
          onClick={() => selection.choose(swap)}
        >
          {local(swap.label)} ({t(`cost.${seatOf(view, me).switch_cost ?? 2}`)})
        </button>
        <button type="button" className="button small" data-instead onClick={() => pickUp(partner)}>
          {t("pickInstead")}
        </button>
      </Popover>
    );
  }

  return (
    !inPromptBar && (
      <Popover at={{ handle: held }} className="choice-menu pt-menu panel">
        <HeldButtons />
      </Popover>
    )
  );
}

function useHeldInHand() {
  const { selection, view, me } = usePixel();
  return view.phase === "play" ? seatOf(view, me).hand.find((card) => card?.handle === selection.draft.held) : null;
}

/** On a phone, a menu beside a card in battle would hide what is asked, or a place to choose. */
function useInPromptBar() {
  const isPhone = usePhone();
  const { view, selection } = usePixel();
  return isPhone && view.phase === "play" && selection.draft.held !== null && !selection.draft.ambiguous;
}

export function PromptBarMenu() {
  const { asked } = usePixel().selection;
  return useInPromptBar() && asked && <HeldButtons />;
}

/** A hand ability that is not on offer keeps its button, which says why. */
function HeldButtons() {
  const { t } = useTranslation("pixel");
  const { selection, pool } = usePixel();
  const { menu, draft, choices } = selection;
  const kind = pool.cards[useHeldInHand()?.id ?? ""]?.hand_kind;
  const barred = kind && !choices.some((choice) => choice.card === draft.held && choice.kind === kind);
  return (
    <>
      {menu.map((choice) => (
        <ChoiceButton key={choice.action} choice={choice} className="button small primary" />
      ))}
      {barred && (
        <button
          type="button"
          className="button small"
          data-barred={kind}
          aria-disabled
          onClick={() => selection.attempt({ kind, card: draft.held })}
        >
          {t(`use.${kind}`)}
        </button>
      )}
    </>
  );
}

/** The traps that may be sprung, what they do, and what has just happened. */
export function TrapOffer() {
  const { selection, view, pool, log, me } = usePixel();
  const offers = seatOf(view, me).reserve.flatMap((held) => {
    const choice = selection.choices.find(({ kind, target }) => kind === "spring" && target === held?.card?.handle);
    const face = pool.cards[held?.card?.id ?? ""];
    return choice && face ? { choice, face } : [];
  });
  if (!offers.length) return null;
  const lines = [...log, ...(selection.draft.preview?.lines ?? [])];
  const cause = lines.findLast(({ event }) => TRIGGERS.includes(event.type));
  return (
    <div className="pt-trap-offer table-over-hand panel">
      {cause && (
        <strong>
          <LogLine line={cause} plain />
        </strong>
      )}
      {offers.map(({ choice, face }) => (
        <div key={choice.action}>
          <p>
            <Ability text={face.hand} />
          </p>
          <ChoiceButton choice={choice} className="button small primary" />
        </div>
      ))}
    </div>
  );
}
