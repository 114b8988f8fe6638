import type { ReactNode } from "react";
import type { Live } from "../table/context";

interface Props {
  live: Live;
  name: string;
  /** What each button does, by its label. */
  answers: Record<string, () => unknown>;
  children: ReactNode;
}

/** A notice above the table, with buttons that answer it. */
export function Offer({ live: { action }, name, answers, children }: Props) {
  return (
    <div className="panel offer" data-offer={name}>
      <p role="status">{children}</p>
      {Object.entries(answers).map(([label, answer]) => (
        <button key={label} type="button" className="button small" onClick={() => action.run(async () => answer())}>
          {label}
        </button>
      ))}
    </div>
  );
}
