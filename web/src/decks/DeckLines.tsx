import { type MouseEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLanguage } from "../i18n";
import { Emblem } from "../ui/Emblem";
import { CardDetail } from "./CardDetail";
import { useBuilder } from "./context";
import { copiesOf, inOrder } from "./counts";

/** The deck, a line for each card. Cards that have gone come first. */
export function DeckLines() {
  const { t } = useTranslation("decks");
  const language = useLanguage();
  const { Face, cards, draft, check, isOwn, nameOf, add, remove, inspect } = useBuilder();
  const [pointed, setPointed] = useState<string>();
  const ids = Object.keys(draft.cards);
  const held = inOrder(
    ids.flatMap((id) => cards.get(id) ?? []),
    language,
  );
  const peeked = held.find(({ face }) => face.id === pointed);

  function removeOne(id: string, { currentTarget }: MouseEvent) {
    const line = currentTarget.closest("li");
    const next = (line?.nextElementSibling ?? line?.previousElementSibling)?.querySelector<HTMLElement>("[data-less]");
    // The button is about to go, and would take the keyboard's place with it.
    if (copiesOf(draft.cards, id) === 1) (next ?? document.getElementById("deck"))?.focus({ preventScroll: true });
    remove(id);
  }

  return (
    <>
      <ul className="deck-lines">
        {[...ids.filter((id) => !cards.has(id)), ...held.map(({ face }) => face.id)].map((id) => {
          const card = cards.get(id);
          const named = { card: nameOf(id)[language] };
          const copies = copiesOf(draft.cards, id);
          const isWrong = !card || copies > card.most || check.barred.includes(id);
          return (
            <li
              key={id}
              data-line={id}
              data-color={card?.facets.color?.[0]}
              data-head={card?.is_head || undefined}
              data-wrong={isWrong || undefined}
            >
              <button
                type="button"
                disabled={!card}
                onClick={() => inspect(id)}
                onPointerMove={({ pointerType }) => pointerType === "mouse" && setPointed(id)}
                onPointerLeave={() => setPointed(undefined)}
              >
                <i>{isWrong ? "!" : card.is_head ? "★" : card.is_side_card ? "◆" : (card.cost ?? "–")}</i>
                <Emblem icon={card?.face.icon ?? ""} />
                <span>{card ? named.card : t("gone", named)}</span>
                {(copies > 1 || !card) && <b>×{copies}</b>}
              </button>
              {isOwn && (
                <>
                  <button
                    type="button"
                    className="icon-button"
                    data-less
                    aria-label={t("remove", named)}
                    onClick={(event) => removeOne(id, event)}
                  >
                    −
                  </button>
                  <button
                    type="button"
                    className="icon-button"
                    aria-label={t("add", named)}
                    aria-disabled={!card || copies >= card.most}
                    onClick={() => add(id)}
                  >
                    +
                  </button>
                </>
              )}
            </li>
          );
        })}
      </ul>
      {peeked && (
        <div className="card-peek" aria-hidden>
          <CardDetail Face={Face} face={peeked.face} />
        </div>
      )}
    </>
  );
}
