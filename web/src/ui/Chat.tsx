import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { ChatLine } from "../api/schema";
import { useAction } from "../hooks/useAction";
import { ProblemText } from "./ProblemText";
import "./chat.css";

export function ChatSentence({ line }: { line: ChatLine }) {
  const { t } = useTranslation();
  return (
    <>
      <b>{line.name || t("table.player", { number: line.seat + 1 })}</b> <bdi>{line.text}</bdi>
    </>
  );
}

/** With no `send` it can only be read. */
export function Chat({ lines, send }: { lines: ChatLine[]; send?(text: string): Promise<unknown> }) {
  const { t } = useTranslation();
  const { run, problem } = useAction();
  const [text, setText] = useState("");
  return (
    <section className="chat" aria-label={t("chat.title")}>
      <div role="log">
        <div>
          {lines.map((line) => (
            <p key={line.number}>
              <ChatSentence line={line} />
            </p>
          ))}
          {!lines.length && <p className="hint">{t("chat.empty")}</p>}
        </div>
      </div>
      <ProblemText problem={problem} />
      {send && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (text.trim()) run(() => send(text).then(() => setText((now) => now.replace(text, ""))));
          }}
        >
          <input
            type="text"
            aria-label={t("chat.message")}
            autoComplete="off"
            maxLength={300}
            value={text}
            onChange={({ target }) => setText(target.value)}
            // A table's shortcuts must not hear what is typed.
            onKeyDown={(event) => event.stopPropagation()}
          />
          <button type="submit" className="button">
            {t("chat.send")}
          </button>
        </form>
      )}
    </section>
  );
}
