import { createStore } from "zustand";
import { ApiError, problemOf } from "../api/http";
import type { DeckKey, Problem } from "../api/schema";
import { changeDeck, type Draft, saveAsNew } from "./api";
import { keepDeck } from "./kept";

export interface Saving {
  /** Null until the first change has been stored. */
  key: DeckKey | null;
  unsaved: boolean;
  failure?: { problem: Problem; status?: number };
}

/** Stores each change, one request at a time. It lives outside React, so that leaving the page loses none. */
export function createSaver(key: DeckKey | null) {
  const store = createStore<Saving>(() => ({ key, unsaved: false }));
  let waiting: Draft | undefined;
  let busy = false;

  async function send(draft: Draft, overwrite: boolean): Promise<DeckKey> {
    const { key } = store.getState();
    return key ? { ...key, ...(await changeDeck(key, draft, overwrite ? null : key.revision)) } : saveAsNew(draft);
  }

  async function flush(overwrite = false) {
    if (busy) return;
    busy = true;
    try {
      for (let draft = waiting; draft; draft = waiting) {
        const key = await send(draft, overwrite);
        keepDeck(key, draft.game);
        if (waiting === draft) waiting = undefined;
        store.setState({ key, unsaved: waiting !== undefined, failure: undefined });
      }
    } catch (error) {
      store.setState({
        failure: { problem: problemOf(error), status: error instanceof ApiError ? error.status : undefined },
      });
    } finally {
      busy = false;
    }
  }

  function save(draft: Draft) {
    waiting = draft;
    store.setState({ unsaved: true });
    flush();
  }

  return { store, save, flush };
}

export type Saver = ReturnType<typeof createSaver>;
