import { useCallback, useEffect, useRef, useState } from "react";
import type { DeckKey } from "../api/schema";
import { changeDeck, type Draft, saveAsNew } from "../collection/deckApi";
import { storeOwnDeck } from "../collection/ownDecks";
import { newSlot, storeUnsaved, unsavedDeck } from "../collection/unsavedDecks";
import { createSaver, useSaving } from "../storage/saver";

const MOST_UNDONE = 100;

/** The key is null until the first change has been stored. */
async function sendDraft(draft: Draft, key: DeckKey | null, overwrite: boolean): Promise<DeckKey | null> {
  const next = key
    ? { ...key, ...(await changeDeck(key, draft, overwrite ? null : key.revision)) }
    : await saveAsNew(draft);
  storeOwnDeck(next, draft.game, { pack: draft.pack, ...(!key && { inPack: true }) });
  return next;
}

/** The saving that was under way when a builder was left. */
let leaving: Promise<unknown> = Promise.resolve();
export const lastSaving = () => leaving;

/** A saver whose unsaved draft is also in the browser's storage, at first in `slot`. */
function createDeckSaver(key: DeckKey | null, slot: string) {
  const saver = createSaver(key, sendDraft);
  let backup: Draft | undefined;

  function clear() {
    // What another tab has left there is not this one's to clear.
    if (backup && JSON.stringify(unsavedDeck(slot)?.draft) === JSON.stringify(backup)) storeUnsaved(slot, undefined);
  }

  function backUp(draft: Draft) {
    const { key } = saver.store.getState();
    if (key && key.id !== slot) clear();
    slot = key?.id ?? slot;
    backup = draft;
    storeUnsaved(slot, { version: 1, draft, revision: key?.revision });
  }

  saver.store.subscribe(({ unsaved, key }, before) => {
    if (!unsaved) clear();
    else if (backup && key !== before.key) backUp(backup);
  });

  return {
    ...saver,
    save(draft: Draft) {
      backUp(draft);
      saver.save(draft);
    },
    leave() {
      const { unsaved, failure } = saver.store.getState();
      if (!unsaved || !backup) return;
      backUp(backup);
      if (!failure) leaving = saver.flush();
    },
  };
}

/**
 * A draft that is saved as it changes. All but its name can be undone.
 * `unsavedSlot` is the slot in which `first` was waiting to be saved.
 */
export function useDraft(first: Draft, key: DeckKey | null, unsavedSlot?: string) {
  const [saver] = useState(() => createDeckSaver(key, unsavedSlot ?? key?.id ?? newSlot()));
  const saving = useSaving(saver);
  const [{ draft, past }, setHistory] = useState({ draft: first, past: [] as Draft[] });
  // Two clicks may come before the next render.
  const latest = useRef({ draft, past });

  useEffect(() => {
    if (unsavedSlot) saver.save(latest.current.draft);
    addEventListener("pagehide", saver.leave);
    return () => {
      removeEventListener("pagehide", saver.leave);
      saver.leave();
    };
  }, [saver, unsavedSlot]);

  const show = useCallback(
    (draft: Draft, past: Draft[]) => {
      latest.current = { draft, past };
      setHistory(latest.current);
      const isBlank = !draft.name && !Object.keys(draft.cards).length;
      const { key, unsaved } = saver.store.getState();
      if (key || unsaved || !isBlank) saver.save(draft);
    },
    [saver],
  );

  const change = useCallback(
    (part: Partial<Draft>) => {
      const { draft, past } = latest.current;
      show({ ...draft, ...part }, "name" in part ? past : [...past.slice(-MOST_UNDONE), draft]);
    },
    [show],
  );

  const undo = useCallback(() => {
    const { draft, past } = latest.current;
    const before = past.at(-1);
    if (before) show({ ...before, name: draft.name }, past.slice(0, -1));
  }, [show]);

  const current = useCallback(() => latest.current.draft, []);
  return { draft, current, change, undo, canUndo: past.length > 0, saver, saving };
}
