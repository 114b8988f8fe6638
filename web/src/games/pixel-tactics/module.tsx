import i18next from "i18next";
import type { PixelFaceInfo, PixelView } from "../../api/schema";
import { defineGame, type FloatingText } from "../../catalog/gameModule";
import { Face } from "./Face";
import { SceneBanner } from "./SceneBanner";
import { Summary } from "./Summary";
import { Table } from "./Table";
import "./strings";
import "./styles/theme.css";
import "./styles/table.css";
import "./styles/field.css";
import "./styles/card.css";
import "./styles/face.css";
import "./styles/signs.css";
import "./styles/draft.css";
import "./styles/siege.css";
import "./styles/teams.css";
import "./styles/phone.css";
import "./styles/phone-cards.css";
import "./styles/phone-teams.css";

const DURATION_MS: Record<string, number> = {
  choose_leader: 0,
  packs: 0,
  pick: 0,
  cut: 0,
  keep: 0,
  rebuild: 1600,
  out: 1600,
  signal: 1100,
  batter: 750,
  round: 1500,
  turn: 200,
  draw: 220,
  spent: 250,
  grant: 450,
  recruit: 900,
  attack: 750,
  spell: 1100,
  action: 1100,
  fall: 850,
};
const WAVE_MS = 800;
const READING_MS = 2200;
const OWN_MOVE_MS = 380;
const SHOWN_LARGE = ["leader", "order", "operation", "spring"];
const OWN_MOVES = [
  ...SHOWN_LARGE,
  "recruit",
  "trap",
  "attack",
  "spell",
  "action",
  "move",
  "switch",
  "clear",
  "pass",
  "transfer",
  "batter",
  "signal",
  "aim",
];
const BARE_USES = ["order", "spell", "action", "spent"];
const HARMFUL = /^(no_|weakness|frail|poison|curse|burn|frost|target)/;
const WORD_TONES: Record<string, FloatingText["tone"]> = {
  spell: "plain",
  action: "plain",
  cancel: "plain",
  fall: "harm",
  revive: "help",
  prevent: "help",
  guard: "help",
  redirect: "plain",
  copy: "plain",
  ready: "help",
};

export default defineGame<PixelView, PixelFaceInfo>({
  Table,
  Face,
  SceneBanner,
  Summary,
  drawsChoiceMenu: true,
  obviousEvents: ["recruit", "move", "transfer", "attack", "batter", "aim", "spent", "turn", "wave", "round"],
  isBareUse: ({ type }) => BARE_USES.includes(type),
  landmarks: {
    wave: ".pt-unit[data-side=mine] .pt-row[data-current]",
    actions: ".pt-player[data-side=mine] .pt-pips",
    ceasefire: ".pt-ceasefire",
    doomed: ".pt-fighter[data-doomed]",
    corpse: ".pt-corpse",
  },

  duration({ type, detail }, mine) {
    // The round's own banner stands for its first wave.
    if (type === "wave") return detail === "vanguard" ? 0 : WAVE_MS;
    if (mine && OWN_MOVES.includes(type)) return OWN_MOVE_MS;
    return SHOWN_LARGE.includes(type) ? READING_MS : DURATION_MS[type];
  },

  // The last card of a pack is no choice.
  useAutoChoice: (_, [only, ...others]) => (only?.kind === "pick" && !others.length ? only : undefined),

  spotlight: ({ type, card }, mine) => (!mine && SHOWN_LARGE.includes(type) && card) || null,

  floatingText({ type, amount = 0, detail = "" }) {
    const t = i18next.getFixedT(null, "pixel");
    if (type === "attack") return { text: "", tone: "harm" };
    if (type === "grant" && !detail.startsWith("keyword:")) {
      const text = t(`grant.${detail}`, { amount: amount < 0 ? `−${-amount}` : `+${amount}`, defaultValue: "" });
      return { text, tone: amount < 0 || HARMFUL.test(detail) ? "harm" : "help" };
    }
    const tone = WORD_TONES[type];
    return tone && { text: t(`floatingText.${type}`), tone };
  },
});
