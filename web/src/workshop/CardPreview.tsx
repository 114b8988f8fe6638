import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { ApiError } from "../api/http";
import type { Problem } from "../api/schema";
import { tryCard } from "../collection/packApi";
import { CardDetail } from "../decks/CardDetail";
import { useAction } from "../hooks/useAction";
import { MeasureButton } from "../lab/MeasureButton";
import { updateSeat } from "../storage/seats";
import { Emblem } from "../ui/Emblem";
import { ProblemText } from "../ui/ProblemText";
import { packPage } from "./api";
import { useWorkshop } from "./context";
import type { Card } from "./openPack";
import { type CardCheck, savedIndex } from "./useChecks";

interface Props {
  card: Card;
  cardCheck?: CardCheck;
  problem?: Problem;
  /** What stands right under the card. */
  children: ReactNode;
}

const pictureKey = (name: string) => name.normalize().trim().replaceAll("\\", "/").replace(/^\.\//, "").toLowerCase();

export function CardPreview({ card, cardCheck, problem, children }: Props) {
  const { t } = useTranslation("workshop");
  const { pack, Face } = useWorkshop();
  const pictures = useStore(pack.store, (state) => state.pictures);
  const trying = useAction();
  const wanted = pictureKey(card.row.picture ?? "");
  const [, picture = ""] = Object.entries(pictures).find(([name]) => pictureKey(name) === wanted) ?? [];
  const isValid = cardCheck?.faults.length === 0;

  async function tryIt() {
    await pack.saved();
    const { failure } = pack.saver.store.getState();
    if (failure) throw new ApiError(failure.status ?? 0, failure.problem);
    const row = savedIndex(pack, card.key);
    const { id, note } = await tryCard(pack.id, { row });
    updateSeat(id, { trial: { note, back: packPage(pack.id, row) } });
    return id;
  }

  return (
    <section className="card-preview" aria-label={t("preview")}>
      <div className="preview-buttons">
        <button
          type="button"
          className="button primary"
          data-try
          aria-disabled={!isValid || trying.busy}
          onClick={() => isValid && trying.enter(tryIt)}
        >
          <Emblem icon="card-play" />
          {t("tryIt")}
        </button>
        <MeasureButton terms={{ game: pack.game, pack: pack.id }} card={card.row} usable={isValid}>
          <Emblem icon="scales" />
          {t("measureCard")}
        </MeasureButton>
        <ProblemText game={pack.game} problem={trying.problem ?? problem} />
      </div>
      <div className="preview-scroll">
        {cardCheck && <CardDetail Face={Face} face={{ ...cardCheck.face, picture }} />}
        {children}
        {cardCheck && !isValid && <p className="hint">{t("mendFirst")}</p>}
      </div>
    </section>
  );
}
