import { useCallback, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import { useStore } from "zustand";
import { useGameTitle } from "../catalog/titles";
import { PaneTabs } from "../decks/PaneTabs";
import { SaveError } from "../decks/SaveError";
import { useShortcut } from "../decks/useShortcut";
import { useLocal } from "../i18n";
import { useSaving } from "../storage/saver";
import { Emblem } from "../ui/Emblem";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { openRules } from "../ui/openRules";
import { packPage } from "./api";
import { BuiltInCards } from "./BuiltInCards";
import { CardEditor } from "./CardEditor";
import { CardList } from "./CardList";
import { useWorkshop } from "./context";
import { rowsOf, type Undoable } from "./openPack";
import { PackActions } from "./PackActions";
import { createCopy } from "./packLifecycle";
import { kindOf, titleOf } from "./rows";
import { usePackCheck } from "./useChecks";

const PANES = ["pack", "card", "preview"] as const;
const LONGEST_NAME = 60;

/** The page of one pack: its cards, and the one being edited. */
export function Workshop() {
  const { t } = useTranslation(["workshop", "decks", "shell"]);
  const local = useLocal();
  const gameTitle = useGameTitle();
  const [, navigate] = useLocation();
  const { pack, mode, form } = useWorkshop();
  const { name, cards, parts, chosen, undoable } = useStore(pack.store);
  const { unsaved, failure } = useSaving(pack.saver);
  const verdict = usePackCheck(pack);
  const [pane, setPane] = useState<(typeof PANES)[number]>(location.search ? "card" : "pack");
  const [isCopying, setCopying] = useState(false);
  const showCard = useCallback(() => setPane("card"), []);
  const at = cards.findIndex(({ key }) => key === chosen);
  const card = cards[at];
  const title = name || t("shell:cards.untitled");
  useShortcut((event) => (event.ctrlKey || event.metaKey) && !event.shiftKey && event.code === "KeyZ", pack.undo);

  useEffect(() => {
    document.title = `${title} · ${t("shell:name")}`;
  }, [title, t]);
  // Reloading, or coming back from a match, opens the same card.
  useEffect(() => history.replaceState(null, "", packPage(pack.id, Math.max(at, 0))), [pack, at]);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, pack.leave, listening);
    // A deck may be built in another window.
    addEventListener("blur", pack.settleName, listening);
    return () => {
      listening.abort();
      pack.leave();
    };
  }, [pack]);

  async function saveAsNew() {
    const id = await createCopy({ id: pack.id, game: pack.game, name, rows: rowsOf(cards) }, parts);
    pack.saver.discard();
    navigate(packPage(id, at));
  }

  function discard() {
    // Drawn at once, so that the browser does not ask about unsaved changes.
    flushSync(pack.saver.discard);
    location.reload();
  }

  const adding = (
    <div className="add-buttons">
      <button
        type="button"
        className="button primary"
        data-add
        onClick={() => {
          pack.add(kindOf(form).blank);
          showCard();
        }}
      >
        + {t("newCard")}
      </button>
      <button type="button" className="button" data-built-in onClick={() => setCopying(true)}>
        {t("copyBuiltIn")}
      </button>
    </div>
  );

  return (
    <div className="builder workshop" data-view={pane} data-saved={!unsaved}>
      <header>
        <Link href="/" aria-label={t("shell:table.home")}>
          <img src="/favicon.svg" alt="" />
        </Link>
        <h1>
          {gameTitle(mode)} <small>{t("title")}</small>
        </h1>
        <button type="button" className="button skip" onClick={() => document.getElementById("card-form")?.focus()}>
          {t("skipToCard")}
        </button>
        <Link href="/workshop" className="button">
          {t("mine")}
        </Link>
        <button type="button" className="button" onClick={() => openRules(mode.id)}>
          {t("shell:rules.title")}
        </button>
        <LanguageSwitch hideLegend />
      </header>
      <main>
        <section className="pack-panel deck-panel panel" aria-label={t("pack")}>
          <div className="deck-name">
            <input
              type="text"
              aria-label={t("packName")}
              placeholder={t("shell:cards.untitled")}
              autoComplete="off"
              maxLength={LONGEST_NAME}
              value={name}
              onChange={({ target }) => pack.rename(target.value)}
            />
            <small className="hint">{failure ? t("decks:unsaved") : unsaved ? t("saving") : t("decks:saved")}</small>
          </div>
          {adding}
          {verdict.others.length > 0 && !failure && <p className="problem">{verdict.others.map(local).join("\n")}</p>}
          <CardList cards={cards} chosen={chosen} verdict={verdict} onChoose={pack.choose} onOpen={showCard} />
          <PackActions name={name} hasCards={cards.length > 0} isSaved={!unsaved} />
        </section>
        {card ? (
          <CardEditor
            key={card.key}
            card={card}
            packFault={verdict.known?.has(card) ? verdict.faults?.get(card.key) : undefined}
          />
        ) : (
          <section className="no-cards panel">
            <Emblem icon="quill-ink" />
            <h2>{t("emptyTitle")}</h2>
            <p>{t("emptyHint")}</p>
            {adding}
          </section>
        )}
      </main>
      <nav className="builder-tabs" aria-label={t("title")}>
        <PaneTabs panes={PANES} shown={pane} label={(each) => t(each)} onShow={setPane} />
      </nav>
      <div className="workshop-notices">
        {failure && (
          <div className="panel">
            <SaveError failure={failure} onRetry={pack.saver.flush} copyLabel={t("saveAsNew")} onCopy={saveAsNew}>
              <button type="button" className="button small" data-discard onClick={discard}>
                {t("discard")}
              </button>
            </SaveError>
          </div>
        )}
        <UndoNotice last={undoable.at(-1)} onUndo={pack.undo} />
      </div>
      {isCopying && <BuiltInCards onPicked={showCard} onClose={() => setCopying(false)} />}
    </div>
  );
}

function UndoNotice({ last, onUndo }: { last?: Undoable; onUndo(): void }) {
  const { t } = useTranslation(["workshop", "decks", "shell"]);
  const local = useLocal();
  const [dismissed, dismiss] = useState<Undoable>();
  const shown = last !== dismissed ? last : undefined;
  const card = shown && "deleted" in shown && (local(titleOf(shown.deleted.row)) || t("newCard"));
  const deleted = shown && "list" in shown ? shown.list : card;
  return (
    <div role="status">
      {shown && (
        <p className="undo-notice panel">
          {deleted ? t("deleted", { card: deleted }) : t("replaced")}
          <button type="button" className="button small" data-undo onClick={onUndo}>
            {t("decks:tool.undo")}
          </button>
          <button type="button" className="icon-button" aria-label={t("shell:close")} onClick={() => dismiss(last)}>
            ×
          </button>
        </p>
      )}
    </div>
  );
}
