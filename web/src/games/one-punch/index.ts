import type { GameEntry } from "../../catalog/gameModule";
import { Art } from "./Art";

export default {
  id: "one-punch",
  blurb: {
    en: "Send heroes or monsters onto a 5\u00a0×\u00a05 board, even on your opponent's turn, and smash the enemy nexus.",
    ko: "히어로와 괴인을 5\u00a0×\u00a05 전장에 출격시켜 상대 넥서스를 부수세요. 상대 턴에도 끼어들 수 있습니다.",
  },
  Art,
  load: () => import("./module"),
} satisfies GameEntry;
