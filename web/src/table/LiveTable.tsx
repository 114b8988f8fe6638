import { Hints } from "../advice/Hints";
import type { TableApi } from "../api/http";
import type { Pool, Sitting } from "../api/schema";
import type { GameModule } from "../games/module";
import { useAction } from "../useAction";
import { TrialStrip } from "../workshop/TrialStrip";
import { CompanyStrip } from "./company/CompanyStrip";
import { Offers } from "./company/Offers";
import { Result } from "./overlays/Result";
import { PlayedTable } from "./PlayedTable";
import type { Frame, Playback } from "./playback";

export interface LiveTableProps {
  api: TableApi;
  game: GameModule;
  pool: Pool;
  playback: Playback;
  frame: Frame;
  online: boolean;
  sit(sitting: Sitting): Promise<void>;
}

/** A match that the server keeps: its table, its company and its result. */
export function LiveTable({ sit, ...table }: LiveTableProps) {
  const { api, frame, online } = table;
  const { settled, latest, company } = frame;
  const live = { api, latest, company, action: useAction() };
  const inCompany = latest.seat === null || company.seated.length > 1 || latest.clocks !== null;
  return (
    <PlayedTable
      {...table}
      live={live}
      strip={
        <>
          {inCompany && <CompanyStrip live={live} receivedAt={frame.receivedAt} online={online} />}
          {!inCompany && <TrialStrip table={latest.id} />}
          <Hints live={live} />
        </>
      }
      notices={!latest.over && <Offers live={live} sit={sit} />}
    >
      {settled.over && <Result live={live} />}
    </PlayedTable>
  );
}
