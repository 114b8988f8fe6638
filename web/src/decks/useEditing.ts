import { useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CatalogueCard, Text } from "../api/schema";
import type { Counts } from "../collection/deckApi";
import { useLocal } from "../i18n";
import { areRivals, copiesOf, surplus, withCopies } from "./counts";
import type { useDraft } from "./useDraft";

export interface Notice {
  text: string;
  /** Whether it is only for screen readers, since others see the change itself. */
  quiet?: boolean;
}

/** Changes to a draft's cards, each with a sentence that says what happened. */
export function useEditing(
  { current, change }: ReturnType<typeof useDraft>,
  cards: Map<string, CatalogueCard>,
  nameOf: (id: string) => Text,
) {
  const { t } = useTranslation("decks");
  const local = useLocal();
  const [notice, setNotice] = useState<Notice>();

  function put(counts: Counts, id: string, copies: number) {
    change({ cards: withCopies(counts, id, copies) });
    setNotice({ text: t("held", { card: local(nameOf(id)), count: copies }), quiet: true });
  }

  function add(id: string) {
    const card = cards.get(id);
    const counts = current().cards;
    if (!card) return;
    if (copiesOf(counts, id) >= card.most) {
      setNotice({
        text: t(card.is_set_aside ? "setAsideNamed" : "atMost", { card: local(card.face.name), count: card.most }),
      });
      return;
    }
    const others = Object.entries(counts).filter(([other]) => !areRivals(card, cards.get(other)));
    put(Object.fromEntries(others), id, copiesOf(counts, id) + 1);
  }

  function remove(id: string) {
    const counts = current().cards;
    if (copiesOf(counts, id)) put(counts, id, copiesOf(counts, id) - 1);
  }

  function fill(finished: Counts) {
    const before = current().cards;
    const added = surplus(finished, before);
    const [head] = added.find(([id]) => cards.get(id)?.is_head) ?? [];
    const count = added.reduce((sum, [id, copies]) => sum + (id === head ? 0 : copies), 0);
    const dropped = surplus(before, finished).map(([id, copies]) => `${local(nameOf(id))} ×${copies}`);
    change({ cards: finished });
    const told = [
      head && t("headed", { card: local(nameOf(head)) }),
      count > 0 && t("added", { count }),
      dropped.length > 0 && t("dropped", { cards: dropped.join(", ") }),
    ];
    setNotice({ text: told.filter(Boolean).join(" ") });
  }

  return { add, remove, fill, notice, dismiss: useCallback(() => setNotice(undefined), []) };
}
