import { useState } from "react";
import { useTranslation } from "react-i18next";
import { replayApi, tableApi } from "../api/http";
import { useAction } from "../hooks/useAction";
import type { Level } from "../i18n";
import { saveNewSeat } from "../storage/seats";
import { usePlayerName, useTable } from "../table/context";
import { Checkbox } from "../ui/Checkbox";
import { LevelField } from "../ui/LevelField";
import { Modal } from "../ui/Modal";
import { ProblemText } from "../ui/ProblemText";
import type { ReplayControls } from "./ReplayStrip";

/** A replay's options: which seat's view to show, playing on from this frame, and downloading the record. */
export function ReplayDialog({ replay, position, onChange, onClose }: ReplayControls & { onClose(): void }) {
  const { t } = useTranslation();
  const playerName = usePlayerName();
  const { state, view } = useTable();
  const { enter, busy, problem } = useAction();
  const [level, setLevel] = useState<Level>("normal");
  const { frame, seat, showsAll } = position;
  const api = replayApi(state.id);

  async function playOn() {
    const { id } = await api.branch({ actions: replay.frames[frame]?.actions ?? 0, seat, level });
    const { token } = await tableApi(id, null).sit({});
    const players = replay.players.map((_, each) => (each === seat ? "human" : level));
    saveNewSeat({ id, token, request: { game: replay.game, players }, borrowed: true });
    return id;
  }

  return (
    <Modal title={t("replay.title")} onClose={onClose}>
      <div className="form">
        <label className="field">
          <span>{t("replay.seat")}</span>
          <select value={seat} onChange={({ target }) => onChange({ ...position, seat: Number(target.value) })}>
            {[...replay.players.keys()].map((each) => (
              <option key={each} value={each}>
                {playerName(each)}
              </option>
            ))}
          </select>
        </label>
        <Checkbox
          name="all"
          label={t("replay.showAll")}
          checked={showsAll}
          onChange={(showsAll) => onChange({ ...position, showsAll })}
        />
        {!view.over && <LevelField label={t("setup.level")} level={level} onChange={setLevel} />}
        <ProblemText problem={problem} />
        <div className="button-row">
          {!view.over && (
            <button
              type="button"
              className="button primary"
              data-play-on
              aria-disabled={busy}
              onClick={() => enter(playOn)}
            >
              {t("replay.playOn")}
            </button>
          )}
          <a className="button" href={api.recordAddress} download>
            {t("replay.download")}
          </a>
        </div>
        <p className="hint">{t("replay.hint")}</p>
      </div>
    </Modal>
  );
}
