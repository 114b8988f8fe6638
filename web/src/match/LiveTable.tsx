import { Hints } from "../advice/Hints";
import type { Pool } from "../api/schema";
import type { GameModule } from "../catalog/gameModule";
import { useAction } from "../hooks/useAction";
import { PlayedTable } from "../table/PlayedTable";
import { hasCompany } from "../table/parts/ChatDrawer";
import type { MatchProps } from "./Match";
import { PlayersStrip } from "./PlayersStrip";
import { Result } from "./Result";
import { SocialPrompts } from "./SocialPrompts";
import { TakebackNotices } from "./TakebackNotices";
import { TryCardStrip } from "./TryCardStrip";

/** A match on the server: the table, with its players' strip, hints and result. */
export function LiveTable({ seat, sit, isManual, game, pool }: MatchProps & { game: GameModule; pool: Pool }) {
  const { api, playback, frame } = seat;
  const { settled, latest, social } = frame;
  const online = seat.status === "open";
  const live = { api, latest, social, action: useAction() };
  return (
    <PlayedTable
      {...{ api, game, pool, playback, frame, online, live }}
      isManual={isManual || social.is_restored}
      strip={
        <>
          {hasCompany(live) ? (
            <PlayersStrip live={live} receivedAt={frame.receivedAt} online={online} />
          ) : (
            <TryCardStrip table={latest.id} />
          )}
          <Hints live={live} />
        </>
      }
      notices={
        !latest.over && (
          <>
            <TakebackNotices live={live} />
            <SocialPrompts live={live} sit={sit} />
          </>
        )
      }
    >
      {settled.over && <Result live={live} />}
    </PlayedTable>
  );
}
