import { useContext } from "react";
import { useTranslation } from "react-i18next";
import type { CardView, FighterView, PixelFaceInfo, PixelView } from "../../api/schema";
import { useLocal } from "../../i18n";
import { TableContext } from "../../table/context";
import { Ability, Signs } from "./Ability";
import { Glyph } from "./art/Glyph";
import { Portrait } from "./art/Portrait";
import { Damage, Stats } from "./Stats";
import { isBanned, leaderOf, positionOf, printedSide, ROWS, statusesOf, usePixel } from "./usePixel";

const HAND_EVENTS = ["order", "operation", "spring"];

export function Face({ face, card }: { face: PixelFaceInfo; card?: CardView }) {
  return useContext(TableContext) ? <FaceAtTable face={face} card={card} /> : <Sides face={face} leads={false} />;
}

function FaceAtTable({ face, card }: { face: PixelFaceInfo; card?: CardView }) {
  const { view, scene, me } = usePixel();
  const event = card && scene?.line.event.card?.handle === card.handle ? scene.line.event : undefined;
  const position = positionOf(view, card?.handle);
  const fighter = position?.fighter.corpse ? undefined : position?.fighter;
  const leads = fighter?.leader ?? isCandidate(view, me, card);
  const reserved = view.seats.some(({ reserve }) => reserve.some((held) => card && held?.card?.handle === card.handle));
  const fromHand = reserved || HAND_EVENTS.includes(event?.type ?? "");
  const inUse = fromHand ? "hand" : fighter && !leads ? position?.row : undefined;
  return <Sides face={face} leads={leads} inUse={inUse} fighter={fighter} />;
}

interface SidesProps {
  face: PixelFaceInfo;
  leads: boolean;
  inUse?: string;
  fighter?: FighterView;
}

/** Both sides of a card. The side in use comes first, and the ability in use is marked. */
function Sides({ face, leads, inUse, fighter }: SidesProps) {
  const { t } = useTranslation("pixel");
  const local = useLocal();
  const hero = (
    <span key="hero" className="pt-face-side" data-face="hero">
      <Heading face={face} leader={false} main={!leads} fighter={fighter} />
      {ROWS.map((row) => (
        <span key={row} className="pt-power" data-row={row} data-in-use={inUse === row || undefined}>
          <Glyph name={row} />
          <span>
            <b className="pt-label">{t(`row.${row}`)}</b> {local(face[row]) ? <Ability text={face[row]} /> : "—"}{" "}
            <Signs text={face[row]} />
          </span>
        </span>
      ))}
      {local(face.hand) && (
        <span className="pt-power" data-row="hand" data-in-use={inUse === "hand" || undefined}>
          <Glyph name={face.hand_kind || "order"} />
          <span>
            <Ability text={face.hand} /> <Signs text={face.hand} />
          </span>
        </span>
      )}
    </span>
  );
  const leader = (
    <span key="leader" className="pt-face-side" data-face="leader">
      <Heading face={face} leader main={leads} fighter={fighter} />
      <span className="pt-power" data-row="leader">
        <Glyph name="crown" />
        <span>
          <b className="pt-label">{t("leader")}</b> <Ability text={face.leader_text} />{" "}
          <Signs text={face.leader_text} />
        </span>
      </span>
    </span>
  );
  return (
    <span className="pt-face">
      {leads ? [leader, hero] : [hero, leader]}
      {[...statusesOf(fighter).entries()].map(([index, { kind, text }]) => (
        <span key={index} className="pt-power" data-row="hand">
          <Glyph name={kind} />
          <span>
            <Ability text={text} />
          </span>
        </span>
      ))}
    </span>
  );
}

/** Whether a card that is not in a unit is being looked at as a leader. */
function isCandidate(view: PixelView, me: number, card?: CardView) {
  if (!view.draft) return view.phase === "leaders" && !leaderOf(view, me);
  const { leaders = [], heroes = [] } = view.draft.seats[me] ?? {};
  const holds = (pile: (CardView | null)[]) => pile.some((each) => each?.handle === card?.handle);
  return holds(leaders) || (view.draft.leader_pick && !holds(heroes));
}

interface HeadingProps {
  face: PixelFaceInfo;
  leader: boolean;
  /** Whether this is the side in use, which has the portrait. */
  main: boolean;
  fighter?: FighterView;
}

function Heading({ face, leader, main, fighter }: HeadingProps) {
  const { t } = useTranslation("pixel");
  const printed = printedSide(face, leader);
  return (
    <>
      <span className="pt-face-name">
        <span>{useLocal()(printed.name)}</span>
        {isBanned(face, leader) && <b className="pt-banned">{t("banned")}</b>}
        {!main && <Stats printed={printed} />}
      </span>
      {main && (
        <Portrait face={face} leader={leader}>
          <Stats printed={printed} now={fighter} />
          <Damage amount={fighter?.damage ?? 0} />
        </Portrait>
      )}
    </>
  );
}
