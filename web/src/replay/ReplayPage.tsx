import { MotionConfig } from "motion/react";
import { useCallback, useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { Review } from "../advice/Review";
import { tableApi } from "../api/http";
import type { RenderedReplay, TableState } from "../api/schema";
import type { AnyView, GameModule } from "../catalog/gameModule";
import { useGameModule } from "../catalog/useGameModule";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { savedSeat } from "../storage/seats";
import { TableContext } from "../table/context";
import { Announcer } from "../table/overlays/Announcer";
import { Inspector } from "../table/overlays/Inspector";
import { Playback } from "../table/playback";
import { useSelection } from "../table/useSelection";
import { MessagePage } from "../ui/MessagePage";
import { OfflinePage } from "../ui/OfflinePage";
import { fetchReplay, viewsOf, withAllShown } from "./frames";
import { OtherHands } from "./OtherHands";
import { type ReplayPosition, ReplayStrip } from "./ReplayStrip";
import "../table/table.css";
import "../table/strip.css";
import "../table/overlays/overlays.css";
import "../table/phone.css";
import "./replay.css";

export default function ReplayPage({ id }: { id: string }) {
  const { t } = useTranslation();
  const local = useLocal();
  const { value: replay, problem } = useFetched(useCallback(() => fetchReplay(id), [id]));
  useEffect(() => {
    document.title = `${t("replay.title")} · ${t("name")}`;
  }, [t]);
  if (problem) return <MessagePage message={local(problem.text)} />;
  return replay ? <ReplayPlayer id={id} replay={replay} /> : <MessagePage busy message={t("replay.loading")} />;
}

function ReplayPlayer({ id, replay }: { id: string; replay: RenderedReplay }) {
  const { t } = useTranslation();
  const { value: game, problem } = useGameModule(replay.game);
  if (problem) return <OfflinePage />;
  if (game === null) return <MessagePage message={t("problem.noGame", { game: replay.game })} />;
  return game ? (
    <ReplayTable id={id} replay={replay} game={game} />
  ) : (
    <MessagePage busy message={t("replay.loading")} />
  );
}

/** The game's own table, showing one frame, with nothing to choose. */
function ReplayTable({ id, replay, game }: { id: string; replay: RenderedReplay; game: GameModule }) {
  const { t } = useTranslation();
  const { players, teams, names, pool, frames } = replay;
  const query = new URLSearchParams(location.search);
  const opensOnReview = query.has("review");
  // A retry comes back to the seat and the position that it began from.
  const askedSeat = [...players.keys()].find((each) => String(each) === query.get("seat"));
  const askedFrame = frames.findLastIndex(({ actions }) => actions <= Number(query.get("at")));
  const [position, setPosition] = useState<ReplayPosition>({
    frame: query.has("at") ? Math.max(0, askedFrame) : 0,
    seat: askedSeat ?? savedSeat(id)?.seat ?? Math.max(0, players.indexOf("human")),
    showsAll: !opensOnReview,
    reviews: opensOnReview,
  });
  const { frame, seat, showsAll } = position;
  const views = useMemo(() => viewsOf(replay), [replay]);
  const state = useMemo((): TableState => {
    const now = views[frame] ?? [];
    const view = showsAll ? withAllShown(now, seat) : (now[seat] as AnyView);
    const idle = { started: true, over: true, decision: 0, actions: [], choices: [], clocks: null };
    return { id, game: replay.game, seat, players, teams, view, ...idle };
  }, [id, replay.game, players, teams, views, frame, seat, showsAll]);
  const log = useMemo(
    () => frames.slice(0, frame + 1).flatMap(({ lines }) => lines[seat] ?? []),
    [frames, frame, seat],
  );
  const [{ api, playback }] = useState(() => ({
    api: { ...tableApi(id, null), answer: async () => null },
    playback: new Playback(),
  }));
  const selection = useSelection(api, game, playback, { latest: state, settled: state, scene: null });

  const end = views.at(-1)?.[seat];
  const saved = savedSeat(id);
  const isOwnSeat = saved?.seat === seat && !saved.shared;
  const table = { game, state, view: state.view, me: seat, pool, log, names, selection, isOwnSeat };
  return (
    <TableContext value={{ ...table, scene: null, live: null, automatic: false, skip: playback.skip }}>
      <MotionConfig reducedMotion="user" transition={{ duration: 0.25 }}>
        <ReplayStrip replay={replay} position={position} onChange={setPosition} />
        {showsAll && <OtherHands />}
        {position.reviews && (
          <Review
            key={seat}
            replay={replay}
            winners={end?.over ? end.winners : null}
            frame={frame}
            onFrame={(frame) => setPosition({ ...position, frame })}
          />
        )}
        <main className="table-page" data-status="replay" data-phase={state.view.phase} data-frame={frame}>
          <game.Table />
          {replay.differs && (
            <div className="notices">
              <div className="panel">
                <p className="problem" role="alert">
                  {t("replay.differs")}
                </p>
              </div>
            </div>
          )}
          <Inspector />
          <Announcer />
        </main>
      </MotionConfig>
    </TableContext>
  );
}
