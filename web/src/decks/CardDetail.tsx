import { useTranslation } from "react-i18next";
import type { AnyFace, GameModule } from "../catalog/gameModule";
import { useLocal } from "../i18n";
import { Modal } from "../ui/Modal";
import { RuleLink } from "../ui/RuleLink";
import { useBuilder } from "./context";
import { copiesOf } from "./counts";

interface Props {
  Face: GameModule["Face"];
  face: AnyFace;
  /** The game to whose rules each keyword links. */
  rulesOf?: string;
}

/** A card, large, with its keywords explained. */
export function CardDetail({ Face, face, rulesOf }: Props) {
  const local = useLocal();
  const keywords = new Map(face.keywords.map((keyword) => [keyword.name.en, keyword]));
  return (
    <div className="card-detail">
      <div>
        <Face face={face} />
      </div>
      {keywords.size > 0 && (
        <dl className={rulesOf ? undefined : "panel"}>
          {[...keywords].map(([key, { name, text, rule }]) => (
            <div key={key}>
              <dt>{local(name)}</dt>
              <dd>
                {local(text)} {rulesOf && rule && <RuleLink game={rulesOf} rule={rule} />}
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

export function CardDialog({ id, onClose }: { id: string; onClose(): void }) {
  const { t } = useTranslation("decks");
  const local = useLocal();
  const { Face, cards, draft, isOwn, add, remove } = useBuilder();
  const card = cards.get(id);
  if (!card) return null;
  const copies = copiesOf(draft.cards, id);
  return (
    <Modal title={local(card.face.name)} className="card-dialog" onClose={onClose}>
      <CardDetail Face={Face} face={card.face} rulesOf={draft.game} />
      {isOwn && (
        <div className="button-row">
          <button type="button" className="button" aria-disabled={!copies} onClick={() => remove(id)}>
            {t("removeOne")}
          </button>
          <b role="status">
            {copies} / {card.most}
          </b>
          <button type="button" className="button primary" aria-disabled={copies >= card.most} onClick={() => add(id)}>
            {t("addOne")}
          </button>
        </div>
      )}
    </Modal>
  );
}
