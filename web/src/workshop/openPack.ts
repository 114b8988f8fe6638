/** A pack that is being edited: its cards, what can be undone, and saving. */
import { createStore } from "zustand";
import type { PackChange, PackKey, PackKeyword, PackUpload, SavedPack } from "../api/schema";
import { ownPack, storeOwnPack } from "../collection/ownPacks";
import { changePack, type Row, showSavedPack } from "../collection/packApi";
import { readStored, writeStored } from "../storage/local";
import { createSaver } from "../storage/saver";
import { FORMER_NAMES, haveSameNames, renamed, withFreeId } from "./renaming";
import { titleOf } from "./rows";

const SAVE_AFTER_MS = 800;

export interface Card {
  /** An identity that stays the same while the card moves and changes. */
  key: number;
  row: Row;
}

/** Deck lists, pictures and the like. They are sent only when they change. */
export type Parts = Omit<PackChange, "revision" | "name" | "rows">;

interface Content {
  name: string;
  cards: Card[];
  parts?: Parts;
}

/** The pack's key, and the cards of the revision that it names. */
export type Stored = PackKey & { cards: Card[] };

export type Undoable =
  { deleted: Card; at: number } | { replaced: Card[]; parts: Parts } | { list: string; parts: Parts };

interface Editing extends Content {
  chosen?: number;
  pictures: Record<string, string>;
  undoable: Undoable[];
}

/** What the server had not yet stored when the page was left. */
interface UnsavedPack {
  version: 1;
  revision: number;
  name: string;
  rows: Row[];
  parts?: Parts;
}

export const rowsOf = (cards: Card[]) => cards.map(({ row }) => row);

const unsavedKey = (id: string) => `unsaved-pack.${id}`;
export const unsavedPack = (id: string) => readStored<UnsavedPack>(unsavedKey(id));
export const forgetUnsavedPack = (id: string) => writeStored(unsavedKey(id), undefined);

/** Going back to before an upload would lose whatever has been written since. */
const afterWriting = (undoable: Undoable[]) => undoable.filter((each) => "deleted" in each);

let lastKey = 0;
const cardOf = (row: Row): Card => ({ key: ++lastKey, row });

