/** Fetches a replay, and turns its stored changes back into views. */
import { replayApi } from "../api/http";
import type { Change, RenderedReplay } from "../api/schema";
import type { AnyView } from "../catalog/gameModule";

export async function fetchReplay(id: string): Promise<RenderedReplay> {
  const api = replayApi(id);
  const replay = await api.replay();
  // If the pictures fail to load, the cards show their emblems.
  const pictures = await api.pictures().catch(() => ({}));
  for (const [card, picture] of Object.entries(pictures)) Object.assign(replay.pool.cards[card] ?? {}, { picture });
  return replay;
}

function changed(old: unknown, { path: [key, ...rest], value }: Change): unknown {
  if (key === undefined) return value;
  const inner = changed((old as Record<string | number, unknown>)[key], { path: rest, value });
  return Array.isArray(old) ? old.with(Number(key), inner) : { ...(old as object), [key]: inner };
}

/** For each frame, each seat's view. They share whatever did not change. */
export function viewsOf({ frames }: RenderedReplay): AnyView[][] {
  let views: unknown[] = [];
  return frames.map(({ changes }) => {
    views = changes.map((own, seat) => own.reduce(changed, views[seat]));
    return views as AnyView[];
  });
}

/** One seat's view, with every seat's own cards as that seat saw them. */
export function withAllShown(views: AnyView[], seat: number): AnyView {
  return { ...views[seat], seats: views.map((view, owner) => view.seats[owner]) } as AnyView;
}
