import { immutableJSONPatch, type JSONPatchDocument } from "immutable-json-patch";
import type { PatchedPush, Push, TableState } from "./schema";

type View = TableState["view"];

/** A push with whole views. `before` is the last view that its connection had, or null. */
export function unpatched(push: PatchedPush, before: unknown): Push {
  let view = before;
  const next = (patch: unknown) => {
    view = immutableJSONPatch(view, patch as JSONPatchDocument);
    return view as View;
  };
  const scenes = push.scenes.map((scene) => ({ line: scene.line, view: next(scene.view) }));
  return { ...push, scenes, table: { ...push.table, view: next(push.table.view) } as TableState };
}
