import { useEffect } from "react";
import { TableContext, useTable } from "../../table/context";
import { Log } from "../../table/parts/Log";
import { TableMenu } from "../../table/parts/TableMenu";
import { Board } from "./Board";
import { Controls } from "./Controls";
import { Hand } from "./Hand";
import { Mat } from "./Mat";
import { Prompt } from "./Prompt";
import { releaseHold, useHasHumanOpponent } from "./responding";
import { SpecialCutIn } from "./SpecialCutIn";
import { TurnTrack } from "./TurnTrack";
import { useBridgedSelection } from "./useBridgedSelection";

export function Table() {
  const table = useTable();
  const { selection, bridging } = useBridgedSelection();
  const them = 1 - table.me;
  const facesPerson = table.state.players[them] === "human";
  useEffect(() => {
    useHasHumanOpponent.setState(facesPerson);
    return releaseHold;
  }, [facesPerson]);

  return (
    <TableContext value={{ ...table, selection }}>
      <div className="op-table">
        <TurnTrack />
        <Mat seat={them} />
        <Mat seat={table.me} />
        <Board />
        <Hand />
        <Prompt bridging={bridging} />
        <Controls />
        <div className="op-log table-log">
          <Log />
        </div>
        <TableMenu />
        <div className="op-forecast-dock table-over-hand" data-forecast-dock />
        <SpecialCutIn />
      </div>
    </TableContext>
  );
}
