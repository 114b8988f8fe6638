import { useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import type { RenderedReplay } from "../api/schema";
import { useTempo } from "../storage/settings";
import { Emblem } from "../ui/Emblem";
import { ReplayDialog } from "./ReplayDialog";

const FRAME_MS = 1100;
const SHORTEST_FRAME_MS = 250;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export interface ReplayPosition {
  frame: number;
  seat: number;
  showsAll: boolean;
  reviews: boolean;
}

export interface ReplayControls {
  replay: RenderedReplay;
  position: ReplayPosition;
  onChange(position: ReplayPosition): void;
}

export function ReplayStrip(controls: ReplayControls) {
  const { t } = useTranslation();
  const { replay, position, onChange } = controls;
  const { frame } = position;
  const last = replay.frames.length - 1;
  const [playing, setPlaying] = useState(false);
  const [asking, setAsking] = useState(false);
  const pause = Math.max(SHORTEST_FRAME_MS, FRAME_MS * useTempo());
  if (playing && frame === last) setPlaying(false);

  function go(to: number, goesOn = false) {
    setPlaying(goesOn);
    onChange({ ...position, frame: Math.max(0, Math.min(last, to)) });
  }

  const advance = useEffectEvent((from: number) => go(from + 1, true));
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => advance(frame), pause);
    return () => clearTimeout(timer);
  }, [playing, frame, pause]);

  const onKey = useEffectEvent(({ key, altKey }: KeyboardEvent) => {
    const step = ARROWS[key];
    if (step && !altKey && !document.querySelector(".modal, input:focus")) go(frame + step);
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);

  const button = (name: "back" | "play" | "pause" | "forward", icon: string, onClick: () => void) => (
    <button
      type="button"
      className="icon-button"
      data-replay={name}
      aria-label={t(`replay.${name}`)}
      title={t(`replay.${name}`)}
      onClick={onClick}
    >
      <Emblem icon={icon} />
    </button>
  );

  return (
    <header className="strip replay-strip">
      {button("back", "previous-button", () => go(frame - 1))}
      {playing
        ? button("pause", "pause-button", () => setPlaying(false))
        : button("play", "play-button", () => go(frame === last ? 0 : frame + 1, true))}
      {button("forward", "next-button", () => go(frame + 1))}
      <input
        type="range"
        aria-label={t("replay.step")}
        max={last}
        value={frame}
        onChange={({ target }) => go(target.valueAsNumber)}
      />
      <span className="strip-note">
        {frame} / {last}
      </span>
      <button
        type="button"
        className={`button small ${position.reviews ? "primary" : ""}`}
        data-replay="review"
        aria-pressed={position.reviews}
        // A review goes by what the seat could see, so that is what it opens on.
        onClick={() => onChange({ ...position, reviews: !position.reviews, showsAll: position.reviews })}
      >
        {t("replay.review")}
      </button>
      <button
        type="button"
        className="button small"
        data-replay="more"
        onClick={() => {
          setPlaying(false);
          setAsking(true);
        }}
      >
        {t("replay.more")}
      </button>
      {asking && <ReplayDialog {...controls} onClose={() => setAsking(false)} />}
    </header>
  );
}
