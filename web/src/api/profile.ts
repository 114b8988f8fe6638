/** The requests about this browser's profile. Its cookie says whose they are. */
import { call } from "./http";
import type { Invitation, Leader, LinkedProfile, RatingProgress, SessionInfo, Synced, SyncRequest } from "./schema";

const ROOT = "/client/profile";

export const EXPORT_ADDRESS = `/api${ROOT}/export`;

export const createProfile = () => call<null>(ROOT, null, {});
export const sendSync = (request: SyncRequest) => call<Synced>(`${ROOT}/sync`, null, request);
export const rename = (name: string) => call<null>(`${ROOT}/name`, null, { name }, "PUT");
export const changePassword = (password: string, next: string) =>
  call<null>(`${ROOT}/password`, null, { password, new: next }, "PUT");
export const deleteProfile = (password: string) => call<null>(`${ROOT}/delete`, null, { password });

export const signIn = (name: string, password: string) => call<null>(`${ROOT}/sign-in`, null, { name, password });
export const listSessions = () => call<SessionInfo[]>(`${ROOT}/sessions`, null);
export const endSession = (id: string) => call<null>(`${ROOT}/sessions/${id}`, null, undefined, "DELETE");
export const makeDeviceLink = () => call<Invitation>(`${ROOT}/links`, null, {});
export const lookAtLink = (code: string) => call<LinkedProfile>(`${ROOT}/links/look`, null, { code });
export const joinByLink = (code: string) => call<null>(`${ROOT}/links/use`, null, { code });

export const showProgress = (game: string) => call<RatingProgress>(`${ROOT}/ratings/${game}`, null);
export const listLeaders = (game: string) => call<Leader[]>(`/ratings/${encodeURIComponent(game)}`, null);
