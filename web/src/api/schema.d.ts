// Generated from the server's schema by tools/client_types.py. Do not edit.

export type Shape =
  | AboutDecision
  | AboutEntrant
  | AboutSeat
  | Answer
  | ArchetypeInfo
  | ArchetypeSide
  | Attempt
  | BegunMove
  | Branch
  | BuiltDeck
  | BuiltDecksChange
  | CardFault
  | CardField
  | CardForm
  | CardKind
  | CardProof
  | CardQuestion
  | Catalogue
  | CatalogueCard
  | CellQuestion
  | Change
  | ChatLine
  | ChatRequest
  | Choice
  | CompletionQuestion
  | Confirmation
  | Created
  | Curve
  | CurveBar
  | DeckCards
  | DeckChange
  | DeckCheck
  | DeckDraft
  | DeckIds
  | DeckInfo
  | DeckKey
  | DeckProblem
  | DeckQuestion
  | DeckResults
  | DeckRevision
  | DeckTerms
  | EntryRequest
  | FacetInfo
  | FieldChoice
  | GameInfo
  | Greeting
  | GwentFaceInfo
  | GwentView
  | Health
  | Hint
  | HoldingChange
  | HoldingInfo
  | IdleText
  | ImportProgress
  | ImportReport
  | Invitation
  | Joined
  | Keyword
  | KeywordProof
  | KeywordQuestion
  | LabCard
  | LabCardSubject
  | LabCell
  | LabDeck
  | LabDecksSubject
  | LabOutcome
  | LabPackSubject
  | LabProgress
  | LabRefusal
  | LabRequest
  | Leader
  | LessonMove
  | LessonNote
  | LessonPreview
  | LessonTable
  | LimitInfo
  | Line
  | LinkCode
  | LinkedProfile
  | Mode
  | ModeInfo
  | MoveRefusal
  | NameChange
  | NewTable
  | OfferRequest
  | OfferedDeck
  | OpenTable
  | OptionInfo
  | OwnEntry
  | OwnRating
  | OwnedDeck
  | PackChange
  | PackCheck
  | PackDeck
  | PackDownload
  | PackDraft
  | PackKey
  | PackKeyword
  | PackPicture
  | PackProblem
  | PackReport
  | PackRevision
  | PackUpload
  | PairingInfo
  | PasswordChange
  | PastedList
  | PatchedPush
  | PatchedScene
  | PixelFaceInfo
  | PixelView
  | Pool
  | PracticeTable
  | Preview
  | PreviewRequest
  | PrintRequest
  | PrintedFile
  | Problem
  | ProfileInfo
  | PunchFaceInfo
  | PunchView
  | Push
  | PuzzleEntry
  | PuzzleMove
  | PuzzlePreview
  | PuzzleSolution
  | RatedMatch
  | RatingInfo
  | RatingProgress
  | RematchOffer
  | RenderedReplay
  | ReplacedParts
  | ReplayFrame
  | Reply
  | RetryMove
  | RetryPreview
  | RetryStep
  | ReviewPart
  | ReviewRequest
  | Room
  | SavedDeck
  | SavedPack
  | Scene
  | SeatRating
  | SeatRequest
  | SeekEnd
  | SeekId
  | SeekRequest
  | SeekStatus
  | SessionInfo
  | SignIn
  | SignalInfo
  | SignalRequest
  | StagedCard
  | StagedPart
  | StagingRequest
  | Stakes
  | StandingInfo
  | Start
  | SyncRequest
  | Synced
  | TableNote
  | TableSetup
  | TableSocialState
  | TableState
  | TakebackInfo
  | TakebackOutcome
  | Text
  | TextAdvice
  | TextCompletion
  | TextSpan
  | TournamentSettings
  | TournamentStart
  | TournamentSummary
  | TournamentView
  | TriedCard
  | TryCardRequest
  | UnsupportedCard
  | Verdict
  | Watching
  | WeighedMove;

export interface AboutDecision {
  decision: number;
}
export interface AboutEntrant {
  entrant: number;
}
export interface AboutSeat {
  seat: number;
}
export interface Answer {
  decision: number;
  action: string;
  /**
   * @maxItems 40
   */
  then?: string[];
}
export interface ArchetypeInfo {
  left: ArchetypeSide;
  right: ArchetypeSide;
  verdict: Text;
}
export interface ArchetypeSide {
  label: Text;
  count: number;
}
export interface Text {
  en: string;
  ko: string;
}
/**
 * A gesture that matched no choice.
 */
export interface Attempt {
  kind?: string | null;
  card?: number | null;
  place?: string | null;
  target?: number | null;
}
/**
 * A socket message: the first steps of a move, which stand if the seat's time runs out before it is whole.
 */
