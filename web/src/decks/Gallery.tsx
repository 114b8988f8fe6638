import { type KeyboardEvent, useEffect, useMemo, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CatalogueCard } from "../api/schema";
import { useLanguage } from "../i18n";
import { searchCards } from "../ui/search";
import { CardTile } from "./CardTile";
import { useBuilder } from "./context";
import { areRivals, copiesOf, coverOf, inOrder } from "./counts";
import { type Filter, Filters, NO_FILTER } from "./Filters";

/** Cards are drawn this many at a time, as the reader nears the last. */
const BATCH = 24;

function useFound(filter: Filter, showsBarred: boolean): { found: CatalogueCard[]; hidden: number } {
  const language = useLanguage();
  const { catalogue, draft, check, isOwn } = useBuilder();
  const sorted = useMemo(
    () => inOrder(catalogue.cards, language).sort((a, b) => Number(b.is_of_pack) - Number(a.is_of_pack)),
    [catalogue, language],
  );
  const isHeld = ({ face }: CatalogueCard) => copiesOf(draft.cards, face.id) > 0;
  // Once a deck has its leader or its stratagem, the others would only be in the way.
  const held = sorted.filter(isHeld);
  const isRival = (card: CatalogueCard) => !isHeld(card) && held.some((other) => areRivals(card, other));
  const lateness = (card: CatalogueCard) => (card.is_set_aside ? 2 : Number(isRival(card)));
  const wanted = Object.entries(filter.facets).filter(
    ([key, value]) => value && catalogue.facets.some((facet) => facet.key === key),
  );
  const matching = searchCards(
    [0, 1, 2]
      .flatMap((late) => sorted.filter((card) => lateness(card) === late))
      .filter((card) => isHeld(card) || (card.is_offered && isOwn && !filter.onlyHeld))
      .filter(({ facets }) => wanted.every(([key, value]) => facets[key]?.includes(value))),
    filter.query,
  );
  const barred = new Set(check.barred);
  const found = matching.filter((card) => showsBarred || isHeld(card) || !barred.has(card.face.id));
  return { found, hidden: matching.length - found.length };
}

export function Gallery() {
  const { t } = useTranslation("decks");
  const { isOwn, check, draft, cards } = useBuilder();
  const [filter, setFilter] = useState(NO_FILTER);
  const [showsBarred, setShowsBarred] = useState(false);
  const [drawn, setDrawn] = useState(BATCH);
  const [focused, setFocused] = useState<string>();
  const { found, hidden } = useFound(filter, showsBarred);
  const grid = useRef<HTMLUListElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const shown = found.slice(0, drawn);
  const current = shown.find(({ face }) => face.id === focused) ?? shown[0];
  const barred = new Set(check.barred);
  const hasMore = drawn < found.length;
  const isFiltered = filter.query !== "" || filter.onlyHeld || Object.values(filter.facets).some(Boolean);

  useEffect(() => {
    if (!hasMore || !end.current) return;
    const nearing = new IntersectionObserver(([entry]) => entry?.isIntersecting && setDrawn(drawn + BATCH), {
      root: end.current.parentElement,
      rootMargin: "800px",
    });
    nearing.observe(end.current);
    return () => nearing.disconnect();
  }, [hasMore, drawn]);

  // A new leader changes which cards are on offer, and moves to the top itself.
  const cover = coverOf(draft.cards, cards);
  const head = cover?.is_head ? cover.face.id : undefined;
  useEffect(() => {
    if (head) end.current?.parentElement?.scrollTo(0, 0);
  }, [head]);

  function refilter(filter: Filter) {
    setFilter(filter);
    setDrawn(BATCH);
    end.current?.parentElement?.scrollTo(0, 0);
  }

  const focusTile = (place: number) => grid.current?.children[place]?.querySelector("button")?.focus();

  function moveFocus(event: KeyboardEvent<HTMLElement>) {
    const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step || !current || event.altKey) return;
    event.preventDefault();
    focusTile(Math.min(shown.indexOf(current) + step, shown.length - 1));
  }

  return (
    <section className="gallery" aria-label={t("cards")}>
      <Filters filter={filter} onChange={refilter} onSubmit={() => focusTile(0)} />
      <p className="gallery-note hint">
        <span role="status">{t("found", { count: found.length })}</span>
        {isFiltered && (
          <button type="button" className="link" onClick={() => refilter(NO_FILTER)}>
            {t("clearFilters")}
          </button>
        )}
        {isOwn && (hidden > 0 || showsBarred) && (
          <button type="button" className="link" onClick={() => setShowsBarred(!showsBarred)}>
            {showsBarred ? t("hideBarred") : t("showBarred", { number: hidden })}
          </button>
        )}
        {isOwn && <span className="gallery-keys">{t("keys")}</span>}
      </p>
      <div className="gallery-scroll">
        <ul ref={grid} onKeyDown={moveFocus}>
          {shown.map((card) => (
            <CardTile
              key={card.face.id}
              card={card}
              isCurrent={card === current}
              isBarred={barred.has(card.face.id)}
              onFocus={() => setFocused(card.face.id)}
            />
          ))}
        </ul>
        {!found.length && <p className="gallery-empty">{t("noneFound")}</p>}
        <div ref={end} />
      </div>
    </section>
  );
}
