"""What the card editor asks while a card is typed."""

from fastapi import APIRouter

from sampan.cards.emblems import emblems
from sampan.server import workshop, workshop_schema
from sampan.server.guards import TYPING
from sampan.server.routes.context import Server, limited

router = APIRouter(prefix="/workshop")


@router.get("/forms/{game_id}")
def form(game_id: str, server: Server) -> workshop_schema.CardForm:
    return workshop.form_of(server.library.game(game_id))


@router.get("/emblems")
def emblem_names() -> list[str]:
    return list(emblems())


@router.post("/proof", dependencies=limited(TYPING))
def proof(question: workshop_schema.CardQuestion, server: Server) -> workshop_schema.CardProof:
    return workshop.proof(question, server.storage, server.library)


@router.post("/completions", dependencies=limited(TYPING))
def completions(question: workshop_schema.CompletionQuestion, server: Server) -> list[workshop_schema.TextCompletion]:
    return workshop.completions(question, server.storage, server.library)
