/** Building a deck for a waiting room, whose id is in the builder's address. */
import { tableApi } from "../api/http";
import { type Draft, deckAddress, showCatalogue } from "../collection/deckApi";
import { savedSeat } from "../storage/seats";

export const roomInAddress = () => new URLSearchParams(location.search).get("table") ?? undefined;

export const roomQuery = (table = roomInAddress()) => (table ? `?${new URLSearchParams({ table })}` : "");

export const builderFor = (game: string, table: string) => deckAddress(game) + roomQuery(table);

/** An empty deck with the room's cards, and those of its options that bear on decks. */
export async function draftFor(table: string): Promise<Draft> {
  const room = await tableApi(table, null).room();
  const terms = {
    game: room.game.id,
    options: room.options,
    // Whoever opened the room knows the pack's own id.
    pack: savedSeat(table)?.request.pack ?? room.pack,
    alone: room.cards === "saved" || room.cards === "imported",
  };
  const { game } = await showCatalogue(terms);
  const options = Object.entries(room.options).filter(([name]) => game.options.some((each) => each.name === name));
  return { ...terms, options: Object.fromEntries(options), name: "", cards: {} };
}
