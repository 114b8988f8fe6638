import type { ReactNode } from "react";

/** Inside a button: its children are one picture, such as a card, which a screen reader knows by `label`. */
export function Pictured({ label, children }: { label?: string; children?: ReactNode }) {
  return (
    <span className="pictured" role="img" aria-label={label}>
      {children}
    </span>
  );
}
