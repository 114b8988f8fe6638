/** The server's word on the card being typed, and on the whole pack. */
import { useCallback, useEffect, useState } from "react";
import { useStore } from "zustand";
import { problemOf } from "../api/http";
import type { CardProof, PackCheck, Problem, Text } from "../api/schema";
import { checkPack, type Row } from "../packs/api";
import { useFetched } from "../useFetched";
import { proofCard } from "./api";
import type { Card, OpenPack } from "./openPack";

const PROOF_AFTER_MS = 90;
const CHECK_AFTER_MS = 1200;

/** A value, once it has stayed the same for a while. */
function useSettled<T>(value: T, delayMs: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}

/** Where the server has a card; -1 if it has not yet. */
export const savedIndex = (pack: OpenPack, key: number) =>
  pack.saver.store.getState().key.cards.findIndex((card) => card.key === key);

/** It is of `row`, which may be a keystroke behind. */
export type Proof = CardProof & { row: Row };

export function useProof(pack: OpenPack, card: Card): { proof?: Proof; problem?: Problem } {
  const row = useSettled(card.row, PROOF_AFTER_MS);
  const stored = useStore(pack.saver.store, ({ key }) => key);
  const { stale, problem } = useFetched(
    useCallback(async () => {
      const index = savedIndex(pack, card.key);
      return { ...(await proofCard({ pack: stored.id, row, index })), row };
    }, [pack, stored, card.key, row]),
  );
  return { proof: stale, problem };
}

export interface Verdict {
  /** The cards as it saw them. */
  known?: Set<Card>;
  /** Only while it has looked at none of the pack's cards, as after an upload. */
  progress?: PackCheck;
  /** By the keys of the cards. */
  faults?: Map<number, Text>;
  /** What is wrong with its deck lists and settings, or with the check itself. */
  others: Text[];
}

export function usePackCheck(pack: OpenPack): Verdict {
  const stored = useSettled(
    useStore(pack.saver.store, ({ key }) => key),
    CHECK_AFTER_MS,
  );
  const [verdict, setVerdict] = useState<Verdict>({ others: [] });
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
