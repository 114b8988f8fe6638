import { useTranslation } from "react-i18next";
import type { AnyFace, GameModule } from "../catalog/gameModule";
import { useLocal } from "../i18n";
import { Modal } from "../ui/Modal";
import { RuleLink } from "../ui/RuleLink";
import { useBuilder } from "./context";
import { copiesOf } from "./counts";

/** A face shows neither its second faction nor its set. */
const TOLD_FACETS = ["faction", "set"];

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
  const { Face, catalogue, cards, draft, isOwn, add, remove } = useBuilder();
  const card = cards.get(id);
  if (!card) return null;
  const copies = copiesOf(draft.cards, id);
  const facts = catalogue.facets
    .filter(({ key }) => TOLD_FACETS.includes(key) && card.facets[key]?.length)
    .map(
      ({ key, label, values }) =>
        `${local(label)}: ${card.facets[key]?.map((value) => local(values[value] ?? { en: value, ko: value })).join(", ")}`,
    );
  return (
    <Modal title={local(card.face.name)} className="card-dialog" onClose={onClose}>
      <CardDetail Face={Face} face={card.face} rulesOf={draft.game} />
      {facts.length > 0 && <p className="hint">{facts.join(" · ")}</p>}
      {card.is_set_aside && <p className="problem">{t("setAsideHint")}</p>}
      {isOwn && !card.is_set_aside && (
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
