import { useCallback, useRef, useState } from "react";
import type { DeckKey } from "../api/schema";
import { createSaver, useSaving } from "../saver";
import { changeDeck, type Draft, saveAsNew } from "./api";
import { keepDeck } from "./kept";

const MOST_UNDONE = 100;

/** The key is null until the first change has been stored. */
async function store(draft: Draft, key: DeckKey | null, overwrite: boolean): Promise<DeckKey | null> {
  const next = key
    ? { ...key, ...(await changeDeck(key, draft, overwrite ? null : key.revision)) }
    : await saveAsNew(draft);
  keepDeck(next, draft.game);
  return next;
}

/** A draft that is saved as it changes. All but its name can be undone. */
export function useDraft(first: Draft, key: DeckKey | null) {
  const [saver] = useState(() => createSaver(key, store));
  const saving = useSaving(saver);
  const [{ draft, past }, setHistory] = useState({ draft: first, past: [] as Draft[] });
  // Two clicks may come before the next render.
  const latest = useRef({ draft, past });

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
