import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Mode } from "../api/schema";
import type { Draft } from "../collection/deckApi";
import { CardSource } from "../setup/CardSource";
import { RuleOptions } from "../setup/RuleOptions";
import { type CardChoice, cardChoiceOf, type Options, packInUse, savedSetup, saveSetup } from "../setup/setup";
import { Modal } from "../ui/Modal";
import { useBuilder } from "./context";

interface Props {
  mode: Mode;
  change(part: Partial<Draft>): void;
  onClose(): void;
}

/** Which cards the deck is built from, and the rule options that bear on it. */
export function TermsDialog({ mode, change, onClose }: Props) {
  const { t } = useTranslation("decks");
  const { draft, catalogue } = useBuilder();
  const [source, setSource] = useState((): CardChoice => {
    const { pack, imported } = savedSetup(mode);
    return { imported, ...cardChoiceOf(draft, pack) };
  });
  const [options, setOptions] = useState(draft.options);

  function changeSource(part: CardChoice & { options?: Options }) {
    const changed = { ...source, ...part };
    // So that the set-up form and the next new deck have what was just chosen.
    if (part.pack) saveSetup(mode, { ...savedSetup(mode), ...part });
    setSource(changed);
    if (part.options) changeOptions(part.options);
    change({ pack: packInUse(changed) ?? null, alone: changed.cards === "imported" });
  }

  function changeOptions(typed: Options) {
    setOptions(typed);
    const isWhole = catalogue.game.options.every(({ name, least, most, default: usual }) => {
      const value = typed[name] ?? usual;
      return typeof usual !== "number" || (Number.isInteger(value) && Number(value) >= least && Number(value) <= most);
    });
    if (isWhole) change({ options: typed });
  }

  return (
    <Modal title={t("termsTitle")} className="setup" onClose={onClose}>
      <CardSource mode={mode} setup={source} change={changeSource} />
      <RuleOptions game={catalogue.game} chosen={options} onChange={changeOptions} />
      <p className="hint">{t("termsHint")}</p>
    </Modal>
  );
}
