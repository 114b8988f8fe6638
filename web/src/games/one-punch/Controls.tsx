import { useTranslation } from "react-i18next";
import { Emblem } from "../../ui/Emblem";
import { RadioGroup } from "../../ui/RadioGroup";
import { ASKING, toggleHold, useAsking, useHold } from "./responding";
import { usePunch } from "./usePunch";

/** End turn keeps a place of its own, so that a hurried click on Decline never lands on it. */
export function Controls() {
  const { t } = useTranslation("punch");
  const { selection, state, live, lesson, practice } = usePunch();
  const asking = useAsking();
  const holding = useHold() !== "off";
  const end = selection.buttons.find(({ kind }) => kind === "end");
  if (state.seat === null || !(live || lesson || practice)) return null;
  return (
    <div className="op-controls table-buttons">
      <label className="op-asking">
        {t("responding.short")}
        <select
          value={asking}
          onChange={({ target }) => useAsking.setState(ASKING.find((when) => when === target.value) ?? asking)}
        >
          {ASKING.map((when) => (
            <option key={when} value={when}>
              {t(`responding.${when}`)}
            </option>
          ))}
        </select>
      </label>
      <button
        type="button"
        className="button"
        data-hold
        aria-pressed={holding}
        aria-keyshortcuts="H"
        title={t("responding.holdHint")}
        onClick={toggleHold}
      >
        <Emblem icon={holding ? "hourglass" : "hand"} />
        {t(holding ? "responding.holding" : "responding.hold")}
        <kbd aria-hidden>H</kbd>
      </button>
      <button
        type="button"
        className="button"
        data-kind="end"
        data-lit={end && "button"}
        aria-disabled={!end}
        aria-keyshortcuts="E"
        onClick={() => (end ? selection.choose(end) : selection.attempt({ kind: "end" }))}
      >
        {t("endTurn")}
        <kbd aria-hidden>E</kbd>
      </button>
    </div>
  );
}

export function Settings() {
  const { t } = useTranslation("punch");
  return (
    <>
      <RadioGroup
        legend={t("responding.legend")}
        values={ASKING}
        value={useAsking()}
        label={(when) => t(`responding.${when}`)}
        onChange={(when) => useAsking.setState(when)}
      />
      <p className="hint">{t("responding.hint")}</p>
      <p className="hint keys-hint">{t("keys")}</p>
    </>
  );
}
