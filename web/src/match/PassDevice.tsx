import { useTranslation } from "react-i18next";
import { useGameModule } from "../catalog/useGameModule";
import { useAction } from "../hooks/useAction";
import { Emblem } from "../ui/Emblem";
import { ProblemText } from "../ui/ProblemText";
import type { OpenSeat } from "./useConnections";

interface Props {
  seats: OpenSeat[];
  /** Whose turn it is at this device, if anyone's. */
  due?: OpenSeat;
  onReveal(seat: OpenSeat): void;
  onDecline?(): Promise<unknown>;
}

/** Asks for the device to be passed on. It replaces the table, so that no card is on the page at all. */
export function PassDevice({ seats, due, onReveal, onDecline }: Props) {
  const { t } = useTranslation();
  const { run, problem } = useAction();
  useGameModule(seats[0]?.frame.latest.game ?? "");
  const nameOf = ({ frame: { social, latest } }: OpenSeat) =>
    social.names[latest.seat ?? 0] || t("table.player", { number: (latest.seat ?? 0) + 1 });
  // Someone here is waited for, and will be due as soon as their own push has come.
  const isChanging = seats.some(({ frame: { latest } }) =>
    seats.some(({ frame }) =>
      latest.view.waiting.some((seat) => seat === frame.latest.seat && latest.players[seat] === "human"),
    ),
  );
  const isOffline = seats.some(({ status }) => status !== "open");
  const title = due
    ? t(onDecline ? "passDevice.mayRespond" : "passDevice.pass", { name: nameOf(due) })
    : t(isOffline ? "problem.lost" : "passDevice.waiting");
  return (
    <main className="message-page pass-device">
      <Emblem icon="theater-curtains" />
      <h1 role="status">{title}</h1>
      <p>{due && onDecline ? t("passDevice.respondHint", { name: nameOf(due) }) : t("passDevice.hint")}</p>
      <ProblemText problem={problem} />
      <div className="button-row">
        {due && (
          <button key={due.token} type="button" className="button primary" data-reveal onClick={() => onReveal(due)}>
            {t("passDevice.reveal", { name: nameOf(due) })}
          </button>
        )}
        {!isChanging &&
          seats.map((seat) => (
            <button key={seat.token} type="button" className="button" data-look onClick={() => onReveal(seat)}>
              {t("passDevice.reveal", { name: nameOf(seat) })}
            </button>
          ))}
      </div>
      {/* It keeps its own place, so that a second touch cannot land on the next person's button. */}
      <button
        type="button"
        className="button"
        data-decline-unseen
        disabled={!onDecline}
        onClick={() => onDecline && run(onDecline)}
      >
        {t("passDevice.decline")}
      </button>
      <a href="/">{t("table.home")}</a>
    </main>
  );
}
