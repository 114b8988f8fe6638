import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { Mode } from "../api/schema";
import { type Counts, deckAddress } from "../collection/deckApi";
import { useLocal } from "../i18n";
import { Emblem } from "../ui/Emblem";
import { useBuilder } from "./context";
import { coverOf } from "./counts";

/** What an empty deck shows: the starter decks to begin from, and the game's other editions. */
export function Starters({ editions, onPick }: { editions: Mode[]; onPick(cards: Counts): void }) {
  const { t } = useTranslation("decks");
  const local = useLocal();
  const { catalogue, cards, draft } = useBuilder();
  const { decks } = catalogue.game;

  function begin(counts: Counts) {
    document.getElementById("deck")?.focus();
    onPick(counts);
  }

  return (
    <div className="deck-starters">
      <p className="hint">{t(decks.length ? "emptyWithStarters" : "empty")}</p>
      <ul className="deck-lines">
        {decks.map((deck) => {
          const cover = coverOf(deck.cards, cards);
          const faction = catalogue.facets.find(({ key }) => key === "faction")?.values[
            cover?.facets.faction?.[0] ?? ""
          ];
          return (
            <li key={deck.name}>
              <button type="button" data-starter={deck.name} onClick={() => begin(deck.cards)}>
                <Emblem icon={cover?.face.icon ?? ""} />
                <span>{local(deck.title)}</span>
                {faction && <small className="hint">{local(faction)}</small>}
              </button>
            </li>
          );
        })}
      </ul>
      {editions
        .filter(({ id }) => id !== draft.game)
        .map(({ id, name }) => (
          <Link key={id} href={deckAddress(id)} className="button small">
            {t("otherEdition", { game: local(name) })}
          </Link>
        ))}
    </div>
  );
}
