import { useTranslation } from "react-i18next";
import type { Choice } from "../../api/schema";
import { useLocal } from "../../i18n";
import { CancelButton } from "../../table/parts/ChoiceButton";
import { LogLine } from "../../table/parts/LogLine";
import { SeenCardsButton } from "../../table/parts/SeenCards";
import { usePrompt } from "../../table/usePrompt";
import { Emblem } from "../../ui/Emblem";
import { TOKEN_ICONS } from "./icons";
import { pieceIn, usePunch } from "./usePunch";

const SHORTCUTS: Record<string, string> = { special: "S", ability: "A", finish: "F", decline: "D" };
const POWERS = ["special", "ability"] as const;

/** What is asked, with the picked unit's buttons. They lie here because a menu by the piece would hide its squares. */
export function Prompt({ bridging }: { bridging: boolean }) {
  const { t } = useTranslation();
  const { selection, scene, automatic, skip } = usePunch();
  const { mine, who, what } = useWords(bridging);
  const buttons = automatic
    ? []
    : [...selection.menu, ...selection.buttons.filter(({ kind }) => kind !== "end" && kind !== "option")];
  return (
    <div className="prompt-bar" data-mine={mine || undefined}>
      <p>
        <strong>{who}</strong> <span>{what}</span>
      </p>
      <div className="prompt-buttons">
        <SeenCardsButton />
        <BarredPowers />
        {buttons.map((choice) => (
          <ActionButton key={choice.action} choice={choice} />
        ))}
        {selection.draft.steps.length > 0 && <CancelButton />}
        {scene && !mine && (
          <button type="button" className="button small" data-skip onClick={skip}>
            {t("table.skip")}
          </button>
        )}
      </div>
    </div>
  );
}

function useWords(bridging: boolean) {
  const { t } = useTranslation("punch");
  const local = useLocal();
  const usual = usePrompt();
  const { view, settled, pool, selection, scene, log, state } = usePunch();
  const face = pool.cards[pieceIn(view, selection.picked)?.id ?? ""];
  const latest = log.findLast((line) => line.en.length > 0);
  // A time-out is no news once its scene has passed.
  const isPast = latest?.event.type === "time_out" && !scene;
  const news = latest && !isPast && <LogLine line={latest} plain />;

  if (bridging) return { mine: true, who: t("yourTurn"), what: news };
  // The last event stays up between the opponent's actions, so that the line does not flicker.
  if (!usual.mine) return { ...usual, what: view.active === state.seat || !state.started ? usual.what || news : news };
  const who = settled.prompt?.kind === "respond" ? t("responding.title") : usual.who;
  if (!face || selection.draft.held === null) return { ...usual, who };
  const can = (kind: string) => selection.choices.some((each) => each.card === selection.picked && each.kind === kind);
  const options = can("move") ? (can("attack") ? "both" : "move") : can("attack") ? "attack" : "other";
  return { mine: true, who, what: t(`working.${options}`, { card: local(face.name) }) };
}

function ActionButton({ choice }: { choice: Choice }) {
  const local = useLocal();
  const { selection } = usePunch();
  const { kind } = choice;
  const power = POWERS.some((each) => each === kind);
  const first = [...selection.menu, ...selection.buttons].find((each) => each.kind === kind) === choice;
  const shortcut = first ? SHORTCUTS[kind] : undefined;
  return (
    <button
      type="button"
      className={`button small ${kind === "finish" ? "" : "primary"}`}
      data-lit="button"
      data-kind={kind}
      aria-keyshortcuts={shortcut}
      onClick={() => selection.choose(choice)}
    >
      {power && <Emblem icon={TOKEN_ICONS.energy} />}
      {local(choice.label)}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}

/** A special or ability that the picked card prints but cannot use now. Pressing it says why. */
function BarredPowers() {
  const { t } = useTranslation("punch");
  const { view, pool, selection } = usePunch();
  const card = selection.menu[0]?.card;
  const keywords = pool.cards[pieceIn(view, card)?.id ?? ""]?.keywords ?? [];
  const prints = (kind: string) => keywords.some(({ name }) => name.en === pool.glossary[kind]?.name.en);
  return POWERS.filter((kind) => prints(kind) && !selection.menu.some((choice) => choice.kind === kind)).map((kind) => (
    <button
      key={kind}
      type="button"
      className="button small"
      aria-disabled
      aria-keyshortcuts={SHORTCUTS[kind]}
      data-barred={kind}
      onClick={() => selection.attempt({ kind, card })}
    >
      <Emblem icon={TOKEN_ICONS.energy} />
      {t(`action.${kind}`)}
    </button>
  ));
}
