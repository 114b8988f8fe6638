import { call } from "../api/http";
import type {
  BuiltDeck,
  BuiltDecksChange,
  PackChange,
  PackCheck,
  PackDownload,
  PackDraft,
  PackKey,
  PackPicture,
  PackRevision,
  PackUpload,
  SavedPack,
  TriedCard,
  TryCardRequest,
} from "../api/schema";
import { saveNewSeat } from "../storage/seats";
import { ownDecksForPack } from "./ownDecks";
import { ownPack } from "./ownPacks";

export type Row = SavedPack["rows"][number];
type Owned = Pick<PackKey, "id" | "token">;

const ROOT = "/client/saved-packs";
const pathOf = (id: string) => `${ROOT}/${encodeURIComponent(id)}`;
const named = (file: File, more?: object) => new URLSearchParams({ file_name: file.name, ...more });

export const builtInRows = (game: string) => call<Row[]>(`/client/games/${encodeURIComponent(game)}/rows`, null);

export const savePack = (draft: PackDraft) => call<PackKey>(ROOT, null, draft);
export const showSavedPack = (id: string) => call<SavedPack>(pathOf(id), null);
export const changePack = ({ id, token }: Owned, change: PackChange) =>
  call<PackRevision>(pathOf(id), token, change, "PUT");
export const deletePack = ({ id, token }: Owned) => call<null>(pathOf(id), token, undefined, "DELETE");
/** The copy has the pack's pictures and deck lists, and whatever `change` gives in place of the pack's own. */
export const copyPack = (id: string, change: PackChange = {}) => call<PackKey>(`${pathOf(id)}/copy`, null, change);

/** With no game, the file's columns or its pack.toml tell which. */
export const uploadPack = (file: File, game?: string) =>
  call<PackUpload>(`${ROOT}/upload?${named(file, game ? { game } : {})}`, null, file);
/** The file's cards take the place of the pack's. A zip's pictures and deck lists are added. */
export const uploadIntoPack = ({ id, token, revision }: PackKey, file: File) =>
  call<PackUpload>(`${pathOf(id)}/upload?${named(file, { revision })}`, token, file);
export const uploadPicture = ({ id, token }: Owned, file: File) =>
  call<PackPicture>(`${pathOf(id)}/pictures?${named(file)}`, token, file);
export const packDownloads = (id: string) => call<PackDownload[]>(`${pathOf(id)}/downloads`, null);

export const builtDecks = ({ id, token }: Owned) => call<BuiltDeck[]>(`${pathOf(id)}/decks`, token);
export const changeBuiltDecks = ({ id, token }: Owned, change: BuiltDecksChange) =>
  call<null>(`${pathOf(id)}/decks`, token, change, "PUT");

/** If the pack is this browser's, adds to it any deck built for it here that the builder could not add itself. */
export async function addOwnDecksToPack(id?: string | null): Promise<void> {
  const pack = id ? ownPack(id) : undefined;
  const add = pack ? ownDecksForPack(pack.id, pack.game).map(({ id, token }) => ({ id, token })) : [];
  if (pack && add.length) await changeBuiltDecks(pack, { add });
}

/** Whether a deck has its pack from a waiting room, which does not tell the pack's id. */
export const isRoomPack = (pack: string) => pack.startsWith("table:");

/** Asks until every card is compiled, or `signal` aborts. The server holds each answer back a moment. */
export async function checkPack(
  id: string,
  onProgress?: (check: PackCheck) => void,
  signal?: AbortSignal,
  alone = false,
) {
  for (;;) {
    const check = await call<PackCheck>(`${pathOf(id)}/check${alone ? "?alone=true" : ""}`, null);
    signal?.throwIfAborted();
    if (check.problems) return { ...check, problems: check.problems };
    onProgress?.(check);
  }
}

/** Opens a table against the computer, and keeps its seat in this browser. */
export async function tryCard(id: string, request: TryCardRequest): Promise<TriedCard> {
  const tried = await call<TriedCard>(`${pathOf(id)}/try`, null, request);
  const { game, token, seat, players } = tried;
  saveNewSeat({ id: tried.id, token, seat, request: { game, players, pack: id }, borrowed: true });
  return tried;
}