export interface BegunMove {
  decision: number;
  /**
   * @maxItems 40
   */
  begun: string[];
}
export interface Branch {
  actions: number;
  seat: number;
  level?: "random" | "easy" | "normal" | "hard";
}
export interface BuiltDeck {
  id: string;
  game: string;
  title: Text;
  is_legal: boolean;
}
export interface BuiltDecksChange {
  /**
   * @maxItems 200
   */
  add?: OwnedDeck[];
  /**
   * @maxItems 200
   */
  remove?: string[];
}
export interface OwnedDeck {
  id: string;
  token: string;
}
export interface CardFault {
  column: string;
  text: Text;
  span: TextSpan | null;
  is_unfinished: boolean;
}
/**
 * In UTF-16 code units, as a browser counts.
 */
export interface TextSpan {
  start: number;
  end: number;
}
export interface CardField {
  column: string;
  label: Text;
  kind: "name" | "number" | "word" | "tags" | "text" | "note";
  is_required: boolean;
  choices: FieldChoice[];
  takes_several: boolean;
}
export interface FieldChoice {
  cell: string;
  label: Text;
  spellings: string[];
}
export interface CardForm {
  fields: CardField[];
  kinds: {
    [k: string]: CardKind;
  };
  tags: Text[];
  largest_number: number;
  longest_name: number;
  longest_text: number;
}
export interface CardKind {
  blank: {
    [k: string]: string;
  };
  choices: {
    [k: string]: string[];
  };
}
export interface CardProof {
  face: GwentFaceInfo | PixelFaceInfo | PunchFaceInfo;
  faults: CardFault[];
  replaces: Text | null;
}
export interface GwentFaceInfo {
  id: string;
  name: Text;
  text: Text;
  icon: string;
  picture: string;
  rarity: string;
  flavor: string;
  keywords: Keyword[];
  faction: string;
  second_faction?: string;
  color: string;
  type: string;
  power: number;
  provisions?: number;
  rows?: string[];
  tags: string[];
  tag_names: Text[];
}
export interface Keyword {
  name: Text;
  text: Text;
  rule: string;
}
export interface PixelFaceInfo {
  id: string;
  name: Text;
  text: Text;
  icon: string;
  picture: string;
  rarity: string;
  flavor: string;
  keywords: Keyword[];
  set: string;
  attack: number;
  life: number;
  vanguard: Text;
  flank: Text;
  rear: Text;
  hand: Text;
  hand_kind: string;
  leader_name: Text;
  leader_attack: number;
  leader_life: number;
  leader_text: Text;
  banned_side: string;
}
export interface PunchFaceInfo {
  id: string;
  name: Text;
  text: Text;
  icon: string;
  picture: string;
  rarity: string;
  flavor: string;
  keywords: Keyword[];
  type: string;
  cost: number;
  health: number;
  attack: number;
  speed: number;
  range: number;
  tags: string[];
  tag_names: Text[];
}
export interface CardQuestion {
  pack: string;
  row: {
    [k: string]: string;
  };
  index?: number | null;
}
export interface Catalogue {
  game: GameInfo;
  cards: CatalogueCard[];
  facets: FacetInfo[];
}
export interface GameInfo {
  id: string;
  name: Text;
  family: string;
  mode: Text;
  seats: number;
  teams: number[][];
  takes_decks: boolean;
  decks: DeckInfo[];
  options: OptionInfo[];
  presets: {
    [k: string]: {
      [k: string]: boolean | number | string;
    };
  };
}
export interface DeckInfo {
  name: string;
  title: Text;
  cards: {
    [k: string]: number;
  };
}
export interface OptionInfo {
  name: string;
  label: Text;
  rule: string;
  default: boolean | number | string;
  choices: {
    [k: string]: Text;
  };
  least: number;
  most: number;
  only_with: {
    [k: string]: boolean | number | string;
  };
}
export interface CatalogueCard {
  face: GwentFaceInfo | PixelFaceInfo | PunchFaceInfo;
  names: Text[];
  is_head: boolean;
  is_side_card: boolean;
  is_offered: boolean;
  is_set_aside: boolean;
  is_of_pack: boolean;
  most: number;
  cost: number | null;
  facets: {
    [k: string]: string[];
  };
}
export interface FacetInfo {
  key: string;
  label: Text;
  values: {
    [k: string]: Text;
  };
}
export interface CellQuestion {
  pack: string;
  row: {
    [k: string]: string;
  };
  index?: number | null;
  column: string;
}
export interface Change {
  path: (string | number)[];
  value: unknown;
}
export interface ChatLine {
  number: number;
  seat: number;
  name: string;
  text: string;
}
export interface ChatRequest {
  text: string;
}
/**
 * An action as data. A player picks up `card`, if there is one, then touches `place` or `target`.
 */
