import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Invitation } from "../api/schema";
import { useFetched } from "../hooks/useFetched";
import { copyFrom } from "./clipboard";
import { ProblemText } from "./ProblemText";
import "./shared-link.css";

interface Props {
  load(): Promise<Invitation>;
  label: string;
  hint: string;
  copyAtOnce?: boolean;
  /** The link is not this page's, so nothing stands in for it. */
  isSecret?: boolean;
}

/** This page's address as others must type it, with its QR code. */
export function SharedLink({ load, label, hint, copyAtOnce, isSecret }: Props) {
  const { t } = useTranslation();
  const { value, problem } = useFetched(load);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (value && copyAtOnce) setCopied(copyFrom(field.current));
  }, [value, copyAtOnce]);
  return (
    <div className="shared-link">
      <div>
        <input
          ref={field}
          type="text"
          readOnly
          data-invitation
          aria-label={label}
          value={value?.link ?? (isSecret ? "" : location.href)}
        />
        <button type="button" className="button" aria-live="polite" onClick={() => setCopied(copyFrom(field.current))}>
          {t(copied ? "room.copied" : "room.copy")}
        </button>
        {(isSecret || value?.code !== null) && <p className="hint">{hint}</p>}
        {value?.code === null && <p className="hint">{t(isSecret ? "room.onlyThisDevice" : "room.onlyHere")}</p>}
        {isSecret && <ProblemText problem={problem} />}
      </div>
      {value?.code && <img src={value.code} alt={t("room.code")} />}
    </div>
  );
}
