import { useCallback, useEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import type { DeckKey } from "../api/schema";
import type { Draft } from "./api";
import { createSaver } from "./saver";

const MOST_UNDONE = 100;

/** A draft that is saved as it changes. All but its name can be undone. */
export function useDraft(first: Draft, key: DeckKey | null) {
  const [saver] = useState(() => createSaver(key));
  const saving = useStore(saver.store);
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

  useEffect(() => {
    if (!saving.unsaved) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [saving.unsaved]);

  const current = useCallback(() => latest.current.draft, []);
  return { draft, current, change, undo, canUndo: past.length > 0, saver, saving };
}
