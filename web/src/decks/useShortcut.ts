import { useEffect, useEffectEvent } from "react";

/** Whether a key or a paste is meant for the page, and not for a field or a dialog. */
export const isForPage = ({ target }: Event) =>
  !(target instanceof Element && target.closest("input, textarea, select, [role=dialog]"));

export function useShortcut(matches: (event: KeyboardEvent) => boolean, act: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!isForPage(event) || !matches(event)) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => onKey(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
