import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { problemOf } from "../api/http";
import type { Problem } from "../api/schema";
import { changeBuiltDecks } from "../packs/api";
import { keptPack } from "../packs/kept";
import { Check } from "../ui/Check";
import { ProblemText } from "../ui/ProblemText";
import { useBench } from "./context";
import { describeDeck, keptDeck } from "./kept";
import type { useDraft } from "./useDraft";

/** That the deck's pack has gone; or, if the pack is this browser's, whether the deck belongs to it. */
export function PackNote({ drafting: { change, saving } }: { drafting: ReturnType<typeof useDraft> }) {
  const { t } = useTranslation("decks");
  const { draft, check, isOwn } = useBench();
  const { key } = saving;
  if (check.pack_is_gone) {
    return (
      <div className="deck-failure" data-pack-gone>
        <p className="problem" role="alert">
          {t(isOwn ? "packGoneHint" : "packGoneShared")}
        </p>
        {isOwn && (
          <button type="button" className="button small" onClick={() => change({ pack: null, alone: false })}>
            {t("useBuiltIn")}
          </button>
        )}
      </div>
    );
  }
  if (!key || !draft.pack || !keptPack(draft.pack)) return null;
  return <Belonging key={draft.pack} id={key.id} token={key.token} pack={draft.pack} isSaved={!saving.unsaved} />;
}

function Belonging({ id, token, pack, isSaved }: { id: string; token: string; pack: string; isSaved: boolean }) {
  const { t } = useTranslation(["decks", "shell"]);
  const [belongs, setBelongs] = useState(!keptDeck(id)?.heldBack);
  /** What the server was last told. It is told one thing at a time, so that the last choice stands. */
  const [told, setTold] = useState<{ belongs?: boolean; isBusy?: boolean; problem?: Problem }>({});

  useEffect(() => {
    const owned = keptPack(pack);
    if (!owned || !isSaved || told.isBusy || told.belongs === belongs) return;
    setTold({ isBusy: true });
    changeBuiltDecks(owned, belongs ? { add: [{ id, token }] } : { remove: [id] }).then(
      () => setTold({ belongs }),
      (error) => setTold({ belongs, problem: problemOf(error) }),
    );
  }, [id, token, pack, isSaved, belongs, told]);

  return (
    <div className="deck-belonging" data-told={told.belongs === belongs}>
      <Check
        name="in-pack"
        label={t("inPack", { pack: keptPack(pack)?.name || t("shell:cards.untitled") })}
        checked={belongs}
        onChange={(checked) => {
          describeDeck(id, { heldBack: !checked });
          setBelongs(checked);
        }}
      />
      <ProblemText problem={told.problem} />
    </div>
  );
}
