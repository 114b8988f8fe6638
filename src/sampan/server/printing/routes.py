"""A deck or a pack as a PDF."""

import asyncio

from fastapi import APIRouter

from sampan.cards.decks.deck import DeckList
from sampan.i18n.text import Text, localized
from sampan.printing.jobs import Job, Order, deck_job, pack_job
from sampan.server.decks.public_routes import setup_under
from sampan.server.http.deps import limited
from sampan.server.http.rate_limits import PRINTS
from sampan.server.packs import queries as pack_queries
from sampan.server.packs.pictures import address_of
from sampan.server.printing.deps import Server, Services
from sampan.server.printing.schema import PrintedFile, PrintRequest
from sampan.server.printing.worker import typeset_job

MOST_CARDS = 500
MOST_CHARACTERS = 200_000

router = APIRouter(prefix="/print")


@router.post("", dependencies=limited(PRINTS))
async def print_cards(request: PrintRequest, server: Server) -> PrintedFile:
    job = await asyncio.to_thread(_job, request, server)
    left_out = await asyncio.to_thread(_left_out, request, server)
    pdf, pages, cards, warnings = await server.printers.run(typeset_job, job)
    return {"pdf": pdf, "pages": pages, "cards": cards, "warnings": [*left_out, *warnings]}


def _job(request: PrintRequest, server: Services) -> Job:
    def stored_picture(address: str) -> bytes | None:
        stored = pack_queries.picture(server.storage, address.removeprefix(address_of("")))
        return stored.data if stored else None

    game = server.loader.game_for(setup_under(request))
    order = Order(
        request.paper,
        request.language,
        request.name,
        request.cards_only,
        MOST_CARDS,
        MOST_CHARACTERS,
        stored_picture,
        request.backs,
    )
    if not request.cards:
        return pack_job(game, server.served_games.game(game.id) if request.pack else None, order)
    return deck_job(game, game.lines_of(DeckList(game.spec.cards_id, tuple(request.cards.items()), "")), order)


def _left_out(request: PrintRequest, server: Services) -> list[Text]:
    rows = {problem["row"] for problem in server.loader.problems_under(setup_under(request))} - {None}
    if request.cards or not rows:
        return []
    en = "Cards left out because they have problems: {count}. The card editor shows them."
    return [localized(en, "문제가 있는 카드 {count}장은 뺐습니다. 카드 편집기에서 확인하세요.", count=len(rows))]
