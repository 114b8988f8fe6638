import { memo } from "react";
import { useTranslation } from "react-i18next";
import type { Line } from "../../api/schema";
import { useTable } from "../context";
import { LogLine } from "./LogLine";

/** The match in sentences. It fills its parent, and follows the newest line unless the reader has scrolled back. */
export function Log() {
  const { t } = useTranslation();
  const { log, me, state } = useTable();
  const allies = state.teams.find((team) => team.includes(me)) ?? [me];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the log must scroll by keyboard
    <section className="log" aria-label={t("table.log")} tabIndex={0}>
      <ol>
        {runsOf(log).map(({ index, line, times }) => (
          <Entry key={index} line={line} times={times} ours={allies.some((seat) => seat === line.event.seat)} />
        ))}
      </ol>
    </section>
  );
}

/** Folds a sentence that repeats, such as a hidden card drawn ten times, into one entry. */
function runsOf(log: Line[]) {
  const runs: { index: number; line: Line; times: number }[] = [];
  let last = "";
  for (const [index, line] of log.entries()) {
    const text = line.en.map((part) => part.text).join("");
    const run = runs.at(-1);
    if (run && text === last) run.times++;
    else if (text) runs.push({ index, line, times: 1 });
    last = text || last;
  }
  return runs;
}

const Entry = memo(({ line, times, ours }: { line: Line; times: number; ours: boolean }) => {
  const { type, seat } = line.event;
  return (
    <li data-event={type} data-side={seat === null ? undefined : ours ? "mine" : "theirs"}>
      <LogLine line={line} />
      {times > 1 && ` ×${times}`}
    </li>
  );
});
