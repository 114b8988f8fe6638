import { useTranslation } from "react-i18next";
import type { DeckInfo, OfferedDeck } from "../api/schema";
import { ownDeck } from "../collection/ownDecks";
import { useLocal } from "../i18n";
import { type DeckPick, savedPick } from "./setup";
import "../collection/deckStrings";

const PASTE = ":paste";
const SAVED = ":saved:";

interface Props {
  label: string;
  decks: DeckInfo[];
  saved: OfferedDeck[];
  /** Those that the owner of the table's pack has built for it. */
  ofPack?: OfferedDeck[];
  pick: DeckPick;
  /** Whether a list may be pasted. */
  takesLists?: boolean;
  onChange(pick: DeckPick): void;
}

export function DeckField({ label, decks, saved, ofPack = [], pick, takesLists = true, onChange }: Props) {
  const { t } = useTranslation();
  const { t: aboutDecks } = useTranslation("decks");
  const local = useLocal();
  const offered = [...saved, ...ofPack];
  const value = offered.some(({ id }) => id === pick.saved) ? SAVED + pick.saved : (pick.starter ?? PASTE);

  function choose(value: string) {
    const deck = offered.find(({ id }) => SAVED + id === value);
    onChange(deck ? savedPick(deck) : { list: pick.list, starter: value === PASTE ? null : value });
  }

  return (
    <div className="field">
      <label className="field">
        <span>{label}</span>
        <select data-deck value={value} onChange={({ target }) => choose(target.value)}>
          <option value="">{t("setup.anyDeck")}</option>
          {saved.length > 0 && (
            <optgroup label={aboutDecks("mine")}>
              {saved.map(({ id, title, is_legal }) => (
                <option key={id} value={SAVED + id}>
                  {is_legal ? local(title) : aboutDecks("notLegalHere", { name: local(ownDeck(id)?.title ?? title) })}
                </option>
              ))}
            </optgroup>
          )}
          {ofPack.length > 0 && (
            <optgroup label={aboutDecks("packDecks")}>
              {ofPack.map(({ id, title }) => (
                <option key={id} value={SAVED + id}>
                  {local(title)}
                </option>
              ))}
            </optgroup>
          )}
          <optgroup label={aboutDecks("starters")}>
            {decks.map((deck) => (
              <option key={deck.name} value={deck.name}>
                {local(deck.title)}
              </option>
            ))}
          </optgroup>
          {takesLists && <option value={PASTE}>{t("setup.pasteDeck")}</option>}
        </select>
      </label>
      {value === PASTE && (
        <textarea
          required
          rows={6}
          spellCheck={false}
          aria-label={`${label}: ${t("setup.deckList")}`}
          placeholder={t("setup.deckListHint")}
          value={pick.list}
          onChange={({ target }) => onChange({ ...pick, list: target.value })}
        />
      )}
    </div>
  );
}
