import type { ReactNode } from "react";
import type { Line } from "../../api/schema";
import { useLocal } from "../../i18n";
import { useInspectable } from "../inspection";

/** The stop or particle after a name. A line may break after any button, which would strand it. */
const ENDING = /^\S+/;

/** A line of the log. Its cards can be pointed at, unless it is `plain`. */
export function LogLine({ line, plain }: { line: Line; plain?: boolean }) {
  const local = useLocal();
  const parts = local(line);
  return parts.map(({ text, card }, index) => {
    const key = `${index} ${text}`;
    if (plain) return card ? <b key={key}>{text}</b> : text;
    if (!card) return parts[index - 1]?.card ? text.replace(ENDING, "") : text;
    const next = parts[index + 1];
    return (
      <span key={key} className="unbroken">
        <CardName id={card} tabIndex={-1}>
          {text}
        </CardName>
        {next && !next.card && next.text.match(ENDING)?.[0]}
      </span>
    );
  });
}

export function CardName({ id, tabIndex, children }: { id: string; tabIndex?: number; children: ReactNode }) {
  return (
    <button type="button" className="card-name" tabIndex={tabIndex} {...useInspectable(id)}>
      {children}
    </button>
  );
}
