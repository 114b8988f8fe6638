import { useTranslation } from "react-i18next";
import { usePixel } from "./usePixel";

export const TURN_KINDS = ["draw", "pass"];

/** Props for a button that takes the choice of this kind, or else asks why it cannot. */
export function useTurnButton(kind: string) {
  const { selection } = usePixel();
  const choice = selection.choices.find((each) => each.kind === kind);
  return {
    "data-kind": kind,
    "data-lit": choice && "button",
    "aria-disabled": !choice,
    onClick: () => (choice ? selection.choose(choice) : selection.attempt({ kind })),
  };
}

export function TurnButtons() {
  const { t } = useTranslation("pixel");
  const draw = useTurnButton("draw");
  const pass = useTurnButton("pass");
  return (
    <div className="pt-turn table-buttons">
      <button type="button" className="button primary" aria-keyshortcuts="D" {...draw}>
        {t("draw")}
      </button>
      <button type="button" className="button" aria-keyshortcuts="P" {...pass}>
        {t("pass")}
      </button>
    </div>
  );
}
