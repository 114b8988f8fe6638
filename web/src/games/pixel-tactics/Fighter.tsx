import { useTranslation } from "react-i18next";
import type { FighterView } from "../../api/schema";
import { useLocal } from "../../i18n";
import { Spot } from "../../table/parts/Spot";
import { statusMarks } from "../../table/statuses";
import { Ability, Signs } from "./Ability";
import { Glyph } from "./art/Glyph";
import { Portrait, Tombstone } from "./art/Portrait";
import { CardName, SmallCard } from "./SmallCard";
import { Damage, LifeBar, Stats, Surcharge } from "./Stats";
import { positionOf, printedSide, type Row, statusesOf, usePixel } from "./usePixel";

const NO_ABILITIES = { en: "No abilities", ko: "" };

interface Props {
  fighter: FighterView;
  row: Row;
  place: string;
  slotName: string;
}

/** A hero, leader or corpse in its slot. */
export function Fighter({ fighter, row, place, slotName }: Props) {
  const { t } = useTranslation("pixel");
  const local = useLocal();
  const { pool, view, scene, selection } = usePixel();
  const face = pool.cards[fighter.id];
  if (!face) return null;

  const { handle, leader, corpse, spent, doomed, ranged, intercept, no_abilities } = fighter;
  const statuses = statusesOf(fighter);
  const printed = printedSide(face, leader);
  const name = local(printed.name);
  const ability = leader ? face.leader_text : face[row];
  const event = scene?.line.event;
  const [arriving] = selection.leadingTo({ handle });
  const facts = corpse
    ? [t("corpse")]
    : [
        leader && t("leader"),
        t("attack", { amount: fighter.attack }),
        t("life", { amount: fighter.life }),
        fighter.damage > 0 && t("damage", { amount: fighter.damage }),
        doomed && t("doomedInFull"),
        spent && t("spent"),
        ranged && t("ranged"),
        intercept && t("intercept"),
        no_abilities && t("noAbilities"),
        ...statuses.map(({ text }) => local(text)),
      ];
  const label = [name, slotName, ...facts].filter(Boolean).join(", ");
  return (
    <Spot
      travels
      card={fighter}
      place={place}
      className="pt-spot"
      label={label}
      aria-description={corpse || no_abilities ? undefined : local(ability)}
      data-event={event?.card?.handle === handle ? event.type : undefined}
      data-attacking={(event?.type === "attack" && event.source?.handle === handle) || undefined}
      data-arriving={arriving?.kind}
      data-acting={view.prompt?.card?.handle === handle || undefined}
    >
      {corpse ? (
        <span className="pt-corpse">
          <Tombstone />
          <b>{t("corpse")}</b>
          <span>{name}</span>
        </span>
      ) : (
        <SmallCard
          words={label}
          className="pt-fighter"
          data-leader={leader || undefined}
          data-spent={spent || undefined}
          data-doomed={doomed || undefined}
        >
          <CardName name={name}>{leader && <Glyph name="crown" />}</CardName>
          <Portrait face={face} leader={leader} />
          <span className="pt-badges">
            <Stats printed={printed} now={fighter} />
            <Damage amount={fighter.damage} />
            <span className="pt-traits">
              {ranged && <Glyph name="ranged" />}
              {intercept && <Glyph name="intercept" />}
            </span>
          </span>
          <span className="pt-tags">
            {doomed && <Tag glyph="skull" word={t("doomed")} />}
            {spent && <Tag glyph="spent" word={t("spent")} />}
            {statusMarks(statuses)
              // A bonus shows in the stat itself.
              .filter(({ kind }) => kind !== "bonus")
              .map(({ kind, count }) => (
                <span key={kind} data-status={kind}>
                  <Glyph name={kind} />
                  {count !== undefined && <span>{count}</span>}
                </span>
              ))}
          </span>
          <LifeBar fighter={fighter} />
          <span className="pt-text" data-row={leader ? "leader" : row}>
            <span>{no_abilities ? <b>{t("noAbilities")}</b> : <Ability text={ability} />}</span>
            <Signs text={no_abilities ? NO_ABILITIES : ability} />
          </span>
        </SmallCard>
      )}
      {arriving && (
        <span className="pt-aim">
          <Glyph name={arriving.kind === "target" ? "aim" : arriving.kind} />
        </span>
      )}
      {arriving?.kind === "attack" && <Surcharge place={place} />}
      <ExpectedResult fighter={fighter} />
    </Spot>
  );
}

function Tag({ glyph, word }: { glyph: string; word: string }) {
  return (
    <span data-tag={glyph}>
      <Glyph name={glyph} />
      <span>{word}</span>
    </span>
  );
}

/** What the step being pointed at would do to this card. */
function ExpectedResult({ fighter }: { fighter: FighterView }) {
  const { forecastView } = usePixel();
  const after = forecastView && positionOf(forecastView, fighter.handle)?.fighter;
  if (!after || fighter.corpse) return null;
  const change = after.corpse ? 0 : after.damage - fighter.damage;
  const lethal = after.corpse || after.doomed;
  if (!change && (!lethal || fighter.doomed)) return null;
  return (
    <span className="pt-expected" data-tone={change < 0 ? "help" : "harm"}>
      {change !== 0 && (change > 0 ? `−${change}` : `+${-change}`)}
      {lethal && <Glyph name="skull" />}
    </span>
  );
}
