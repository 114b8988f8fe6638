import { useCallback, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { WeighedMove } from "../api/schema";
import { useFetched } from "../hooks/useFetched";
import { usePhone } from "../hooks/usePhone";
import { type Live, useTable } from "../table/context";
import { useAskForHint, useHintRequest } from "../table/parts/HintButton";
import { Emblem } from "../ui/Emblem";
import { ProblemText } from "../ui/ProblemText";
import { MoveMarks } from "./MoveMarks";
import { percent, useMoveText } from "./moves";
import "./strings";
import "./advice.css";

const close = () => useHintRequest.setState({ request: null });

/**
 * A strip above the table. It stays until it is closed, so that the table does not change size at every move. On a
 * phone it lies over the menu, and so goes when the move is made.
 */
export function Hints({ live }: { live: Live }) {
  const { t } = useTranslation(["advice", "shell"]);
  const { request } = useHintRequest();
  const ask = useAskForHint(live);
  useEffect(() => close, []);
  const { id, decision, over, choices } = live.latest;
  const isPhone = usePhone();
  const isCurrent = request?.decision === decision && choices.length > 0;
  if (request?.table !== id || over || (isPhone && !isCurrent)) return null;
  return (
    <section className="advice-strip hints" aria-label={t("shell:table.hint")}>
      <Emblem icon="light-bulb" />
      {isCurrent ? (
        <Hint live={live} request={request} />
      ) : (
        <>
          <p className="hint">{t("hintIdle")}</p>
          <button type="button" className="button small" disabled={!ask} onClick={() => ask?.()}>
            {t("hintNow")}
          </button>
        </>
      )}
      <button type="button" className="icon-button" aria-label={t("closeHints")} onClick={close}>
        ×
      </button>
    </section>
  );
}

function Hint({ live, request }: { live: Live; request: { decision: number } }) {
  const { t } = useTranslation(["advice", "shell"]);
  const { api } = live;
  const { value, problem } = useFetched(useCallback(() => api.hint(request.decision), [api, request]));
  return (
    <div className="hint-body" aria-live="polite">
      <ProblemText problem={problem} />
      {value ? <Suggestions live={live} moves={value.moves} /> : !problem && <p className="hint">{t("thinking")}</p>}
    </div>
  );
}

function Suggestions({ live: { api, action, latest }, moves }: { live: Live; moves: WeighedMove[] }) {
  const { t } = useTranslation(["advice", "shell"]);
  const moveText = useMoveText();
  const { selection } = useTable();
  const [chosen, setChosen] = useState(0);

  function play() {
    const [first, ...then] = moves[chosen]?.steps.map((step) => step.action) ?? [];
    if (!first || selection.busy) return;
    selection.cancel();
    action.run(() => api.answer({ decision: latest.decision, action: first, then }));
  }

  const marks = moves.map(({ steps, chance }, index) => ({
    steps,
    badge: `${index + 1} · ${percent(chance)}`,
    tone: index === chosen ? ("best" as const) : ("other" as const),
    traced: index === chosen,
  }));
  return (
    <>
      <span className="hint">{t("chances")}</span>
      <ol>
        {[...moves.entries()].map(([index, move]) => (
          <li key={index}>
            <button
              type="button"
              aria-pressed={index === chosen}
              title={moveText(move)}
              onClick={() => setChosen(index)}
            >
              <i>{index + 1}</i> <b>{percent(move.chance)}</b> <span>{moveText(move)}</span>
            </button>
          </li>
        ))}
      </ol>
      <button type="button" className="button small primary" data-play-hint aria-disabled={action.busy} onClick={play}>
        {t("playIt")}
      </button>
      {!selection.draft.sent && <MoveMarks moves={marks} />}
    </>
  );
}
