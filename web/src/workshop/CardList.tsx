import { type KeyboardEvent, memo, useDeferredValue, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Text } from "../api/schema";
import { useLocal } from "../i18n";
import { Emblem } from "../ui/Emblem";
import { inBothLanguages, searchBy } from "../ui/search";
import type { Card } from "./openPack";
import { titleOf } from "./rows";
import type { PackCheckState } from "./useChecks";

const search = searchBy<Card>(({ row }) => ({ names: inBothLanguages([titleOf(row)]), more: Object.values(row) }));

interface Props {
  cards: Card[];
  chosen?: number;
  verdict: PackCheckState;
  onChoose(key: number): void;
  /** A card was clicked, and not only reached with an arrow key. */
  onOpen(): void;
}

export function CardList({ cards, chosen, verdict: { faults, progress }, onChoose, onOpen }: Props) {
  const { t } = useTranslation(["workshop", "shell"]);
  const [query, setQuery] = useState("");
  const [wantsFaulty, setWantsFaulty] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  // Typing in a card does not wait for a long list.
  const all = useDeferredValue(cards);
  const faulty = all.filter(({ key }) => faults?.has(key));
  const onlyFaulty = wantsFaulty && faulty.length > 0;
  const found = search(onlyFaulty ? faulty : all, useDeferredValue(query));
  const at = found.findIndex(({ key }) => key === chosen);

  useEffect(() => {
    const button = list.current?.children[at]?.querySelector("button");
    if (list.current?.contains(document.activeElement)) button?.focus();
    button?.scrollIntoView({ block: "nearest" });
  }, [at]);

  function move(event: KeyboardEvent) {
    const next = found[{ ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: found.length - 1 }[event.key] ?? -1];
    if (!next) return;
    event.preventDefault();
    onChoose(next.key);
  }

  return (
    <>
      {cards.length > 1 && (
        <input
          type="search"
          aria-label={t("searchPack")}
          placeholder={t("searchPack")}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      <p className="list-note hint">
        <span role="status">{t("cardCount", { count: found.length })}</span>
        {faulty.length > 0 && (
          <button type="button" className="link" data-faulty onClick={() => setWantsFaulty(!onlyFaulty)}>
            {onlyFaulty ? t("showAll") : t("faultyCount", { count: faulty.length })}
          </button>
        )}
      </p>
      {progress && (
        <label className="pack-progress hint">
          {t("shell:cards.compiling", { done: progress.done, total: progress.total })}
          <progress value={progress.done} max={progress.total} />
        </label>
      )}
      <ul ref={list} className="card-list" onKeyDown={move}>
        {found.map((card, index) => (
          <Line
            key={card.key}
            card={card}
            fault={faults?.get(card.key)}
            isChosen={index === at}
            isTabStop={index === Math.max(at, 0)}
            onChoose={onChoose}
            onOpen={onOpen}
          />
        ))}
      </ul>
    </>
  );
}

type LineProps = Pick<Props, "onChoose" | "onOpen"> & {
  card: Card;
  fault?: Text;
  isChosen: boolean;
  isTabStop: boolean;
};

const Line = memo(({ card: { key, row }, fault, isChosen, isTabStop, onChoose, onOpen }: LineProps) => {
  const { t } = useTranslation("workshop");
  const local = useLocal();
  return (
    <li>
      <button
        type="button"
        tabIndex={isTabStop ? 0 : -1}
        aria-current={isChosen}
        title={fault && local(fault)}
        onClick={() => {
          onChoose(key);
          onOpen();
        }}
      >
        <Emblem icon={row.icon ?? ""} />
        <span>{local(titleOf(row)) || t("newCard")}</span>
        {fault && (
          <b role="img" aria-label={t("hasFault")}>
            !
          </b>
        )}
      </button>
    </li>
  );
});