function edit(pack: SavedPack, token: string, first: number) {
  const { id, game, pictures } = pack;
  const backup = unsavedPack(id);
  const { name, rows, revision } = backup ?? pack;
  const cards = rows.map(cardOf);
  const store = createStore<Editing>(() => ({
    name,
    cards,
    parts: backup?.parts,
    pictures,
    chosen: (cards[first] ?? cards[0])?.key,
    undoable: [],
  }));
  const saver = createSaver<Content, Stored>(
    { id, token, revision, cards },
    async ({ name, cards, parts }, key, overwrite) => {
      const change = { ...parts, name, rows: rowsOf(cards), revision: overwrite ? null : key.revision };
      const { revision } = await changePack(key, change);
      if (store.getState().parts === parts) store.setState({ parts: undefined });
      storeOwnPack({ id, token, game, name, cards: cards.length });
      return { ...key, revision, cards };
    },
  );

  function change(update: Partial<Editing>, delayMs = 0) {
    store.setState(update);
    saver.save(store.getState(), delayMs);
  }

  let isBackedUp = backup !== undefined;
  function storeUnsaved() {
    const { unsaved, key } = saver.store.getState();
    const { name, cards, parts } = store.getState();
    const draft: UnsavedPack = { version: 1, revision: key.revision, name, rows: rowsOf(cards), parts };
    // What another tab has left there is not this one's to clear.
    if (unsaved || isBackedUp) writeStored(unsavedKey(id), unsaved ? draft : undefined);
    isBackedUp = unsaved;
  }

  saver.store.subscribe((now, before) => {
    const hasMovedOn = !now.unsaved || now.key !== before.key;
    if (now.failure !== before.failure || (isBackedUp && hasMovedOn)) storeUnsaved();
  });
  if (backup) change({});

  /** The card being written, as it was before. With `isNew`, nothing can know it yet by the name that it had. */
  let writing: (Card & { isNew: boolean }) | undefined;

  /** From now on a deck or another card may know the card by the name that it has. */
  function settleName() {
    writing = undefined;
  }

  function withIdentity({ key, row: last }: Card, row: Row): Row {
    if (writing?.key !== key) writing = { key, row: last, isNew: !last.id && !titleOf(last).en };
    if (row.id !== last.id || row[FORMER_NAMES] !== last[FORMER_NAMES]) settleName();
    if (!writing || haveSameNames(row, last)) return row;
    if (!writing.isNew) return renamed(row, writing.row);
    return withFreeId(row, rowsOf(store.getState().cards.filter((card) => card.key !== key)));
  }

  function changeParts(more: Parts, update: Partial<Editing>) {
    const { parts, pictures } = store.getState();
    const restored = Object.entries(more.pictures ?? {}).map(([name, spare]) => [name, pictures[spare] ?? ""]);
    // Keywords are sent as a change to the settings, which they must not undo.
    const keywords = more.settings === undefined ? parts?.keywords : undefined;
    change({
      ...update,
      parts: { ...parts, keywords, ...more, pictures: { ...parts?.pictures, ...more.pictures } },
      pictures: { ...pictures, ...Object.fromEntries(restored) },
    });
  }

  function insert(card: Card, at: number, more?: Partial<Editing>) {
    const { cards } = store.getState();
    settleName();
    change({ cards: [...cards.slice(0, at), card, ...cards.slice(at)], chosen: card.key, ...more });
  }

  return {
    id,
    token,
    game,
    store,
    saver,
    /** Backs up and sends what is unsaved, when the page may be about to close. */
    leave() {
      settleName();
      storeUnsaved();
      leaving.set(id, saver.flush());
    },
    /** Settles once the server has everything, and tells whether it does. */
    async saved() {
      settleName();
      await saver.flush();
      return !saver.store.getState().unsaved;
    },
    settleName,
    choose(chosen: number) {
      if (chosen !== store.getState().chosen) settleName();
      store.setState({ chosen });
    },
    rename: (name: string) => change({ name }, SAVE_AFTER_MS),
    write(key: number, rewrite: (row: Row) => Row) {
      const { cards, undoable } = store.getState();
      const written = cards.map((card) =>
        card.key === key ? { key, row: withIdentity(card, rewrite(card.row)) } : card,
      );
      change({ cards: written, undoable: afterWriting(undoable) }, SAVE_AFTER_MS);
    },
    add(row: Row, at = store.getState().cards.length) {
      const { cards, undoable } = store.getState();
      const card = cardOf(row.id ? row : withFreeId(row, rowsOf(cards)));
      insert(card, at, { undoable: afterWriting(undoable) });
      writing = { ...card, isNew: !row.id };
    },
    /** `before` has all the lists of its kind. */
    removeList(list: string, kind: "decks" | "drafts", before: Record<string, string>) {
      const rest = Object.fromEntries(Object.entries(before).filter(([name]) => name !== list));
      changeParts({ [kind]: rest }, { undoable: [...store.getState().undoable, { list, parts: { [kind]: before } }] });
    },
    setKeywords(keywords: PackKeyword[]) {
      changeParts({ keywords }, { undoable: afterWriting(store.getState().undoable) });
    },
    /** `before` has all the pack's keywords. */
    removeKeyword(name: string, removed: PackKeyword, before: PackKeyword[]) {
      const undoable = [...store.getState().undoable, { list: name, parts: { keywords: before } }];
      changeParts({ keywords: before.filter((each) => each !== removed) }, { undoable });
    },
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
      else if (last && "list" in last) changeParts(last.parts, { undoable });
      else if (last) changeParts(last.parts, { cards: last.replaced, chosen: last.replaced[0]?.key, undoable });
    },
    addPicture: (name: string, address: string) =>
      store.setState(({ pictures }) => ({ pictures: { ...pictures, [name]: address } })),
    /** Replaces the cards with those that an upload has stored on the server. */
    adopt({ pack: { name, rows, revision, pictures }, replaced }: PackUpload) {
      const cards = rows.map(cardOf);
      const before = store.getState();
      const undoable = [...before.undoable, { replaced: before.cards, parts: { ...replaced } }];
      // Whatever was typed during the upload is among the cards that Undo brings back.
      saver.discard();
      store.setState({ cards, pictures, chosen: cards[0]?.key, undoable, parts: undefined });
      saver.store.setState({ key: { id, token, revision, cards } });
      if (before.name !== name) change({});
      storeOwnPack({ id, token, game, name, cards: cards.length });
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
  const own = ownPack(id);
  return { pack, open: own && edit(pack, own.token, firstCard) };
}
