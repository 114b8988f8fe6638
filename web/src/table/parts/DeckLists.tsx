import { useTranslation } from "react-i18next";
import { useLocal } from "../../i18n";
import { Emblem } from "../../ui/Emblem";
import { usePlayerName, useTable } from "../context";
import { CardName } from "./LogLine";

export function DeckLists() {
  const { t } = useTranslation();
  const local = useLocal();
  const playerName = usePlayerName();
  const { pool } = useTable();
  return (
    <div className="deck-lists">
      {[...pool.decks.entries()].map(([seat, deck]) => (
        <section key={seat}>
          <h3>{playerName(seat)}</h3>
          <p className="hint">{deck ? local(deck.title) : t("table.hiddenDeck")}</p>
          <ul>
            {Object.entries(deck?.cards ?? {}).map(([id, copies]) => {
              const face = pool.cards[id];
              return (
                <li key={id}>
                  <CardName id={id}>
                    <Emblem icon={face?.icon ?? ""} fallback="card-random" />
                    <span>{face ? local(face.name) : id}</span>
                    {copies > 1 && <small>×{copies}</small>}
                  </CardName>
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </div>
  );
}
