import { useEffect, useRef, useState } from "react";
import { ApiError, type MoveApi, problemOf } from "../api/http";
import type { Attempt, Choice, Preview, Problem, TableState } from "../api/schema";
import type { GameModule } from "../catalog/gameModule";
import { attemptOf, blankDraft, type Draft, hasDestination, leadingTo, lightOf, ofCard, type Touch } from "./draft";
import type { Frame, Playback } from "./playback";
import { usePreviews } from "./usePreviews";

const STALE = 409;
const POINTING_MS = 70;

export interface Forecast {
  at: Touch;
  preview: Preview;
}

export type Selection = ReturnType<typeof useSelection>;

/** Turns touches into a move, for any game. Steps are only previewed until the move is whole. */
export function useSelection(
  api: MoveApi,
  game: GameModule,
  playback: Playback,
  { latest, settled, scene }: Pick<Frame, "latest" | "settled" | "scene">,
) {
  const { decision } = latest;
  const [stored, setDraft] = useState(() => blankDraft(decision));
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ problem: Problem | null; about: TableState } | null>(null);
  const [pointed, setPointed] = useState<Touch | null>(null);
  const [forecast, setForecast] = useState<(Forecast & { path: string }) | null>(null);
  const gesture = useRef(0);
  const previewOf = usePreviews(api, latest);

  // A refusal is about one state of the table, and goes when that does.
  const problem = failure?.about === latest ? failure.problem : null;
  const setProblem = (problem: Problem | null) => setFailure({ problem, about: latest });

  // A concession or a stand-in closes the question without answering it.
  const draft = stored.decision === decision && latest.choices.length ? stored : blankDraft(decision);
  // A question that was already open stays open while the other seat's simultaneous moves play.
  const asked = settled.decision === decision && settled.choices.length > 0 && latest.choices.length > 0 && !draft.sent;
  const firstChoices = asked ? latest.choices : [];
  const choices = asked ? (draft.preview?.choices ?? firstChoices) : [];
  const open = ofCard(choices, draft.held);
  const firstStep = draft.steps.length === 1 ? draft.steps[0] : undefined;
  const begunCard = firstStep && !hasDestination(firstStep) ? firstStep.card : null;

  const [aimed, ...alsoAimed] = pointed ? leadingTo(open, pointed) : [];
  const aimedPath =
    aimed && !alsoAimed.length ? JSON.stringify([...draft.steps, aimed].map((step) => step.action)) : null;
  useEffect(() => {
    if (!aimedPath || !pointed) return;
    const timer = setTimeout(() => {
      // A forecast that fails is only missed; taking the step would report the failure.
      previewOf(JSON.parse(aimedPath)).then(
        (preview) => setForecast({ at: pointed, preview, path: decision + aimedPath }),
        () => setForecast(null),
      );
    }, POINTING_MS);
    return () => clearTimeout(timer);
  }, [aimedPath, pointed, previewOf, decision]);

  /** Runs a request, and hands on its answer unless the player has cancelled meanwhile. */
  async function request<T>(pending: Promise<T>, then: (answer: T) => void) {
    const mine = ++gesture.current;
    setBusy(true);
    setProblem(null);
    try {
      const answer = await pending;
      if (mine === gesture.current) then(answer);
    } catch (error) {
      if (mine === gesture.current) fail(error);
    } finally {
      if (mine === gesture.current) setBusy(false);
    }
  }

  function fail(error: unknown) {
    // After a stale answer, the push that made it stale shows what happened.
    if (!(error instanceof ApiError && error.status === STALE)) setProblem(problemOf(error));
  }

  function send(base: Draft, last: Choice) {
    const [action = last.action, ...then] = [...base.steps, last].map((step) => step.action);
    setDraft({ ...base, futile: null, sent: true });
    playback.expect(decision, base.preview?.lines.length ?? 0);
    api.answer({ decision, action, then }).catch((error) => {
      setDraft((now) => (now.decision === decision ? { ...base, ambiguous: null } : now));
      fail(error);
    });
  }

  const isFutile = (choice: Choice, { certain, lines }: Preview) =>
    certain && lines.length > 0 && lines.every(({ event }) => game.isBareUse?.(event, choice));

  function step(base: Draft, choice: Choice, needsConfirming = false) {
    const steps = [...base.steps, choice];
    request(previewOf(steps.map(({ action }) => action)), (preview) => {
      if (preview.refusal) setProblem(preview.refusal);
      else if (preview.choices.length) setDraft({ ...blankDraft(decision), steps, preview });
      else if (!base.steps.length && isFutile(choice, preview)) setDraft({ ...blankDraft(decision), futile: choice });
      else if (needsConfirming)
        setDraft({ ...base, held: choice.card, confirm: choice, ambiguous: null, futile: null });
      else send(base, choice);
    });
  }

  function pickUp(base: Draft, handle: number, cardChoices: Choice[], dragged = false) {
    const leading =
      cardChoices.length === 1 ? cardChoices : cardChoices.filter((choice) => game.leadingKinds?.includes(choice.kind));
    const [only] = leading;
    if (only && leading.length === 1 && !hasDestination(only)) {
      step({ ...base, held: null, confirm: null }, only, dragged || !game.oneTouchKinds?.includes(only.kind));
    } else {
      setProblem(null);
      setDraft({ ...base, held: handle, confirm: null, ambiguous: null, futile: null });
    }
  }

  function attempt(tried: Attempt | null) {
    if (!tried || busy || draft.sent || latest.seat === null || latest.over || (scene && !asked)) return;
    const steps = draft.steps.map(({ action }) => action);
    request(api.preview({ decision, steps, attempt: tried }), (preview) => setProblem(preview.refusal));
  }

  function cancel() {
    if (draft.sent) return;
    gesture.current++;
    setBusy(false);
    setProblem(null);
    setDraft(blankDraft(decision));
  }

  /** Whether touching another card means "that one instead", and not a bad target. */
  function changesMind(others: Choice[]) {
    if (begunCard === null || !others.length) return false;
    return others.some((choice) => choice.kind === firstStep?.kind) || !open.some((choice) => choice.target !== null);
  }

  function touch(at: Touch) {
    if (busy) return;
    const arriving = leadingTo(open, at);
    const { handle } = at;
    if (arriving.length > 1) setDraft({ ...draft, ambiguous: { at, choices: arriving } });
    else if (arriving[0]) step(draft, arriving[0]);
    else if (handle === undefined) attempt(attemptOf(draft, choices, at));
    else if (asked && handle === draft.held && draft.confirm) step(draft, draft.confirm);
    else if (asked && handle === draft.held) setDraft({ ...draft, held: null, ambiguous: null });
    else if (ofCard(choices, handle).length) pickUp(draft, handle, ofCard(choices, handle));
    else if (handle === begunCard) cancel();
    else if (changesMind(ofCard(firstChoices, handle)))
      pickUp(blankDraft(decision), handle, ofCard(firstChoices, handle));
    else attempt(attemptOf(draft, choices, at));
  }

  /** The start of a drag, which may begin a move but never sends one. */
  function startDrag(handle: number) {
    const cardChoices = ofCard(choices, handle);
    if (!busy && cardChoices.length && handle !== draft.held) pickUp(draft, handle, cardChoices, true);
  }

  const withoutDestination = (some: Choice[]) => some.filter((choice) => !hasDestination(choice));
  const alternatives =
    begunCard === null
      ? []
      : withoutDestination(ofCard(firstChoices, begunCard)).filter(({ action }) => action !== firstStep?.action);

  return {
    draft,
    /** Whether the player can act now. */
    asked,
    /** Whether a request is under way. */
    busy: busy || draft.sent,
    /** Everything that the next step could be. */
    choices,
    /** The card that the player has picked up, or whose move they have begun. */
    picked: draft.held ?? begunCard,
    /** Choices with no card, place or target. */
    buttons: withoutDestination(ofCard(choices, null)),
    /** Choices to offer beside the held card, or beside a destination that several share. */
    menu: asked ? (draft.ambiguous?.choices ?? (draft.held === null ? [] : withoutDestination(open))) : [],
    /** What else the card whose move was begun could have done. */
    alternatives,
    cancellable: asked && (draft.steps.length > 0 || draft.held !== null || draft.ambiguous !== null),
    /** The expected result of the destination being pointed at. */
    forecast: aimedPath && forecast?.path === decision + aimedPath ? (forecast as Forecast) : null,
    problem,
    dismissProblem: () => setProblem(null),
    light: (at: Touch) => lightOf(choices, draft.held, at),
    /** The choices that touching this would finish. */
    leadingTo: (at: Touch) => leadingTo(open, at),
    touch,
    startDrag,
    point: setPointed,
    /** Chooses one of `choices` or `alternatives`. */
    choose(choice: Choice) {
      if (asked && !busy) step(alternatives.includes(choice) ? blankDraft(decision) : draft, choice);
    },
    /** Sends the choice that the player was warned of. */
    insist() {
      if (asked && !busy && draft.futile) send(draft, draft.futile);
    },
    /** Asks the server why something that is not offered is not allowed. */
    attempt,
    cancel,
  };
}
