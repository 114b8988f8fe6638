import { useState } from "react";

interface Props {
  label: string;
  /** What it says after the first touch. */
  sureLabel: string;
  className?: string;
  onConfirm(): void;
}

/** A button for something that cannot be undone, which takes two touches. */
export function ConfirmButton({ label, sureLabel, className = "", onConfirm }: Props) {
  const [isAsking, setAsking] = useState(false);
  return (
    <button
      type="button"
      className={`button ${className} ${isAsking ? "primary" : ""}`}
      onBlur={() => setAsking(false)}
      onClick={() => {
        setAsking(!isAsking);
        if (isAsking) onConfirm();
      }}
    >
      {isAsking ? sureLabel : label}
    </button>
  );
}
