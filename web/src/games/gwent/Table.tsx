import type { GwentView } from "../../api/schema";
import { Log } from "../../table/parts/Log";
import { PromptBar } from "../../table/parts/PromptBar";
import { TableMenu } from "../../table/parts/TableMenu";
import { Hand } from "./Hand";
import { Mulligan } from "./Mulligan";
import { OPTION_KINDS, OptionPrompt } from "./OptionPrompt";
import { Piles } from "./Piles";
import { Player } from "./Player";
import { ResolvingCards } from "./ResolvingCards";
import { Row } from "./Row";
import { TURN_KINDS, TurnButtons } from "./TurnButtons";
import { seatOf, useGwent } from "./useGwent";

export function Table() {
  const { view, state, me, them, selection } = useGwent();
  const rows = [...view.row_names.keys()];
  const settled = state.view as GwentView;
  // A card's ability may ask something as a mulligan ends, and that needs the board.
  const isRedrawing = ({ phase, prompt }: GwentView) => phase === "mulligan" && (prompt?.kind ?? phase) === phase;
  const redrawing = state.choices.length > 0 && isRedrawing(settled) && isRedrawing(view);

  // A card stays in the hand, raised, until it is put somewhere: picking another instead is then one touch.
  const handBefore = seatOf(settled, me).hand;
  const raised = handBefore.find((card) => card?.handle === selection.picked);
  const staysInHand = view.playing.some((card) => card && card.handle === raised?.handle);
  const hand = staysInHand ? handBefore : seatOf(view, me).hand;
  const inOptionPrompt = selection.asked && OPTION_KINDS.includes(view.prompt?.kind ?? "");

  return (
    <div className="gw-table" data-rows={rows.length} data-redrawing={redrawing || undefined}>
      <Player seat={them} />
      <Hand seat={them} cards={seatOf(view, them).hand} />
      <Piles seat={them} />
      <div className="gw-board" data-drop-zone inert={redrawing}>
        <div className="gw-side" data-side="theirs" data-passed={seatOf(view, them).passed || undefined}>
          {rows.toReversed().map((index) => (
            <Row key={index} seat={them} index={index} />
          ))}
        </div>
        <div className="gw-side" data-side="mine" data-passed={seatOf(view, me).passed || undefined}>
          {rows.map((index) => (
            <Row key={index} seat={me} index={index} />
          ))}
        </div>
      </div>
      <ResolvingCards except={raised?.handle} />
      {redrawing ? (
        <Mulligan view={settled} />
      ) : (
        <>
          <PromptBar except={inOptionPrompt ? selection.buttons.map(({ kind }) => kind) : TURN_KINDS} />
          <Hand seat={me} cards={hand} />
          {inOptionPrompt && <OptionPrompt />}
        </>
      )}
      <Player seat={me} />
      <TurnButtons />
      <Piles seat={me} />
      <div className="gw-log table-log">
        <Log />
      </div>
      <TableMenu />
      <div className="gw-forecast-dock table-over-hand" data-forecast-dock />
    </div>
  );
}