export interface Choice {
  action: string;
  kind: string;
  card: number | null;
  place: string | null;
  target: number | null;
  label: Text;
}
export interface CompletionQuestion {
  pack: string;
  row: {
    [k: string]: string;
  };
  index?: number | null;
  column: string;
  before: string;
  language: "en" | "ko";
}
export interface Confirmation {
  password?: string;
}
export interface Created {
  id: string;
}
export interface Curve {
  label: Text;
  bars: CurveBar[];
}
export interface CurveBar {
  label: string;
  count: number;
}
export interface DeckCards {
  cards: {
    [k: string]: number;
  };
  unread: Text[];
}
export interface DeckChange {
  game: string;
  options?: {
    [k: string]: boolean | number | string;
  };
  pack?: string | null;
  alone?: boolean;
  name?: string;
  cards?: {
    [k: string]: number;
  };
  revision?: number | null;
}
export interface DeckCheck {
  title: Text;
  lists: Text;
  missing: {
    [k: string]: Text;
  };
  problems: DeckProblem[];
  limits: LimitInfo[];
  curves: Curve[];
  leaning: ArchetypeInfo | null;
  barred: string[];
  pack_is_gone: boolean;
  has_starters: boolean;
}
export interface DeckProblem {
  text: Text;
  rule: string | null;
}
export interface LimitInfo {
  label: Text;
  used: number;
  least: number;
  most: number | null;
}
export interface DeckDraft {
  game: string;
  options?: {
    [k: string]: boolean | number | string;
  };
  pack?: string | null;
  alone?: boolean;
  name?: string;
  cards?: {
    [k: string]: number;
  };
}
export interface DeckIds {
  /**
   * @maxItems 200
   */
  ids: string[];
}
export interface DeckKey {
  id: string;
  token: string;
  revision: number;
}
export interface DeckQuestion {
  draft: DeckDraft;
  id?: string | null;
}
export interface DeckResults {
  deck: Text;
  won: number;
  drawn: number;
  lost: number;
}
export interface DeckRevision {
  revision: number;
}
/**
 * The cards and rules that a deck is built for.
 */
export interface DeckTerms {
  game: string;
  options?: {
    [k: string]: boolean | number | string;
  };
  pack?: string | null;
  alone?: boolean;
}
export interface EntryRequest {
  name: string;
  deck?: string | null;
}
/**
 * A WebSocket's first message.
 */
export interface Greeting {
  token?: string | null;
}
export interface GwentView {
  game: string;
  phase: string;
  waiting: number[];
  over: boolean;
  winners: number[];
  prompt: Prompt | null;
  round: number;
  starter: number;
  active: number;
  row_names: string[];
  playing: (GwentCardView | null)[];
  round_scores: number[][];
  seats: GwentSeatView[];
}
/**
 * What a seat is asked.
 */
export interface Prompt {
  kind: string;
  text: Text;
  card: CardView | null;
  cards: CardView[];
}
/**
 * A card that the viewer can see. `handle` follows this copy until it is hidden; `id` names its face.
 */
export interface CardView {
  handle: number;
  id: string;
  name: string;
}
export interface GwentCardView {
  handle: number;
  id: string;
  name: string;
  power: number;
  base_power: number;
  armor: number;
  statuses: {
    [k: string]: number;
  };
  charges: number | null;
  cooldown: number;
  ready: boolean;
  fee?: number;
  counter?: number;
  chapter?: number;
  last_chapter?: number;
  timer: number;
  face_down: boolean;
  sprung_power?: number;
  revealed: boolean;
  modifiers?: Status[];
  power_bonus?: number;
}
/**
 * Something that a card has been given or lent, or that its own text does not show.
 */
export interface Status {
  kind: string;
  amount: number;
  text: Text;
}
export interface GwentSeatView {
  hand: (GwentCardView | null)[];
  deck: number;
  known_deck?: KnownCard[];
  score: number;
  wins: number;
  passed: boolean;
  rows: (GwentCardView | null)[][];
  row_scores: number[];
  row_effects: (RowEffectView | null)[];
  graveyard: GwentCardView[];
  faction: string;
  leader: GwentCardView;
  stratagem: GwentCardView | null;
  coins: number;
  mulligans: number;
}
/**
 * A card in a deck that the viewer has seen there.
 */
