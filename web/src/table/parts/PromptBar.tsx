import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../context";
import { usePrompt } from "../usePrompt";
import { CancelButton, ChoiceButton } from "./ChoiceButton";
import { LogLine } from "./LogLine";
import { SeenCardsButton } from "./SeenCards";

/** The line that says whose move it is and what is asked, with its buttons. `except` lists kinds drawn elsewhere. */
export function PromptBar({ except = [], children }: { except?: string[]; children?: ReactNode }) {
  const { t } = useTranslation();
  const { selection, scene, automatic, skip } = useTable();
  const { mine, who, what } = usePrompt();
  // Beside a card that waits to be confirmed, another choice's button would pass for the confirmation.
  const hasNoButtons = automatic || selection.draft.confirm !== null;
  const buttons = hasNoButtons
    ? []
    : selection.buttons.filter(({ kind }) => kind !== "option" && !except.includes(kind));
  const watching = scene && !mine;
  return (
    <div className="prompt-bar" data-mine={mine || undefined}>
      <p>
        <strong>{who}</strong> <span>{watching ? <LogLine line={scene.line} plain /> : what}</span>
      </p>
      <div className="prompt-buttons">
        <SeenCardsButton />
        {buttons.map((choice) => (
          <ChoiceButton key={choice.action} choice={choice} className="button small primary" />
        ))}
        {selection.alternatives.map((choice) => (
          <ChoiceButton key={choice.action} choice={choice} />
        ))}
        {children}
        <CancelButton />
        {watching && (
          <button type="button" className="button small" data-skip onClick={skip}>
            {t("table.skip")}
          </button>
        )}
      </div>
    </div>
  );
}
