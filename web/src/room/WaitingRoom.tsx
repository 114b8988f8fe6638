import { useCallback, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { TableApi } from "../api/http";
import type { Room, Sitting } from "../api/schema";
import { offeredAt } from "../decks/api";
import { keptIds } from "../decks/kept";
import { useGameTitle } from "../naming";
import { gatherDecks } from "../packs/api";
import { openRules } from "../rules/store";
import { savedSeat } from "../seats";
import type { Frame } from "../table/playback";
import { Chat } from "../ui/Chat";
import { Interlude } from "../ui/Interlude";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { SharedLink } from "../ui/SharedLink";
import { useFetched } from "../useFetched";
import { Seating } from "./Seating";
import { Terms } from "./Terms";
import "./room.css";

interface Props {
  api: TableApi;
  frame: Frame;
  online: boolean;
  sit(sitting: Sitting): Promise<void>;
}

export function WaitingRoom({ api, frame: { latest, company }, online, sit }: Props) {
  const { t } = useTranslation();
  const gameTitle = useGameTitle();
  const { id, game } = latest;
  const { value, problem } = useFetched(
    useCallback(async () => {
      // The room serves without them, and the pack's own pages say why they cannot be added.
      await gatherDecks(savedSeat(id)?.request.pack).catch(() => undefined);
      return Promise.all([api.room(), offeredAt(id, keptIds(game))]);
    }, [api, id, game]),
  );
  const [fresh, setFresh] = useState<Room>();
  const [first, saved = []] = value ?? [];
  const room = fresh ?? first;
  // The pack's owner may have built a deck since, of which no push tells.
  const refresh = () => first?.pack && api.room().then(setFresh, () => undefined);
  useEffect(() => {
    document.title = `${t("room.title")} · ${t("name")}`;
  }, [t]);

  if (problem) return <Interlude message={t("problem.offline")} onRetry={() => location.reload()} />;
  if (!room) return <Interlude busy message={t("table.loading")} />;
  return (
    <div className="room">
      <header>
        <Link href="/" aria-label={t("table.home")}>
          <img src="/favicon.svg" alt="" />
        </Link>
        <div>
          <p>{t("room.title")}</p>
          <h1>{gameTitle(room.game)}</h1>
        </div>
        <button type="button" className="button" onClick={() => openRules(latest.game)}>
          {t("rules.title")}
        </button>
        <LanguageSwitch hideLegend />
      </header>
      {!online && (
        <p className="problem" role="alert">
          {t("problem.lost")}
        </p>
      )}
      <main>
        <Seating
          api={api}
          room={room}
          saved={saved}
          table={latest}
          company={company}
          online={online}
          sit={sit}
          onFocus={refresh}
        />
        <div>
          <section className="panel invitation">
            <h2>{t("room.invite")}</h2>
            <SharedLink load={api.invitation} label={t("room.link")} hint={t("room.linkHint")} />
          </section>
          <Terms room={room} />
          {company.allows_chat && (
            <section className="panel">
              <h2>{t("chat.title")}</h2>
              <Chat lines={company.chat} send={latest.seat === null ? undefined : api.chat} />
            </section>
          )}
        </div>
      </main>
    </div>
  );
}
