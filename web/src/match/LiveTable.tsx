import { Hints } from "../advice/Hints";
import type { TableApi } from "../api/http";
import type { Pool, SeatRequest } from "../api/schema";
import type { GameModule } from "../catalog/gameModule";
import { useAction } from "../hooks/useAction";
import { PlayedTable } from "../table/PlayedTable";
import type { Frame, Playback } from "../table/playback";
import { PlayersStrip } from "./PlayersStrip";
import { Result } from "./Result";
import { SocialPrompts } from "./SocialPrompts";
import { TryCardStrip } from "./TryCardStrip";

export interface LiveTableProps {
  api: TableApi;
  game: GameModule;
  pool: Pool;
  playback: Playback;
  frame: Frame;
  online: boolean;
  sit(seatRequest: SeatRequest): Promise<void>;
}

/** A match on the server: the table, with its players' strip, hints and result. */
export function LiveTable({ sit, ...table }: LiveTableProps) {
  const { api, frame, online } = table;
  const { settled, latest, social } = frame;
  const live = { api, latest, social, action: useAction() };
  const hasOtherPeople = latest.seat === null || social.seated.length > 1 || latest.clocks !== null;
  return (
    <PlayedTable
      {...table}
      live={live}
      strip={
        <>
          {hasOtherPeople && <PlayersStrip live={live} receivedAt={frame.receivedAt} online={online} />}
          {!hasOtherPeople && <TryCardStrip table={latest.id} />}
          <Hints live={live} />
        </>
      }
      notices={!latest.over && <SocialPrompts live={live} sit={sit} />}
    >
      {settled.over && <Result live={live} />}
    </PlayedTable>
  );
}
