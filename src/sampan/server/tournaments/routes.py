"""Making, entering, running and watching tournaments. Whoever has a tournament's id may watch it, or enter it."""

import asyncio
from collections.abc import Callable

import sqlalchemy as sa
from fastapi import APIRouter, Request

from sampan.games.catalog import spec_of
from sampan.server.catalog.schema import HUMAN
from sampan.server.db.storage import new_id
from sampan.server.errors import Refused
from sampan.server.http.deps import limited
from sampan.server.http.links import link_to
from sampan.server.http.rate_limits import TOURNAMENT_CHANGES, TOURNAMENTS
from sampan.server.packs import queries as pack_queries
from sampan.server.packs.decks import legal_decks
from sampan.server.packs.schema import PackDeck
from sampan.server.packs.store import stored_pack
from sampan.server.ratings import queries as rating_queries
from sampan.server.ratings.model import bot_rating
from sampan.server.schema import Created, Invitation
from sampan.server.sessions.deps import AnySession, OwnSession
from sampan.server.sessions.queries import Session, check_live
from sampan.server.tables.competitive import checked_setup
from sampan.server.tournaments import commands
from sampan.server.tournaments import queries as tournament_queries
from sampan.server.tournaments.deps import Server, Services, TheTournament, found
from sampan.server.tournaments.model import Entrant, Tournament
from sampan.server.tournaments.schema import (
    AboutEntrant,
    EntryRequest,
    TournamentSettings,
    TournamentStart,
    TournamentSummary,
    TournamentView,
)
from sampan.server.tournaments.view import summary_of, view_of

_MOST_LISTED = 100
_CHANGE = limited(TOURNAMENT_CHANGES)

router = APIRouter(prefix="/tournaments")


@router.post("", dependencies=limited(TOURNAMENTS))
def create(settings: TournamentSettings, session: OwnSession, server: Server) -> Created:
    if not settings.name:
        raise Refused(422, "Give the tournament a name.", "대회 이름을 입력하세요.")
    if spec_of(settings.game).seats != 2:
        raise Refused(422, "A tournament needs a game for two players.", "대회는 2인용 게임으로만 열 수 있습니다.")
    pack = server.loader.pack_id(settings.pack) if settings.pack else None
    rounds = settings.rounds if settings.system == "swiss" else None
    settings = settings.model_copy(update={"pack": pack, "alone": settings.alone and bool(pack), "rounds": rounds})
    tournament = Tournament(new_id(), server.wall(), session.profile_id, settings)
    server.loader.game_for(checked_setup(tournament.setup_for([]).model_copy(update={"tournament": None})))
    with server.storage.deciding() as connection:
        check_live(connection, session)
        tournament_queries.add(connection, tournament)
    return {"id": tournament.id}


@router.get("")
def own_tournaments(session: AnySession, server: Server) -> list[TournamentSummary]:
    if session is None:
        return []
    with server.storage.reading() as connection:
        return list(map(summary_of, tournament_queries.outlines_for(connection, session.profile_id, _MOST_LISTED)))


@router.get("/{tournament_id}")
async def show(
    tournament_id: str, session: AnySession, server: Server, known: int | None = None
) -> TournamentView | None:
    """The page asks this every few seconds. It gets null if it has the latest revision, which it gives as `known`."""

    def read() -> TournamentView | None:
        with server.storage.reading() as connection:
            if found(tournament_queries.outline(connection, tournament_id)).revision == known:
                return None
            tournament = found(tournament_queries.load(connection, tournament_id))
        return view_of(tournament, session.profile_id if session else None, now, uptime.since)

    uptime = server.manager.uptime
    now = uptime.now()
    return await asyncio.to_thread(read)


@router.get("/{tournament_id}/invitation")
def invitation(tournament: TheTournament, request: Request, server: Server) -> Invitation:
    return link_to(f"tournament/{tournament.id}", request, server.site)


@router.get("/{tournament_id}/decks")
def pack_decks(tournament: TheTournament, server: Server) -> list[PackDeck]:
    """The decks that the owner of its pack has built for it."""
    pack = tournament.settings.pack
    if pack is None or pack_queries.saved_pack_revision(server.storage, pack) is None:
        return []
    game = server.loader.game_for(tournament.setup_for([]))
    return legal_decks(server.storage, stored_pack(server.storage, pack), game) if game.takes_decks else []


async def _change(
    read: Tournament, session: Session, server: Services, command: Callable[[Tournament, sa.Connection], object]
) -> None:
    """Apply a command to the tournament as it is now, which may not be as it was `read`. Then do what follows."""

    def store() -> None:
        with server.storage.deciding() as connection, tournament_queries.changing(connection, read.id) as tournament:
            check_live(connection, session)
            command(found(tournament), connection)

    await asyncio.to_thread(store)
    await server.tournament_runner.advance(read.id)


@router.post("/{tournament_id}/enter", dependencies=_CHANGE)
async def enter(request: EntryRequest, session: OwnSession, read: TheTournament, server: Server) -> None:
    deck = request.deck or None
    await asyncio.to_thread(server.tournament_runner.check_deck, read, deck)
    await _change(read, session, server, lambda now, _: commands.enter(now, session.profile_id, request.name, deck))


@router.post("/{tournament_id}/ready", dependencies=_CHANGE)
async def ready(session: OwnSession, read: TheTournament, server: Server) -> None:
    deck = commands.own_entrant(read, session.profile_id).deck
    await asyncio.to_thread(server.tournament_runner.check_deck, read, deck)
    await _change(read, session, server, lambda now, _: commands.set_ready(now, session.profile_id))


@router.post("/{tournament_id}/withdraw", dependencies=_CHANGE)
async def withdraw(session: OwnSession, read: TheTournament, server: Server) -> None:
    await _change(read, session, server, lambda now, _: commands.withdraw(now, session.profile_id))


@router.post("/{tournament_id}/remove", dependencies=_CHANGE)
async def remove(request: AboutEntrant, session: OwnSession, read: TheTournament, server: Server) -> None:
    await _change(read, session, server, lambda now, _: commands.remove(now, session.profile_id, request.entrant))


@router.post("/{tournament_id}/start", dependencies=_CHANGE)
async def start(request: TournamentStart, session: OwnSession, read: TheTournament, server: Server) -> None:
    def begin(tournament: Tournament, connection: sa.Connection) -> None:
        def rating_of(entrant: Entrant) -> float:
            if entrant.player != HUMAN:
                return bot_rating(read.settings.game, entrant.player).rating
            return rating_queries.rating_of(connection, entrant.profile_id, read.settings.game).rating

        commands.start(tournament, session.profile_id, request, rating_of)

    commands.check_organiser(read, session.profile_id)
    await asyncio.to_thread(server.loader.game_for, read.setup_for([]))
    if request.bots:
        await asyncio.to_thread(server.tournament_runner.check_deck, read, None)
    await _change(read, session, server, begin)


@router.post("/{tournament_id}/end", dependencies=_CHANGE)
async def end(session: OwnSession, read: TheTournament, server: Server) -> None:
    """One that has not started is deleted."""

    def finish(tournament: Tournament, connection: sa.Connection) -> None:
        commands.check_organiser(tournament, session.profile_id)
        if tournament.state == "open":
            tournament_queries.delete(connection, tournament.id)
        else:
            commands.end(tournament)

    await _change(read, session, server, finish)
