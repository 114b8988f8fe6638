import { Trans, useTranslation } from "react-i18next";
import { GAMES } from "../catalog/registry";

export function Credits() {
  const { t } = useTranslation();
  const fonts = [...new Set(["Pretendard", ...GAMES.flatMap((game) => game.fonts ?? [])])].join(", ");
  const iconSite = (
    <a href="https://game-icons.net" target="_blank" rel="noreferrer">
      game-icons.net
    </a>
  );
  return (
    <footer>
      <p>{t("home.fanProject")}</p>
      <p>
        <Trans i18nKey="home.icons" components={{ a: iconSite }} /> {t("home.fonts", { fonts })}{" "}
        <a href="/licenses.txt">{t("home.licences")}</a>
      </p>
    </footer>
  );
}
