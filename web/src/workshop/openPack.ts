/** A pack that is being edited: its cards, what can be undone, and saving. */
import { createStore } from "zustand";
import type { PackKey, SavedPack } from "../api/schema";
import { changePack, type Row, showSavedPack } from "../packs/api";
import { keepPack, keptPack } from "../packs/kept";
import { createSaver } from "../saver";
import { recall, remember } from "../storage";

const SAVE_AFTER_MS = 800;

export interface Card {
  /** It stays the same while the card moves and changes. */
  key: number;
  row: Row;
}

interface Content {
  name: string;
  cards: Card[];
}

/** The pack's key, and the cards of the revision that it names. */
export type Stored = PackKey & { cards: Card[] };

export type Undoable = { deleted: Card; at: number } | { replaced: Card[] };

interface Editing extends Content {
  chosen?: number;
  pictures: Record<string, string>;
  undoable: Undoable[];
}

/** What the server had not yet stored when the page was left. */
interface Unsaved {
  version: 1;
  revision: number;
  name: string;
  rows: Row[];
}

export const rowsOf = (cards: Card[]) => cards.map(({ row }) => row);

const unsavedKey = (id: string) => `unsaved-pack.${id}`;

let lastKey = 0;
const cardOf = (row: Row): Card => ({ key: ++lastKey, row });

function edit(pack: SavedPack, token: string, first: number) {
  const { id, game, pictures } = pack;
  const left = recall<Unsaved>(unsavedKey(id));
  const { name, rows, revision } = left ?? pack;
  const cards = rows.map(cardOf);
  const store = createStore<Editing>(() => ({
    name,
    cards,
    pictures,
    chosen: (cards[first] ?? cards[0])?.key,
    undoable: [],
  }));
  const saver = createSaver<Content, Stored>(
    { id, token, revision, cards },
    async ({ name, cards }, key, overwrite) => {
      const change = { name, rows: rowsOf(cards), revision: overwrite ? null : key.revision };
      const { revision } = await changePack(key, change);
      keepPack({ id, token, game, name, cards: cards.length });
      return { ...key, revision, cards };
    },
  );

  function change(news: Partial<Editing>, delayMs = 0) {
    store.setState(news);
    saver.save(store.getState(), delayMs);
  }

  let isKept = left !== undefined;
  function keepUnsaved() {
    const { unsaved, key } = saver.store.getState();
    const { name, cards } = store.getState();
    const kept: Unsaved = { version: 1, revision: key.revision, name, rows: rowsOf(cards) };
    // What another tab has left there is not this one's to clear.
    if (unsaved || isKept) remember(unsavedKey(id), unsaved ? kept : undefined);
    isKept = unsaved;
  }

  saver.store.subscribe((now, before) => {
    const hasMovedOn = !now.unsaved || now.key !== before.key;
    if (now.failure !== before.failure || (isKept && hasMovedOn)) keepUnsaved();
  });
  if (left) change({});

  function insert(card: Card, at: number, more?: Partial<Editing>) {
    const { cards } = store.getState();
    change({ cards: [...cards.slice(0, at), card, ...cards.slice(at)], chosen: card.key, ...more });
  }

  return {
    id,
    token,
    game,
    store,
    saver,
    /** For when the page may be about to go. */
    leave() {
      keepUnsaved();
      leaving.set(id, saver.flush());
    },
    /** Settles once the server has everything, and tells whether it does. */
    async saved() {
      await saver.flush();
      return !saver.store.getState().unsaved;
    },
    choose: (chosen: number) => store.setState({ chosen }),
    rename: (name: string) => change({ name }, SAVE_AFTER_MS),
    write(key: number, rewrite: (row: Row) => Row) {
      const { cards, undoable } = store.getState();
      const written = cards.map((card) => (card.key === key ? { key, row: rewrite(card.row) } : card));
      // Going back to before an upload would now lose this typing.
      change({ cards: written, undoable: undoable.filter((each) => "deleted" in each) }, SAVE_AFTER_MS);
    },
    add: (row: Row, at = store.getState().cards.length) => insert(cardOf(row), at),
    remove(deleted: Card) {
      const { cards, undoable } = store.getState();
      const at = cards.indexOf(deleted);
      change({
        cards: cards.filter((card) => card !== deleted),
        chosen: (cards[at + 1] ?? cards[at - 1])?.key,
        undoable: [...undoable, { deleted, at }],
      });
    },
    undo() {
      const undoable = [...store.getState().undoable];
      const last = undoable.pop();
      if (last && "deleted" in last) insert(last.deleted, last.at, { undoable });
      else if (last) change({ cards: last.replaced, chosen: last.replaced[0]?.key, undoable });
    },
    addPicture: (name: string, address: string) =>
      store.setState(({ pictures }) => ({ pictures: { ...pictures, [name]: address } })),
    /** Takes up the pack as an upload has left it on the server. */
    adopt({ name, rows, revision, pictures }: SavedPack) {
      const cards = rows.map(cardOf);
      const undoable = [{ replaced: store.getState().cards }];
      store.setState({ name, cards, pictures, chosen: cards[0]?.key, undoable });
      saver.store.setState({ key: { id, token, revision, cards } });
      keepPack({ id, token, game, name, cards: cards.length });
    },
  };
}

export type OpenPack = ReturnType<typeof edit>;

/** By pack, the saving that was under way when its page was left. */
const leaving = new Map<string, Promise<void>>();

/** `open` is missing for a pack that this browser may not change. */
export async function openPack(id: string, firstCard: number): Promise<{ pack: SavedPack; open?: OpenPack }> {
  await leaving.get(id);
  const pack = await showSavedPack(id);
  const kept = keptPack(id);
  return { pack, open: kept && edit(pack, kept.token, firstCard) };
}
