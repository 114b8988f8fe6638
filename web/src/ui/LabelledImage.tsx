import type { ReactNode } from "react";

/** Inside a button: its children are one picture, such as a card, which a screen reader knows by `label`. */
export function LabelledImage({ label, children }: { label?: string; children?: ReactNode }) {
  return (
    <span className="labelled-image" role="img" aria-label={label}>
      {children}
    </span>
  );
}
