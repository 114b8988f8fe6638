import { listModes } from "../api/http";
import { checkDeck, type Draft, termsOf } from "../collection/deckApi";
import { againstComputer, savedSetup } from "../setup/setup";
import { openTable } from "../storage/seats";

/** Starts a match against the computer, at the level last set up, and gives its table's id. */
export async function playDeck(draft: Draft, id?: string): Promise<string> {
  const [modes, { lists, has_starters }] = await Promise.all([listModes(), checkDeck(draft, id)]);
  const mode = modes.find((each) => each.id === draft.game);
  const level = (mode && savedSetup(mode).seats.find(({ who }) => who === "computer")?.level) ?? "normal";
  const players = mode ? againstComputer(mode, level) : [];
  const decks = players.map((_, seat) => (seat === 0 || !has_starters ? lists.en : null));
  return openTable({ ...termsOf(draft), players, decks });
}
