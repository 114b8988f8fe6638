import { useCallback, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useSearchParams } from "wouter";
import { ApiError, listModes } from "../api/http";
import type { Mode, SavedDeck } from "../api/schema";
import { useGameModule } from "../catalog/useGameModule";
import { type Draft, deckAddress, draftOf, showDeck } from "../collection/deckApi";
import { forgetDeck, ownDeck } from "../collection/ownDecks";
import { newSlot, storeUnsaved, unsavedDeck } from "../collection/unsavedDecks";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { draftFor, roomInAddress, roomQuery } from "../room/deckBuilding";
import { packInUse, savedSetup } from "../setup/setup";
import { MessagePage } from "../ui/MessagePage";
import { Builder } from "./Builder";
import { lastSaving } from "./useDraft";
import "../collection/deckStrings";
import "./styles/page.css";
import "./styles/gallery.css";
import "./styles/panel.css";
import "./styles/themes.css";
import "./styles/phone.css";

const GONE = 404;

interface Address {
  game: string;
  id?: string;
}

/** A new deck gets its address when it is first saved, and must stay on screen as it is. */
export default function DeckPage({ game, id }: Address) {
  const [, navigate] = useLocation();
  const slot = useSearchParams()[0].get("unsaved") ?? undefined;
  const [shown, setShown] = useState({ game, id, slot, visit: 0 });
  const justSaved = useRef<{ id: string; visit: number }>(undefined);
  if (shown.game !== game || shown.id !== id || shown.slot !== slot) {
    const stays = id !== undefined && id === justSaved.current?.id && shown.visit === justSaved.current.visit;
    setShown({ game, id, slot, visit: shown.visit + (stays ? 0 : 1) });
  }
  const onSaved = useCallback(
    (id: string) => {
      justSaved.current = { id, visit: shown.visit };
      navigate(deckAddress(game, id) + roomQuery(), { replace: true });
    },
    [game, navigate, shown.visit],
  );
  return <DeckLoader key={shown.visit} game={shown.game} id={shown.id} slot={shown.slot} onSaved={onSaved} />;
}

function blankDraft(mode: Mode): Draft {
  const setup = savedSetup(mode);
  const pack = packInUse(setup) ?? null;
  return { game: mode.id, name: "", cards: {}, options: {}, pack, alone: pack !== null && setup.cards === "imported" };
}

interface Found {
  saved?: SavedDeck;
  /** What to begin with, if not the saved deck or a blank one. */
  draft?: Draft;
  /** The slot in which `draft` was waiting to be saved, and the revision that it is a change to. */
  left?: string;
  revision?: number;
}

async function find(id?: string, slot?: string): Promise<Found> {
  await lastSaving();
  const left = id ?? slot;
  const unsaved = left === undefined ? undefined : unsavedDeck(left);
  if (id === undefined) {
    const table = roomInAddress();
    return unsaved ? { ...unsaved, left } : { draft: table ? await draftFor(table) : undefined };
  }
  try {
    return { saved: await showDeck(id), ...(unsaved && { ...unsaved, left }) };
  } catch (error) {
    if (!unsaved || !(error instanceof ApiError && error.status === GONE)) throw error;
    // The deck has gone, so its unsaved changes become a new one.
    const moved = newSlot();
    storeUnsaved(moved, { version: 1, draft: unsaved.draft });
    forgetDeck(id);
    return { draft: unsaved.draft, left: moved };
  }
}

function DeckLoader({ onSaved, ...address }: Address & { slot?: string; onSaved(id: string): void }) {
  const { t } = useTranslation(["decks", "shell"]);
  const local = useLocal();
  const [, navigate] = useLocation();
  const [{ game, id, slot }] = useState(address);
  const { value, problem } = useFetched(useCallback(() => Promise.all([listModes(), find(id, slot)]), [id, slot]));
  const [modes = [], { saved, draft, left, revision } = {}] = value ?? [];
  const table = useGameModule(saved?.game ?? game);
  const own = id === undefined ? undefined : ownDeck(id);
  const failure = problem ?? table.problem;

  if (failure) {
    const forget = () => {
      forgetDeck(id ?? "");
      navigate("/");
    };
    return (
      <MessagePage message={local(failure.text)} onRetry={() => location.reload()}>
        {own && (
          <button type="button" className="button" onClick={forget}>
            {t("shell:home.drop")}
          </button>
        )}
      </MessagePage>
    );
  }
  if (!value || table.value === undefined) return <MessagePage busy message={t("shell:setup.loading")} />;
  const mode = modes.find((each) => each.id === (saved?.game ?? game));
  if (!mode?.deck_game || !table.value) return <MessagePage message={t("shell:problem.noPage")} />;
  return (
    <Builder
      mode={mode}
      family={modes.filter(({ family }) => family === mode.family)}
      Face={table.value.Face}
      first={draft ?? (saved ? draftOf(saved) : blankDraft(mode))}
      left={left}
      opened={saved && { id: saved.id, revision: revision ?? saved.revision, token: own?.token }}
      onSaved={onSaved}
    />
  );
}
