import i18next from "i18next";
import type { GwentFaceInfo, GwentView } from "../../api/schema";
import { defineGame } from "../../catalog/gameModule";
import { Card } from "./Card";
import { duration, floatingText, isBareUse, spotlight } from "./events";
import { SceneBanner } from "./SceneBanner";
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
  SceneBanner,
  Summary,
  Face: ({ face, card }) => <Card face={face} card={card} full />,
  drawsOptions: true,
  drawsOtherHands: true,
  leadingKinds: ["play"],
  oneTouchKinds: ["mulligan"],
  finishedAtTimeOut: ["play"],
  isBareUse,
  obviousEvents: ["play", "place", "order", "turn"],
  landmarks: { scores: ".gw-score", crowns: ".gw-crowns", hands: ".gw-crowns + .gw-tally" },
  duration,
  spotlight,
  floatingText,
  statusSummary: (view, seat) =>
    i18next.t("gwent:statusSummary", { mine: seatOf(view, seat).score, theirs: seatOf(view, 1 - seat).score }),
  useAutoChoice: (_, [only, ...others]) => (only?.kind === "end" && !others.length ? only : undefined),
});
