import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { gameEntry } from "../catalog/registry";
import { deckAddress, draftOf, showDeck } from "../collection/deckApi";
import { ownDecks } from "../collection/ownDecks";
import { neverSaved, unsavedDeck } from "../collection/unsavedDecks";
import { useAction } from "../hooks/useAction";
import { useLocal } from "../i18n";
import { Emblem } from "../ui/Emblem";
import { ProblemText } from "../ui/ProblemText";
import { playDeck } from "./playDeck";
import "../collection/deckStrings";

const FIRST_SHOWN = 6;

/** This browser's decks. With `game`, those of its family, under no heading. */
export function MyDecks({ game: family, titleOf }: { game?: string; titleOf(game: string): string }) {
  const { t } = useTranslation(["decks", "shell"]);
  const local = useLocal();
  const { enter, busy, problem } = useAction();
  const [showsAll, setShowsAll] = useState(family !== undefined);
  const decks = ownDecks(family);
  const unsent = neverSaved().filter(({ draft }) => !family || gameEntry(draft.game) === gameEntry(family));
  if (!decks.length && !unsent.length) return null;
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
        {unsent.map(({ slot, draft }) => (
          <li key={slot}>
            <Emblem icon="" />
            <Link href={`${deckAddress(draft.game)}?unsaved=${slot}`}>
              <strong>{draft.name || t("deck")}</strong>
              <small>{`${titleOf(draft.game)} · ${t("unsaved")}`}</small>
            </Link>
          </li>
        ))}
        {decks.slice(0, showsAll ? undefined : FIRST_SHOWN).map(({ id, game, title, icon = "", legal, packIsGone }) => {
          const left = unsavedDeck(id);
          const name = left?.draft.name || (title ? local(title) : t("deck"));
          const state = left ? t("unsaved") : packIsGone ? t("packGone") : !legal && t("draft");
          return (
            <li key={id}>
              <Emblem icon={icon} />
              <Link href={deckAddress(game, id)}>
                <strong>{name}</strong>
                <small>{[titleOf(game), state].filter(Boolean).join(" · ")}</small>
              </Link>
              {!state && (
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
