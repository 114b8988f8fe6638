import { TableContext, useTable } from "../../table/context";
import { Log } from "../../table/parts/Log";
import { PromptBar } from "../../table/parts/PromptBar";
import { Spot } from "../../table/parts/Spot";
import { TableMenu } from "../../table/parts/TableMenu";
import { Portrait } from "./art/Portrait";
import { Drafting } from "./Drafting";
import { Hand, HandCaption } from "./Hand";
import { LeaderChoice } from "./LeaderChoice";
import { HeldMenu, PromptBarMenu, TrapOffer } from "./Menus";
import { Piles } from "./Piles";
import { Player } from "./Player";
import { Reserve } from "./Reserve";
import { Round } from "./Round";
import { SignalButtons } from "./Signals";
import { Teams } from "./Teams";
import { TURN_KINDS, TurnButtons } from "./TurnButtons";
import { Unit } from "./Unit";
import { leaderOf, usePixel } from "./usePixel";
import { usePixelSelection } from "./usePixelSelection";

export function Table() {
  const table = useTable();
  const { view, state, me } = usePixel();
  const { selection, pickUp } = usePixelSelection();
  const choosing = view.phase === "leaders" && state.seat !== null && !leaderOf(view, me);
  return (
    <TableContext value={{ ...table, selection }}>
      <div
        className="pt-table"
        data-seats={view.seats.length}
        data-choosing={choosing || view.draft ? true : undefined}
      >
        {view.draft ? <Drafting draft={view.draft} /> : choosing ? <LeaderChoice /> : <Battle />}
        <PromptBar except={[...TURN_KINDS, "signal"]}>
          <PromptBarMenu />
          <SignalButtons />
        </PromptBar>
        <div className="pt-log table-log">
          <Log />
        </div>
        <TableMenu />
      </div>
      <HeldMenu pickUp={pickUp} />
    </TableContext>
  );
}

function Battle() {
  const { view, state } = usePixel();
  return (
    <>
      <div className="pt-ground" />
      <div className="pt-divider">
        <Resolving />
      </div>
      <Round />
      {view.seats.length > 2 ? <Teams /> : <TwoUnits />}
      <Hand />
      <HandCaption />
      <TrapOffer />
      {state.seat !== null && <TurnButtons />}
      <div className="pt-forecast-dock table-over-hand" data-forecast-dock />
    </>
  );
}

function TwoUnits() {
  const { me, them } = usePixel();
  return (
    <>
      <Player seat={them} />
      <Piles seat={them} />
      <Reserve seat={them} />
      <Unit seat={them} />
      <Player seat={me} />
      <Unit seat={me} />
      <Reserve seat={me} />
      <Piles seat={me} />
    </>
  );
}

/** Orders and sprung traps lie between the units while they work, so that their lines start somewhere. */
function Resolving() {
  const { view, pool, selection } = usePixel();
  return view.playing.map((card) => {
    const face = pool.cards[card.id];
    if (!face || card.handle === selection.picked) return null;
    return (
      <Spot key={card.handle} travels card={card} className="pt-resolving">
        <Portrait face={face} />
      </Spot>
    );
  });
}
