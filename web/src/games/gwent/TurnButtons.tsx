import { useTranslation } from "react-i18next";
import { useGwent } from "./useGwent";

export const TURN_KINDS = ["pass", "end"];

/** Pass and End turn keep their own places, so that a hurried click on one never lands on the other. */
export function TurnButtons() {
  const { t } = useTranslation("gwent");
  const { view } = useGwent();
  return (
    <div className="gw-turn">
      <p className="table-status">{t("round", { round: view.round })}</p>
      <div className="table-buttons">
        <TurnButton kind="pass" shortcut="P" label={t("pass")} />
        <TurnButton kind="end" shortcut="E" label={t("endTurn")} />
      </div>
    </div>
  );
}

function TurnButton({ kind, shortcut, label }: Record<"kind" | "shortcut" | "label", string>) {
  const { selection, automatic, state } = useGwent();
  const choice = automatic ? undefined : selection.buttons.find((button) => button.kind === kind);
  if (state.seat === null) return null;
  return (
    <button
      type="button"
      className={`button ${choice && kind === "end" ? "primary" : ""}`}
      data-kind={kind}
      data-lit={choice && "button"}
      aria-disabled={!choice}
      aria-keyshortcuts={shortcut}
      onClick={() => (choice ? selection.choose(choice) : selection.attempt({ kind }))}
    >
      {label}
    </button>
  );
}
