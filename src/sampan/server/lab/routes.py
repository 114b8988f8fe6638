"""The balance lab. A run lives as long as its socket, so it needs no storage, and any process can serve it."""

import asyncio
import contextlib
import json
import re
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool

from sampan.engine.api.errors import Error
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import Text, bilingual, clipped, localized
from sampan.lab.changes import label_of, played_cells, with_row
from sampan.lab.pack_plans import MOST_MEASURED, PackPlan, card_plan, pack_plan, shared_starters
from sampan.lab.plan import NamedDeck
from sampan.lab.report import USUAL_SERVER, pages
from sampan.server.decks.public_routes import game_under
from sampan.server.errors import problem_of
from sampan.server.http.error_responses import malformed
from sampan.server.http.rate_limits import RUNS
from sampan.server.http.visitors import visitor_of
from sampan.server.lab import queue as lab_queue
from sampan.server.lab import schema as lab_schema
from sampan.server.lab.deps import Server, Services
from sampan.server.lab.queue import Run

_GREETING_S = 10
_PROGRESS_EVERY_S = 0.25

router = APIRouter(prefix="/lab")


@router.post("/numbers")
def numbers(card: lab_schema.LabCard, server: Server) -> list[lab_schema.LabCell]:
    """The cells of a card that have numbers to try others for."""
    cells = played_cells(*with_row(game_under(card.terms, server), card.row))
    return [
        {"column": column.name, "label": label_of(column), "text": text}
        for column, text in cells
        if column.kind in ("number", "text") and re.search("[0-9]", text["en"])
    ]


@router.websocket("")
async def measure(socket: WebSocket, server: Server) -> None:
    """The first message is a `LabRequest`, and any second one stops the run."""
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            request = await _request(socket)
            caller = visitor_of(socket.scope).name
            with server.lab_queue.place_for(caller):
                server.rates.spend(socket.scope, RUNS)
                run = await run_in_threadpool(lambda: Run(_tried_card(request, server), request, caller is not None))
                result = await _follow(run, socket, server)
                notes = _notes(run, result)
                report = await server.background_workers.run(pages, result, socket.headers.get("origin", USUAL_SERVER))
            text = json.dumps(result, ensure_ascii=False)
            await socket.send_json(lab_schema.LabOutcome(type="outcome", result=text, report=report, notes=notes))
        except Error as error:
            await socket.send_json(lab_schema.LabRefusal(type="refusal", problem=problem_of(error)))
        await socket.close()


async def _request(socket: WebSocket) -> lab_schema.LabRequest:
    try:
        return lab_schema.LabRequest.model_validate_json(await asyncio.wait_for(socket.receive_text(), _GREETING_S))
    except ValidationError as error:
        raise Error(malformed(error.errors())) from None
    except (KeyError, TimeoutError):
        raise Error(bilingual("The request must come first, as text.", "요청을 먼저 텍스트로 보내야 합니다.")) from None


async def _follow(run: Run, socket: WebSocket, server: Services) -> dict[str, Any]:
    playing, heard = server.lab_queue.start(run), asyncio.create_task(socket.receive())
    try:
        while not playing.done() and not heard.done():
            await socket.send_json(run.progress())
            await asyncio.wait([heard], timeout=_PROGRESS_EVERY_S)
    finally:
        run.stopped.set()
        playing.cancel()
        heard.cancel()
    if heard.done() and heard.result()["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return await run_in_threadpool(run.unplayed) if playing.cancelled() else await asyncio.wrap_future(playing)


def _tried_card(request: lab_schema.LabRequest, server: Services) -> PackPlan:
    terms, subject = request.terms, request.subject
    game, standard = game_under(terms, server), server.served_games.game(terms.game)
    if subject.kind == "card":
        return card_plan(standard, game, subject.row, subject.b_cells)
    if subject.kind == "pack":
        return pack_plan(standard, game)
    games = [game]
    if subject.b_options:
        games.append(game_under(terms.model_copy(update={"options": terms.options | subject.b_options}), server))
    decks, field = ([_deck(game, deck) for deck in given] for given in (subject.decks, subject.field))
    if len(decks) == 1 and not field:
        field = [name for name in shared_starters(games) if name not in decks]
    return PackPlan(games, decks, field)


def _deck(game: LoadedGame, deck: lab_schema.LabDeck) -> NamedDeck:
    try:
        return deck.name if deck.list is None else (deck.name, game.parse_deck(deck.list))
    except Error as error:
        raise Error(
            localized("{deck}: {why}", "{deck}: {why}", deck=clipped(deck.name), why=error.text), error.rule
        ) from None


def _notes(run: Run, result: dict[str, Any]) -> list[Text]:
    en = "This server stops a run after {seconds} seconds. On your own computer, Sampan has no such limit."
    ko = "이 서버는 측정을 {seconds}초까지만 진행합니다. 내 컴퓨터에서 삼판을 실행하면 제한이 없습니다."
    notes = [localized(en, ko, seconds=lab_queue.MOST_SECONDS)] * run.met_servers_limit(result)
    en = "Cards that were not measured: {count}. A run fits up to {most} into decks, if a legal deck can hold them."
    ko = "측정하지 못한 카드: {count}종. 규칙에 맞는 덱에 넣을 수 있는 카드만 한 번에 {most}종까지 측정합니다."
    return notes + [localized(en, ko, count=run.planned.left_out, most=MOST_MEASURED)] * (run.planned.left_out > 0)
