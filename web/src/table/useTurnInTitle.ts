import { useEffect } from "react";
import { useTranslation } from "react-i18next";

/** Marks the tab's title while the player is asked, with a dot that shows even in a narrow tab. */
export function useTurnInTitle(myMove: boolean): void {
  const { t } = useTranslation();
  useEffect(() => {
    if (myMove) document.title = `● ${t("table.yourMove")} · ${t("name")}`;
    return () => {
      document.title = t("name");
    };
  }, [myMove, t]);
}
