import { type FormEvent, useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { ApiError } from "../api/http";
import type { KeywordProof, PackKeyword } from "../api/schema";
import { useAction } from "../hooks/useAction";
import { useFetched } from "../hooks/useFetched";
import { LANGUAGES, useLocal } from "../i18n";
import { Modal } from "../ui/Modal";
import { ProblemText } from "../ui/ProblemText";
import { checkKeywords } from "./api";
import { useWorkshop } from "./context";

const KINDS = ["ability", "condition", "trigger"] as const;
const BLANK: PackKeyword = { en: "", ko: "", kind: "ability", means: "" };
const LONGEST_NAME = 30;
const LONGEST_MEANING = 400;

const keywordsOf = (proofs: KeywordProof[]) => proofs.map(({ keyword }) => keyword);

/** The keywords that the pack defines, and a form for another. */
export function PackKeywords({ onClose }: { onClose(): void }) {
  const { t } = useTranslation(["workshop", "decks"]);
  const local = useLocal();
  const { pack } = useWorkshop();
  const stored = useStore(pack.saver.store, ({ key }) => key);
  const {
    value: fresh,
    stale: proofs,
    problem,
  } = useFetched(useCallback(() => checkKeywords({ pack: stored.id }), [stored]));
  const adding = useAction();
  const [typed, setTyped] = useState(BLANK);

  async function add() {
    const checked = await checkKeywords({ pack: pack.id, added: typed });
    const fault = checked.at(-1)?.fault;
    if (fault) throw new ApiError(0, { message: fault.en, text: fault, rule: null });
    pack.setKeywords(keywordsOf(checked));
    // The notice of a failed save is behind this dialog.
    if (await pack.saved()) setTyped(BLANK);
    else onClose();
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    adding.run(add);
  }

  return (
    <Modal title={t("keywords.title")} className="pack-files pack-keywords" onClose={onClose}>
      <p className="hint">{t("keywords.hint")}</p>
      <ProblemText problem={problem} />
      {proofs?.length === 0 && <p>{t("keywords.none")}</p>}
      <ul>
        {proofs?.map(({ keyword, meaning, fault }) => (
          <li key={keyword.en}>
            <div>
              <b>{local(keyword)}</b>
              {keyword.means.includes("{n}") && " 1"}{" "}
              <small className="hint">{t(`keywords.kinds.${keyword.kind}`)}</small>
              {fault ? <p className="problem">{local(fault)}</p> : meaning && <p>{local(meaning)}</p>}
            </div>
            <button
              type="button"
              className="button small"
              aria-label={`${t("decks:tool.delete")}: ${local(keyword)}`}
              // An outdated list would drop the keyword that has just been added.
              disabled={!fresh || adding.busy}
              onClick={() => {
                pack.removeKeyword(local(keyword), keyword, keywordsOf(proofs));
                // The notice that offers Undo is behind this dialog.
                onClose();
              }}
            >
              {t("decks:tool.delete")}
            </button>
          </li>
        ))}
      </ul>
      <h3>{t("keywords.new")}</h3>
      <form onSubmit={submit}>
        {LANGUAGES.map((language) => (
          <label key={language} className="field">
            <span>{t(`keywords.${language}`)}</span>
            <input
              type="text"
              name={`keyword_${language}`}
              autoComplete="off"
              required={!typed.en && !typed.ko}
              maxLength={LONGEST_NAME}
              value={typed[language]}
              onChange={({ target }) => setTyped({ ...typed, [language]: target.value })}
            />
          </label>
        ))}
        <label className="field">
          <span>{t("keywords.kind")}</span>
          <select
            name="keyword_kind"
            value={typed.kind}
            onChange={({ target }) => setTyped({ ...typed, kind: KINDS[target.selectedIndex] ?? "ability" })}
          >
            {KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {t(`keywords.kinds.${kind}`)}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          <span>{t("keywords.means")}</span>
          <input
            type="text"
            name="keyword_means"
            autoComplete="off"
            maxLength={LONGEST_MEANING}
            placeholder={t(`keywords.like.${typed.kind}`)}
            value={typed.means}
            onChange={({ target }) => setTyped({ ...typed, means: target.value })}
          />
        </label>
        <p className="hint">{t("keywords.meansHint")}</p>
        <ProblemText problem={adding.problem} />
        <button type="submit" className="button primary" aria-disabled={adding.busy}>
          {t("keywords.add")}
        </button>
      </form>
    </Modal>
  );
}
