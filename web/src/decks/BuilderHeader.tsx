import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { Mode } from "../api/schema";
import { useGameTitle } from "../catalog/titles";
import { deckAddress } from "../collection/deckApi";
import { useLocal } from "../i18n";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Modal } from "../ui/Modal";
import { openRules } from "../ui/openRules";
import { useBuilder } from "./context";
import { MyDecks } from "./MyDecks";

export function BuilderHeader({ mode, family, editions }: { mode: Mode; family: Mode[]; editions: Mode[] }) {
  const { t } = useTranslation(["decks", "shell"]);
  const local = useLocal();
  const gameTitle = useGameTitle();
  const { isOwn } = useBuilder();
  const [listing, setListing] = useState(false);
  return (
    <header>
      <Link href="/" aria-label={t("shell:table.home")}>
        <img src="/favicon.svg" alt="" />
      </Link>
      <h1>
        {gameTitle(mode)} <small>{t(isOwn ? "title" : "shared")}</small>
      </h1>
      <button type="button" className="button skip" onClick={() => document.getElementById("deck")?.focus()}>
        {t("skipToDeck")}
      </button>
      <button type="button" className="button" data-my-decks onClick={() => setListing(true)}>
        {t("mine")}
      </button>
      <button type="button" className="button" onClick={() => openRules(mode.id)}>
        {t("shell:rules.title")}
      </button>
      <LanguageSwitch hideLegend />
      {listing && (
        <Modal title={t("mine")} className="deck-dialog" onClose={() => setListing(false)}>
          <div className="button-row">
            {editions.map((each) => (
              <Link
                key={each.id}
                href={deckAddress(each.id)}
                className="button primary"
                onClick={() => setListing(false)}
              >
                {editions.length > 1 ? `${t("new")} · ${local(each.mode)}` : t("new")}
              </Link>
            ))}
          </div>
          <MyDecks game={mode.id} titleOf={(id) => gameTitle(family.find((each) => each.id === id) ?? mode)} />
        </Modal>
      )}
    </header>
  );
}
