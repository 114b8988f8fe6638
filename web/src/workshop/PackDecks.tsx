import { useCallback } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import { deckAddress, readList, saveAsNew } from "../collection/deckApi";
import { storeOwnDeck } from "../collection/ownDecks";
import { addOwnDecksToPack, builtDecks, showSavedPack } from "../collection/packApi";
import { useAction } from "../hooks/useAction";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { Modal } from "../ui/Modal";
import { ProblemText } from "../ui/ProblemText";
import { useWorkshop } from "./context";

const LIST_KINDS = ["decks", "drafts"] as const;
const LONGEST_NAME = 60;

/** The decks that were built for the pack, and the deck lists that came in its files. */
export function PackDecks({ onClose }: { onClose(): void }) {
  const { t } = useTranslation(["workshop", "decks"]);
  const local = useLocal();
  const [, navigate] = useLocation();
  const { pack } = useWorkshop();
  const action = useAction();
  const built = useFetched(useCallback(() => addOwnDecksToPack(pack.id).then(() => builtDecks(pack)), [pack]));
  const { value: saved, problem } = useFetched(useCallback(() => showSavedPack(pack.id), [pack]));
  const lists = LIST_KINDS.flatMap((kind) =>
    Object.entries(saved?.[kind] ?? {}).map(([name, text]) => ({ kind, name, text })),
  );

  async function build(name: string, text: string) {
    const terms = { game: pack.game, options: {}, pack: pack.id, alone: false };
    const { cards } = await readList(terms, text);
    const key = await saveAsNew({ ...terms, name: [...name].slice(0, LONGEST_NAME).join(""), cards });
    storeOwnDeck(key, pack.game, { pack: pack.id, inPack: true });
    navigate(deckAddress(pack.game, key.id));
  }

  const title = (name: string, isLegal: boolean) => (
    <span>
      {name} {!isLegal && <small className="hint">{t("decks:draft")}</small>}
    </span>
  );

  return (
    <Modal title={t("packDecks")} className="pack-files pack-decks" onClose={onClose}>
      <p className="hint">{t("packDecksHint")}</p>
      <ProblemText problem={action.problem ?? built.problem ?? problem} />
      {saved && built.value?.length === 0 && !lists.length && <p>{t("noDecks")}</p>}
      <ul>
        {built.value?.map((deck) => (
          <li key={deck.id}>
            {title(local(deck.title), deck.is_legal)}
            <Link className="button small" href={deckAddress(deck.game, deck.id)}>
              {t("openDeck")}
            </Link>
          </li>
        ))}
        {lists.map(({ kind, name, text }) => (
          <li key={`${kind}/${name}`}>
            {title(name, kind === "decks")}
            <button type="button" className="button small" onClick={() => action.run(() => build(name, text))}>
              {t("decks:adopt")}
            </button>
            <button
              type="button"
              className="button small"
              onClick={() => {
                pack.removeList(name, kind, saved?.[kind] ?? {});
                // The notice that offers Undo is behind this dialog.
                onClose();
              }}
            >
              {t("decks:tool.delete")}
            </button>
          </li>
        ))}
      </ul>
    </Modal>
  );
}