export interface KnownCard {
  handle: number;
  id: string;
  name: string;
  depth: number;
}
export interface RowEffectView {
  card: CardView;
  kind: "hazard" | "boon";
  turns: number | null;
}
export interface Health {
  compiled: boolean;
}
export interface Hint {
  moves: WeighedMove[];
}
export interface WeighedMove {
  steps: Choice[];
  chance: number;
}
export interface HoldingChange {
  kind: "table" | "deck" | "pack" | "import";
  id: string;
  /**
   * @maxItems 6
   */
  tokens: string[];
  note: string | null;
}
export interface HoldingInfo {
  kind: "table" | "deck" | "pack" | "import";
  id: string;
  tokens: string[];
  note: string | null;
  outcome: ("won" | "lost" | "drawn") | null;
}
export interface IdleText {
  column: string;
  text: Text;
}
/**
 * The cards whose text has been read. Both numbers are 0 until that has begun.
 */
export interface ImportProgress {
  done: number;
  total: number;
}
/**
 * What came of an import. It is stored with its pack.
 */
export interface ImportReport {
  file_name: string;
  playable: number;
  unsupported: UnsupportedCard[];
  unreleased: number;
}
export interface UnsupportedCard {
  id: string;
  name: Text;
  reason: Text;
}
export interface Invitation {
  link: string;
  code: string | null;
}
export interface Joined {
  seat: number;
  token: string;
}
export interface KeywordProof {
  keyword: PackKeyword;
  meaning: Text | null;
  fault: Text | null;
}
/**
 * One of the `[[keywords]]` of a pack.toml.
 */
export interface PackKeyword {
  en: string;
  ko: string;
  kind: "ability" | "condition" | "trigger";
  means: string;
}
export interface KeywordQuestion {
  pack: string;
  added?: PackKeyword | null;
}
export interface LabCard {
  terms: DeckTerms;
  row: {
    [k: string]: string;
  };
}
export interface LabCardSubject {
  kind: "card";
  row: {
    [k: string]: string;
  };
  b_cells?: {
    [k: string]: string;
  };
  seconds?: number;
}
export interface LabCell {
  column: string;
  label: Text;
  text: Text;
}
export interface LabDeck {
  name: string;
  list?: string | null;
}
export interface LabDecksSubject {
  kind: "decks";
  /**
   * @maxItems 20
   */
  decks?: LabDeck[];
  /**
   * @maxItems 20
   */
  field?: LabDeck[];
  b_options?: {
    [k: string]: boolean | number | string;
  };
}
export interface LabOutcome {
  type: "outcome";
  result: string;
  report: Text;
  notes: Text[];
}
export interface LabPackSubject {
  kind: "pack";
}
export interface LabProgress {
  type: "progress";
  is_waiting: boolean;
  finished: number;
  seconds_left: number | null;
}
export interface LabRefusal {
  type: "refusal";
  problem: Problem;
}
/**
 * The body of every error.
 */
export interface Problem {
  message: string;
  text: Text;
  rule: string | null;
}
export interface LabRequest {
  terms: DeckTerms;
  subject: LabDecksSubject | LabCardSubject | LabPackSubject;
  matches: number;
  level?: "random" | "easy" | "normal" | "hard";
  seed?: number;
}
export interface Leader {
  rating: number;
  deviation: number;
  matches: number;
  provisional: boolean;
  name: string;
}
export interface LessonMove {
  /**
   * @maxItems 200
   */
  answers: string[];
  /**
   * @maxItems 40
   */
  steps: string[];
}
export interface LessonNote {
  number: number;
  count: number;
  text: Text;
  point: string | null;
  rule: string | null;
}
export interface LessonPreview {
  /**
   * @maxItems 200
   */
  answers: string[];
  /**
   * @maxItems 40
   */
  steps: string[];
  attempt?: Attempt | null;
}
/**
 * As a `Push`, with what the lesson says once the scenes have played.
 */
export interface LessonTable {
  scenes: Scene[];
  table: TableState;
  log: Line[] | null;
  note: LessonNote;
}
/**
 * One event, and the table just after it.
 */
export interface Scene {
  line: Line;
  view: GwentView | PixelView | PunchView;
}
export interface Line {
  event: Event;
  en: Part[];
  ko: Part[];
}
/**
 * Something that happened. `source` caused it and `card` underwent it; a hidden card is null.
 */
export interface Event {
  type: string;
  seat: number | null;
  card?: CardView | null;
  source?: CardView | null;
  amount?: number;
  detail?: string;
}
/**
 * A piece of a sentence; one that names a card has its id.
 */
