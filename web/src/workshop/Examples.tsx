import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { CardField, Text } from "../api/schema";
import type { Row } from "../collection/packApi";
import { useLanguage, useLocal } from "../i18n";
import { inBothLanguages, searchBy } from "../ui/search";
import { type BuiltInCard, useBuiltIn } from "./builtIn";
import { useWorkshop } from "./context";
import { textIn, typeOf } from "./rows";
import { SearchDialog } from "./SearchDialog";

const search = searchBy<Text>((text) => ({ names: inBothLanguages([text]), more: [] }));

/** Each line that these cards have in a column, the shortest first. Of those that differ only in numbers, one. */
function linesIn(cards: BuiltInCard[], column: string): Text[] {
  const lines = cards.flatMap(({ face }) => {
    const { en, ko } = textIn(face, column);
    return en.split("\n").map((line, index) => ({ en: line, ko: ko.split("\n")[index] ?? "" }));
  });
  const different = new Map(lines.filter(({ en }) => en).map((line) => [line.en.replace(/\d+/g, ""), line]));
  return [...different.values()].sort((a, b) => a.en.length - b.en.length);
}

interface Props {
  field: CardField;
  row: Row;
  onPick(example: Text): void;
  onClose(): void;
}

/** What the built-in cards of a type say in one of their cells. */
export function Examples({ field, row, onPick, onClose }: Props) {
  const { t } = useTranslation("workshop");
  const local = useLocal();
  const other = useLanguage() === "en" ? "ko" : "en";
  const { form } = useWorkshop();
  const { value: cards, problem } = useBuiltIn();
  const type = typeOf(form, row);
  const lines = useMemo(() => {
    const kin = cards?.filter((card) => typeOf(form, card.row) === type);
    return kin && linesIn(kin, field.column);
  }, [cards, form, type, field.column]);
  return (
    <SearchDialog
      title={t("examplesFor", { field: local(field.label) })}
      hint={t("searchExamples")}
      className="examples"
      items={lines}
      problem={problem}
      search={search}
      batch={200}
      onClose={onClose}
    >
      {(line) => (
        <li key={line.en}>
          <button type="button" onClick={() => onPick(line)}>
            {local(line)}
            <small lang={other}>{line[other]}</small>
          </button>
        </li>
      )}
    </SearchDialog>
  );
}
