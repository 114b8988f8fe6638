import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { problemOf } from "../api/http";
import type { Problem } from "../api/schema";
import { ownDeck, updateOwnDeck } from "../collection/ownDecks";
import { ownPack } from "../collection/ownPacks";
import { changeBuiltDecks } from "../collection/packApi";
import { Checkbox } from "../ui/Checkbox";
import { ProblemText } from "../ui/ProblemText";
import { useBuilder } from "./context";
import type { useDraft } from "./useDraft";

/** Says that the deck's pack was deleted or, for this browser's own pack, asks whether the deck is part of it. */
export function PackNote({ drafting: { change, saving } }: { drafting: ReturnType<typeof useDraft> }) {
  const { t } = useTranslation("decks");
  const { draft, check, isOwn } = useBuilder();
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
  if (!key || !draft.pack || !ownPack(draft.pack)) return null;
  return <PackMembership key={draft.pack} id={key.id} token={key.token} pack={draft.pack} isSaved={!saving.unsaved} />;
}

function PackMembership({ id, token, pack, isSaved }: { id: string; token: string; pack: string; isSaved: boolean }) {
  const { t } = useTranslation(["decks", "shell"]);
  const [belongs, setBelongs] = useState(ownDeck(id)?.inPack ?? false);
  /** What the server was last told. It is told one thing at a time, so that the last choice stands. */
  const [told, setTold] = useState<{ belongs?: boolean; isBusy?: boolean; problem?: Problem }>({});

  useEffect(() => {
    const owned = ownPack(pack);
    if (!owned || !isSaved || told.isBusy || told.belongs === belongs) return;
    setTold({ isBusy: true });
    changeBuiltDecks(owned, belongs ? { add: [{ id, token }] } : { remove: [id] }).then(
      () => setTold({ belongs }),
      (error) => setTold({ belongs, problem: problemOf(error) }),
    );
  }, [id, token, pack, isSaved, belongs, told]);

  return (
    <div className="deck-membership" data-told={told.belongs === belongs}>
      <Checkbox
        name="in-pack"
        label={t("inPack", { pack: ownPack(pack)?.name || t("shell:cards.untitled") })}
        checked={belongs}
        onChange={(checked) => {
          updateOwnDeck(id, { inPack: checked });
          setBelongs(checked);
        }}
      />
      <ProblemText problem={told.problem} />
    </div>
  );
}