export interface Part {
  text: string;
  card?: string;
}
export interface PixelView {
  game: string;
  phase: string;
  waiting: number[];
  over: boolean;
  winners: number[];
  prompt: Prompt | null;
  round: number;
  wave: number;
  first: number;
  active: number;
  actions_left: number;
  ceasefire: boolean;
  playing: CardView[];
  seats: PixelSeatView[];
  draft?: DraftView;
  duel?: DuelView;
  kings?: KingsView;
}
export interface PixelSeatView {
  hand: (CardView | null)[];
  deck: number;
  known_deck?: KnownCard[];
  grid: (FighterView | null)[][];
  reserve: (ReserveView | null)[];
  discard: CardView[];
  chosen_leader: CardView | null;
  bends: Text[];
  switch_cost: number;
  walls?: number[];
}
/**
 * A hero, a leader or a corpse. The stats include every bonus.
 */
export interface FighterView {
  handle: number;
  id: string;
  name: string;
  attack: number;
  life: number;
  damage: number;
  leader: boolean;
  corpse: boolean;
  spent: boolean;
  doomed: boolean;
  ranged: boolean;
  intercept: boolean;
  no_abilities: boolean;
  statuses: Status[];
  modifiers?: Status[];
}
export interface ReserveView {
  kind: string;
  name: string | null;
  card: CardView | null;
  markers: number;
}
export interface DraftView {
  number: number;
  leader_pick: boolean;
  seats: DraftSeatView[];
}
/**
 * While drafting, the seat's `hand` is the pack that it holds.
 */
export interface DraftSeatView {
  heroes: (CardView | null)[];
  leaders: (CardView | null)[];
  cut: (CardView | null)[];
  pick: CardView | null;
}
export interface DuelView {
  losses: number[];
  of_one: number;
  of_each: number;
  lone: number | null;
}
export interface KingsView {
  out: boolean[];
  signals: string[];
  reach: (number | null)[][];
}
export interface PunchView {
  game: string;
  phase: string;
  waiting: number[];
  over: boolean;
  winners: number[];
  prompt: Prompt | null;
  turn: number;
  turn_limit: number;
  deploy_cap: number;
  energy_cap: number;
  active: number;
  window: string | null;
  responded: boolean;
  aimless: string[];
  die: number | null;
  arriving: CardView | null;
  seats: PunchSeatView[];
}
export interface PunchSeatView {
  hand: (PunchCardView | null)[];
  deck: number;
  known_deck?: KnownCard[];
  deploy: number;
  energy: number;
  retired: (PunchCardView | null)[];
  nexus: PieceView;
  units: PieceView[];
  start_zone: string[];
}
export interface PunchCardView {
  handle: number;
  id: string;
  name: string;
  spent: boolean;
  cost?: number;
}
/**
 * A unit or a nexus. The stats include every bonus.
 */
export interface PieceView {
  handle: number;
  id: string;
  name: string;
  spent: boolean;
  cost?: number;
  piece: string;
  square: string;
  health: number;
  full_health: number;
  attack: number;
  speed: number;
  range: number;
  steps_left: number;
  attacked: boolean;
  stance: string;
  statuses: {
    [k: string]: number;
  };
  modifiers?: Status[];
}
export interface TableState {
  id: string;
  game: string;
  seat: number | null;
  players: string[];
  teams: number[][];
  started: boolean;
  view: GwentView | PixelView | PunchView;
  over: boolean;
  decision: number;
  actions: string[];
  choices: Choice[];
  clocks: (number | null)[] | null;
}
export interface LinkCode {
  code: string;
}
export interface LinkedProfile {
  name: string | null;
  is_own: boolean;
  merges: boolean;
}
export interface Mode {
  id: string;
  name: Text;
  family: string;
  mode: Text;
  seats: number;
  teams: number[][];
  takes_decks: boolean;
  can_import: boolean;
  deck_game: string | null;
  pack_game: string;
}
/**
 * What is known of a game without reading its cards.
 */
export interface ModeInfo {
  id: string;
  name: Text;
  family: string;
  mode: Text;
  seats: number;
  teams: number[][];
  takes_decks: boolean;
}
/**
 * The reply to a move that came over the socket and was not made. One that is made needs none but its push.
 */
export interface MoveRefusal {
  decision: number | null;
  status: number;
  problem: Problem;
}
export interface NameChange {
  name: string;
}
export interface NewTable {
  game: string;
  /**
   * @maxItems 6
   */
  players: string[];
  decks?: (string | null)[] | null;
  options?: {
    [k: string]: boolean | number | string;
  };
  preset?: string | null;
  clock?: boolean | null;
}
export interface OfferRequest {
  /**
   * @maxItems 200
   */
  ids: string[];
  terms: DeckTerms;
}
export interface OfferedDeck {
  id: string;
  title: Text;
  list: string;
  is_legal: boolean;
}
export interface OpenTable {
  id: string;
  game: string;
  host: string;
  free_seats: number;
}
export interface OwnEntry {
  entrant: number;
  name: string;
  deck: string | null;
  status: "playing" | "absent" | "withdrawn" | "removed";
}
export interface OwnRating {
  rating: number;
  deviation: number;
  matches: number;
  provisional: boolean;
  level: "random" | "easy" | "normal" | "hard";
}
/**
 * What is left out stays as it is.
 */
