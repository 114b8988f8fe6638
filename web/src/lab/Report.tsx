import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { LabOutcome } from "../api/schema";
import { useLocal } from "../i18n";
import { download } from "../ui/download";

/** The server's own page, in which every name is escaped. A shadow root keeps its styles and ours apart. */
function show(host: HTMLElement, html: string) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const advice of page.querySelectorAll(".standalone")) advice.remove();
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.replaceChildren(...page.querySelectorAll("style, main > *"));
}

export function Downloads({ game, outcome }: { game: string; outcome: LabOutcome }) {
  const { t } = useTranslation("lab");
  const local = useLocal();
  const button = (label: string, text: string, ending: string, type: string) => (
    <button
      type="button"
      className="button small"
      onClick={() => download(new Blob([text], { type }), `sampan-${game}-balance.${ending}`)}
    >
      {label}
    </button>
  );
  return (
    <div className="lab-saving">
      {button(t("saveReport"), local(outcome.report), "html", "text/html")}
      {button(t("saveResult"), outcome.result, "json", "application/json")}
    </div>
  );
}

export function Report({ outcome }: { outcome: LabOutcome }) {
  const local = useLocal();
  const host = useRef<HTMLDivElement>(null);
  const html = local(outcome.report);
  useEffect(() => {
    if (host.current) show(host.current, html);
  }, [html]);
  return (
    <>
      {outcome.notes.map((note) => (
        <p key={note.en}>{local(note)}</p>
      ))}
      <div className="lab-report" ref={host} />
    </>
  );
}
