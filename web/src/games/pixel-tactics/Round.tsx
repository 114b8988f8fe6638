import { useTranslation } from "react-i18next";
import { openRules } from "../../ui/openRules";
import { Glyph } from "./art/Glyph";
import { usePixel } from "./usePixel";

export function Round() {
  const { t } = useTranslation("pixel");
  const { view, state, wave } = usePixel();
  return (
    <div className="pt-round table-status">
      <p>
        <strong>{t("round", { round: view.round })}</strong>
        <span data-row={wave}>{t("wave", { row: t(`row.${wave}`) })}</span>
      </p>
      {view.ceasefire && (
        <button
          type="button"
          className="pt-ceasefire"
          title={t("ceasefireMeans")}
          onClick={() => openRules(state.game, view.round > 1 ? "PT-33" : "PT-17")}
        >
          <Glyph name="flag" />
          {t("ceasefire")}
        </button>
      )}
    </div>
  );
}