export interface PackChange {
  revision?: number | null;
  name?: string | null;
  rows?:
    | {
        [k: string]: string;
      }[]
    | null;
  decks?: {
    [k: string]: string;
  } | null;
  drafts?: {
    [k: string]: string;
  } | null;
  columns?: string[] | null;
  settings?: string | null;
  keywords?: PackKeyword[] | null;
  brought?: string[] | null;
  pictures?: {
    [k: string]: string;
  } | null;
}
export interface PackCheck {
  revision: number;
  name: string;
  done: number;
  total: number;
  problems: PackProblem[] | null;
  playable: number;
  left_out: string[];
}
export interface PackProblem {
  row: number | null;
  column: string | null;
  text: Text;
}
export interface PackDeck {
  title: Text;
  list: string;
}
export interface PackDownload {
  kind: "csv" | "xlsx" | "zip";
  address: string;
  lacks: Text | null;
}
export interface PackDraft {
  game: string;
  name?: string;
  /**
   * @maxItems 10000
   */
  rows?: {
    [k: string]: string;
  }[];
}
export interface PackKey {
  id: string;
  token: string;
  revision: number;
}
export interface PackPicture {
  name: string;
  address: string;
}
/**
 * A card that was imported and is now refused counts as unsupported.
 */
export interface PackReport {
  file_name: string;
  playable: number;
  unsupported: UnsupportedCard[];
  unreleased: number;
  reread: UnsupportedCard[];
  reworded: UnsupportedCard[];
  idle: UnsupportedCard[];
  unstaged: number;
}
export interface PackRevision {
  revision: number;
}
export interface PackUpload {
  pack: SavedPack;
  token: string | null;
  sheet_rows: number[];
  notes: Text[];
  replaced: ReplacedParts | null;
}
export interface SavedPack {
  id: string;
  revision: number;
  game: string;
  name: string;
  rows: {
    [k: string]: string;
  }[];
  pictures: {
    [k: string]: string;
  };
  decks: {
    [k: string]: string;
  };
  drafts: {
    [k: string]: string;
  };
}
/**
 * What an upload has changed besides the rows, as it was. To send it in a `PackChange` undoes that.
 */
export interface ReplacedParts {
  decks: {
    [k: string]: string;
  };
  drafts: {
    [k: string]: string;
  };
  columns: string[];
  settings: string;
  brought: string[];
  pictures: {
    [k: string]: string;
  };
}
export interface PairingInfo {
  round: number;
  board: number;
  entrants: number[];
  ready: number[];
  table: string | null;
  points: number[] | null;
  is_played: boolean;
}
export interface PasswordChange {
  password?: string;
  new: string;
}
export interface PastedList {
  terms: DeckTerms;
  text: string;
}
/**
 * A `Push` in which each view is a JSON Patch from the one before. A connection starts from null.
 */
export interface PatchedPush {
  scenes: PatchedScene[];
  table: {
    [k: string]: unknown;
  };
  log: Line[] | null;
  company: TableSocialState | null;
  cards?: {
    [k: string]: GwentFaceInfo | PixelFaceInfo | PunchFaceInfo;
  };
}
export interface PatchedScene {
  line: Line;
  view: {
    [k: string]: unknown;
  }[];
}
/**
 * The people at a table.
 */
export interface TableSocialState {
  names: string[];
  seated: number[];
  in_room: boolean;
  has_free_seat: boolean;
  allows_chat: boolean;
  chat: ChatLine[];
  may_take_back: boolean;
  may_concede: boolean;
  takeback: TakebackInfo | null;
  last_takeback: TakebackOutcome | null;
  is_restored: boolean;
  may_signal: boolean;
  signals: SignalInfo[];
  abandoned: number[];
  rematch: number[];
  rematch_table: string | null;
  stakes?: Stakes;
}
export interface TakebackInfo {
  asker: number;
  awaited: number[];
  undoes: Line | null;
  others: number[];
}
export interface TakebackOutcome {
  number: number;
  asker: number;
  ending: "agreed" | "refused" | "withdrawn" | "played_on" | "seat_changed";
  ended_by: number;
  undoes: Line | null;
}
export interface SignalInfo {
  number: number;
  seat: number;
  signal: string;
  turn: number;
}
export interface Stakes {
  is_rated: boolean;
  tournament: string | null;
}
export interface Pool {
  cards: {
    [k: string]: GwentFaceInfo | PixelFaceInfo | PunchFaceInfo;
  };
  glossary: {
    [k: string]: Keyword;
  };
  decks: (DeckInfo | null)[];
}
/**
 * As a `Push`, with the trail to send next.
 */
