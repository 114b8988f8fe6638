import { useEffect, useEffectEvent, useRef } from "react";
import type { Event, Line, TableState } from "../../api/schema";
import { setting } from "../../storage/settings";
import { playSound, SOUNDS, type SoundName } from "./synth";

export const useSound = setting("sound", ["on", "off"], "on");

const EVENTS: Partial<Record<SoundName, string[]>> = {
  round: ["round"],
  fall: ["destroy", "banish", "fall", "retire"],
  hit: ["damage", "batter"],
  card: ["place", "play", "recruit", "deploy", "summon", "order", "operation", "trap", "spring", "spell", "special"],
  gain: ["boost", "heal", "coins", "energy"],
  step: ["draw", "move", "switch", "mulligan", "pick", "pass", "roll"],
};
const BY_RANK = Object.keys(SOUNDS) as SoundName[];

/** Sounds each line as it joins the log. */
export function useSounds(log: Line[], { seat, view }: TableState): void {
  const heard = useRef(log.length);

  function isSoundOf(soundName: SoundName, event: Event): boolean {
    if (soundName === "yourTurn") return event.type === "turn" && event.seat === seat;
    if (event.type !== "over" && event.type !== "concede") return EVENTS[soundName]?.includes(event.type) ?? false;
    return (
      soundName === (seat === null || view.winners.includes(seat) ? "won" : view.winners.length ? "lost" : "round")
    );
  }

  const play = useEffectEvent((newLines: Line[]) => {
    const soundName = BY_RANK.find((each) => newLines.some(({ event }) => isSoundOf(each, event)));
    if (soundName && useSound.getState() === "on") playSound(soundName);
  });

  useEffect(() => {
    play(log.slice(heard.current));
    heard.current = log.length;
  }, [log]);
}
