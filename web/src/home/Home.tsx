import { Fragment, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { listModes } from "../api/http";
import { gameEntry } from "../catalog/registry";
import { useTitleOf } from "../catalog/titles";
import { MyDecks } from "../decks/MyDecks";
import { useFetched } from "../hooks/useFetched";
import { DailyPuzzles } from "../puzzles/DailyPuzzles";
import { syncQuietly, useProfile } from "../storage/profile";
import { OwnTournaments } from "../tournament/OwnTournaments";
import { Emblem } from "../ui/Emblem";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { OfflinePage } from "../ui/OfflinePage";
import { Credits } from "./Credits";
import { GameTile } from "./GameTile";
import { OpenTables } from "./OpenTables";
import { RecordUpload } from "./RecordUpload";
import { RematchOffers } from "./RematchOffers";
import { SavedGames } from "./SavedGames";
import "./home.css";

export function Home() {
  const { t } = useTranslation();
  const { value: modes = [], problem } = useFetched(listModes);
  useEffect(() => {
    document.title = t("name");
  }, [t]);

  const titleOf = useTitleOf(modes);
  const { profile, arrivals } = useProfile();
  useEffect(() => void syncQuietly(), []);

  if (problem) return <OfflinePage />;
  return (
    <div className="home">
      <header>
        <img src="/favicon.svg" alt="" />
        <div>
          <h1>
            Sampan <span lang="ko">삼판</span>
          </h1>
          <p>{t("home.tagline")}</p>
        </div>
        <nav>
          <Link href="/workshop" className="button" data-workshop>
            <Emblem icon="quill-ink" />
            {t("home.workshop")}
          </Link>
          <Link href="/tournaments" className="button" data-tournaments>
            <Emblem icon="trophy" />
            {t("home.tournaments")}
          </Link>
          <Link href="/profile" className="button" data-profile>
            <Emblem icon="meeple" />
            <span>{profile?.name ?? t("home.profile")}</span>
          </Link>
        </nav>
        <LanguageSwitch hideLegend />
      </header>
      <main>
        {/* Someone is waiting, and below the games a phone would not show it. */}
        {modes.length > 0 && <RematchOffers titleOf={titleOf} />}
        <div className="tiles">
          {modes.map((game) => {
            const entry = game.id === game.family && gameEntry(game.id);
            const family = modes.filter((mode) => mode.family === game.id);
            return entry && <GameTile key={game.id} game={game} modes={family} entry={entry} />;
          })}
        </div>
        {modes.length > 0 && (
          <Fragment key={arrivals}>
            {profile && <OwnTournaments titleOf={titleOf} />}
            <DailyPuzzles modes={modes} />
            <SavedGames finished={false} titleOf={titleOf} />
            <OpenTables titleOf={titleOf} />
            <MyDecks titleOf={titleOf} />
            <SavedGames finished titleOf={titleOf}>
              <RecordUpload />
            </SavedGames>
          </Fragment>
        )}
      </main>
      <Credits />
    </div>
  );
}
