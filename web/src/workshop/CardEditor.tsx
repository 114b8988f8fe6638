import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { CardField, Text } from "../api/schema";
import { useLocal } from "../i18n";
import { Emblem } from "../ui/Emblem";
import { ArtField } from "./ArtField";
import { CardPreview } from "./CardPreview";
import { useWorkshop } from "./context";
import { Field } from "./Fields";
import { type Card, rowsOf } from "./openPack";
import { copyOf, kindOf, titleOf } from "./rows";
import { TextField } from "./TextField";
import { type Staging, useCardCheck, useStaging } from "./useChecks";

const ART_COLUMNS = ["icon", "picture"];

interface Props {
  card: Card;
  /** What the check of the whole pack found, such as a missing picture. */
  packFault?: Text;
}

/** One card: its form, and beside that the card as a table draws it. */
export function CardEditor({ card, packFault }: Props) {
  const { t } = useTranslation(["workshop", "decks"]);
  const local = useLocal();
  const { pack, form } = useWorkshop();
  const { cardCheck, problem } = useCardCheck(pack, card);
  const { row } = card;
  const staging = useStaging(pack, card, cardCheck?.row === row && cardCheck.faults.length === 0);
  const section = useRef<HTMLElement>(null);
  const isBlank = useRef(!titleOf(row).en);
  useEffect(() => {
    const { activeElement, body } = document;
    // Whoever is going through the list by keyboard stays in it. A button of the last card's has gone with that card.
    if (isBlank.current && !activeElement?.closest(".card-list")) section.current?.querySelector("input")?.focus();
    else if (activeElement === body) section.current?.focus();
  }, []);

  const faultIn = (field: CardField) => cardCheck?.faults.find(({ column }) => column === field.column);
  const { blank } = kindOf(form, row);
  const applies = (field: CardField) => field.kind !== "number" || blank[field.column] || row[field.column];
  const fields = form.fields.filter((field) => applies(field) && !ART_COLUMNS.includes(field.column));
  const isRare = (field: CardField) => field.kind === "note" && !field.is_required;

  const draw = (field: CardField) =>
    field.kind === "text" ? (
      <TextField key={field.column} field={field} card={card} cardCheck={cardCheck} staging={staging} />
    ) : (
      <Field
        key={field.column}
        field={field}
        row={row}
        fault={faultIn(field)}
        write={(rewrite) => pack.write(card.key, rewrite)}
      />
    );

  function duplicate() {
    const { cards } = pack.store.getState();
    pack.add(copyOf(row, rowsOf(cards)), cards.indexOf(card) + 1);
  }

  return (
    <div className="card-editor" data-checked={cardCheck?.row === row}>
      <section ref={section} className="card-form panel" id="card-form" tabIndex={-1} aria-label={t("card")}>
        <header>
          <h2>{local(titleOf(row)) || t("newCard")}</h2>
          <button type="button" className="button small" data-duplicate onClick={duplicate}>
            <Emblem icon="stack" />
            {t("decks:tool.duplicate")}
          </button>
          <button type="button" className="button small" data-delete onClick={() => pack.remove(card)}>
            <Emblem icon="trash-can" />
            {t("decks:tool.delete")}
          </button>
        </header>
        <div className="card-fields">
          {cardCheck?.replaces && <p className="replaces hint">{t("replaces", { card: local(cardCheck.replaces) })}</p>}
          {packFault && cardCheck?.faults.length === 0 && <p className="fault">{local(packFault)}</p>}
          {fields.filter((field) => !isRare(field)).map(draw)}
          <StagingSummary staging={staging} />
          <p className="hint keys">{t("keys")}</p>
          <details open={fields.some((field) => isRare(field) && faultIn(field)) || undefined}>
            <summary>
              {fields
                .filter(isRare)
                .map(({ label }) => local(label))
                .join(" · ")}
            </summary>
            <div className="card-fields">{fields.filter(isRare).map(draw)}</div>
          </details>
        </div>
      </section>
      <CardPreview card={card} cardCheck={cardCheck} problem={problem}>
        <ArtField card={card} />
      </CardPreview>
    </div>
  );
}

/** The words that never took effect are told under their own cells. */
function StagingSummary({ staging }: { staging?: Staging }) {
  const { t } = useTranslation("workshop");
  const local = useLocal();
  if (staging?.problem) return <p className="hint staged">{t("notStaged", { why: local(staging.problem.text) })}</p>;
  if (!staging?.positions) return null;
  return (
    <p className="hint staged" data-staged>
      {staging.idle?.length ? t("idleHint", { number: staging.positions }) : t("allActed")}
    </p>
  );
}
