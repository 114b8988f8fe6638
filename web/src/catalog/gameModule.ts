/** What a game's folder provides. Its `index.ts` default-exports a GameEntry. "The shell" is the client outside `games/`. */
import type { ComponentType } from "react";
import type { CardView, Choice, Event, Pool, Scene, TableState, Text } from "../api/schema";

export type AnyView = TableState["view"];
export type AnyFace = Pool["cards"][string];

/** The small part that the first page loads. */
export interface GameEntry {
  /** The family's id, which names the rules page. At the table `<html>` has it as `data-game`, beside `data-mode`. */
  id: string;
  blurb: Text;
  /** Fills the picture of the game's tile. */
  Art: ComponentType;
  /** Families to credit, besides the shell's own. */
  fonts?: string[];
  /** For a game id whose seats differ, what each is: a king, a knight. */
  seatRoles?: Record<string, Text[]>;
  load(): Promise<{ default: GameModule }>;
}

/** A word or number that flies off a card, and colours the line drawn to it. */
export interface FloatingText {
  text: string;
  tone: "harm" | "help" | "plain";
}

/** The table. Each optional member has a default, which also applies when it returns undefined. */
export interface GameModule<View = AnyView, Face = AnyFace> {
  /** The whole screen, built from `useTable`, `Spot`, `PromptBar`, `Log` and `TableMenu`. */
  Table: ComponentType;
  /** A card with all its text, as wide as its parent. `card` is the copy in play. With none, it needs no table. */
  Face(props: { face: Face; card?: CardView }): React.ReactNode;
  /** More rows for the settings dialog. */
  Settings?: ComponentType;
  /** Shown under the title of the result. */
  Summary?: ComponentType;
  /** Drawn over the table while each scene plays: return a `Banner` for those that deserve one, else null. */
  SceneBanner?(props: { scene: Scene & { view: View } }): React.ReactNode;
  /** How long an event stays on screen at normal speed, in milliseconds. */
  duration?(event: Event, mine: boolean): number | undefined;
  floatingText?(event: Event): FloatingText | null | undefined;
  /** The card to show large during an event. By default, one that the opponent plays. A revealed card always is. */
  spotlight?(event: Event, mine: boolean): CardView | null | undefined;
  /** Kinds of choice that picking up a card begins at once, although the card has others. */
  leadingKinds?: string[];
  /** Kinds of choice that a single touch of a card may send, with no confirming second one. */
  oneTouchKinds?: string[];
  /** Kinds of choice whose move, once begun, is finished at random when the time runs out. Others are dropped. */
  finishedAtTimeOut?: string[];
  /** Whether an event only says that an ability was used or paid for. A move with no other event gets a warning. */
  isBareUse?(event: Event, choice: Choice): boolean;
  /** Whose move a scene shows, if that is not the seat whose turn it is. */
  moverOf?(view: View): number;
  /** The table draws `selection.menu` itself, so no menu opens beside the card. */
  drawsChoiceMenu?: boolean;
  /** The table draws the answers to "choose one" itself, so no panel opens for them. */
  drawsOptions?: boolean;
  /** The table draws the other players' hands, with the cards in them that the player has seen. */
  drawsOtherHands?: boolean;
  /** Its `SceneBanner` shows the roll of a die. */
  drawsDie?: boolean;
  /** Types of event too obvious to list in an expected result. */
  obviousEvents?: string[];
  /** What a sighted player takes in at a glance, such as the score. A screen reader hears it when it has changed. */
  statusSummary?(view: View, seat: number): string;
  /** Selectors of what the game's lesson points at, by the names that it gives them. */
  landmarks: Record<string, string>;
  /** A hook: the choice that the table makes by itself after a pause, or null. By default, a lone decline. */
  useAutoChoice?(view: View, choices: Choice[]): Choice | null | undefined;
}

/** The shell hands a module only its own game's views and faces, so it may name their types. */
export function defineGame<View extends AnyView, Face extends AnyFace>(module: GameModule<View, Face>): GameModule {
  return module as GameModule;
}
