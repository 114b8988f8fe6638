import { useTranslation } from "react-i18next";
import { openRules } from "./openRules";

export function RuleLink({ game, rule }: { game: string; rule: string }) {
  const { t } = useTranslation();
  return (
    <button type="button" className="link" data-rule-link={rule} onClick={() => openRules(game, rule)}>
      {t("rules.see", { rule })}
    </button>
  );
}
