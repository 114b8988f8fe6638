import { useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import { call } from "../api/http";
import type { DeckTerms, LabCell } from "../api/schema";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";

type Cells = Record<string, string>;

// Not the digits in a card's id, such as #12.
const NUMBER = /((?<![\w#])\d+)/;

interface Props {
  terms: DeckTerms;
  row: Cells;
  /** The cells in which version B differs. */
  cells: Cells;
  onChange(cells: Cells): void;
}

/** A card's stats and text, with a field in place of each number. */
export function OtherNumbers({ terms, row, cells, onChange }: Props) {
  const { t } = useTranslation("lab");
  const local = useLocal();
  const { value } = useFetched(
    useCallback(() => call<LabCell[]>("/client/lab/numbers", null, { terms, row }), [terms, row]),
  );
  if (!value?.length) return null;

  function change(column: string, was: string, text: string) {
    const { [column]: _, ...others } = cells;
    onChange(text === was ? others : { ...others, [column]: text });
  }

  return (
    <fieldset className="field lab-numbers">
      <legend>{t("otherNumbers")}</legend>
      <div>
        {value.map(({ column, label, text }) => (
          <Cell
            key={column}
            label={local(label)}
            text={cells[column] ?? local(text)}
            onChange={(edited) => change(column, local(text), edited)}
          />
        ))}
      </div>
    </fieldset>
  );
}

function Cell({ label, text, onChange }: { label: string; text: string; onChange(text: string): void }) {
  const { t } = useTranslation("lab");
  // Kept apart, so that a field that is empty for a moment stays a field. Numbers are at the odd places.
  const [pieces, setPieces] = useState(text.split(NUMBER));

  function type(place: number, typed: string) {
    const edited = pieces.with(place, typed);
    setPieces(edited);
    onChange(edited.join(""));
  }

  return (
    <p>
      <b>{label}</b>{" "}
      {pieces.map((piece, place) =>
        place % 2 === 0 ? (
          piece
        ) : (
          <input
            // biome-ignore lint/suspicious/noArrayIndexKey: the pieces never move
            key={place}
            type="number"
            required
            min={0}
            aria-label={pieces.length > 3 ? t("nthNumber", { label, place: (place + 1) / 2 }) : label}
            value={piece}
            onChange={({ target }) => type(place, target.value)}
          />
        ),
      )}
    </p>
  );
}
