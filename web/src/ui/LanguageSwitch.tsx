import { useTranslation } from "react-i18next";
import { LANGUAGES, useLanguage } from "../i18n";
import { RadioGroup } from "./RadioGroup";

export const OWN_NAMES = { en: "English", ko: "한국어" };

export function LanguageSwitch({ hideLegend }: { hideLegend?: boolean }) {
  const { t } = useTranslation();
  return (
    <RadioGroup
      legend={t("language")}
      hideLegend={hideLegend}
      values={LANGUAGES}
      value={useLanguage()}
      label={(language) => OWN_NAMES[language]}
      onChange={(language) => useLanguage.setState(language)}
    />
  );
}
