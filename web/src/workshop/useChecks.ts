/** The server's checks of the card being typed, and of the whole pack. */
import { useCallback, useEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import { problemOf } from "../api/http";
import type { CardProof, PackCheck, Problem, StagedCard, Text, TextAdvice } from "../api/schema";
import { checkPack, type Row } from "../collection/packApi";
import { useFetched } from "../hooks/useFetched";
import { adviseOn, checkCard, stageCard } from "./api";
import type { Card, OpenPack } from "./openPack";

const CARD_CHECK_AFTER_MS = 90;
const ADVICE_AFTER_MS = 250;
const STAGE_AFTER_MS = 500;
const PACK_CHECK_AFTER_MS = 1200;

/** A value, once it has stayed the same for a while. */
function useSettled<T>(value: T, delayMs: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}

/** A card's index in the saved pack; -1 if it is not saved yet. */
export const savedIndex = (pack: OpenPack, key: number) =>
  pack.saver.store.getState().key.cards.findIndex((card) => card.key === key);

/** The server's check of `row`, which may be a keystroke behind the form. */
export type CardCheck = CardProof & { row: Row };

export function useCardCheck(pack: OpenPack, card: Card): { cardCheck?: CardCheck; problem?: Problem } {
  const row = useSettled(card.row, CARD_CHECK_AFTER_MS);
  const stored = useStore(pack.saver.store, ({ key }) => key);
  const { stale, problem } = useFetched(
    useCallback(async () => {
      const index = savedIndex(pack, card.key);
      return { ...(await checkCard({ pack: stored.id, row, index })), row };
    }, [pack, stored, card.key, row]),
  );
  return { cardCheck: stale, problem };
}

/** Advice on a cell that the check could not read, once typing has paused. It gives nothing for an earlier text. */
export function useAdvice(pack: OpenPack, card: Card, column: string, cardCheck?: CardCheck): TextAdvice | undefined {
  const isUnread = cardCheck?.faults.some((fault) => fault.column === column && fault.span);
  const unread = isUnread && cardCheck?.row[column] === card.row[column] ? cardCheck?.row : undefined;
  const row = useSettled(unread, ADVICE_AFTER_MS);
  const { stale } = useFetched(
    useCallback(
      async () =>
        row && { ...(await adviseOn({ pack: pack.id, row, index: savedIndex(pack, card.key), column })), row },
      [pack, card.key, column, row],
    ),
  );
  return unread && stale?.row[column] === unread[column] ? stale : undefined;
}

/** What staging found in `row`. */
export type Staging = Partial<StagedCard> & { row: Row; problem?: Problem };

/** Stages the card once it has been saved and left alone for a moment. It gives nothing for an earlier version. */
export function useStaging(pack: OpenPack, card: Card, isValid: boolean): Staging | undefined {
  const latest = useStore(pack.saver.store, ({ key }) => key);
  const stored = useSettled(latest, STAGE_AFTER_MS);
  const [staging, setStaging] = useState<Staging>();
  const lastAsked = useRef<Promise<unknown>>(Promise.resolve());
  const index = stored.cards.findIndex(({ row }) => row === card.row);
  const row = isValid && stored === latest ? stored.cards[index]?.row : undefined;
  useEffect(() => {
    if (!row) return;
    let wanted = true;
    // One at a time, so that a slow one does not leave a queue of outdated ones at the server's worker.
    lastAsked.current = lastAsked.current
      .then(async () => {
        const staged = wanted && (await stageCard(stored.id, index));
        if (staged && wanted && staged.revision === stored.revision) setStaging({ ...staged, row });
      })
      .catch((error) => wanted && setStaging({ row, problem: problemOf(error) }));
    return () => {
      wanted = false;
    };
  }, [stored, index, row]);
  return isValid && staging?.row === card.row ? staging : undefined;
}

export interface PackCheckState {
  /** The cards as they were when checked. */
  known?: Set<Card>;
  /** Set only while none of the pack's cards has been checked, as after an upload. */
  progress?: PackCheck;
  /** Each faulty card's error, by the card's key. */
  faults?: Map<number, Text>;
  /** What is wrong with its deck lists and settings, or with the check itself. */
  others: Text[];
}

export function usePackCheck(pack: OpenPack): PackCheckState {
  const stored = useSettled(
    useStore(pack.saver.store, ({ key }) => key),
    PACK_CHECK_AFTER_MS,
  );
  const [verdict, setVerdict] = useState<PackCheckState>({ others: [] });
  useEffect(() => {
    const asking = new AbortController();
    const onProgress = (progress: PackCheck) =>
      setVerdict((last) => (stored.cards.some((card) => last.known?.has(card)) ? last : { ...last, progress }));
    checkPack(stored.id, onProgress, asking.signal).then(
      ({ problems, revision }) => {
        if (revision !== stored.revision) return;
        const faults = new Map(
          problems.flatMap(({ row, text }) => (row === null ? [] : [[stored.cards[row]?.key ?? 0, text]])),
        );
        const others = problems.filter(({ row }) => row === null).map(({ text }) => text);
        setVerdict({ faults, others, known: new Set(stored.cards) });
      },
      (error) => asking.signal.aborted || setVerdict({ others: [problemOf(error).text] }),
    );
    return () => asking.abort();
  }, [stored]);
  return verdict;
}