export interface PracticeTable {
  scenes: Scene[];
  table: TableState;
  log: Line[] | null;
  trail: number[][];
}
export interface Preview {
  view: GwentView | PixelView | PunchView;
  lines: Line[];
  certain: boolean;
  choices: Choice[];
  refusal: Problem | null;
}
export interface PreviewRequest {
  decision: number;
  /**
   * @maxItems 40
   */
  steps?: string[];
  attempt?: Attempt | null;
}
/**
 * A deck; with no cards, one of each card of the pack, or with no pack of the game.
 */
export interface PrintRequest {
  game: string;
  options?: {
    [k: string]: boolean | number | string;
  };
  pack?: string | null;
  alone?: boolean;
  name?: string;
  cards?: {
    [k: string]: number;
  };
  paper: "a4" | "letter";
  language: "en" | "ko";
  cards_only?: boolean;
  backs?: ("long-edge" | "short-edge") | null;
}
export interface PrintedFile {
  pdf: string;
  pages: number;
  cards: number;
  warnings: Text[];
}
export interface ProfileInfo {
  id: string;
  name: string | null;
  created: number;
  has_password: boolean;
  ratings: {
    [k: string]: OwnRating;
  };
}
/**
 * A WebSocket message: scenes to play in order, then the table as it stands.
 */
export interface Push {
  scenes: Scene[];
  table: TableState;
  log: Line[] | null;
  company: TableSocialState | null;
  cards?: {
    [k: string]: GwentFaceInfo | PixelFaceInfo | PunchFaceInfo;
  };
}
export interface PuzzleEntry {
  id: string;
  grade: "easy" | "medium" | "hard";
}
export interface PuzzleMove {
  /**
   * @maxItems 200
   */
  trail: [number, number, number, ...number[]][];
  /**
   * @maxItems 40
   */
  steps: string[];
}
export interface PuzzlePreview {
  /**
   * @maxItems 200
   */
  trail: [number, number, number, ...number[]][];
  /**
   * @maxItems 40
   */
  steps: string[];
  attempt?: Attempt | null;
}
export interface PuzzleSolution {
  moves: Choice[][];
}
export interface RatedMatch {
  table: string;
  at: number;
  outcome: "won" | "lost" | "drawn";
  deck: Text | null;
  opponents: string[];
  rating: number;
  deviation: number;
  change: number;
}
export interface RatingInfo {
  rating: number;
  deviation: number;
  matches: number;
  provisional: boolean;
}
export interface RatingProgress {
  matches: RatedMatch[];
  decks: DeckResults[];
  levels: {
    [k: string]: number;
  };
}
export interface RematchOffer {
  names: string[];
  accepted: number[];
  table: string | null;
}
/**
 * A match as each seat saw it. It is stored, so the client must go on drawing each `format`.
 */
