import { useTranslation } from "react-i18next";
import { useAction } from "../hooks/useAction";
import { Emblem } from "../ui/Emblem";
import { ProblemText } from "../ui/ProblemText";

interface Props {
  name: string;
  onReveal(): void;
  onDecline?(): Promise<void> | undefined;
}

/** Asks for the device to be passed on. It replaces the table, so that no card is on the page at all. */
export function PassDevice({ name, onReveal, onDecline }: Props) {
  const { t } = useTranslation();
  const { run, problem } = useAction();
  return (
    <main className="message-page pass-device">
      <Emblem icon="theater-curtains" />
      <h1 role="status">{t("passDevice.pass", { name })}</h1>
      <p>{t(onDecline ? "passDevice.mayRespond" : "passDevice.hint")}</p>
      <ProblemText problem={problem} />
      <div className="button-row">
        <button type="button" className="button primary" data-reveal onClick={onReveal}>
          {t("passDevice.reveal")}
        </button>
        {onDecline && (
          <button type="button" className="button" data-decline-unseen onClick={() => run(async () => onDecline())}>
            {t("passDevice.decline")}
          </button>
        )}
        <a className="button" href="/">
          {t("table.home")}
        </a>
      </div>
    </main>
  );
}
