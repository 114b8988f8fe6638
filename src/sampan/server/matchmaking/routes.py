"""Seeking a rated match."""

import asyncio

from fastapi import APIRouter, Request

from sampan.games.catalog import spec_of
from sampan.server.catalog.schema import HUMAN, TableSetup
from sampan.server.http.rate_limits import SEEKS
from sampan.server.matchmaking import queries as seek_queries
from sampan.server.matchmaking.pairing import Seek, group_for, seated
from sampan.server.matchmaking.schema import SeekEnd, SeekId, SeekRequest, SeekStatus
from sampan.server.ratings.model import Rating, nearest_level
from sampan.server.sessions.deps import OwnSession
from sampan.server.tables.deps import Server, Services

OFFER_COMPUTER_S = 8.0

router = APIRouter(prefix="/seeks")


@router.post("")
async def seek(wanted: SeekRequest, session: OwnSession, request: Request, server: Server) -> SeekStatus:
    storage, spec, deck = server.storage, spec_of(wanted.game), wanted.deck or None
    if not await asyncio.to_thread(seek_queries.is_known, storage, session.profile_id, wanted.id):
        server.rates.spend(request.scope, SEEKS)
        await asyncio.to_thread(server.loader.check_deck, TableSetup(game=spec.id, players=[], rated=True), deck)
    now = server.wall()
    own, others = await asyncio.to_thread(seek_queries.renew, storage, session, wanted.id, spec.id, deck, now)
    table_id = own.table_id
    if table_id is None and (group := group_for(own, others, spec_of(own.game).seats, now)):
        table_id = await _open_table(seated(group, spec_of(own.game).teams), server)
    return {
        "table": table_id,
        "others": len({each.profile_id for each in others}),
        "computer": nearest_level(own.game, Rating(own.rating, 0)) if now - own.created >= OFFER_COMPUTER_S else None,
    }


async def _open_table(group: list[Seek], server: Services) -> str | None:
    decks = [each.deck for each in group]
    setup = TableSetup(game=group[0].game, players=[HUMAN] * len(group), decks=decks, clock=True, rated=True)
    state = await asyncio.to_thread(server.loader.deal, setup)
    table_id = await asyncio.to_thread(
        lambda: seek_queries.pair(server.storage, group, setup, state.record(), server.wall())
    )
    if table_id:
        await server.manager.table(table_id, state)
    return table_id


@router.post("/cancel")
def cancel(request: SeekId, session: OwnSession, server: Server) -> SeekEnd:
    return {"table": seek_queries.cancel(server.storage, session.profile_id, request.id)}
