import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocal } from "../../i18n";
import { useTable } from "../context";
import { usePrompt } from "../usePrompt";

const KEPT_LINES = 30;

/** Tells a screen reader each new event, and then how things stand and what is asked. */
export function Announcer() {
  const { t } = useTranslation();
  const local = useLocal();
  const { log, game, state, me, selection } = useTable();
  const { mine, who, what } = usePrompt();
  const [alreadyPlayed, setAlreadyPlayed] = useState(log.length);
  if (log.length < alreadyPlayed) setAlreadyPlayed(log.length);
  const [statusSummary, setStatusSummary] = useState("");
  const now = selection.asked ? (game.statusSummary?.(state.view, me) ?? "") : statusSummary;
  if (now !== statusSummary) setStatusSummary(now);
  const first = Math.max(alreadyPlayed, log.length - KEPT_LINES);
  return (
    <div className="sr-only">
      <p>{t("table.keys")}</p>
      <div role="log">
        {[...log.entries()].slice(first).map(([index, line]) => (
          <p key={index}>
            {local(line)
              .map((part) => part.text)
              .join("")}
          </p>
        ))}
      </div>
      <p role="status" data-status-summary>
        {statusSummary}
      </p>
      <p role="status">{mine && `${who}. ${what}`}</p>
    </div>
  );
}
