import { useState } from "react";
import { useTranslation } from "react-i18next";
import { call } from "../api/http";
import type { DeckDraft, PrintedFile, PrintRequest } from "../api/schema";
import { useAction } from "../hooks/useAction";
import { LANGUAGES, useLanguage, useLocal } from "../i18n";
import { setting } from "../storage/settings";
import { Checkbox } from "../ui/Checkbox";
import { download } from "../ui/download";
import { OWN_NAMES } from "../ui/LanguageSwitch";
import { Modal } from "../ui/Modal";
import { ProblemText } from "../ui/ProblemText";
import { RadioGroup } from "../ui/RadioGroup";
import "./print.css";

const PAPERS = ["a4", "letter"] as const;
const BACKS = ["none", "long-edge", "short-edge"] as const;
/** The regions that use US Letter. A language with no region gets A4. */
const LETTER_LOCALE = /-(US|CA|MX|PH|PR|BZ|CL|CO|CR|GT|NI|PA|SV|VE)\b/i;

const usePaper = setting("paper", PAPERS, LETTER_LOCALE.test(navigator.language) ? "letter" : "a4");

export interface Printed {
  /** A deck; with no `cards`, one of each card of its pack. */
  what: DeckDraft;
  /** Awaited first, so that changes can be saved. */
  before?(): Promise<unknown>;
}

export function PrintDialog({ what, before, onClose }: Printed & { onClose(): void }) {
  const { t } = useTranslation("print");
  const local = useLocal();
  const paper = usePaper();
  const [language, setLanguage] = useState(useLanguage.getState());
  const [cardsOnly, setCardsOnly] = useState(false);
  const [backs, setBacks] = useState<(typeof BACKS)[number]>("none");
  const [made, setMade] = useState<Omit<PrintedFile, "pdf">>();
  const { run, busy, problem } = useAction();

  async function make() {
    setMade(undefined);
    await before?.();
    const request: PrintRequest = {
      ...what,
      paper,
      language,
      cards_only: cardsOnly,
      backs: backs === "none" ? null : backs,
    };
    const { pdf, ...report } = await call<PrintedFile>("/client/print", null, request);
    const bytes = Uint8Array.from(atob(pdf), (byte) => byte.charCodeAt(0));
    download(new Blob([bytes], { type: "application/pdf" }), `${what.name || what.game}.pdf`);
    setMade(report);
  }

  return (
    <Modal title={t("title")} className="print-dialog" onClose={onClose}>
      <div className="form">
        <p className="hint">{t("hint")}</p>
        <RadioGroup
          legend={t("paper")}
          values={PAPERS}
          value={paper}
          label={(each) => t(`papers.${each}`)}
          onChange={(each) => usePaper.setState(each)}
        />
        <RadioGroup
          legend={t("language")}
          values={LANGUAGES}
          value={language}
          label={(each) => OWN_NAMES[each]}
          onChange={(each) => setLanguage(each)}
        />
        <RadioGroup
          legend={t("backs")}
          values={BACKS}
          value={backs}
          label={(each) => t(`edges.${each}`)}
          onChange={(each) => setBacks(each)}
        />
        {backs !== "none" && <p className="hint">{t(`flip.${backs}`)}</p>}
        <Checkbox name="cards-only" label={t("cardsOnly")} checked={cardsOnly} onChange={setCardsOnly} />
        <ProblemText game={what.game} problem={problem} />
        <button type="button" className="button primary" data-make aria-disabled={busy} onClick={() => run(make)}>
          {t(busy ? "making" : "make")}
        </button>
        <div role="status">
          {made && <p>{t("made", { cards: made.cards, pages: made.pages })}</p>}
          {!!made?.warnings.length && (
            <p className="problem">
              <b>{t("warnings")}</b>
              {`\n${made.warnings.map(local).join("\n")}`}
            </p>
          )}
        </div>
      </div>
    </Modal>
  );
}
