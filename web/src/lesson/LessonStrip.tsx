import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { LessonNote } from "../api/schema";
import { useAction } from "../hooks/useAction";
import { useLocal } from "../i18n";
import { useTable } from "../table/context";
import { Emblem } from "../ui/Emblem";
import { RuleLink } from "../ui/RuleLink";

/** The lesson's words, in a strip of their own, so that they never hide what they speak of. */
export function LessonStrip({
  note,
  onNext,
  onBack,
}: {
  note: LessonNote;
  onNext(): Promise<unknown>;
  onBack(): void;
}) {
  const { t } = useTranslation("lesson");
  const local = useLocal();
  const { state, scene, selection } = useTable();
  const { run, busy, problem } = useAction();
  const next = useRef<HTMLButtonElement>(null);
  const done = scene !== null || selection.draft.sent;
  const reading = !state.choices.length && !state.over && !done && !busy;

  useEffect(() => {
    if (reading) next.current?.focus();
    else next.current?.blur();
  }, [reading]);

  return (
    <section
      className="strip lesson-strip"
      aria-label={t("title")}
      data-step={note.number}
      data-done={done || undefined}
    >
      <progress aria-label={t("title")} value={note.number} max={note.count} />
      <div className="lesson-note">
        <p role="status">{problem ? local(problem.text) : <WithBold text={local(note.text)} />}</p>{" "}
        {note.rule && <RuleLink game={state.game} rule={note.rule} />}
      </div>
      <span className="lesson-count">{t("step", { number: note.number, total: note.count })}</span>
      <button type="button" className="button small" data-back disabled={note.number === 1} onClick={onBack}>
        <Emblem icon="previous-button" />
        <span>{t("back")}</span>
      </button>
      <Link href="/" className="button small" data-leave>
        <Emblem icon="house" />
        <span>{t("leave")}</span>
      </Link>
      <button
        ref={next}
        type="button"
        className="button primary"
        data-lit={reading ? "button" : undefined}
        onClick={() => reading && run(onNext)}
      >
        {t("next")}
      </button>
    </section>
  );
}

/** What stands between double asterisks is bold. */
function WithBold({ text }: { text: string }) {
  return [...text.split("**").entries()].map(([index, part]) => (index % 2 ? <b key={index}>{part}</b> : part));
}
