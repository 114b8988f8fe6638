import { useTranslation } from "react-i18next";
import { Emblem } from "../../ui/Emblem";
import type { Live } from "../context";
import { forEachLocalSeat } from "../localSeats";

export function UndoButton({ live: { api, action, latest, social } }: { live: Live }) {
  const { t } = useTranslation();
  if (latest.seat === null || social.stakes) return null;
  const alone = social.seated.length === 1;
  const label = t(alone ? "social.undo" : "social.takeback");

  async function undo() {
    await api.askTakeback(latest.decision);
    if (!alone) await forEachLocalSeat(latest.id, (each) => each.replyToTakeback(true));
  }

  return (
    <button
      type="button"
      className="icon-button"
      data-menu="undo"
      aria-label={label}
      title={label}
      disabled={!social.may_take_back}
      onClick={() => action.run(undo)}
    >
      <Emblem icon="anticlockwise-rotation" />
    </button>
  );
}
