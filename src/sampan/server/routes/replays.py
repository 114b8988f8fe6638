"""Watching, saving, bringing and continuing finished matches."""

import gzip
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from sampan.engine.state import State
from sampan.games.records import replay
from sampan.server import client_schema, refusals, schema
from sampan.server.describing import pictures_for
from sampan.server.guards import TABLES, UPLOADS
from sampan.server.journal import HUMAN
from sampan.server.reels import check_plays_the_same, read_record
from sampan.server.routes.context import Parts, Server, limited
from sampan.server.storage import StoredReplay

router = APIRouter(prefix="/replays")


async def stored_replay(replay_id: str, server: Parts) -> StoredReplay:
    """A stored reel needs no rules, so it is looked for before the table is."""
    return await server.archive.find(replay_id) or await server.archive.keep(await server.hall.table(replay_id))


@router.post("", dependencies=limited(UPLOADS))
async def bring(request: Request, server: Server) -> schema.Created:
    return {"id": await server.archive.bring(read_record(await request.body()))}


@router.get("/{replay_id}")
async def reel(replay_id: str, request: Request, server: Server) -> Response:
    packed = (await stored_replay(replay_id, server)).reel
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
    return await run_in_threadpool(lambda: pictures_for(saved["cards"], server.dealer.nearest_game(setup)))


def _setup_of(replay_id: str, saved: dict[str, Any], server: Parts) -> client_schema.TableSetup:
    """With the pack of the table that it was played at, if that was on this server."""
    setup = client_schema.TableSetup(game=saved["game"], players=[], options=saved["options"])
    ledger = server.storage.ledger(replay_id)
    return setup.model_copy(update={"pack": ledger.setup.pack, "alone": ledger.setup.alone}) if ledger else setup


@router.post("/{replay_id}/continue", dependencies=limited(TABLES))
async def branch(request: client_schema.Branch, replay_id: str, server: Server) -> schema.Created:
    saved = (await stored_replay(replay_id, server)).record
    state = await run_in_threadpool(_state_after, saved, request.actions)
    seats = len(saved["table"]["players"])
    state._checked(request.seat)
    players = [HUMAN if seat == request.seat else request.level for seat in range(seats)]
    setup = (await run_in_threadpool(_setup_of, replay_id, saved, server)).model_copy(update={"players": players})
    return {"id": (await server.hall.open_table(state, setup)).ledger.id}


def _state_after(saved: dict[str, Any], actions: int) -> State:
    check_plays_the_same(saved)
    state = replay({**saved, "actions": saved["actions"][:actions]})
    if state.over:
        raise refusals.over()
    return state
