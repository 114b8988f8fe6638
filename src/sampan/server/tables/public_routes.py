"""The HTTP routes that other programs may rely on. docs/http.md describes them."""

import secrets
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Header, Response
from fastapi.responses import FileResponse
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from sampan.cards.packs.pack_reader import PICTURE_TYPES
from sampan.engine.api.build import COMPILED
from sampan.games.catalog import game_ids
from sampan.server import client_schema, schema
from sampan.server.catalog.game_info import game_info, pool_info
from sampan.server.http import errors
from sampan.server.http.deps import Player, Server, Services, TheTable, Viewer, limited
from sampan.server.http.rate_limits import TABLES
from sampan.server.tables import commands
from sampan.server.tables.journal import Occupant
from sampan.server.tables.preview import preview
from sampan.server.tables.table import Table, token_hash

router = APIRouter()


async def open_table_for(setup: client_schema.TableSetup, server: Services) -> schema.Created:
    state = await run_in_threadpool(server.loader.deal, setup)
    if setup.room and setup.decks:
        # The deal that stands in until the start must not show the guests anyone's leader.
        state = await run_in_threadpool(server.loader.deal, setup.model_copy(update={"decks": None}))
    table = await server.manager.open_table(state, setup)
    return {"id": table.history.id}


async def seat_newcomer(table: Table, server: Services, occupant: Occupant, wanted: int | None) -> schema.Joined:
    token = secrets.token_urlsafe(32)
    occupant = replace(occupant, token_hash=token_hash(token))
    await server.manager.commit(table, lambda: commands.sit(table, occupant, wanted))
    return {"seat": table.seat_of(occupant.token_hash), "token": token}


async def store_answer(answer: schema.Answer, table: Table, seat: int, server: Services) -> None:
    await server.manager.commit(
        table, lambda: commands.answer(table, seat, answer.decision, [answer.action, *answer.then])
    )


@router.get("/health")
async def health() -> schema.Health:
    return {"compiled": COMPILED}


@router.get("/games")
def games(server: Server) -> list[schema.GameInfo]:
    return [game_info(server.served_games.game(game_id)) for game_id in game_ids()]


@router.get("/games/{game_id}/pictures/{card_id:path}")
def picture(game_id: str, card_id: str, server: Server) -> FileResponse:
    path = server.served_games.picture(game_id, card_id)
    if path is None or not path.is_file():
        raise errors.Refused(404, "That card has no picture.", "그 카드에는 그림이 없습니다.")
    return FileResponse(path, media_type=PICTURE_TYPES[path.suffix.lower()])


@router.post("/tables", dependencies=limited(TABLES))
async def open_table(request: schema.NewTable, server: Server) -> schema.Created:
    return await open_table_for(client_schema.TableSetup(**request.model_dump()), server)


@router.post("/tables/{table_id}/join")
async def join(table: TheTable, server: Server) -> schema.Joined:
    return await seat_newcomer(table, server, Occupant(""), None)


@router.get("/tables/{table_id}")
async def show_table(table: TheTable, seat: Viewer) -> schema.TableState:
    return table.shown_to(seat)


@router.get("/tables/{table_id}/cards")
def show_cards(table: TheTable, seat: Viewer, server: Server) -> schema.Pool:
    return pool_info(table, seat, server.loader.nearest_game(table.history.setup))


@router.post("/tables/{table_id}/actions", response_model=schema.TableState)
async def act(
    answer: schema.Answer, table: TheTable, seat: Player, server: Server, prefer: Annotated[str, Header()] = ""
) -> Response:
    """With `Prefer: return=minimal` the answer is 204, for a client that gets the table from its socket."""
    await store_answer(answer, table, seat, server)
    if "return=minimal" in prefer:
        return Response(status_code=204)
    # A busy route, so it skips checking a view against each game's shape in turn.
    return Response(to_json(table.shown_to(seat)), media_type="application/json")


@router.post("/tables/{table_id}/preview")
async def preview_move(request: schema.PreviewRequest, table: TheTable, seat: Player) -> schema.Preview:
    table.check_current(seat, request.decision)
    return preview(table, seat, request.steps, request.attempt)
