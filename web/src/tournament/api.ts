import { call } from "../api/http";
import type {
  Created,
  EntryRequest,
  Invitation,
  PackDeck,
  TournamentSettings,
  TournamentStart,
  TournamentSummary,
  TournamentView,
} from "../api/schema";

const ROOT = "/client/tournaments";

export const createTournament = (settings: TournamentSettings) => call<Created>(ROOT, null, settings);
export const listTournaments = () => call<TournamentSummary[]>(ROOT, null);

export function tournamentApi(id: string) {
  const path = `${ROOT}/${encodeURIComponent(id)}`;
  const post = (route: string, body: object = {}) => call<null>(`${path}/${route}`, null, body);
  return {
    /** Null if `known` is still its revision. */
    show: (known?: number) => call<TournamentView | null>(known === undefined ? path : `${path}?known=${known}`, null),
    invitation: () => call<Invitation>(`${path}/invitation`, null),
    packDecks: () => call<PackDeck[]>(`${path}/decks`, null),
    enter: (entry: EntryRequest) => post("enter", entry),
    ready: () => post("ready"),
    withdraw: () => post("withdraw"),
    remove: (entrant: number) => post("remove", { entrant }),
    start: (start: TournamentStart) => post("start", start),
    end: () => post("end"),
  };
}

export type TournamentApi = ReturnType<typeof tournamentApi>;
