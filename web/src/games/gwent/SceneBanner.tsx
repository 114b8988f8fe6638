import { useTranslation } from "react-i18next";
import type { GwentView, Scene } from "../../api/schema";
import { usePlayerName } from "../../table/context";
import { Banner } from "../../table/parts/Banner";
import { useGwent } from "./useGwent";

export function SceneBanner({ scene: { line, view } }: { scene: Scene & { view: GwentView } }) {
  const { t } = useTranslation("gwent");
  const playerName = usePlayerName();
  const { state, me, them } = useGwent();
  const { type, seat, amount } = line.event;
  const watching = state.seat === null;

  if (type === "round")
    return (
      <Banner title={t("round", { round: amount })}>{!watching && t(seat === me ? "youStart" : "theyStart")}</Banner>
    );
  if (type === "pass" && seat !== null) {
    return (
      <Banner
        title={watching ? t("passes", { player: playerName(seat) }) : t(seat === me ? "youPass" : "opponentPasses")}
      />
    );
  }
  if (type !== "round_end") return null;

  const scores = view.round_scores.at(-1);
  const tally = scores && `${scores[me]} : ${scores[them]}`;
  if (seat === null) return <Banner title={t("roundTied")}>{tally}</Banner>;
  if (watching) return <Banner title={t("roundTo", { player: playerName(seat) })}>{tally}</Banner>;
  return (
    <Banner title={t(seat === me ? "roundWon" : "roundLost")} tone={seat === me ? "good" : "bad"}>
      {tally}
    </Banner>
  );
}
