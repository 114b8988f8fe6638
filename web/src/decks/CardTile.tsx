import { type KeyboardEvent, memo, useId } from "react";
import { useTranslation } from "react-i18next";
import type { CatalogueCard } from "../api/schema";
import type { AnyFace } from "../catalog/gameModule";
import { useLocal } from "../i18n";
import { type BuilderState, useBuilder } from "./context";
import { copiesOf } from "./counts";

/** A face costs far more to draw than the buttons around it, which change with every click. */
const Printed = memo(({ Face, face }: { Face: BuilderState["Face"]; face: AnyFace }) => <Face face={face} />);

interface Props {
  card: CatalogueCard;
  /** Only one tile takes part in tabbing. The arrow keys reach the others. */
  isCurrent: boolean;
  isBarred: boolean;
  onFocus(): void;
}

export function CardTile({ card: { face, most, is_set_aside: isSetAside }, isCurrent, isBarred, onFocus }: Props) {
  const { t } = useTranslation("decks");
  const { Face, draft, isOwn, add, remove, inspect } = useBuilder();
  const named = { card: useLocal()(face.name) };
  const textId = useId();
  const copies = copiesOf(draft.cards, face.id);
  const canAdd = isOwn && !isSetAside;
  const tabIndex = isCurrent ? 0 : -1;

  function onKeyDown({ key }: KeyboardEvent) {
    if (isOwn && ["Delete", "Backspace", "-"].includes(key)) remove(face.id);
  }

  return (
    <li
      className="card-tile"
      data-card={face.id}
      data-held={(isOwn && copies > 0) || undefined}
      data-set-aside={isSetAside || undefined}
      data-barred={isBarred || undefined}
      onFocus={onFocus}
      onKeyDown={onKeyDown}
    >
      <figure>
        <span id={textId}>
          <Printed Face={Face} face={face} />
        </span>
        <button
          type="button"
          tabIndex={tabIndex}
          aria-label={t(canAdd ? "add" : isSetAside ? "setAsideNamed" : "about", named)}
          aria-describedby={textId}
          onClick={() => (canAdd ? add : inspect)(face.id)}
          onContextMenu={(event) => {
            event.preventDefault();
            inspect(face.id);
          }}
        />
      </figure>
      <div>
        {canAdd && (
          <button
            type="button"
            className="icon-button"
            tabIndex={tabIndex}
            aria-label={t("remove", named)}
            aria-disabled={!copies}
            onClick={() => remove(face.id)}
          >
            −
          </button>
        )}
        <b>{isSetAside ? t("setAside") : isOwn ? `${copies} / ${most}` : `×${copies}`}</b>
        <button
          type="button"
          className="icon-button"
          tabIndex={tabIndex}
          aria-label={t("about", named)}
          onClick={() => inspect(face.id)}
        >
          ?
        </button>
      </div>
    </li>
  );
}
