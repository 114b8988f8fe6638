import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { ApiError } from "../api/http";
import type { Problem } from "../api/schema";
import { CardDetail } from "../decks/CardDetail";
import { MeasureButton } from "../lab/MeasureButton";
import { tryCard } from "../packs/api";
import { amendSeat } from "../seats";
import { Emblem } from "../ui/Emblem";
import { ProblemText } from "../ui/ProblemText";
import { useAction } from "../useAction";
import { packPage } from "./api";
import { useShop } from "./context";
import type { Card } from "./openPack";
import { type Proof, savedIndex } from "./useChecks";

interface Props {
  card: Card;
  proof?: Proof;
  problem?: Problem;
  /** What stands right under the card. */
  children: ReactNode;
}

const pictureKey = (name: string) => name.normalize().trim().replaceAll("\\", "/").replace(/^\.\//, "").toLowerCase();

export function CardPreview({ card, proof, problem, children }: Props) {
  const { t } = useTranslation("workshop");
  const { pack, Face } = useShop();
  const pictures = useStore(pack.store, (state) => state.pictures);
  const trying = useAction();
  const wanted = pictureKey(card.row.picture ?? "");
  const [, picture = ""] = Object.entries(pictures).find(([name]) => pictureKey(name) === wanted) ?? [];
  const isSound = proof?.faults.length === 0;

  async function tryIt() {
    await pack.saved();
    const { failure } = pack.saver.store.getState();
    if (failure) throw new ApiError(failure.status ?? 0, failure.problem);
    const row = savedIndex(pack, card.key);
    const { id, note } = await tryCard(pack.id, { row });
    amendSeat(id, { trial: { note, back: packPage(pack.id, row) } });
    return id;
  }

  return (
    <section className="card-preview" aria-label={t("preview")}>
      <div className="preview-buttons">
        <button
          type="button"
          className="button primary"
          data-try
          aria-disabled={!isSound || trying.busy}
          onClick={() => isSound && trying.enter(tryIt)}
        >
          <Emblem icon="card-play" />
          {t("tryIt")}
        </button>
        <MeasureButton terms={{ game: pack.game, pack: pack.id }} card={card.row} usable={isSound}>
          <Emblem icon="scales" />
          {t("measureCard")}
        </MeasureButton>
        <ProblemText game={pack.game} problem={trying.problem ?? problem} />
      </div>
      <div className="preview-scroll">
        {proof && <CardDetail Face={Face} face={{ ...proof.face, picture }} />}
        {children}
        {proof && !isSound && <p className="hint">{t("mendFirst")}</p>}
      </div>
    </section>
  );
}
