"""What the card editor asks while a card is typed, and a table to try the card at."""

import asyncio

from fastapi import APIRouter, BackgroundTasks

from sampan.cards.packs.emblems import emblems
from sampan.games.catalog import spec_of
from sampan.server.catalog.schema import HUMAN, TableSetup
from sampan.server.http.deps import limited
from sampan.server.http.rate_limits import STAGINGS, TABLES, TYPING
from sampan.server.packs.deps import Server as PacksServer
from sampan.server.packs.deps import ThePack
from sampan.server.tables.deps import Server
from sampan.server.tables.history import Occupant
from sampan.server.tables.public_routes import seat_newcomer
from sampan.server.workshop import editor
from sampan.server.workshop import schema as workshop_schema
from sampan.server.workshop.staging import stage_row
from sampan.server.workshop.try_card import SEAT, deal_with_card

router = APIRouter()


@router.get("/workshop/forms/{game_id}")
def form(game_id: str, server: Server, later: BackgroundTasks) -> workshop_schema.CardForm:
    game = server.served_games.game(game_id)
    later.add_task(editor.prepare, game)
    return editor.form_of(game)


@router.get("/workshop/emblems")
def emblem_names() -> list[str]:
    return list(emblems())


@router.post("/workshop/proof", dependencies=limited(TYPING))
def check(question: workshop_schema.CardQuestion, server: Server) -> workshop_schema.CardProof:
    return editor.check(question, server.storage, server.served_games)


@router.post("/workshop/advice", dependencies=limited(TYPING))
def advice(question: workshop_schema.CellQuestion, server: Server) -> workshop_schema.TextAdvice:
    return editor.advice(question, server.storage, server.served_games)


@router.post("/workshop/completions", dependencies=limited(TYPING))
def completions(question: workshop_schema.CompletionQuestion, server: Server) -> list[workshop_schema.TextCompletion]:
    return editor.completions(question, server.storage, server.served_games)


@router.post("/workshop/keywords", dependencies=limited(TYPING))
def keywords(question: workshop_schema.KeywordQuestion, server: Server) -> list[workshop_schema.KeywordProof]:
    return editor.keywords(question, server.storage, server.served_games)


@router.post("/saved-packs/{pack_id}/stage", dependencies=limited(STAGINGS))
async def stage_card(
    request: workshop_schema.StagingRequest, pack: ThePack, server: PacksServer
) -> workshop_schema.StagedCard:
    faults = (await asyncio.to_thread(server.checker.verdict, pack)).faults
    others = server.served_games.packs_for(pack.content.game)
    return await server.background_workers.run(stage_row, pack.content, pack.revision, others, faults, request.row)


@router.post("/saved-packs/{pack_id}/try", dependencies=limited(TABLES))
async def try_card(request: workshop_schema.TryCardRequest, pack: ThePack, server: Server) -> workshop_schema.TriedCard:
    spec = spec_of(request.game or pack.content.game)
    players = [HUMAN if seat == SEAT else request.level for seat in range(spec.seats)]
    setup = TableSetup(game=spec.id, players=players, pack=pack.id, clock=False)
    state, note = await asyncio.to_thread(lambda: deal_with_card(*server.loader.card_at(setup, request.row)))
    table = await server.manager.open_table(state, setup)
    joined = await seat_newcomer(table, server, Occupant(""), SEAT)
    return {"id": table.history.id, "game": spec.id, "players": players, **joined, "note": note}
