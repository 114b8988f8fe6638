import { useEffect, useState } from "react";
import { useTable } from "../table/context";
import { nextToTouch } from "../table/useKeyboard";

const MOST_ARROWS = 3;
const ARROW_ROOM_PX = 36;

type Box = Record<"left" | "top" | "width" | "height", number>;

/** A ring round what the note speaks of, and an arrow at what to touch next. */
export function Pointers({ landmark }: { landmark: string | null }) {
  const { game, scene, selection } = useTable();
  const selector = game.landmarks[landmark ?? ""];
  if (scene || selection.draft.sent) return null;
  return (
    <div className="pointers" aria-hidden data-landmark={landmark}>
      {selector && <Marks kind="ring" selector={selector} />}
      {selection.asked && <Marks kind="arrow" />}
    </div>
  );
}

function Marks({ kind, selector }: { kind: string; selector?: string }) {
  const [boxes, setBoxes] = useState("[]");
  // Cards move by CSS transforms, which no observer reports, so this measures on every frame.
  useEffect(() => {
    let first: Element | undefined;
    let frame = requestAnimationFrame(function measure() {
      const elements = selector ? [...document.querySelectorAll(selector)] : nextToTouch().slice(0, MOST_ARROWS);
      // On a phone a mulligan or a choice of leader scrolls.
      if (!selector && elements[0] !== first) elements[0]?.scrollIntoView({ block: "nearest" });
      [first] = elements;
      const seen = elements.map((element) => element.getBoundingClientRect()).filter(({ width }) => width > 0);
      setBoxes(JSON.stringify(seen, ["left", "top", "width", "height"]));
      frame = requestAnimationFrame(measure);
    });
    return () => cancelAnimationFrame(frame);
  }, [selector]);
  // The table cuts off what rises above it, so in its first row an arrow comes from below.
  const highest = (document.querySelector(".table-page")?.getBoundingClientRect().top ?? 0) + ARROW_ROOM_PX;
  return [...(JSON.parse(boxes) as Box[]).entries()].map(([index, box]) => (
    <i key={index} data-pointer={kind} data-from-below={box.top < highest || undefined} style={box} />
  ));
}
