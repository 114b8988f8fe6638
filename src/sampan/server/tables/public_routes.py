"""The routes of tables that other programs may rely on. docs/http.md describes them."""

import secrets
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Header, Response
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from sampan.server.catalog.schema import NewTable, Pool, TableSetup
from sampan.server.errors import Refused
from sampan.server.http.deps import limited
from sampan.server.http.rate_limits import TABLES
from sampan.server.schema import Created
from sampan.server.tables import commands
from sampan.server.tables.cards import pool_info
from sampan.server.tables.deps import Player, Server, Services, TheTable, Viewer
from sampan.server.tables.history import Occupant
from sampan.server.tables.preview import preview
from sampan.server.tables.public_schema import Answer, Joined, Preview, PreviewRequest, TableState
from sampan.server.tables.table import Table
from sampan.server.tokens import token_hash

router = APIRouter()


async def open_table_for(setup: TableSetup, server: Services) -> Created:
    state = await run_in_threadpool(server.loader.deal, setup)
    if setup.room and setup.decks:
        # The deal that stands in until the start must not show the guests anyone's leader.
        state = await run_in_threadpool(server.loader.deal, setup.model_copy(update={"decks": None}))
    table = await server.manager.open_table(state, setup)
    return {"id": table.history.id}


async def seat_newcomer(table: Table, server: Services, occupant: Occupant, wanted: int | None) -> Joined:
    if table.history.setup.is_competitive:
        en = "A seat in a rated match needs a profile. Open the table's page."
        raise Refused(403, en, "레이팅 대전에 앉으려면 프로필이 필요합니다. 테이블 페이지를 여세요.")
    token = secrets.token_urlsafe(32)
    occupant = replace(occupant, token_hash=token_hash(token))
    await server.manager.commit(table, lambda: commands.sit(table, occupant, wanted))
    return {"seat": table.seat_of(occupant.token_hash), "token": token}


async def store_answer(answer: Answer, table: Table, seat: int, server: Services) -> None:
    await server.manager.commit(
        table, lambda: commands.answer(table, seat, answer.decision, [answer.action, *answer.then])
    )


@router.post("/tables", dependencies=limited(TABLES))
async def open_table(request: NewTable, server: Server) -> Created:
    return await open_table_for(TableSetup(**request.model_dump()), server)


@router.post("/tables/{table_id}/join")
async def join(table: TheTable, server: Server) -> Joined:
    return await seat_newcomer(table, server, Occupant(""), None)


@router.get("/tables/{table_id}")
async def show_table(table: TheTable, seat: Viewer) -> TableState:
    return table.shown_to(seat)


@router.get("/tables/{table_id}/cards")
def show_cards(table: TheTable, seat: Viewer, server: Server) -> Pool:
    return pool_info(table, seat, server.loader.nearest_game(table.history.setup))


@router.post("/tables/{table_id}/actions", response_model=TableState)
async def act(
    answer: Answer, table: TheTable, seat: Player, server: Server, prefer: Annotated[str, Header()] = ""
) -> Response:
    """With `Prefer: return=minimal` the answer is 204, for a client that gets the table from its socket."""
    await store_answer(answer, table, seat, server)
    if "return=minimal" in prefer:
        return Response(status_code=204)
    # A busy route, so it skips checking a view against each game's shape in turn.
    return Response(to_json(table.shown_to(seat)), media_type="application/json")


@router.post("/tables/{table_id}/preview")
async def preview_move(request: PreviewRequest, table: TheTable, seat: Player, server: Server) -> Preview:
    await server.manager.quota.wait()
    table.check_current(seat, request.decision)
    return server.manager.quota.charge(preview, table, seat, request.steps, request.attempt)
