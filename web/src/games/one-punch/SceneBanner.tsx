import { useTranslation } from "react-i18next";
import type { Scene } from "../../api/schema";
import { Banner } from "../../table/parts/Banner";
import { Die } from "./Marks";
import { useTurnTitle } from "./TurnTrack";
import { usePunch } from "./usePunch";

export function SceneBanner({ scene }: { scene: Scene }) {
  const { t } = useTranslation("punch");
  const { me } = usePunch();
  const title = useTurnTitle();
  const { type, seat, amount } = scene.line.event;
  if (type === "turn") {
    return (
      <Banner title={title} tone={seat === me ? "good" : "bad"}>
        {t("turn", { turn: amount })}
      </Banner>
    );
  }
  if (type !== "roll") return null;
  return (
    <div className="op-roll" aria-hidden>
      <i className="op-burst" />
      <Die value={amount ?? null} />
    </div>
  );
}
