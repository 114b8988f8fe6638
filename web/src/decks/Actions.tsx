import { useCallback, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import type { Mode } from "../api/schema";
import { type Counts, checkDeck, deleteDeck, finishDeck, linkToDeck, termsOf } from "../collection/deckApi";
import { type DeckSummary, forgetDeck } from "../collection/ownDecks";
import { useAction } from "../hooks/useAction";
import { useLocal } from "../i18n";
import { MeasureButton } from "../lab/MeasureButton";
import { PrintButton } from "../print/PrintButton";
import { roomInAddress } from "../room/deckBuilding";
import { savePick } from "../room/savedChoice";
import { SetupDialog } from "../setup/SetupDialog";
import { allOptions, setUpWith } from "../setup/setup";
import { Emblem } from "../ui/Emblem";
import { Modal } from "../ui/Modal";
import { ProblemText } from "../ui/ProblemText";
import { SharedLink } from "../ui/SharedLink";
import { useBuilder } from "./context";
import { ListDialog } from "./ListDialog";
import { playDeck } from "./playDeck";
import { useCopying } from "./Saving";
import { TermsDialog } from "./TermsDialog";
import type { useDraft } from "./useDraft";
import { isForPage } from "./useShortcut";

const TOOL_ICONS = {
  undo: "anticlockwise-rotation",
  list: "scroll-unfurled",
  share: "linked-rings",
  terms: "settings-knobs",
  duplicate: "card-draw",
  delete: "trash-can",
};
const NAME_BEFORE_SUFFIX = 50;

type Dialog = "list" | "share" | "terms" | "delete" | "setup";

interface Props {
  mode: Mode;
  family: Mode[];
  id?: string;
  drafting: ReturnType<typeof useDraft>;
  summary: DeckSummary;
  fill(finished: Counts): void;
}

export function Actions({ mode, family, id, drafting, summary, fill }: Props) {
  const { t } = useTranslation(["decks", "shell"]);
  const local = useLocal();
  const [, navigate] = useLocation();
  const { draft, check, catalogue, isOwn } = useBuilder();
  const { run, enter, busy, problem } = useAction();
  const copy = useCopying();
  const [dialog, setDialog] = useState<Dialog>();
  const [pasted, setPasted] = useState<string>();
  const link = useCallback(() => linkToDeck(id ?? ""), [id]);
  const { key } = drafting.saving;
  const { legal } = summary;
  const shortName = [...local(check.title)].slice(0, NAME_BEFORE_SUFFIX).join("");

  useEffect(() => {
    function onPaste(event: ClipboardEvent) {
      if (!isOwn || !isForPage(event)) return;
      event.preventDefault();
      setPasted(event.clipboardData?.getData("text"));
      setDialog("list");
    }
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, [isOwn]);

  function close() {
    setDialog(undefined);
    setPasted(undefined);
  }

  function duplicate() {
    return copy(isOwn ? { ...draft, name: t("copyOf", { name: shortName }) } : draft, summary, id);
  }

  async function erase() {
    close();
    if (!key) return;
    await deleteDeck(key);
    drafting.saver.discard();
    forgetDeck(key.id);
    navigate("/");
  }

  function setUp() {
    const options = { ...draft.options, ...allOptions(catalogue.game, draft.options) };
    setUpWith(mode, { ...draft, options }, { starter: null, list: check.lists.en.trimEnd(), saved: id });
    setDialog("setup");
  }

  async function finishLatest() {
    const asked = drafting.current();
    const { cards } = await finishDeck(asked);
    // A card that was added meanwhile must not be dropped.
    if (drafting.current().cards === asked.cards) fill(cards);
    else await finishLatest();
  }

  async function bringTo(table: string) {
    await drafting.saver.flush();
    const { key, unsaved } = drafting.saver.store.getState();
    const { lists } = await checkDeck(drafting.current(), id);
    savePick(table, { starter: null, list: lists.en.trimEnd(), saved: unsaved ? undefined : key?.id });
    navigate(`/table/${encodeURIComponent(table)}`);
  }

  const room = roomInAddress();
  const finish = () => run(finishLatest);
  const play = () => (room ? run(() => bringTo(room)) : enter(() => playDeck(draft, id)));

  const tool = (name: keyof typeof TOOL_ICONS, act: () => void, usable = true) => (
    <button type="button" data-tool={name} aria-disabled={!usable} onClick={() => usable && act()}>
      <Emblem icon={TOOL_ICONS[name]} />
      {t(`tool.${name}`)}
    </button>
  );

  return (
    <div className="deck-actions">
      <ProblemText game={draft.game} problem={problem} />
      <div className="deck-tools">
        {isOwn && tool("undo", drafting.undo, drafting.canUndo)}
        {tool("list", () => setDialog("list"))}
        {tool("share", () => setDialog("share"), id !== undefined)}
        <PrintButton
          what={{ ...draft, name: draft.name || shortName }}
          usable={Object.keys(draft.cards).length > 0}
          className=""
        >
          <Emblem icon="scissors" />
          {t("tool.print")}
        </PrintButton>
        {isOwn && tool("terms", () => setDialog("terms"))}
        {isOwn && tool("duplicate", () => run(duplicate), id !== undefined)}
        {isOwn && tool("delete", () => setDialog("delete"), id !== undefined)}
      </div>
      <div className="deck-main">
        {(legal || isOwn) && (
          <button
            type="button"
            className="button primary"
            data-main={legal ? "play" : "finish"}
            aria-disabled={busy}
            onClick={legal ? play : finish}
          >
            {t(legal ? (room ? "bringToRoom" : "play") : "finish")}
          </button>
        )}
        {legal && isOwn && !room && (
          <button type="button" className="button" data-set-up onClick={setUp}>
            {t("shell:home.setUp")}
          </button>
        )}
        {legal && (
          <MeasureButton terms={termsOf(draft)} deck={{ id, name: local(check.title), list: check.lists.en }}>
            {t("measure")}
          </MeasureButton>
        )}
        {room && !legal && (
          <Link className="button" href={`/table/${encodeURIComponent(room)}`}>
            {t("backToRoom")}
          </Link>
        )}
        {!isOwn && (
          <button type="button" className="button" data-adopt onClick={() => run(duplicate)}>
            {t("adopt")}
          </button>
        )}
      </div>
      {dialog === "list" && (
        <ListDialog pasted={pasted} onUse={(cards) => drafting.change({ cards })} onClose={close} />
      )}
      {dialog === "terms" && <TermsDialog mode={mode} change={drafting.change} onClose={close} />}
      {dialog === "setup" && (
        <SetupDialog family={family.find(({ id }) => id === mode.family) ?? mode} modes={family} onClose={close} />
      )}
      {dialog === "share" && (
        <Modal title={t("shareTitle")} onClose={close}>
          <SharedLink load={link} label={t("link")} hint={t("linkHint")} copyAtOnce />
        </Modal>
      )}
      {dialog === "delete" && (
        <Modal title={t("deleteTitle")} className="deck-dialog" onClose={close}>
          <p>{t("deleteHint", { name: local(check.title) })}</p>
          <div className="button-row">
            <button type="button" className="button" onClick={close}>
              {t("shell:cancel")}
            </button>
            <button type="button" className="button primary" onClick={() => run(erase)}>
              {t("tool.delete")}
            </button>
          </div>
        </Modal>
      )}
    </div>
  );
}