export interface RenderedReplay {
  format: number;
  game: string;
  players: string[];
  teams: number[][];
  names: string[];
  differs: boolean;
  pool: Pool;
  frames: ReplayFrame[];
}
export interface ReplayFrame {
  actions: number;
  changes: Change[][];
  lines: Line[][];
}
export interface Reply {
  agrees: boolean;
}
export interface RetryMove {
  at: number;
  seat: number;
  /**
   * @maxItems 2000
   */
  trail: [number, number, ...number[]][];
  /**
   * @maxItems 40
   */
  steps: string[];
}
export interface RetryPreview {
  at: number;
  seat: number;
  /**
   * @maxItems 2000
   */
  trail: [number, number, ...number[]][];
  /**
   * @maxItems 40
   */
  steps: string[];
  attempt?: Attempt | null;
}
export interface RetryStep {
  at: number;
  seat: number;
  /**
   * @maxItems 2000
   */
  trail: [number, number, ...number[]][];
  /**
   * @maxItems 40
   */
  steps: string[];
  opens?: boolean;
}
export interface ReviewPart {
  verdicts: Verdict[];
  reached: number;
  total: number;
}
export interface Verdict {
  at: number;
  played: WeighedMove;
  better: WeighedMove | null;
}
export interface ReviewRequest {
  seat: number;
  start?: number;
}
export interface Room {
  game: GameInfo;
  options: {
    [k: string]: boolean | number | string;
  };
  clock: boolean;
  rated: boolean;
  cards: "builtIn" | "imported" | "both" | "saved" | "withSaved";
  deck: string | null;
  pack: string | null;
  pack_decks: PackDeck[];
}
export interface SavedDeck {
  id: string;
  revision: number;
  game: string;
  name: string;
  cards: {
    [k: string]: number;
  };
  options: {
    [k: string]: boolean | number | string;
  };
  pack: string | null;
  alone: boolean;
  pack_is_gone: boolean;
  lists: Text;
  missing: {
    [k: string]: Text;
  };
  problems: DeckProblem[];
}
export interface SeatRating {
  rating: number;
  provisional: boolean;
  change: number | null;
}
export interface SeatRequest {
  seat?: number | null;
  name?: string;
  deck?: string | null;
}
export interface SeekEnd {
  table: string | null;
}
export interface SeekId {
  id: string;
}
export interface SeekRequest {
  id: string;
  game: string;
  deck?: string | null;
}
export interface SeekStatus {
  table: string | null;
  others: number;
  computer: ("random" | "easy" | "normal" | "hard") | null;
}
export interface SessionInfo {
  id: string;
  device: string;
  created: number;
  seen: number;
  is_current: boolean;
}
export interface SignIn {
  name: string;
  password: string;
}
export interface SignalRequest {
  signal: string;
}
export interface StagedCard {
  revision: number;
  positions: number;
  idle: IdleText[];
}
export interface StagedPart {
  idle: UnsupportedCard[];
  unstaged: number;
}
export interface StagingRequest {
  row: number;
}
export interface StandingInfo {
  entrant: number;
  name: string;
  player: string;
  status: "playing" | "absent" | "withdrawn" | "removed";
  rank: number;
  points: number;
  buchholz: number;
  sonneborn_berger: number;
}
export interface Start {
  level?: "random" | "easy" | "normal" | "hard";
}
export interface SyncRequest {
  profile?: string | null;
  since?: number;
  /**
   * @maxItems 100
   */
  changes?: HoldingChange[];
}
export interface Synced {
  profile: ProfileInfo | null;
  holdings: HoldingInfo[];
  since: number;
  has_more: boolean;
  is_settled: boolean;
}
/**
 * What a downloaded record has under "table", which the rules do not read. It is stored.
 */
export interface TableNote {
  players: string[];
  names: string[];
  conceded?: number | null;
  fingerprint?: string | null;
}
/**
 * All that a table is opened with. It is stored with its table, so a new field needs a default.
 */
export interface TableSetup {
  game: string;
  /**
   * @maxItems 6
   */
  players: string[];
  decks?: (string | null)[] | null;
  options?: {
    [k: string]: boolean | number | string;
  };
  preset?: string | null;
  clock?: boolean | null;
  room?: boolean;
  listed?: boolean;
  pack?: string | null;
  alone?: boolean;
  is_rematch?: boolean;
  rated?: boolean;
  tournament?: string | null;
}
export interface TextAdvice {
  cause: Text | null;
  suggestions: string[];
}
export interface TextCompletion {
  start: number;
  text: string;
  blanks: TextSpan[];
  is_open: boolean;
  keyword: Keyword | null;
}
/**
 * They are stored, so a new field needs a default.
 */
export interface TournamentSettings {
  name: string;
  game: string;
  system?: "swiss" | "round_robin";
  rounds?: number | null;
  pack?: string | null;
  alone?: boolean;
  rated?: boolean;
  wait_minutes?: number;
}
export interface TournamentStart {
  bots?: number;
  level?: "random" | "easy" | "normal" | "hard";
}
export interface TournamentSummary {
  id: string;
  name: string;
  game: string;
  system: "swiss" | "round_robin";
  state: "open" | "running" | "paused" | "finished";
  round: number;
  rounds: number;
}
export interface TournamentView {
  id: string;
  name: string;
  game: string;
  system: "swiss" | "round_robin";
  state: "open" | "running" | "paused" | "finished";
  round: number;
  rounds: number;
  revision: number;
  rated: boolean;
  pack: string | null;
  alone: boolean;
  wait_minutes: number;
  seconds_left: number | null;
  is_organiser: boolean;
  own: OwnEntry | null;
  standings: StandingInfo[];
  pairings: PairingInfo[];
}
export interface TriedCard {
  id: string;
  game: string;
  players: string[];
  seat: number;
  token: string;
  note: Text;
}
export interface TryCardRequest {
  row: number;
  game?: string | null;
  level?: "random" | "easy" | "normal" | "hard";
}
export interface Watching {
  decision: number;
  seconds: number;
}
