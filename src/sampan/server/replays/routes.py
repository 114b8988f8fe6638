"""Watching, saving, uploading and continuing finished matches."""

import gzip
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from sampan.engine.match_state import MatchState
from sampan.games.records import replay_record
from sampan.server import errors
from sampan.server.catalog.game_info import pictures_for
from sampan.server.catalog.schema import HUMAN, TableSetup
from sampan.server.http.deps import limited
from sampan.server.http.rate_limits import TABLES, UPLOADS
from sampan.server.replays.deps import Server, Services
from sampan.server.replays.frames import check_plays_the_same, read_record
from sampan.server.replays.queries import StoredReplay
from sampan.server.replays.schema import Branch
from sampan.server.schema import Created
from sampan.server.tables import queries as table_queries

router = APIRouter(prefix="/replays")


async def stored_replay(replay_id: str, server: Services) -> StoredReplay:
    """Find a replay, or else render that of the table with this id. A stored one needs no rules, so it comes first."""
    return await server.replay_store.find(replay_id) or await server.replay_store.save_match(
        await server.manager.table(replay_id)
    )


@router.post("", dependencies=limited(UPLOADS))
async def upload(request: Request, server: Server) -> Created:
    return {"id": await server.replay_store.save_upload(read_record(await request.body()))}


@router.get("/{replay_id}")
async def rendered(replay_id: str, request: Request, server: Server) -> Response:
    packed = (await stored_replay(replay_id, server)).rendered
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, media_type="application/json", headers={"Content-Encoding": "gzip"})
    return Response(gzip.decompress(packed), media_type="application/json")


@router.get("/{replay_id}/record")
async def record(replay_id: str, server: Server) -> Response:
    saved = (await stored_replay(replay_id, server)).record
    name = f"sampan-{saved['game']}-{replay_id[:8]}.json"
    return JSONResponse(saved, headers={"Content-Disposition": f'attachment; filename="{name}"'})


@router.get("/{replay_id}/pictures")
async def pictures(replay_id: str, server: Server) -> dict[str, str]:
    """A record holds no pictures, so a replay borrows those that the server has now."""
    saved = (await stored_replay(replay_id, server)).record
    setup = await run_in_threadpool(_setup_of, replay_id, saved, server)
    return await run_in_threadpool(lambda: pictures_for(saved["cards"], server.loader.nearest_game(setup)))


def _setup_of(replay_id: str, saved: dict[str, Any], server: Services) -> TableSetup:
    """A record's set-up, with the pack of the table that it was played at, if that was on this server."""
    setup = TableSetup(game=saved["game"], players=[], options=saved["options"])
    history = table_queries.history_of(server.storage, replay_id)
    return setup.model_copy(update={"pack": history.setup.pack, "alone": history.setup.alone}) if history else setup


@router.post("/{replay_id}/continue", dependencies=limited(TABLES))
async def branch(request: Branch, replay_id: str, server: Server) -> Created:
    saved = (await stored_replay(replay_id, server)).record
    state = await run_in_threadpool(_state_after, saved, request.actions)
    seats = len(saved["table"]["players"])
    state.checked_seat(request.seat)
    players = [HUMAN if seat == request.seat else request.level for seat in range(seats)]
    setup = (await run_in_threadpool(_setup_of, replay_id, saved, server)).model_copy(update={"players": players})
    return {"id": (await server.manager.open_table(state, setup)).history.id}


def _state_after(saved: dict[str, Any], actions: int) -> MatchState:
    check_plays_the_same(saved)
    state = replay_record({**saved, "actions": saved["actions"][:actions]})
    if state.over:
        raise errors.over()
    return state
