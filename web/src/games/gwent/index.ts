import type { GameEntry } from "../../catalog/gameModule";
import { Art } from "./Art";

export default {
  id: "gwent",
  blurb: {
    en: "Win two rounds of three with a hand that barely refills. The best move is often to pass.",
    ko: "좀처럼 채워지지 않는 손패로 세 라운드 중 둘을 따내세요. 때로는 패스가 최선의 수입니다.",
  },
  Art,
  fonts: ["Cinzel"],
  load: () => import("./module"),
} satisfies GameEntry;
