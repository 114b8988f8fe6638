import { useTranslation } from "react-i18next";
import type { PixelView, Scene } from "../../api/schema";
import { usePlayerName } from "../../table/context";
import { Banner } from "../../table/parts/Banner";
import { Glyph } from "./art/Glyph";
import { usePixel } from "./usePixel";

export function SceneBanner({ scene: { line, view } }: { scene: Scene & { view: PixelView } }) {
  const { t } = useTranslation("pixel");
  const playerName = usePlayerName();
  const { state, wave } = usePixel();
  const { type, seat, amount } = line.event;
  if (type === "wave") return <Banner title={t("wave", { row: t(`row.${wave}`) })} />;
  if (type === "rebuild" || type === "out") {
    return (
      <Banner title={t(type === "out" ? "out" : "rebuilding")}>
        <span>{playerName(seat ?? 0)}</span>
      </Banner>
    );
  }
  if (type !== "round") return null;
  return (
    <Banner title={t("round", { round: amount })}>
      {state.seat !== null && (
        <span>{seat === state.seat ? t("youStart") : t("theyStart", { name: playerName(seat ?? 0) })}</span>
      )}
      {view.ceasefire && (
        <small>
          <Glyph name="flag" /> {t("ceasefireMeans")}
        </small>
      )}
    </Banner>
  );
}
