import type { GameEntry } from "../../catalog/gameModule";
import { Tile } from "./art/Tile";

const KNIGHT = { en: "Knight", ko: "기사" };
const KING = { en: "King", ko: "왕" };

export default {
  id: "pixel-tactics",
  blurb: {
    en: "Nine slots, one leader, and heroes whose powers change with the row they stand in.",
    ko: "아홉 칸에 리더 하나. 서는 줄마다 능력이 달라지는 영웅들로 부대를 꾸리세요.",
  },
  Art: Tile,
  fonts: ["Galmuri"],
  seatRoles: { "pixel-tactics-kings": [KNIGHT, KNIGHT, KING, KING, KNIGHT, KNIGHT] },
  load: () => import("./module"),
} satisfies GameEntry;
