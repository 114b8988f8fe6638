import { useMemo } from "react";
import type { MoveApi } from "../api/http";
import type { Preview, TableState } from "../api/schema";

/** Previews steps once for each state, so that touching what was just pointed at needs no second request. */
export function usePreviews(api: MoveApi, table: TableState): (steps: string[]) => Promise<Preview> {
  return useMemo(() => {
    const known = new Map<string, Promise<Preview>>();
    return (steps) => {
      const key = JSON.stringify(steps);
      const preview = known.get(key) ?? api.preview({ decision: table.decision, steps });
      known.set(key, preview);
      preview.catch(() => known.delete(key));
      return preview;
    };
  }, [api, table]);
}
