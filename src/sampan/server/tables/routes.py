"""Waiting rooms, and all that people do at a table besides moving."""

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool

from sampan.engine.api.errors import Error
from sampan.server.catalog.game_info import game_info
from sampan.server.catalog.schema import TableSetup
from sampan.server.decks import schema as deck_schema
from sampan.server.decks.checks import offered_decks
from sampan.server.http.deps import limited
from sampan.server.http.links import link_to
from sampan.server.http.rate_limits import CHAT, TABLES
from sampan.server.packs import queries as pack_queries
from sampan.server.schema import Created, Invitation
from sampan.server.sessions.deps import TokenHash, required_session
from sampan.server.tables import commands, competitive, rematches, rooms, takebacks
from sampan.server.tables import queries as table_queries
from sampan.server.tables.deps import Player, Server, TheTable, Viewer
from sampan.server.tables.history import Occupant
from sampan.server.tables.public_routes import open_table_for, seat_newcomer
from sampan.server.tables.public_schema import Joined
from sampan.server.tables.schema import (
    AboutDecision,
    AboutSeat,
    CardSource,
    ChatRequest,
    OpenTable,
    RematchOffer,
    Reply,
    Room,
    SeatRequest,
    SignalRequest,
    Start,
    Watching,
)

router = APIRouter(prefix="/tables")


@router.post("", dependencies=limited(TABLES))
async def open_table(setup: TableSetup, server: Server) -> Created:
    return await open_table_for(competitive.checked_setup(setup), server)


@router.get("")
def open_tables(server: Server) -> list[OpenTable]:
    return [
        {"id": each.id, "game": each.setup.game, "host": each.names[each.host], "free_seats": len(each.free_seats)}
        for each in table_queries.listed_histories(server.storage)
        if each.free_seats and each.host is not None
    ]


@router.get("/{table_id}/invitation")
def invitation(table: TheTable, request: Request, server: Server) -> Invitation:
    return link_to(f"table/{table.history.id}", request, server.site)


@router.get("/{table_id}/room")
def room(table: TheTable, seat: Viewer, server: Server) -> Room:
    history = table.history
    game = server.loader.nearest_game(history.setup)
    return {
        "game": game_info(game),
        "options": dict(table.game.options),
        "clock": history.timed,
        "rated": history.setup.rated,
        "cards": _card_source(history.setup, server),
        "deck": None if seat is None else history.occupants[seat].deck,
        "pack": rooms.pack_for_guests(history),
        "pack_decks": rooms.pack_decks_at(history, game, server.storage),
    }


def _card_source(setup: TableSetup, server: Server) -> CardSource:
    if setup.pack is None:
        return "builtIn"
    if pack_queries.saved_pack_revision(server.storage, server.loader.pack_id(setup.pack)) is None:
        return "imported" if setup.alone else "both"
    return "saved" if setup.alone else "withSaved"


@router.post("/{table_id}/decks")
def offered_at_table(request: deck_schema.DeckIds, table: TheTable, server: Server) -> list[deck_schema.OfferedDeck]:
    return list(offered_decks(request, server.loader.nearest_game(table.history.setup), server.storage))


@router.post("/{table_id}/sit")
async def sit(request: SeatRequest, table: TheTable, known: TokenHash, connection: Request, server: Server) -> Joined:
    """A browser that has been removed from this table sends its old token."""
    commands.check_not_removed(table, known)
    await run_in_threadpool(server.loader.check_deck, table.history.setup, request.deck)
    if table.history.setup.is_competitive:
        return await competitive.seat_profile(table, await required_session(connection), request, server)
    return await seat_newcomer(table, server, Occupant("", request.name, request.deck), request.seat)


@router.post("/{table_id}/change")
async def change_seat(request: SeatRequest, table: TheTable, known: TokenHash, _: Player, server: Server) -> None:
    def decide(deck: str | None, seat: int | None) -> commands.PendingEntry:
        held = table.history.occupants[table.seat_of(known)]
        return commands.sit(table, Occupant(held.token_hash, request.name, deck), seat)

    try:
        await run_in_threadpool(server.loader.check_deck, table.history.setup, request.deck)
    except Error:
        # Otherwise the host could start, and deal the deck that this one was to replace.
        await server.manager.commit(table, lambda: decide(commands.NO_DECK_YET, None))
        raise
    await server.manager.commit(table, lambda: decide(request.deck, request.seat))


