import { call } from "../api/http";
import type {
  Catalogue,
  DeckCards,
  DeckCheck,
  DeckDraft,
  DeckKey,
  DeckRevision,
  DeckTerms,
  Invitation,
  OfferedDeck,
  SavedDeck,
} from "../api/schema";

export type Draft = Required<DeckDraft>;
export type Terms = Required<DeckTerms>;
export type Counts = Draft["cards"];

export const termsOf = ({ game, options, pack, alone }: Terms): Terms => ({ game, options, pack, alone });
export const draftOf = (deck: SavedDeck): Draft => ({ ...termsOf(deck), name: deck.name, cards: deck.cards });
export const deckAddress = (game: string, id?: string) => `/decks/${game}${id ? `/${id}` : ""}`;

const ask = <T>(route: string, body: object) => call<T>(`/client/decks/${route}`, null, body);
const pathOf = (id: string) => `/decks/${encodeURIComponent(id)}`;

export const showDeck = (id: string) => call<SavedDeck>(pathOf(id), null);
export const changeDeck = ({ id, token }: DeckKey, draft: Draft, revision: number | null) =>
  call<DeckRevision>(pathOf(id), token, { ...draft, revision }, "PUT");
export const deleteDeck = ({ id, token }: DeckKey) => call<null>(pathOf(id), token, undefined, "DELETE");
export const linkToDeck = (id: string) => call<Invitation>(`/client${pathOf(id)}/link`, null);

/** In the next two, `id` names the saved deck that the draft comes from. */
export const saveAsNew = (draft: Draft, id?: string) => ask<DeckKey>("copy", { draft, id });
export const checkDeck = (draft: Draft, id?: string) => ask<DeckCheck>("check", { draft, id });
export const finishDeck = (draft: Draft) => ask<DeckCards>("finish", { draft });

export const showCatalogue = (terms: Terms) => ask<Catalogue>("catalogue", terms);
export const readList = (terms: Terms, text: string) => ask<DeckCards>("read", { terms, text });
export const offeredUnder = (terms: DeckTerms, ids: string[]) => ask<OfferedDeck[]>("offered", { terms, ids });
export const offeredAt = (table: string, ids: string[]) =>
  call<OfferedDeck[]>(`/client/tables/${encodeURIComponent(table)}/decks`, null, { ids });
