import { useEffect, useEffectEvent, useRef } from "react";
import type { Event, Line, TableState } from "../../api/schema";
import { setting } from "../../settings";
import { sound, VOICES, type Voice } from "./voices";

export const useSound = setting("sound", ["on", "off"], "on");

const EVENTS: Partial<Record<Voice, string[]>> = {
  round: ["round"],
  fall: ["destroy", "banish", "fall", "retire"],
  hit: ["damage", "batter"],
  card: ["place", "play", "recruit", "deploy", "summon", "order", "operation", "trap", "spring", "spell", "special"],
  gain: ["boost", "heal", "coins", "energy"],
  step: ["draw", "move", "switch", "mulligan", "pick", "pass", "roll"],
};
const BY_RANK = Object.keys(VOICES) as Voice[];

/** Sounds each line as it joins the log. */
export function useSounds(log: Line[], { seat, view }: TableState): void {
  const heard = useRef(log.length);

  function isVoiceOf(voice: Voice, event: Event): boolean {
    if (voice === "yourTurn") return event.type === "turn" && event.seat === seat;
    if (event.type !== "over" && event.type !== "concede") return EVENTS[voice]?.includes(event.type) ?? false;
    return voice === (seat === null || view.winners.includes(seat) ? "won" : view.winners.length ? "lost" : "round");
  }

  const play = useEffectEvent((news: Line[]) => {
    const voice = BY_RANK.find((each) => news.some(({ event }) => isVoiceOf(each, event)));
    if (voice && useSound.getState() === "on") sound(voice);
  });

  useEffect(() => {
    play(log.slice(heard.current));
    heard.current = log.length;
  }, [log]);
}
