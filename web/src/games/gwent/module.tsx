import i18next from "i18next";
import type { GwentFaceInfo, GwentView } from "../../api/schema";
import { defineGame } from "../module";
import { Card } from "./Card";
import { flourish, pace, spotlight } from "./events";
import { Herald } from "./Herald";
import { Summary } from "./Summary";
import { Table } from "./Table";
import { seatOf } from "./useGwent";
import "./strings";
import "./styles/marks.css";
import "./styles/table.css";
import "./styles/board.css";
import "./styles/weather.css";
import "./styles/questions.css";
import "./styles/phone.css";

export default defineGame<GwentView, GwentFaceInfo>({
  Table,
  Herald,
  Summary,
  Face: ({ face, card }) => <Card face={face} card={card} full />,
  leadingKinds: ["play"],
  oneTouchKinds: ["mulligan"],
  obviousEvents: ["play", "place", "order", "turn"],
  landmarks: { scores: ".gw-score", crowns: ".gw-crowns", hands: ".gw-crowns + .gw-tally" },
  pace,
  spotlight,
  flourish,
  standing: (view, seat) =>
    i18next.t("gwent:standing", { mine: seatOf(view, seat).score, theirs: seatOf(view, 1 - seat).score }),
  useAutoChoice: (_, [only, ...others]) => (only?.kind === "end" && !others.length ? only : undefined),
});
