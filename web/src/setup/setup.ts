import type {
  DeckTerms,
  GameInfo,
  Mode,
  ModeInfo,
  OfferedDeck,
  OptionInfo,
  SeatRequest,
  TableSetup,
} from "../api/schema";
import { ownPack } from "../collection/ownPacks";
import type { Level } from "../i18n";
import { readStored, storedKeys, writeStored } from "../storage/local";
import { savedNickname } from "../storage/seats";

export type Options = Record<string, OptionInfo["default"]>;

/** A starter deck's name, "" for any of them, or null for the pasted list. */
export interface DeckPick {
  starter: string | null;
  list: string;
  /** The id of the saved deck that the list is, or was when it was picked. */
  saved?: string;
}

export const OCCUPANTS = ["here", "guest", "computer"] as const;

export const CARD_SOURCES = ["builtIn", "imported", "both"] as const;

export interface SeatPlan {
  who: (typeof OCCUPANTS)[number];
  name?: string;
  level: Level;
  deck: DeckPick;
}

/** The form as it was last left, for one game id. */
export interface Setup {
  version: 2;
  seats: SeatPlan[];
  options: Options;
  clock?: boolean;
  listed?: boolean;
  rated?: boolean;
  /** The id of the saved or imported pack that was last chosen. */
  pack?: string;
  /** The id of the last imported pack, which stays on offer while a saved one is chosen. */
  imported?: string;
  /** With a saved pack too, "imported" means that pack alone. */
  cards?: (typeof CARD_SOURCES)[number];
}

export type CardChoice = Pick<Setup, "pack" | "imported" | "cards">;

/** Version 1 has no `version`. */
interface FirstSetup {
  level: Level;
  mine: DeckPick;
  theirs: DeckPick;
  options: Options;
}

export const ANY_DECK: DeckPick = { starter: "", list: "" };

export function savedSetup(game: ModeInfo): Setup {
  const saved = readStored<Setup | Partial<FirstSetup>>(`setup.${game.id}`) ?? {};
  if ("version" in saved) return saved;
  const { level = "normal", mine = ANY_DECK, theirs = ANY_DECK, options = {} } = saved;
  const others = Array<SeatPlan>(game.seats - 1).fill({ who: "computer", level, deck: theirs });
  return { version: 2, seats: [{ who: "here", level, deck: mine }, ...others], options };
}

export const saveSetup = (game: ModeInfo, setup: Setup) => writeStored(`setup.${game.id}`, setup);

/** Makes a mode's form, and its next new deck, use a saved pack together with the built-in cards. */
export function choosePack(game: Mode, pack: string): void {
  const setup = savedSetup(game);
  // A form that an earlier release stored has its imported pack only in `pack`.
  const wasImported = game.can_import && setup.pack && !ownPack(setup.pack);
  saveSetup(game, {
    ...setup,
    imported: setup.imported ?? (wasImported ? setup.pack : undefined),
    pack,
    cards: "both",
    rated: false,
  });
  writeStored(`mode.${game.family}`, game.id);
}

/** Sets every saved form that uses this pack back to the built-in cards. */
export function removePackFromSetups(pack: string): void {
  for (const key of storedKeys("setup.")) {
    const setup = readStored<Setup>(key);
    if (setup?.pack === pack) writeStored(key, { ...setup, pack: setup.imported, cards: "builtIn" } satisfies Setup);
  }
}

export function againstComputer(game: ModeInfo, level: string): string[] {
  return ["human", ...Array<string>(game.seats - 1).fill(level)];
}

export function ratedAgainstComputer(game: ModeInfo, level: string, deck: string | null): TableSetup {
  const players = againstComputer(game, level);
  return { game: game.id, players, decks: players.map((_, seat) => (seat === 0 ? deck : null)), rated: true };
}

/** Each person in a rated match needs a profile, and so a device, of their own. */
export const mayBeRated = ({ seats }: Setup) => seats.filter(({ who }) => who === "here").length === 1;
export const isRated = (setup: Setup) => setup.rated === true && mayBeRated(setup);

/** The form without what a rated match cannot have. The saved form keeps that, for when it is no longer rated. */
export const inEffect = (setup: Setup): Setup => (isRated(setup) ? { ...setup, options: {}, cards: "builtIn" } : setup);

/** Every option of the game, with its default where `chosen` has no value. */
export function allOptions(game: GameInfo, chosen: Options): Options {
  return Object.fromEntries(game.options.map((option) => [option.name, chosen[option.name] ?? option.default]));
}

