import { MotionConfig } from "motion/react";
import { type ReactNode, useEffect } from "react";
import type { MoveApi } from "../api/http";
import type { Pool } from "../api/schema";
import type { GameModule } from "../catalog/gameModule";
import { tempoNow, useTempo } from "../storage/settings";
import { type Live, TableContext } from "./context";
import { durationOf } from "./eventDuration";
import { Announcer } from "./overlays/Announcer";
import { ChoiceMenu } from "./overlays/ChoiceMenu";
import { Effects } from "./overlays/Effects";
import { ForecastTip } from "./overlays/ForecastTip";
import { Inspector } from "./overlays/Inspector";
import { LookedAt } from "./overlays/LookedAt";
import { Notices } from "./overlays/Notices";
import { Picker } from "./overlays/Picker";
import { SceneBanners } from "./overlays/SceneBanners";
import { Spotlight } from "./overlays/Spotlight";
import type { Frame, Playback } from "./playback";
import { useSounds } from "./sound/useSounds";
import { useAutoChoice } from "./useAutoChoice";
import { useBegunMove, useWatchingTime } from "./useClockNotes";
import { useDragging } from "./useDragging";
import { useKeyboard } from "./useKeyboard";
import { useSelection } from "./useSelection";
import { useTurnInTitle } from "./useTurnInTitle";
import "./table.css";
import "./strip.css";
import "./overlays/overlays.css";
import "./phone.css";

const TRAVEL_SECONDS = 0.38;

interface Props {
  api: MoveApi;
  game: GameModule;
  pool: Pool;
  playback: Playback;
  frame: Frame;
  online: boolean;
  /** Null in a lesson, where the learner makes even the choices that need no thought. */
  live: Live | null;
  /** For a puzzle or a retry, which has no `live` and is no lesson. */
  practice?: boolean;
  /** Whether the player has come back to this question on purpose, so that the table must not answer it. */
  isManual?: boolean;
  strip?: ReactNode;
  notices?: ReactNode;
  children?: ReactNode;
}

/** A game's own table, with everything that making moves needs laid over it. */
export function PlayedTable(props: Props) {
  const { api, game, pool, playback, frame, online, live, practice, isManual, strip, notices, children } = props;
  const { settled: state, scene, log, social } = frame;
  const tempo = useTempo();
  const selection = useSelection(api, game, playback, frame);
  const view = selection.draft.preview?.view ?? scene?.view ?? state.view;
  const automatic = useAutoChoice(game, view, selection, online && Boolean(live || practice) && !isManual);
  const myMove = selection.asked && !automatic;
  useKeyboard(selection);
  useDragging(selection);
  useTurnInTitle(myMove);
  useSounds(log, frame.latest);

  useEffect(() => {
    playback.duration = ({ line: { event } }) => durationOf(game, event, event.seat === state.seat) * tempoNow();
    playback.resume();
    return () => playback.pause();
  }, [playback, game, state.seat]);
  useWatchingTime(live, playback);
  useBegunMove(live, game, selection.draft, online);

  const table = { game, state, view, me: state.seat ?? 0, pool, scene, log, selection, automatic, skip: playback.skip };
  const status = myMove && !selection.busy ? "asked" : state.over ? "over" : "waiting";
  return (
    <TableContext
      value={{
        ...table,
        names: social.names,
        live,
        lesson: !live && !practice,
        practice,
        isOwnSeat: state.seat !== null,
      }}
    >
      <MotionConfig reducedMotion="user" transition={{ duration: TRAVEL_SECONDS * tempo, ease: [0.3, 0, 0.2, 1] }}>
        {strip}
        <main className="table-page" data-status={status} data-phase={view.phase} data-decision={state.decision}>
          <Announcer />
          <game.Table />
          <Picker />
          <LookedAt />
          {!game.drawsChoiceMenu && <ChoiceMenu />}
          <ForecastTip />
          <Effects />
          <Spotlight />
          <SceneBanners />
          {children}
          <Notices online={online}>{notices}</Notices>
          <Inspector />
        </main>
      </MotionConfig>
    </TableContext>
  );
}
