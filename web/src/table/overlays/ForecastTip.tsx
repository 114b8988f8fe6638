import { useTranslation } from "react-i18next";
import { useTable } from "../context";
import { LogLine } from "../parts/LogLine";
import { Popover } from "./Popover";

const MOST_LINES = 6;

/** The expected result, by the destination being pointed at, or above `data-forecast-dock` if the table has one. */
export function ForecastTip() {
  const { t } = useTranslation();
  const { game, selection } = useTable();
  const { forecast, draft } = selection;
  if (!forecast) return null;
  const { lines, certain } = forecast.preview;
  const news = lines
    .slice(draft.preview?.lines.length ?? 0)
    .filter((line) => line.en.length && !game.obviousEvents?.includes(line.event.type));
  if (!news.length && certain) return null;
  return (
    <Popover at={document.querySelector<HTMLElement>("[data-forecast-dock]") ?? forecast.at} className="forecast panel">
      <div role="status">
        <strong>{t("table.expected")}</strong>
        {[...news.slice(0, MOST_LINES).entries()].map(([index, line]) => (
          <p key={index}>
            <LogLine line={line} plain />
          </p>
        ))}
        {news.length > MOST_LINES && <p>…</p>}
        {!certain && <p className="hint">{t("table.luck")}</p>}
      </div>
    </Popover>
  );
}