export const takesDecks = (game: ModeInfo, options: Options) => game.takes_decks && options.draft !== true;

/** The options that matter with these values of the others. */
export const relevantOptions = ({ options }: GameInfo, values: Options) =>
  options.filter(({ only_with }) => Object.entries(only_with).every(([name, value]) => values[name] === value));

/** A deck as the server takes it. A line break tells a list from a name. */
export const deckText = ({ starter, list }: DeckPick) => (starter === null ? `${list}\n` : starter || null);

export const deckPickOf = (text: string | null): DeckPick =>
  text?.endsWith("\n") ? { starter: null, list: text.slice(0, -1) } : { starter: text ?? "", list: "" };

export const packInUse = ({ pack, cards }: CardChoice) => (cards === "builtIn" ? undefined : pack);

/** `spare` is a pack to keep on offer when the deck uses none. */
export const cardChoiceOf = ({ pack, alone }: Pick<DeckTerms, "pack" | "alone">, spare?: string): CardChoice =>
  pack ? { pack, cards: alone ? "imported" : "both" } : { pack: spare, cards: "builtIn" };

/** What the form must have for a deck to be played with the cards and options that it was built for. */
export function termsFor(setup: Setup, terms: DeckTerms): Partial<Setup> {
  return { ...cardChoiceOf(terms, setup.pack), options: { ...setup.options, ...terms.options }, rated: false };
}

/** Saves the form, filled in for the first person on this device to play a deck. */
export function setUpWith(game: ModeInfo, terms: DeckTerms, deck: DeckPick): void {
  const setup = savedSetup(game);
  const mine = Math.max(
    setup.seats.findIndex(({ who }) => who === "here"),
    0,
  );
  const seats = setup.seats.map((plan, seat): SeatPlan => (seat === mine ? { ...plan, who: "here", deck } : plan));
  saveSetup(game, { ...setup, ...termsFor(setup, terms), seats });
  writeStored(`mode.${game.family}`, game.id);
}

export const savedPick = ({ id, list }: OfferedDeck): DeckPick => ({ starter: null, list: list.trimEnd(), saved: id });

/** Puts "any" for a starter deck that these cards do not have, and brings saved decks up to date. */
export function withAvailableDecks({ decks }: GameInfo, saved: OfferedDeck[], setup: Setup): Setup {
  function fitted(pick: DeckPick): DeckPick {
    const now = saved.find(({ id }) => id === pick.saved);
    if (now) return savedPick(now);
    return !pick.starter || decks.some(({ name }) => name === pick.starter) ? pick : { ...pick, starter: "" };
  }
  return { ...setup, seats: setup.seats.map((plan) => ({ ...plan, deck: fitted(plan.deck) })) };
}

export const hasGuests = ({ seats }: Setup) => seats.some(({ who }) => who === "guest");
export const hasSeveralPeople = ({ seats }: Setup) => seats.filter(({ who }) => who !== "computer").length > 1;
/** People who pass a device around need no clock unless they ask for one. */
export const hasClock = (setup: Setup) => hasSeveralPeople(setup) && (setup.clock ?? hasGuests(setup));

/** The first person on this device has its usual nickname until they type another. */
export function nicknameAt({ seats }: Setup, seat: number): string {
  return seats[seat]?.name ?? (seats.findIndex(({ who }) => who === "here") === seat ? savedNickname() : "");
}

export function tableRequest(game: GameInfo, setup: Setup): TableSetup {
  const { seats, options, listed } = setup;
  const rated = isRated(setup);
  const picksDeck = (who: SeatPlan["who"]) => who === "here" || (who === "computer" && !rated);
  return {
    game: game.id,
    players: seats.map(({ who, level }) => (who === "computer" ? level : "human")),
    decks: takesDecks(game, options) ? seats.map(({ who, deck }) => (picksDeck(who) ? deckText(deck) : null)) : null,
    options: rated ? {} : allOptions(game, options),
    pack: packInUse(setup),
    alone: setup.cards === "imported",
    clock: hasClock(setup),
    room: hasGuests(setup),
    listed: hasGuests(setup) && listed === true,
    rated,
  };
}

export function seatRequestsOf(setup: Setup, { decks }: TableSetup): SeatRequest[] {
  return [...setup.seats.entries()]
    .filter(([, { who }]) => who === "here")
    .map(([seat]) => ({ seat, name: hasSeveralPeople(setup) ? nicknameAt(setup, seat) : "", deck: decks?.[seat] }));
}
