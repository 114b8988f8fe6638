"""What the card editor asks while a card is typed."""

from fastapi import APIRouter

from sampan.cards.packs.emblems import emblems
from sampan.server.http.deps import Server, limited
from sampan.server.http.rate_limits import TYPING
from sampan.server.workshop import editor
from sampan.server.workshop import schema as workshop_schema

router = APIRouter(prefix="/workshop")


@router.get("/forms/{game_id}")
def form(game_id: str, server: Server) -> workshop_schema.CardForm:
    return editor.form_of(server.served_games.game(game_id))


@router.get("/emblems")
def emblem_names() -> list[str]:
    return list(emblems())


@router.post("/proof", dependencies=limited(TYPING))
def check(question: workshop_schema.CardQuestion, server: Server) -> workshop_schema.CardProof:
    return editor.check(question, server.storage, server.served_games)


@router.post("/completions", dependencies=limited(TYPING))
def completions(question: workshop_schema.CompletionQuestion, server: Server) -> list[workshop_schema.TextCompletion]:
    return editor.completions(question, server.storage, server.served_games)
