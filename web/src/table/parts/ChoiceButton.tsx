import { useTranslation } from "react-i18next";
import type { Choice } from "../../api/schema";
import { useLocal } from "../../i18n";
import { useTable } from "../context";

export function ChoiceButton({ choice, className = "button small" }: { choice: Choice; className?: string }) {
  const local = useLocal();
  const { selection } = useTable();
  return (
    <button
      type="button"
      className={className}
      data-lit="button"
      data-kind={choice.kind}
      onClick={() => selection.choose(choice)}
    >
      {local(choice.label)}
    </button>
  );
}

export function CancelButton() {
  const { t } = useTranslation();
  const { selection } = useTable();
  if (!selection.cancellable) return null;
  return (
    <button type="button" className="button small" data-cancel onClick={selection.cancel}>
      {t("cancel")}
    </button>
  );
}
