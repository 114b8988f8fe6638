import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { useLocal } from "../i18n";
import { Emblem } from "../ui/Emblem";
import { ProblemText } from "../ui/ProblemText";
import { useAction } from "../useAction";
import { deckAddress, draftOf, showDeck } from "./api";
import { keptDecks } from "./kept";
import { playDeck } from "./playing";
import "./strings";

const FIRST_SHOWN = 6;

/** This browser's decks. With `game`, those of its family, under no heading. */
export function MyDecks({ game: family, titleOf }: { game?: string; titleOf(game: string): string }) {
  const { t } = useTranslation(["decks", "shell"]);
  const local = useLocal();
  const { enter, busy, problem } = useAction();
  const [showsAll, setShowsAll] = useState(family !== undefined);
  const decks = keptDecks(family);
  if (!decks.length) return null;
  return (
    <section className="game-list my-decks">
      <header>
        {!family && <h2>{t("mine")}</h2>}
        {decks.length > FIRST_SHOWN && !showsAll && (
          <button type="button" className="link" onClick={() => setShowsAll(true)}>
            {t("shell:home.showAll", { number: decks.length })}
          </button>
        )}
      </header>
      <ProblemText problem={problem} />
      <ul>
        {decks.slice(0, showsAll ? undefined : FIRST_SHOWN).map(({ id, game, title, icon = "", legal }) => {
          const name = title ? local(title) : t("deck");
          return (
            <li key={id}>
              <Emblem icon={icon} />
              <Link href={deckAddress(game, id)}>
                <strong>{name}</strong>
                <small>{[titleOf(game), !legal && t("draft")].filter(Boolean).join(" · ")}</small>
              </Link>
              {legal && (
                <button
                  type="button"
                  className="button small"
                  aria-label={t("playNamed", { name })}
                  aria-disabled={busy}
                  onClick={() => enter(async () => playDeck(draftOf(await showDeck(id)), id))}
                >
                  {t("shell:home.play")}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
