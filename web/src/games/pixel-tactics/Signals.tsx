/** King and knights' two signals (PT-38). People send them to the table, and bots play them as moves. */
import { useTranslation } from "react-i18next";
import { Glyph } from "./art/Glyph";
import { usePixel } from "./usePixel";

const GLYPHS: Record<string, string> = { attack: "attack", defend: "intercept" };

/** What a seat is asking of its team, or "". A person's signal comes before a bot's. */
function useSignalOf(seat: number): string {
  const { view, live, sideOf } = usePixel();
  const sent = live?.social.signals.find((each) => sideOf(each.seat) === sideOf(seat));
  return sent ? (sent.seat === seat ? sent.signal : "") : (view.kings?.signals[seat] ?? "");
}

export function SignalChip({ seat }: { seat: number }) {
  const { t } = useTranslation("pixel");
  const signal = useSignalOf(seat);
  return (
    signal && (
      <li key={signal} data-chip="signal">
        <Glyph name={GLYPHS[signal] ?? ""} />
        <span role="status">{t(`signal.${signal}`)}</span>
      </li>
    )
  );
}

/** They stay while others move, and make way only for the buttons of a move that is half made. */
export function SignalButtons() {
  const { t } = useTranslation("pixel");
  const { view, live, me, selection } = usePixel();
  const standing = useSignalOf(me);
  if (!live?.social.may_signal || view.phase !== "play" || selection.cancellable) return null;
  return Object.entries(GLYPHS).map(([signal, glyph]) => (
    <button
      key={signal}
      type="button"
      className="button small pt-signal"
      data-signal={signal}
      aria-pressed={standing === signal}
      onClick={() => live.action.run(() => live.api.signal(signal))}
    >
      <Glyph name={glyph} />
      <span>{t(`ask.${signal}`)}</span>
    </button>
  ));
}