@router.post("/{table_id}/vacate")
async def vacate(request: AboutSeat, table: TheTable, known: TokenHash, server: Server) -> None:
    await server.manager.commit(table, lambda: commands.vacate(table, table.seat_of(known), request.seat))


@router.post("/{table_id}/start")
async def start(request: Start, table: TheTable, known: TokenHash, server: Server) -> None:
    lineup = commands.lineup(table, table.seat_of(known), request.level)
    # The options that the room shows: a default may have changed since it was opened.
    setup = table.history.setup.model_copy(update={**lineup, "options": dict(table.game.options)})
    await run_in_threadpool(rooms.check_decks, setup, table.history.names, table.seat_of(known), server.loader)
    state = await run_in_threadpool(server.loader.deal, setup)
    await server.manager.commit(table, lambda: commands.deal(table, table.seat_of(known), request.level, lineup, state))


@router.post("/{table_id}/watch")
async def allow_watching(request: Watching, table: TheTable, seat: Player, server: Server) -> None:
    await server.manager.commit(table, lambda: commands.allow_watching(table, seat, request.decision, request.seconds))


@router.post("/{table_id}/takeback")
async def ask_takeback(request: AboutDecision, table: TheTable, seat: Player, server: Server) -> None:
    await server.manager.commit(table, lambda: takebacks.ask(table, seat, request.decision))


@router.post("/{table_id}/reply")
async def reply_to_takeback(request: Reply, table: TheTable, seat: Player, server: Server) -> None:
    await server.manager.commit(table, lambda: takebacks.reply(table, seat, request.agrees))


@router.post("/{table_id}/concede")
async def concede(table: TheTable, seat: Player, server: Server) -> None:
    await server.manager.commit(table, lambda: commands.concede(table, seat))


@router.post("/{table_id}/hand-over")
async def hand_over(request: AboutSeat, table: TheTable, seat: Player, server: Server) -> None:
    await server.manager.commit(table, lambda: commands.hand_over(table, seat, request.seat))


@router.post("/{table_id}/return")
async def take_seat_back(table: TheTable, seat: Player, server: Server) -> None:
    await server.manager.commit(table, lambda: commands.take_seat_back(table, seat))


@router.post("/{table_id}/chat", dependencies=limited(CHAT))
async def chat(request: ChatRequest, table: TheTable, known: TokenHash, server: Server) -> None:
    await server.manager.commit(table, lambda: commands.chat(table, table.seat_of(known), request.text))


@router.post("/{table_id}/signal", dependencies=limited(CHAT))
async def signal(request: SignalRequest, table: TheTable, seat: Player, server: Server) -> None:
    await server.manager.commit(table, lambda: commands.signal(table, seat, request.signal))


@router.post("/{table_id}/rematch", dependencies=limited(TABLES))
async def rematch(table: TheTable, seat: Player, server: Server) -> Created:
    """The same seats, decks and cards, dealt anew. A seat's token holds at the new table too."""
    commands.check_over(table)
    return {"id": await rematches.accept(table, seat, server.manager)}


@router.post("/{table_id}/cancel-rematch")
async def cancel_rematch(table: TheTable, seat: Player, server: Server) -> None:
    await server.manager.commit(table, lambda: rematches.cancel(table.history, seat))


@router.get("/{table_id}/rematch")
def rematch_offer(table_id: str, server: Server) -> RematchOffer:
    """The first page asks this again and again, so it reads the journal without loading the match."""
    history = table_queries.history_of(server.storage, table_id)
    # An earlier release did not store that a rematch had begun, but all had accepted it then.
    if history is None or (history.occupants.keys() <= set(history.rematch_seats) and not history.begun_rematch):
        return {"names": [], "accepted": [], "table": None}
    return {"names": history.names, "accepted": history.rematch_seats, "table": history.begun_rematch}
