import { Fragment } from "react";
import { useTranslation } from "react-i18next";
import type { GwentCardView, GwentFaceInfo } from "../../api/schema";
import { useLocal } from "../../i18n";
import { isBoundToRows, useFacts } from "./marks";

const NO_BREAK_SPACE = "\u00a0";

/** The lower half of a large card: what it is, its text, and what has happened to this copy. */
export function CardText({ face, card }: { face: GwentFaceInfo; card?: GwentCardView }) {
  const { t } = useTranslation("gwent");
  const local = useLocal();
  const keywords = face.keywords.map(({ name }) => local(name));
  const kinds = face.tag_names.length ? face.tag_names.map(local) : [t(`type.${face.type}`, face.type)];
  const factions = [face.faction, face.second_faction].flatMap((each) => (each ? t(`faction.${each}`, each) : []));
  const rows = isBoundToRows(face) ? face.rows?.map((row) => t(`row.${row}`, row)).join(" · ") : t("anyRow");
  return (
    <span className="gw-card-text">
      <span className="gw-kinds">
        <span>{[factions.join(" / "), ...kinds].join(" · ")}</span>
        {!!face.provisions && (
          <b>
            {t("provisions")} {face.type === "leader" && "+"}
            {face.provisions}
          </b>
        )}
        {!!face.rows?.length && <b>{rows}</b>}
      </span>
      <span className="gw-text">
        {[...local(face.text).split("\n").entries()].map(([index, line]) => (
          <Ability key={index} line={line} keywords={keywords} />
        ))}
        {[...(card?.modifiers ?? []).entries()].map(([index, { text }]) => (
          <span key={`given ${index}`} className="gw-given">
            <Ability line={local(text)} keywords={keywords} />
          </span>
        ))}
        {face.flavor && <i>{face.flavor}</i>}
      </span>
      {card && <Facts face={face} card={card} />}
      {face.rows && (
        <span className="gw-grade">
          {t(`color.${face.color}`, face.color)} · {t(`rarity.${face.rarity}`, face.rarity)}
        </span>
      )}
    </span>
  );
}

function Facts({ face, card }: { face: GwentFaceInfo; card: GwentCardView }) {
  const printed = useLocal()(face.text).split(/\.\s*/);
  // Each infusion has a line of its own.
  const statuses = { ...card.statuses, infused: 0 };
  const facts = useFacts()(face, { ...card, statuses }).filter((fact) => !printed.includes(fact));
  return facts.length > 0 && <span className="gw-facts">{facts.join(" · ")}</span>;
}

/** Sets in bold what comes before a sentence's colon, such as "Deploy (Melee)", and a keyword that stands alone. */
function Ability({ line, keywords }: { line: string; keywords: string[] }) {
  return (
    <span>
      {[...line.split(/(?<=\.)(?= )/).entries()].map(([index, sentence]) => {
        const alone = keywords.includes(sentence.replace(/[\d.]/g, "").trim());
        const lead = alone ? sentence : (/^[^:]{1,30}:/.exec(sentence)?.[0] ?? "");
        return (
          <Fragment key={index}>
            <b>{lead}</b>
            {sentence.slice(lead.length).replace(/ (?=\d+\.$)/, NO_BREAK_SPACE)}
          </Fragment>
        );
      })}
    </span>
  );
}
