import { useEffect } from "react";
import { createPortal } from "react-dom";
import type { CardView, Keyword, Status } from "../../api/schema";
import { useLocal } from "../../i18n";
import { centreOf } from "../anchors";
import { useTable } from "../context";
import { stopInspecting, useInspection } from "../inspection";
import { FullCard } from "../parts/FullCard";

const RIGHT_EDGE = 0.74;

/** The glossary's entry for each kind of modifier that has one. */
const MODIFIER_KEYWORDS: Record<string, string> = {
  marker: "marker",
  ability: "granted",
  number: "changed_number",
  timer: "timer",
};

/** The keywords of a card's statuses, and those that its infusions name. */
function keywordsOf(card: CardView | undefined, glossary: Record<string, Keyword>): Keyword[] {
  const { statuses = {}, modifiers = [] } = (card ?? {}) as {
    statuses?: Record<string, number> | Status[];
    modifiers?: Status[];
  };
  const [named, given] = Array.isArray(statuses)
    ? [[], [...statuses, ...modifiers]]
    : [Object.keys(statuses), modifiers];
  const keys = [...named, ...given.flatMap(({ kind }) => MODIFIER_KEYWORDS[kind] ?? [])];
  const words = given.flatMap(({ kind, text }) => (kind === "infusion" ? text.en.split(/\W+/) : []));
  return [
    ...keys.flatMap((key) => glossary[key] ?? []),
    ...Object.values(glossary).filter(({ name }) => words.includes(name.en)),
  ];
}

/** The card being pointed at, large, on the side of the screen away from the pointer. */
export function Inspector() {
  const local = useLocal();
  const { pool } = useTable();
  const inspection = useInspection();

  useEffect(() => {
    const isOnIt = ({ target }: Event) => target instanceof Element && target.closest(".inspector") !== null;
    // A long press may open the large card under the finger, whose release must leave it open.
    let isPressed = false;
    function press(event: PointerEvent) {
      isPressed = isOnIt(event);
      if (event.pointerType === "touch" && !isPressed) stopInspecting();
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("pointerdown", press, options);
    // A touch on it closes it only at the click, which would otherwise fall on what lies beneath.
    window.addEventListener("click", (event) => isPressed && isOnIt(event) && stopInspecting(), options);
    return () => listening.abort();
  }, []);

  const face = inspection && pool.cards[inspection.id ?? ""];
  if (!face) return null;
  const { x, y } = centreOf(inspection.element);
  const keywords: Keyword[] = [...keywordsOf(inspection.card, pool.glossary), ...face.keywords];
  const distinct = new Map(keywords.map((keyword) => [keyword.name.en, keyword]));
  return createPortal(
    <aside
      className="inspector"
      // The press that opened it may become the browser's own long press.
      onContextMenu={(event) => event.preventDefault()}
      data-side={x > (document.querySelector(".table-page")?.clientWidth ?? innerWidth) * RIGHT_EDGE ? "left" : "right"}
      data-half={y > innerHeight / 2 ? "top" : "bottom"}
    >
      <div className="inspector-card">
        <FullCard id={face.id} card={inspection.card} />
      </div>
      {distinct.size > 0 && (
        <dl className="panel">
          {[...distinct].map(([key, { name, text }]) => (
            <div key={key}>
              <dt>{local(name)}</dt> <dd>{local(text)}</dd>
            </div>
          ))}
        </dl>
      )}
    </aside>,
    document.body,
  );
}
