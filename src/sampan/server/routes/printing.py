"""A deck or a pack as a PDF."""

import asyncio
import base64

from fastapi import APIRouter

from sampan.cards.decks import Deck
from sampan.printing.jobs import Job, Order, deck_job, pack_job
from sampan.server import print_schema
from sampan.server.guards import PRINTS
from sampan.server.routes.context import Parts, Server, limited
from sampan.server.routes.decks import game_under

MOST_CARDS = 500
MOST_CHARACTERS = 200_000

router = APIRouter(prefix="/print")


@router.post("", dependencies=limited(PRINTS))
async def print_cards(request: print_schema.PrintRequest, server: Server) -> print_schema.PrintedFile:
    return await server.printers.run(_printed, await asyncio.to_thread(_job, request, server))


def _printed(job: Job) -> print_schema.PrintedFile:
    # It needs the print extra, which only the worker should load.
    from sampan.printing.press import set_in_type

    printout = set_in_type(job)
    return {
        "pdf": base64.b64encode(printout.pdf).decode(),
        "pages": printout.pages,
        "cards": printout.cards,
        "warnings": [text for _, text in printout.warnings],
    }


def _job(request: print_schema.PrintRequest, server: Parts) -> Job:
    game = game_under(request, server)
    order = Order(request.paper, request.language, request.name, request.cards_only, MOST_CARDS, MOST_CHARACTERS)
    if not request.cards:
        return pack_job(game, server.library.game(game.id) if request.pack else None, order)
    return deck_job(game, game._lines(Deck(game._edition.cards_id, tuple(request.cards.items()), "")), order)
