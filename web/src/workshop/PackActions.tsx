import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { deckAddress } from "../collection/deckApi";
import { MeasureButton } from "../lab/MeasureButton";
import { PrintButton } from "../print/PrintButton";
import { SetupDialog } from "../setup/SetupDialog";
import { choosePack } from "../setup/setup";
import { useWorkshop } from "./context";
import { PackDecks } from "./PackDecks";
import { PackFiles } from "./PackFiles";
import { PackKeywords } from "./PackKeywords";

/** What is done with the pack as a whole. Each waits until the server has the last change. */
export function PackActions({ name, hasCards, isSaved }: { name: string; hasCards: boolean; isSaved: boolean }) {
  const { t } = useTranslation("workshop");
  const [, navigate] = useLocation();
  const { pack, mode, family } = useWorkshop();
  const [dialog, setDialog] = useState<"setup" | "decks" | "keywords" | "files">();
  const close = () => setDialog(undefined);
  const terms = { game: pack.game, pack: pack.id };

  async function withPack(go: () => void) {
    if (!(await pack.saved())) return;
    choosePack(mode, pack.id);
    go();
  }

  return (
    <div className="pack-actions">
      <button
        type="button"
        className="button small"
        data-build
        onClick={() => withPack(() => navigate(deckAddress(mode.id)))}
      >
        {t("buildDeck")}
      </button>
      <button type="button" className="button small" data-set-up onClick={() => withPack(() => setDialog("setup"))}>
        {t("play")}
      </button>
      <MeasureButton terms={terms} usable={hasCards && isSaved} className="button small">
        {t("measurePack")}
      </MeasureButton>
      <PrintButton what={{ ...terms, name }} usable={hasCards} before={pack.saved} className="button small" />
      <button
        type="button"
        className="button small"
        data-decks
        onClick={() => pack.saved().then(() => setDialog("decks"))}
      >
        {t("packDecks")}
      </button>
      <button
        type="button"
        className="button small"
        data-keywords
        onClick={() => pack.saved().then((isSaved) => isSaved && setDialog("keywords"))}
      >
        {t("keywords.title")}
      </button>
      <button
        type="button"
        className="button small"
        data-files
        onClick={() => pack.saved().then(() => setDialog("files"))}
      >
        {t("files")}
      </button>
      {dialog === "decks" && <PackDecks onClose={close} />}
      {dialog === "keywords" && <PackKeywords onClose={close} />}
      {dialog === "files" && <PackFiles name={name} onClose={close} />}
      {dialog === "setup" && <SetupDialog family={family[0] ?? mode} modes={family} onClose={close} />}
    </div>
  );
}
