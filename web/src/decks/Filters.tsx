import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { useLanguage } from "../i18n";
import { useBuilder } from "./context";
import { useShortcut } from "./useShortcut";

export interface Filter {
  query: string;
  /** The chosen value of each facet, by its key. */
  facets: Record<string, string>;
  onlyHeld: boolean;
}

export const NO_FILTER: Filter = { query: "", facets: {}, onlyHeld: false };

interface Props {
  filter: Filter;
  onChange(filter: Filter): void;
  /** Enter in the search field. */
  onSubmit(): void;
}

export function Filters({ filter, onChange, onSubmit }: Props) {
  const { t } = useTranslation("decks");
  const language = useLanguage();
  const { catalogue, isOwn } = useBuilder();
  const field = useRef<HTMLInputElement>(null);
  const { compare } = new Intl.Collator(language, { numeric: true });
  useShortcut(
    ({ key }) => key === "/",
    () => {
      field.current?.focus();
      field.current?.select();
    },
  );
  return (
    <search className="deck-filters">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <input
          ref={field}
          type="search"
          aria-label={t("search")}
          placeholder={t("searchHint")}
          autoComplete="off"
          maxLength={100}
          value={filter.query}
          onChange={({ target }) => onChange({ ...filter, query: target.value })}
        />
      </form>
      <div>
        {catalogue.facets.map(({ key, label, values }) => (
          <select
            key={key}
            data-facet={key}
            data-chosen={Boolean(filter.facets[key]) || undefined}
            aria-label={label[language]}
            value={filter.facets[key] ?? ""}
            onChange={({ target }) => onChange({ ...filter, facets: { ...filter.facets, [key]: target.value } })}
          >
            <option value="">{filter.facets[key] ? t("any", { facet: label[language] }) : label[language]}</option>
            {Object.entries(values)
              .sort(([, a], [, b]) => compare(a[language], b[language]))
              .map(([value, name]) => (
                <option key={value} value={value}>
                  {/^\d+$/.test(value) ? `${label[language]} ${value}` : name[language]}
                </option>
              ))}
          </select>
        ))}
        {isOwn && (
          <label data-chosen={filter.onlyHeld || undefined}>
            <input
              type="checkbox"
              checked={filter.onlyHeld}
              onChange={({ target }) => onChange({ ...filter, onlyHeld: target.checked })}
            />
            {t("onlyHeld")}
          </label>
        )}
      </div>
    </search>
  );
}
