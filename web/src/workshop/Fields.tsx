/** The fields of a card other than its text. */
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { CardFault, CardField } from "../api/schema";
import type { Row } from "../collection/packApi";
import { LANGUAGES, useLanguage, useLocal } from "../i18n";
import { useWorkshop } from "./context";
import { choiceIn, kindOf, namesIn, retyped, TYPE, withNames } from "./rows";

interface Props {
  field: CardField;
  row: Row;
  fault?: CardFault;
  write(rewrite: (row: Row) => Row): void;
}

type Marks = { "aria-invalid": boolean; "aria-describedby"?: string };
type ControlProps = Props & { marks: Marks; cell: string; set(cell: string): void };

export function Field(props: Props) {
  const local = useLocal();
  const faultId = useId();
  const { field, row, fault, write } = props;
  const Control = controlFor(field);
  return (
    <div className="card-field" data-kind={field.takes_several ? "several" : field.kind} data-column={field.column}>
      <Control
        {...props}
        marks={{ "aria-invalid": fault !== undefined, "aria-describedby": fault && faultId }}
        cell={row[field.column] ?? ""}
        set={(cell) => write((row) => ({ ...row, [field.column]: cell }))}
      />
      {fault && (
        <p id={faultId} className="fault">
          {local(fault.text)}
        </p>
      )}
    </div>
  );
}

function controlFor({ kind, choices, takes_several }: CardField) {
  if (choices.length) return takes_several ? Several : Choice;
  return kind === "name" ? Names : kind === "tags" ? Tags : Plain;
}

function Labelled({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label className="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

function Names({ field: { column, label }, row, write, marks }: ControlProps) {
  const { t } = useTranslation("workshop");
  const local = useLocal();
  const own = useLanguage();
  const { form } = useWorkshop();
  const names = namesIn(row, column);
  return [own, ...LANGUAGES.filter((language) => language !== own)].map((language) => (
    <Labelled key={language} label={t(`nameIn.${language}`, { field: local(label) })}>
      <input
        type="text"
        name={`${column}_${language}`}
        lang={language}
        autoComplete="off"
        maxLength={form.longest_name}
        placeholder={names.en || names.ko}
        value={names[language]}
        onChange={({ target: { value } }) =>
          write((row) => withNames(row, { ...namesIn(row, column), [language]: value }, column))
        }
        {...marks}
      />
    </Labelled>
  ));
}

function Plain({ field, cell, set, marks }: ControlProps) {
  const { form } = useWorkshop();
  // A number box would hide what a sheet has there that is no number.
  const isNumber = field.kind === "number" && /^\d*$/.test(cell);
  const limits = isNumber ? { min: 0, max: form.largest_number } : { maxLength: form.longest_text };
  const Box = cell.includes("\n") ? "textarea" : "input";
  return (
    <Labelled label={useLocal()(field.label)}>
      <Box
        type={isNumber ? "number" : "text"}
        name={field.column}
        autoComplete="off"
        value={cell}
        onChange={({ target }) => set(target.value)}
        {...limits}
        {...marks}
      />
    </Labelled>
  );
}

function Choice({ field, row, cell, set, write, marks }: ControlProps) {
  const local = useLocal();
  const { form } = useWorkshop();
  const chosen = choiceIn(field, cell);
  const allowed = kindOf(form, row).choices[field.column];
  const offered = field.choices.filter((choice) => choice === chosen || (allowed?.includes(choice.cell) ?? true));
  return (
    <Labelled label={local(field.label)}>
      <select
        name={field.column}
        value={chosen?.cell ?? cell}
        onChange={({ target: { value } }) =>
          field.column === TYPE ? write((row) => retyped(form, row, value)) : set(value)
        }
        {...marks}
      >
        {(field.kind === "note" || !cell) && <option value="">—</option>}
        {cell && !chosen && <option>{cell}</option>}
        {offered.map((choice) => (
          <option key={choice.cell} value={choice.cell}>
            {local(choice.label)}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

function Several({ field, cell, set, marks }: ControlProps) {
  const { t } = useTranslation("workshop");
  const local = useLocal();
  const chosen = new Set(cell.split(/[^\p{L}]+/u).map((word) => choiceIn(field, word)));
  return (
    <fieldset className="field" aria-describedby={marks["aria-describedby"]}>
      <legend>{t("noneIsAny", { field: local(field.label) })}</legend>
      <div className="radio-group">
        {field.choices.map((choice) => (
          <label key={choice.cell}>
            <input
              type="checkbox"
              checked={chosen.has(choice)}
              onChange={({ target }) => {
                const next = field.choices.filter((each) => (each === choice ? target.checked : chosen.has(each)));
                set(next.map((each) => each.cell).join(", "));
              }}
            />
            {local(choice.label)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Tags(props: ControlProps) {
  const { t } = useTranslation("workshop");
  const local = useLocal();
  const { form } = useWorkshop();
  const { cell, set } = props;
  const add = (tag: string) => set([cell.replace(/[,\s]+$/, ""), tag].filter(Boolean).join(", "));
  return (
    <>
      <Plain {...props} />
      <select aria-label={t("addTag")} value="" onChange={({ target }) => add(target.value)}>
        <option value="">{t("addTag")}</option>
        {form.tags
          .map(local)
          .sort((a, b) => a.localeCompare(b))
          .map((tag) => (
            <option key={tag}>{tag}</option>
          ))}
      </select>
    </>
  );
}
