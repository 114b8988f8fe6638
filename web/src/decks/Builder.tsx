import { useCallback, useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Mode } from "../api/schema";
import type { GameModule } from "../catalog/gameModule";
import { checkDeck, type Draft, showCatalogue } from "../collection/deckApi";
import { updateOwnDeck } from "../collection/ownDecks";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { MessagePage } from "../ui/MessagePage";
import { Actions } from "./Actions";
import { BuilderHeader } from "./BuilderHeader";
import { CardDialog } from "./CardDetail";
import { BuilderContext, type BuilderState } from "./context";
import { coverOf } from "./counts";
import { DeckLines } from "./DeckLines";
import { DeckStats, Limits, Verdict } from "./DeckStats";
import { Gallery } from "./Gallery";
import { PackNote } from "./PackNote";
import { PaneTabs } from "./PaneTabs";
import { NameField, SaveFailure } from "./Saving";
import { Starters } from "./Starters";
import { Toast } from "./Toast";
import { useDraft } from "./useDraft";
import { useEditing } from "./useEditing";
import { useShortcut } from "./useShortcut";

const PANES = ["cards", "deck"] as const;

interface Props {
  mode: Mode;
  family: Mode[];
  Face: GameModule["Face"];
  first: Draft;
  /** The slot in which `first` was waiting to be saved. */
  left?: string;
  /** The saved deck that `first` is. Without a token it is someone else's. */
  opened?: { id: string; revision: number; token?: string };
  onSaved(id: string): void;
}

export function Builder({ mode, family, Face, first, left, opened, onSaved }: Props) {
  const { t } = useTranslation(["decks", "shell"]);
  const local = useLocal();
  const drafting = useDraft(first, opened?.token ? { ...opened, token: opened.token } : null, left);
  const { draft, change, saving } = drafting;
  const id = saving.key?.id ?? opened?.id;
  const isOwn = !opened || opened.token !== undefined;
  const { game, options, pack, alone } = draft;
  const offer = useFetched(
    useCallback(() => showCatalogue({ game, options, pack, alone }), [game, options, pack, alone]),
  );
  const checked = useFetched(useCallback(() => checkDeck(draft, id), [draft, id]));
  const { stale: catalogue } = offer;
  const { stale: check } = checked;
  const cards = useMemo(() => new Map(catalogue?.cards.map((card) => [card.face.id, card])), [catalogue]);
  const nameOf = (card: string) =>
    cards.get(card)?.face.name ?? new Map(Object.entries(check?.missing ?? {})).get(card) ?? { en: card, ko: card };
  const { add, remove, fill, notice, dismiss } = useEditing(drafting, cards, nameOf);
  const [inspected, inspect] = useState<string>();
  const [pane, setPane] = useState<(typeof PANES)[number]>(opened ? "deck" : "cards");
  useShortcut((event) => (event.ctrlKey || event.metaKey) && !event.shiftKey && event.code === "KeyZ", drafting.undo);

  useEffect(() => {
    if (id && !opened) onSaved(id);
  }, [id, opened, onSaved]);

  const icon = coverOf(draft.cards, cards)?.face.icon ?? "";
  const summary = useMemo(
    () => check && { title: check.title, icon, legal: !check.problems.length, pack, packIsGone: check.pack_is_gone },
    [check, icon, pack],
  );
  const { unsaved } = saving;
  useEffect(() => {
    if (id && summary && !unsaved) updateOwnDeck(id, summary);
  }, [id, summary, unsaved]);
  const title = check && id ? local(check.title) : t("title");
  useEffect(() => {
    document.title = `${title} · ${t("shell:name")}`;
  }, [title, t]);

  const problem = offer.problem ?? checked.problem;
  if (!catalogue || !check || !summary) {
    if (!problem) return <MessagePage busy message={t("shell:setup.loading")} />;
    return (
      <MessagePage message={local(problem.text)} onRetry={() => location.reload()}>
        {pack && isOwn && (
          <button type="button" className="button" onClick={() => change({ pack: null, alone: false })}>
            {t("shell:cards.builtIn")}
          </button>
        )}
      </MessagePage>
    );
  }

  const builder: BuilderState = { Face, catalogue, cards, draft, check, isOwn, nameOf, add, remove, inspect };
  const editions = family.filter((each) => each.deck_game === each.id);
  const isEmpty = !Object.keys(draft.cards).length;
  return (
    <BuilderContext value={builder}>
      <div className="builder" data-pane={pane} data-checked={checked.value !== undefined} data-saved={!saving.unsaved}>
        <BuilderHeader mode={mode} family={family} editions={editions} />
        <main>
          <Gallery />
          <section className="deck-panel panel" id="deck" tabIndex={-1} aria-label={t("deck")}>
            {isOwn ? (
              <NameField saving={saving} onChange={(name) => change({ name })} />
            ) : (
              <h2>{local(check.title)}</h2>
            )}
            <SaveFailure drafting={drafting} summary={summary} otherwise={problem} />
            <PackNote drafting={drafting} />
            <Limits />
            <div className="deck-scroll">
              {isEmpty && isOwn ? (
                <Starters editions={editions} onPick={(cards) => change({ cards })} />
              ) : (
                <>
                  <DeckStats />
                  <Verdict />
                  <DeckLines />
                </>
              )}
            </div>
            <Actions mode={mode} family={family} id={id} drafting={drafting} summary={summary} fill={fill} />
          </section>
        </main>
        <nav className="builder-tabs" aria-label={t("title")}>
          <Limits />
          <PaneTabs panes={PANES} shown={pane} label={(each) => t(each)} onShow={setPane} />
        </nav>
        <Toast notice={notice} dismiss={dismiss} />
        {inspected !== undefined && <CardDialog id={inspected} onClose={() => inspect(undefined)} />}
      </div>
    </BuilderContext>
  );
}
