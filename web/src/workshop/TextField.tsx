import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CardField, Text } from "../api/schema";
import { useLanguage, useLocal } from "../i18n";
import { completeText } from "./api";
import { useWorkshop } from "./context";
import { Examples } from "./Examples";
import type { Card } from "./openPack";
import { isKorean, textIn } from "./rows";
import { TextBox } from "./TextBox";
import { Suggestions, TextReading } from "./TextNotes";
import { type CardCheck, type Staging, savedIndex, useAdvice } from "./useChecks";

interface Props {
  field: CardField;
  card: Card;
  cardCheck?: CardCheck;
  staging?: Staging;
}

/** A cell of card text. Below it stands how it was understood, or what is wrong with it. */
export function TextField({ field, card, cardCheck, staging }: Props) {
  const { t } = useTranslation("workshop");
  const language = useLanguage();
  const local = useLocal();
  const { pack } = useWorkshop();
  const [labelId, noteId] = [useId(), useId()];
  const [isFocused, setFocused] = useState(false);
  const [showsExamples, setShowsExamples] = useState(false);
  const { column } = field;
  const value = card.row[column] ?? "";
  const write = (text: string) => pack.write(card.key, (row) => ({ ...row, [column]: text }));

  const checkedText = cardCheck?.row[column] ?? "";
  const fault = cardCheck?.faults.find((each) => each.column === column);
  const isAtLastWord = fault?.span && fault.span.start > 0 && fault.span.end === checkedText.length;
  const isUnfinished = fault?.is_unfinished || isAtLastWord || (fault && !/\s/.test(checkedText));
  const advice = useAdvice(pack, card, column, cardCheck);
  const isTyping = isFocused && Boolean(isUnfinished) && !advice?.suggestions.length;
  const printed = cardCheck && !fault ? textIn(cardCheck.face, column) : undefined;

  const idle = staging?.idle?.filter((each) => each.column === column) ?? [];

  const complete = (before: string) =>
    completeText({
      pack: pack.id,
      row: card.row,
      index: savedIndex(pack, card.key),
      column,
      before,
      language: isKorean(value) ? "ko" : /[a-z]/i.test(value) ? "en" : language,
    });

  function addExample(example: Text) {
    const said = example[value.trim() ? (isKorean(value) ? "ko" : "en") : language];
    write([value.trim(), said].filter(Boolean).join("\n"));
    setShowsExamples(false);
  }

  return (
    <div className="text-field" data-column={column} data-faulty={(fault && !isTyping) || undefined}>
      <header>
        <span id={labelId}>{local(field.label)}</span>
        <button type="button" className="link" aria-describedby={labelId} onClick={() => setShowsExamples(true)}>
          {t("examples")}
        </button>
      </header>
      <TextBox
        value={value}
        onChange={write}
        complete={complete}
        unread={checkedText !== value ? null : isTyping ? undefined : (fault?.span ?? undefined)}
        onFocusChange={setFocused}
        hint={t("textHint")}
        labelId={labelId}
        noteId={noteId}
      />
      <div id={noteId} className="text-note" aria-live="polite">
        {fault && !isTyping && <p className="fault">{local(advice?.cause ?? fault.text)}</p>}
        {isTyping && <p className="hint">{advice?.cause ? local(advice.cause) : t("goOn")}</p>}
        {advice?.suggestions[0] && <Suggestions texts={advice.suggestions} onTake={write} />}
        {printed?.en && (
          <TextReading
            printed={printed}
            typedIn={isKorean(checkedText) ? "ko" : "en"}
            onRewrite={(text) => checkedText === value && write(text)}
          />
        )}
        {idle.length > 0 && (
          <p className="idle" data-idle>
            {idle.map(({ text }) => local(text)).join("\n")}
          </p>
        )}
      </div>
      {showsExamples && (
        <Examples field={field} row={card.row} onPick={addExample} onClose={() => setShowsExamples(false)} />
      )}
    </div>
  );
}
