import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Problem } from "../api/schema";
import { Modal } from "../ui/Modal";
import { ProblemText } from "../ui/ProblemText";

interface Props<Item> {
  title: string;
  hint: string;
  className: string;
  /** Undefined while they are loading. */
  items: Item[] | undefined;
  problem?: Problem;
  search(items: Item[], query: string): Item[];
  /** How many are drawn at a time. */
  batch: number;
  /** An item as a `li`. */
  children(item: Item): ReactNode;
  onClose(): void;
}

/** A dialog in which to search a long list and pick from it. */
export function SearchDialog<Item>({
  title,
  hint,
  className,
  items,
  problem,
  search,
  batch,
  children,
  onClose,
}: Props<Item>) {
  const { t } = useTranslation(["workshop", "shell"]);
  const [query, setQuery] = useState("");
  const [drawn, setDrawn] = useState(batch);
  const input = useRef<HTMLInputElement>(null);
  const found = search(items ?? [], query);
  return (
    <Modal title={title} className={`wide search-dialog ${className}`} focus={input} onClose={onClose}>
      <input
        ref={input}
        type="search"
        aria-label={hint}
        placeholder={hint}
        value={query}
        onChange={({ target }) => {
          setQuery(target.value);
          setDrawn(batch);
        }}
      />
      <ProblemText problem={problem} />
      <p className="hint" role="status">
        {items ? t("found", { count: found.length }) : !problem && t("shell:setup.loading")}
      </p>
      <div className="search-dialog-scroll">
        <ul>{found.slice(0, drawn).map(children)}</ul>
        {drawn < found.length && (
          <button type="button" className="button" onClick={() => setDrawn(drawn + batch)}>
            {t("showMore")}
          </button>
        )}
      </div>
    </Modal>
  );
}
