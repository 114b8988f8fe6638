import { useCallback, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { endSession, listSessions, makeDeviceLink } from "../api/profile";
import type { SessionInfo } from "../api/schema";
import { useAction } from "../hooks/useAction";
import { useFetched } from "../hooks/useFetched";
import { useDates } from "../i18n";
import { leaveProfile } from "../storage/profile";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Emblem } from "../ui/Emblem";
import { Modal } from "../ui/Modal";
import { Section } from "../ui/Page";
import { ProblemText } from "../ui/ProblemText";
import { SharedLink } from "../ui/SharedLink";

const WATCHING_MS = 2000;

export function Devices({ hasPassword }: { hasPassword: boolean }) {
  const { t } = useTranslation("profile");
  const { moment } = useDates();
  const { run, problem } = useAction();
  const [loads, setLoads] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these may have changed the list
  const listed = useFetched(useCallback(() => listSessions(), [loads, hasPassword]));
  const sessions = listed.stale ?? [];
  // The sessions that there were when the link was asked for. The dialog closes when another has come.
  const [known, setKnown] = useState<SessionInfo[]>();
  const isLinking = known !== undefined && sessions.every(({ id }) => known.some((each) => each.id === id));
  useEffect(() => {
    if (!isLinking) return setKnown(undefined);
    const timer = setInterval(() => setLoads((count) => count + 1), WATCHING_MS);
    return () => clearInterval(timer);
  }, [isLinking]);

  async function end({ id, is_current }: SessionInfo) {
    if (is_current) return leaveProfile(() => endSession(id));
    await endSession(id);
    setLoads((count) => count + 1);
  }

  const isOnlyWayIn = !hasPassword && sessions.length === 1;
  return (
    <Section title={t("devices.title")} className="devices">
      <ul className="rows">
        {sessions.map((session) => (
          <li key={session.id}>
            <Emblem icon={/iPhone|iPad|Android/.test(session.device) ? "smartphone" : "laptop"} />
            <div className="rows-text">
              <strong>{session.device || t("devices.unknown")}</strong>
              <small>
                {session.is_current ? t("devices.current") : t("devices.seen", { date: moment(session.seen) })}
              </small>
            </div>
            {!isOnlyWayIn && (
              <ConfirmButton
                className="small"
                label={t("devices.end")}
                sureLabel={t("devices.reallyEnd")}
                onConfirm={() => run(() => end(session))}
              />
            )}
          </li>
        ))}
      </ul>
      {isOnlyWayIn && <p className="hint">{t("devices.only")}</p>}
      <ProblemText problem={problem ?? listed.problem} />
      <button type="button" className="button" disabled={!sessions.length} onClick={() => setKnown(sessions)}>
        {t("devices.add")}
      </button>
      {isLinking && (
        <Modal title={t("devices.add")} className="large-code" onClose={() => setKnown(undefined)}>
          <SharedLink load={makeDeviceLink} label={t("devices.link")} hint={t("devices.hint")} isSecret />
        </Modal>
      )}
    </Section>
  );
}
