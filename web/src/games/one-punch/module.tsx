import i18next from "i18next";
import type { PunchFaceInfo, PunchView } from "../../api/schema";
import { defineGame } from "../../catalog/gameModule";
import { Card } from "./Card";
import { Settings } from "./Controls";
import { useAutoDecline } from "./responding";
import { SceneBanner } from "./SceneBanner";
import { CUT_IN_MS } from "./SpecialCutIn";
import { Summary } from "./Summary";
import { Table } from "./Table";
import { seatOf } from "./usePunch";
import "./strings";
import "./styles/ink.css";
import "./styles/theme.css";
import "./styles/table.css";
import "./styles/card.css";
import "./styles/mat.css";
import "./styles/board.css";
import "./styles/animations.css";
import "./styles/phone.css";

/** The player's own actions hardly wait. The opponent's are brief too, since the pause of a decline follows each. */
const DURATION_MS: Record<string, [mine: number, theirs: number]> = {
  turn: [800, 700],
  draw: [250, 120],
  tokens: [250, 150],
  deploy: [0, 1100],
  summon: [250, 1100],
  move: [0, 200],
  attack: [160, 320],
  damage: [380, 380],
  swap: [450, 450],
  miss: [550, 550],
  retire: [550, 550],
  special: [CUT_IN_MS / 2, CUT_IN_MS],
  ability: [250, 1300],
  finish: [0, 100],
  energy: [0, 0],
  roll: [1100, 1100],
};
const SHOWN_LARGE = ["deploy", "summon", "ability"];
const FLOATING_STATS = ["health", "attack", "speed", "range", "guard"];

export default defineGame<PunchView, PunchFaceInfo>({
  Table,
  SceneBanner,
  Summary,
  Settings,
  Face: ({ face, card }) => <Card face={face} card={card} size="full" />,
  drawsChoiceMenu: true,
  drawsDie: true,
  obviousEvents: ["move", "deploy", "attack"],
  moverOf: ({ active, responded }) => (responded ? 1 - active : active),
  useAutoChoice: useAutoDecline,
  landmarks: {
    nexus: ".op-piece[data-owner=theirs]:has([data-nexus=true])",
    tokens: ".op-mat[data-side=mine] .op-pools",
    deploy: ".op-mat[data-side=mine] [data-pool=deploy]",
    energy: ".op-mat[data-side=mine] [data-pool=energy]",
    hold: "[data-hold]",
  },

  statusSummary(view, seat) {
    const { deploy, energy } = seatOf(view, seat);
    return i18next.t("punch:statusSummary", { deploy, energy });
  },

  // A push is told as a move with a source, and needs time whoever is pushed.
  duration: ({ type, source }, mine) => (type === "move" && source ? undefined : DURATION_MS[type]?.[mine ? 0 : 1]),

  spotlight: ({ type, card }, mine) => (!mine && SHOWN_LARGE.includes(type) && card) || null,

  floatingText({ type, amount = 0, detail }) {
    const t = i18next.getFixedT(null, "punch");
    if (type === "attack") return { text: "", tone: "harm" };
    if (type === "grant" && FLOATING_STATS.includes(detail ?? "")) {
      const text = `${t(`stat.${detail}`)} ${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
      return { text, tone: amount < 0 ? "harm" : "help" };
    }
    return ["ability", "resist", "cleanse", "miss"].includes(type)
      ? { text: t(`floatingText.${type}`), tone: "plain" }
      : undefined;
  },
});
