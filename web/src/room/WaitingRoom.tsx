import { useCallback, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { TableApi } from "../api/http";
import type { Room, SeatRequest } from "../api/schema";
import { useGameTitle } from "../catalog/titles";
import { offeredAt } from "../collection/deckApi";
import { ownDeckIds } from "../collection/ownDecks";
import { addOwnDecksToPack } from "../collection/packApi";
import { useFetched } from "../hooks/useFetched";
import { savedSeat } from "../storage/seats";
import type { Frame } from "../table/playback";
import { Chat } from "../ui/Chat";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { MessagePage } from "../ui/MessagePage";
import { OfflinePage } from "../ui/OfflinePage";
import { openRules } from "../ui/openRules";
import { SharedLink } from "../ui/SharedLink";
import { RoomRules } from "./RoomRules";
import { Seating } from "./Seating";
import "./room.css";

interface Props {
  api: TableApi;
  frame: Frame;
  online: boolean;
  sit(seatRequest: SeatRequest): Promise<void>;
}

export function WaitingRoom({ api, frame: { latest, social }, online, sit }: Props) {
  const { t } = useTranslation();
  const gameTitle = useGameTitle();
  const { id, game } = latest;
  const { value, problem } = useFetched(
    useCallback(async () => {
      // The room works without these decks, and the pack's own page reports the failure.
      await addOwnDecksToPack(savedSeat(id)?.request.pack).catch(() => undefined);
      return Promise.all([api.room(), offeredAt(id, ownDeckIds(game))]);
    }, [api, id, game]),
  );
  const [fresh, setFresh] = useState<Room>();
  const [first, saved = []] = value ?? [];
  const room = fresh ?? first;
  // The pack's owner may have built a deck since, and no push announces that.
  const refresh = () => first?.pack && api.room().then(setFresh, () => undefined);
  useEffect(() => {
    document.title = `${t("room.title")} · ${t("name")}`;
  }, [t]);

  if (problem) return <OfflinePage />;
  if (!room) return <MessagePage busy message={t("table.loading")} />;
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
          social={social}
          online={online}
          sit={sit}
          onFocus={refresh}
        />
        <div>
          <section className="panel invitation">
            <h2>{t("room.invite")}</h2>
            <SharedLink load={api.invitation} label={t("room.link")} hint={t("room.linkHint")} />
          </section>
          <RoomRules room={room} />
          {social.allows_chat && (
            <section className="panel">
              <h2>{t("chat.title")}</h2>
              <Chat lines={social.chat} send={latest.seat === null ? undefined : api.chat} />
            </section>
          )}
        </div>
      </main>
    </div>
  );
}
