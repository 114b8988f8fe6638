"""The HTTP routes that other programs may rely on. docs/http.md describes them."""

import secrets
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Header, Response
from fastapi.responses import FileResponse
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from sampan.cards.packs import PICTURE_TYPES
from sampan.engine.build import COMPILED
from sampan.games.catalog import game_ids
from sampan.server import client_schema, deeds, refusals, schema
from sampan.server.describing import game_info, pool_info
from sampan.server.guards import TABLES
from sampan.server.journal import Sitter
from sampan.server.preview import preview
from sampan.server.routes.context import Parts, Player, Server, TheTable, Viewer, limited
from sampan.server.table import Table, token_hash

router = APIRouter()


async def open_table_for(setup: client_schema.TableSetup, server: Parts) -> schema.Created:
    state = await run_in_threadpool(server.dealer.deal, setup)
    if setup.room and setup.decks:
        # The deal that stands in until the start must not show the guests anyone's leader.
        state = await run_in_threadpool(server.dealer.deal, setup.model_copy(update={"decks": None}))
    table = await server.hall.open_table(state, setup)
    return {"id": table.ledger.id}


async def seat_newcomer(table: Table, server: Parts, sitter: Sitter, wanted: int | None) -> schema.Joined:
    token = secrets.token_urlsafe(32)
    sitter = replace(sitter, token_hash=token_hash(token))
    await server.hall.commit(table, lambda: deeds.sit(table, sitter, wanted))
    return {"seat": table.seat_of(sitter.token_hash), "token": token}


async def store_answer(answer: schema.Answer, table: Table, seat: int, server: Parts) -> None:
    await server.hall.commit(table, lambda: deeds.answer(table, seat, answer.decision, [answer.action, *answer.then]))


@router.get("/health")
async def health() -> schema.Health:
    return {"compiled": COMPILED}


@router.get("/games")
def games(server: Server) -> list[schema.GameInfo]:
    return [game_info(server.library.game(game_id)) for game_id in game_ids()]


@router.get("/games/{game_id}/pictures/{card_id:path}")
def picture(game_id: str, card_id: str, server: Server) -> FileResponse:
    path = server.library.picture(game_id, card_id)
    if path is None or not path.is_file():
        raise refusals.Refused(404, "That card has no picture.", "그 카드에는 그림이 없습니다.")
    return FileResponse(path, media_type=PICTURE_TYPES[path.suffix.lower()])


@router.post("/tables", dependencies=limited(TABLES))
async def open_table(request: schema.NewTable, server: Server) -> schema.Created:
    return await open_table_for(client_schema.TableSetup(**request.model_dump()), server)


@router.post("/tables/{table_id}/join")
async def join(table: TheTable, server: Server) -> schema.Joined:
    return await seat_newcomer(table, server, Sitter(""), None)


@router.get("/tables/{table_id}")
async def show_table(table: TheTable, seat: Viewer) -> schema.TableState:
    return table.shown_to(seat)


@router.get("/tables/{table_id}/cards")
def show_cards(table: TheTable, seat: Viewer, server: Server) -> schema.Pool:
    return pool_info(table, seat, server.dealer.nearest_game(table.ledger.setup))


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
