import { useEffect } from "react";
import type { Notice } from "./useEditing";

const LEAST_MS = 2500;
const MS_A_LETTER = 70;

export function Toast({ notice, dismiss }: { notice?: Notice; dismiss(): void }) {
  useEffect(() => {
    const timer = notice && setTimeout(dismiss, LEAST_MS + notice.text.length * MS_A_LETTER);
    return () => clearTimeout(timer);
  }, [notice, dismiss]);
  return (
    <p role="status" data-toast className={notice && !notice.quiet ? "builder-toast panel" : "sr-only"}>
      {notice?.text}
    </p>
  );
}
