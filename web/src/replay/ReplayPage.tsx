import { MotionConfig } from "motion/react";
import { useCallback, useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { Review } from "../advice/Review";
import { tableApi } from "../api/http";
import type { RenderedReplay, TableState } from "../api/schema";
import type { AnyView, GameModule } from "../games/module";
import { useLocal } from "../i18n";
import { savedSeat } from "../seats";
import { TableContext } from "../table/context";
import { Announcer } from "../table/overlays/Announcer";
import { Inspector } from "../table/overlays/Inspector";
import { Playback } from "../table/playback";
import { useGameModule } from "../table/useGameModule";
import { useSelection } from "../table/useSelection";
import { Interlude } from "../ui/Interlude";
import { useFetched } from "../useFetched";
import { OtherHands } from "./OtherHands";
import { ReplayStrip, type Vantage } from "./ReplayStrip";
import { fetchReel, viewsOf, withAllShown } from "./reel";
import "../table/table.css";
import "../table/strip.css";
import "../table/overlays/overlays.css";
import "./replay.css";

export default function ReplayPage({ id }: { id: string }) {
  const { t } = useTranslation();
  const local = useLocal();
  const { value: reel, problem } = useFetched(useCallback(() => fetchReel(id), [id]));
  useEffect(() => {
    document.title = `${t("replay.title")} · ${t("name")}`;
  }, [t]);
  if (problem) return <Interlude message={local(problem.text)} />;
  return reel ? <Projector id={id} reel={reel} /> : <Interlude busy message={t("replay.loading")} />;
}

function Projector({ id, reel }: { id: string; reel: RenderedReplay }) {
  const { t } = useTranslation();
  const { value: game, problem } = useGameModule(reel.game);
  if (problem) return <Interlude message={t("problem.offline")} onRetry={() => location.reload()} />;
  if (game === null) return <Interlude message={t("problem.noGame", { game: reel.game })} />;
  return game ? <Screen id={id} reel={reel} game={game} /> : <Interlude busy message={t("replay.loading")} />;
}

/** The game's own table, showing one frame, with nothing to choose. */
function Screen({ id, reel, game }: { id: string; reel: RenderedReplay; game: GameModule }) {
  const { t } = useTranslation();
  const { players, teams, names, pool, frames } = reel;
  const opensOnReview = new URLSearchParams(location.search).has("review");
  const [vantage, setVantage] = useState<Vantage>({
    frame: 0,
    seat: savedSeat(id)?.seat ?? Math.max(0, players.indexOf("human")),
    showsAll: !opensOnReview,
    reviews: opensOnReview,
  });
  const { frame, seat, showsAll } = vantage;
  const views = useMemo(() => viewsOf(reel), [reel]);
  const state = useMemo((): TableState => {
    const now = views[frame] ?? [];
    const view = showsAll ? withAllShown(now, seat) : (now[seat] as AnyView);
    const idle = { started: true, over: true, decision: 0, actions: [], choices: [], clocks: null };
    return { id, game: reel.game, seat, players, teams, view, ...idle };
  }, [id, reel.game, players, teams, views, frame, seat, showsAll]);
  const log = useMemo(
    () => frames.slice(0, frame + 1).flatMap(({ lines }) => lines[seat] ?? []),
    [frames, frame, seat],
  );
  const [{ api, playback }] = useState(() => ({ api: tableApi(id, null), playback: new Playback() }));
  const selection = useSelection(api, game, playback, { latest: state, settled: state, scene: null });

  const end = views.at(-1)?.[seat];
  const table = { game, state, view: state.view, me: seat, pool, log, names, selection };
  return (
    <TableContext value={{ ...table, scene: null, live: null, automatic: false, skip: playback.skip }}>
      <MotionConfig reducedMotion="user" transition={{ duration: 0.25 }}>
        <ReplayStrip reel={reel} vantage={vantage} onChange={setVantage} />
        {showsAll && <OtherHands />}
        {vantage.reviews && (
          <Review
            key={seat}
            reel={reel}
            winners={end?.over ? end.winners : null}
            frame={frame}
            onFrame={(frame) => setVantage({ ...vantage, frame })}
          />
        )}
        <main className="table-page" data-status="replay" data-phase={state.view.phase} data-frame={frame}>
          <game.Table />
          {reel.differs && (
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
