import { useId } from "react";
import { useTranslation } from "react-i18next";
import type { Row } from "../collection/packApi";
import { useLocal } from "../i18n";
import { searchCards } from "../ui/search";
import { type BuiltInCard, useBuiltIn } from "./builtIn";
import { useWorkshop } from "./context";
import { rowsOf } from "./openPack";
import { copyOf, textIn, titleOf } from "./rows";
import { SearchDialog } from "./SearchDialog";

/** Copies a built-in card into the pack: as a new card, or as a change that takes the card's place. */
export function BuiltInCards({ onPicked, onClose }: { onPicked(): void; onClose(): void }) {
  const { t } = useTranslation("workshop");
  const local = useLocal();
  const { pack, form, Face } = useWorkshop();
  const { value: cards, problem } = useBuiltIn();
  const prefix = useId();

  function pick(card: BuiltInCard, asChange: boolean) {
    const { face } = card;
    const row = { ...card.row };
    // The built-in sheets are in English.
    for (const { column, kind } of form.fields) {
      if (kind === "text") row[column] = local(textIn(face, column));
      if (kind === "tags" && "tag_names" in face) row[column] = face.tag_names.map(local).join(", ");
    }
    const own = pack.store.getState().cards;
    const changes = (each: Row) => (each.id ? each.id === face.id : titleOf(each).en === face.name.en);
    const changed = asChange && own.find(({ row }) => changes(row));
    if (changed) pack.choose(changed.key);
    // With its id written down, it stays a change to that card under any name.
    else if (asChange) pack.add({ ...row, id: face.id });
    else pack.add(copyOf(row, [...rowsOf(own), ...(cards ?? []).map(({ row }) => row)]));
    onClose();
    onPicked();
  }

  return (
    <SearchDialog
      title={t("copyBuiltIn")}
      hint={t("searchCards")}
      className="built-in"
      items={cards}
      problem={problem}
      search={searchCards}
      batch={24}
      onClose={onClose}
    >
      {(card) => (
        <li key={card.face.id} data-card={card.face.id}>
          <div id={prefix + card.face.id}>
            <Face face={card.face} />
          </div>
          {(["asNew", "asChange"] as const).map((how) => (
            <button
              key={how}
              type="button"
              className="button small"
              data-copy={how}
              aria-label={`${t(how)}: ${local(card.face.name)}`}
              aria-describedby={prefix + card.face.id}
              onClick={() => pick(card, how === "asChange")}
            >
              {t(how)}
            </button>
          ))}
        </li>
      )}
    </SearchDialog>
  );
}
