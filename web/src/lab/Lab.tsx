import { type FormEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { LabRequest } from "../api/schema";
import type { Level } from "../i18n";
import { LevelField } from "../ui/LevelField";
import { Modal } from "../ui/Modal";
import { ProblemText } from "../ui/ProblemText";
import type { Measured } from "./MeasureButton";
import { OtherNumbers } from "./OtherNumbers";
import { Progress } from "./Progress";
import { Downloads, Report } from "./Report";
import { useOpponents } from "./useOpponents";
import { useRun } from "./useRun";
import "../collection/deckStrings";
import "./strings";
import "./lab.css";

const USUAL_MATCHES = 500;
const MOST_MATCHES = 100_000;
const USUAL_SECONDS = 120;
const MOST_SECONDS = 3600;

export default function Lab({ measured, isOpen, onClose }: { measured: Measured; isOpen: boolean; onClose(): void }) {
  const { t } = useTranslation("lab");
  const [{ terms, card, deck }] = useState(measured);
  const [level, setLevel] = useState<Level>("easy");
  const [matches, setMatches] = useState(String(USUAL_MATCHES));
  const [seconds, setSeconds] = useState(String(USUAL_SECONDS));
  const [seed, setSeed] = useState("0");
  const [cells, setCells] = useState({});
  const opponents = useOpponents(terms, deck);
  const { running, outcome, problem, start, stop } = useRun();
  const controls = useRef<HTMLDivElement>(null);
  const kind = deck ? "deck" : card ? "card" : "pack";

  function begin(event?: FormEvent) {
    event?.preventDefault();
    const designed: LabRequest["subject"] = card
      ? { kind: "card", row: card, b_cells: cells, seconds: Number(seconds) }
      : { kind: "pack" };
    const subject = deck ? opponents.subject : designed;
    const most = kind === "card" ? MOST_MATCHES : Number(matches);
    if (subject) start({ terms, subject, level, matches: most, seed: Number(seed) });
  }

  // A card or a pack needs no choices first. A pack may have changed under the same id, so it is measured anew.
  const onOpen = useEffectEvent(() => (kind === "pack" || (kind === "card" && !outcome && !running)) && begin());
  useEffect(() => {
    if (isOpen) onOpen();
  }, [isOpen]);

  // The form may fill the dialog, and hide what comes of it.
  useEffect(() => {
    if (outcome || problem) controls.current?.scrollIntoView();
  }, [outcome, problem]);

  function close() {
    stop();
    onClose();
  }

  if (!isOpen) return null;
  return (
    <Modal title={t("title")} className={`lab lab-${kind}`} onClose={close}>
      <form className="lab-form" data-run={running ? "running" : outcome ? "done" : "none"} onSubmit={begin}>
        <p className="hint">{t(`about.${kind}`)}</p>
        {opponents.picker}
        <LevelField label={t("level")} level={level} onChange={setLevel} />
        {kind === "card" ? (
          <Count label={t("seconds")} value={seconds} least={1} most={MOST_SECONDS} onChange={setSeconds} />
        ) : (
          <Count label={t("matches")} value={matches} least={1} most={MOST_MATCHES} onChange={setMatches} />
        )}
        <Count label={t("seed")} value={seed} least={0} most={Number.MAX_SAFE_INTEGER} onChange={setSeed} />
        {opponents.rules}
        {card && <OtherNumbers terms={terms} row={card} cells={cells} onChange={setCells} />}
        <div className="lab-go" ref={controls}>
          {/* One button, so that the focus stays on it. */}
          <button
            type="submit"
            className={running ? "button" : "button primary"}
            onClick={(event) => {
              if (!running) return;
              event.preventDefault();
              stop();
            }}
          >
            {t(running ? "stop" : "start")}
          </button>
          {running ? <Progress running={running} /> : outcome && <Downloads game={terms.game} outcome={outcome} />}
        </div>
      </form>
      <p className="sr-only" role="status">
        {running ? t("progress") : outcome && t("ready")}
      </p>
      <ProblemText game={terms.game} problem={problem} />
      {outcome && <Report outcome={outcome} />}
    </Modal>
  );
}

interface CountProps {
  label: string;
  value: string;
  least: number;
  most: number;
  onChange(value: string): void;
}

function Count({ label, value, least, most, onChange }: CountProps) {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={least}
        max={most}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
