import { useTable } from "../context";
import { ChoiceButton } from "../parts/ChoiceButton";
import { Popover } from "./Popover";

export function ChoiceMenu() {
  const { menu, draft } = useTable().selection;
  if (!menu.length) return null;
  const first = (draft.confirm ?? menu[0])?.action;
  const ordered = menu.toSorted((a, b) => Number(b.action === first) - Number(a.action === first));
  return (
    <Popover at={draft.ambiguous?.at ?? { handle: draft.held ?? undefined }} className="choice-menu panel">
      {ordered.map((choice) => (
        <ChoiceButton
          key={choice.action}
          choice={choice}
          className={`button small ${choice.action === draft.confirm?.action ? "primary" : ""}`}
        />
      ))}
    </Popover>
  );
}
