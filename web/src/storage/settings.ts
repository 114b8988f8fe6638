import { create } from "zustand";
import { readStored, writeStored } from "./local";

/** A setting that outlives the page. Call the result as a hook; change it with its `setState`. */
export function setting<T extends string>(key: string, values: readonly T[], fallback: T) {
  const useSetting = create<T>(() => values.find((value) => value === readStored(key)) ?? fallback);
  useSetting.subscribe((value) => writeStored(key, value));
  return useSetting;
}

export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export const useSpeed = setting("speed", SPEEDS, "normal");

const TEMPO = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

/** What to multiply a duration by. */
export const useTempo = () => TEMPO[useSpeed()];
export const tempoNow = () => TEMPO[useSpeed.getState()];
