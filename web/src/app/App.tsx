import { lazy, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { Route, Switch } from "wouter";
import { Home } from "../home/Home";
import { RulesPanel } from "../rules/RulesPanel";
import { useProfile } from "../storage/profile";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { MessagePage } from "../ui/MessagePage";

const TablePage = lazy(() => import("../match/TablePage"));
const LessonPage = lazy(() => import("../lesson/LessonPage"));
const PuzzleList = lazy(() => import("../puzzles/PuzzleList"));
const PuzzlePage = lazy(() => import("../puzzles/PuzzlePage"));
const RetryPage = lazy(() => import("../puzzles/RetryPage"));
const DeckPage = lazy(() => import("../decks/DeckPage"));
const PacksPage = lazy(() => import("../workshop/PacksPage"));
const PackPage = lazy(() => import("../workshop/PackPage"));
const ReplayPage = lazy(() => import("../replay/ReplayPage"));
const ProfilePage = lazy(() => import("../profile/ProfilePage"));
const LinkPage = lazy(() => import("../profile/LinkPage"));
const LeaderboardPage = lazy(() => import("../profile/LeaderboardPage"));
const TournamentsPage = lazy(() => import("../tournament/TournamentsPage"));
const TournamentPage = lazy(() => import("../tournament/TournamentPage"));
const LinkedReplay = lazy(() => import("../replay/LinkedReplay"));

export function App() {
  const { t } = useTranslation();
  const isLoaded = useProfile((state) => state.isLoaded);
  const losses = useProfile((state) => state.losses);
  // Pages read the stored seats, decks and packs as they open, and the profile may have more.
  if (!isLoaded) return null;
  return (
    <ErrorBoundary key={losses}>
      <Suspense fallback={<MessagePage busy message={t("table.loading")} />}>
        <Switch>
          <Route path="/" component={Home} />
          <Route path="/table/:id">{({ id }) => <TablePage key={id} id={id} />}</Route>
          <Route path="/learn/:game">{({ game }) => <LessonPage key={game} game={game} />}</Route>
          <Route path="/puzzles/:game">{({ game }) => <PuzzleList game={game} />}</Route>
          <Route path="/puzzles/:game/:id">{({ game, id }) => <PuzzlePage key={game} game={game} id={id} />}</Route>
          <Route path="/retry/:id/:seat/:at">
            {({ id, seat, at }) => (
              <RetryPage key={`${id} ${seat} ${at}`} id={id} seat={Number(seat)} at={Number(at)} />
            )}
          </Route>
          <Route path="/replay" component={LinkedReplay} />
          <Route path="/replay/:id">{({ id }) => <ReplayPage key={id} id={id} />}</Route>
          <Route path="/decks/:game/:id?">{({ game, id }) => <DeckPage game={game} id={id} />}</Route>
          <Route path="/workshop" component={PacksPage} />
          <Route path="/workshop/:id">{({ id }) => <PackPage key={id} id={id} />}</Route>
          <Route path="/profile" component={ProfilePage} />
          <Route path="/link" component={LinkPage} />
          <Route path="/leaderboard/:game?">{({ game }) => <LeaderboardPage game={game} />}</Route>
          <Route path="/tournaments" component={TournamentsPage} />
          <Route path="/tournament/:id">{({ id }) => <TournamentPage key={id} id={id} />}</Route>
          <Route>
            <MessagePage message={t("problem.noPage")} />
          </Route>
        </Switch>
      </Suspense>
      <RulesPanel />
    </ErrorBoundary>
  );
}
