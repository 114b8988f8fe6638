import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Line } from "../../api/schema";
import { tempoNow } from "../../storage/settings";
import { useTable } from "../context";
import { durationOf } from "../eventDuration";
import { Banner } from "../parts/Banner";

/** The game's banner for the scene being played, or else for the newest step of a draft, which gets no scenes. */
export function SceneBanners() {
  const { t } = useTranslation();
  const { game, scene, view, log } = useTable();
  const drafted = useDraftedLine();
  if (scene?.line.event.type === "roll" && !game.drawsDie)
    return <Banner key={log.length} title={t("table.die", { die: scene.line.event.amount })} />;
  if (!game.SceneBanner) return null;
  if (scene) return <game.SceneBanner key={log.length} scene={scene} />;
  return drafted && <game.SceneBanner key={`draft ${drafted.index}`} scene={{ line: drafted.line, view }} />;
}

/** Walks through the lines of the draft as they come, each for as long as its scene would last. */
function useDraftedLine(): { line: Line; index: number } | null {
  const { game, state, selection } = useTable();
  const lines = selection.draft.preview?.lines ?? [];
  const [index, setIndex] = useState(0);
  if (index > lines.length) setIndex(lines.length);
  const line = lines[index];
  const milliseconds = line ? durationOf(game, line.event, line.event.seat === state.seat) * tempoNow() : null;
  useEffect(() => {
    if (milliseconds === null) return;
    const timer = setTimeout(() => setIndex(index + 1), milliseconds);
    return () => clearTimeout(timer);
  }, [index, milliseconds]);
  return line && milliseconds ? { line, index } : null;
}
