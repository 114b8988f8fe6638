import { useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { Mode } from "../api/schema";
import { deckAddress } from "../collection/deckApi";
import { useFetched } from "../hooks/useFetched";
import { DeckField } from "../setup/DeckField";
import { cardChoiceOf, type DeckPick, deckPickOf, deckText, savedSetup, saveSetup } from "../setup/setup";
import { useDeckOffers } from "../setup/useDeckOffers";
import { ensureProfile } from "../storage/profile";
import { savedNickname, saveNickname } from "../storage/seats";
import { ProblemText } from "../ui/ProblemText";
import { TextInput } from "../ui/TextInput";
import { type Followed, useChange } from "./useTournament";

export function EntryForm({ followed, mode, onDone }: { followed: Followed; mode: Mode; onDone(): void }) {
  const { t } = useTranslation(["tournament", "shell"]);
  const { api, view } = followed;
  const { own, pack } = view;
  const { run, busy, problem } = useChange(followed);
  const [name, setName] = useState(() => own?.name ?? savedNickname());
  const [chosen, setChosen] = useState<DeckPick>();
  const offers = useDeckOffers(mode, view.rated, pack ?? undefined, view.alone);
  const built = useFetched(useCallback(async () => (pack ? api.packDecks() : []), [api, pack]));

  const saved = offers.value?.saved ?? [];
  const ofPack = (built.value ?? []).map((deck, index) => ({ ...deck, id: `pack ${index}`, is_legal: true }));
  const entered = deckPickOf(own?.deck ?? null);
  const pick = chosen ?? {
    ...entered,
    saved: [...saved, ...ofPack].find(({ list }) => list.trimEnd() === entered.list)?.id,
  };

  async function enter() {
    await ensureProfile();
    await api.enter({ name, deck: mode.takes_decks ? deckText(pick) : null });
    saveNickname(name);
    onDone();
  }

  /** A new deck begins with the cards of its game's set-up form. */
  function buildWithPack() {
    const setup = savedSetup(mode);
    saveSetup(mode, { ...setup, ...cardChoiceOf(view, setup.pack) });
  }

  return (
    <form
      className="form"
      data-entry
      onSubmit={(event) => {
        event.preventDefault();
        run(enter);
      }}
    >
      <div className="field-pair">
        {view.state === "open" && (
          <TextInput
            label={t("entry.name")}
            name="nickname"
            autoComplete="nickname"
            required
            maxLength={24}
            value={name}
            onChange={setName}
          />
        )}
        {mode.takes_decks && offers.value && (
          <DeckField
            label={t("shell:setup.yourDeck")}
            decks={offers.value.game.decks}
            saved={saved}
            ofPack={ofPack}
            pick={pick}
            onChange={setChosen}
          />
        )}
      </div>
      <ProblemText game={mode.id} problem={problem ?? offers.problem} />
      <div className="button-row">
        <button type="submit" className="button primary" aria-disabled={busy}>
          {t(own ? "entry.save" : "entry.enter")}
        </button>
        {pack && mode.deck_game && (
          <Link href={deckAddress(mode.id)} className="button" onClick={buildWithPack}>
            {t("entry.build")}
          </Link>
        )}
        {own && (
          <button type="button" className="button" onClick={onDone}>
            {t("shell:cancel")}
          </button>
        )}
      </div>
    </form>
  );
}
