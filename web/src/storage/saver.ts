import { useEffect } from "react";
import { createStore, useStore } from "zustand";
import { ApiError, problemOf } from "../api/http";
import type { Problem } from "../api/schema";

export interface Saving<Key> {
  key: Key;
  unsaved: boolean;
  failure?: { problem: Problem; status?: number };
}

/** Stores each change, one request at a time. It lives outside React, so that leaving the page loses none. */
export function createSaver<Draft, Key>(key: Key, send: (draft: Draft, key: Key, overwrite: boolean) => Promise<Key>) {
  const store = createStore<Saving<Key>>(() => ({ key, unsaved: false }));
  let waiting: Draft | undefined;
  let running: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function sendAll(overwrite: boolean) {
    for (let draft = waiting; draft; draft = timer === undefined ? waiting : undefined) {
      try {
        const key = await send(draft, store.getState().key, overwrite);
        if (waiting === draft) waiting = undefined;
        store.setState({ key, unsaved: waiting !== undefined, failure: undefined });
      } catch (error) {
        // A later change gets its own try, and one that was given up needs none.
        if (waiting !== draft) continue;
        const status = error instanceof ApiError ? error.status : undefined;
        store.setState({ failure: { problem: problemOf(error), status } });
        return;
      }
    }
  }

  /** Sends what is waiting now. It resolves when all is stored, or when `failure` has been set. */
  function flush(overwrite = false): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    running ??= sendAll(overwrite).finally(() => {
      running = undefined;
    });
    return running;
  }

  /** With a delay, the changes that come within it are stored as one. */
  function save(draft: Draft, delayMs = 0) {
    waiting = draft;
    store.setState({ unsaved: true });
    if (delayMs) timer ??= setTimeout(flush, delayMs);
    else flush();
  }

  /** Drops the unsaved change. */
  function discard() {
    waiting = undefined;
    store.setState({ unsaved: false, failure: undefined });
  }

  return { store, save, flush, discard };
}

export type Saver<Draft, Key> = ReturnType<typeof createSaver<Draft, Key>>;

/** A saver's state. While anything is unsaved, the browser asks before it closes the page. */
export function useSaving<Draft, Key>(saver: Saver<Draft, Key>): Saving<Key> {
  const saving = useStore(saver.store);
  useEffect(() => {
    if (!saving.unsaved) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [saving.unsaved]);
  return saving;
}
