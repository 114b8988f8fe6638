"""What the deck builder asks while a deck is built, and the saved decks that the set-up form offers."""

import secrets

from fastapi import APIRouter, Request

from sampan.engine.rng import seeded
from sampan.games.loaded_game import LoadedGame
from sampan.server.catalog.deps import Server, Services
from sampan.server.decks import checks as deck_checks
from sampan.server.decks import queries as deck_queries
from sampan.server.decks import schema as deck_schema
from sampan.server.decks import store as deck_store
from sampan.server.decks.checks import CheckedDraft
from sampan.server.decks.public_routes import game_under, setup_under, usable_terms
from sampan.server.decks.store import NamedDraft
from sampan.server.http.deps import limited
from sampan.server.http.links import link_to
from sampan.server.http.rate_limits import DECKS
from sampan.server.schema import Invitation

router = APIRouter()


def _named(question: deck_schema.DeckQuestion, server: Services) -> tuple[LoadedGame, NamedDraft]:
    game = game_under(usable_terms(question.draft, server), server)
    stored = deck_queries.deck(server.storage, question.id) if question.id else None
    return game, NamedDraft.of(question.draft, game, NamedDraft.read(stored).names if stored else {})


@router.post("/decks/catalogue")
def catalogue(terms: deck_schema.DeckTerms, server: Server) -> deck_schema.Catalogue:
    terms = usable_terms(terms, server)
    return deck_checks.catalogue(game_under(terms, server), server.loader.saved_cards(setup_under(terms)))


@router.post("/decks/check")
def check(question: deck_schema.DeckQuestion, server: Server) -> deck_schema.DeckCheck:
    return CheckedDraft(*_named(question, server), server.loader.is_gone(question.draft.pack)).check()


@router.post("/decks/finish")
def finish(question: deck_schema.DeckQuestion, server: Server) -> deck_schema.DeckCards:
    game, named = _named(question, server)
    lines = deck_checks.builder_of(game).finish(CheckedDraft(game, named).lines, seeded(secrets.randbits(64), "finish"))
    return {"cards": {line.card.id: line.count for line in lines}, "unread": []}


@router.post("/decks/read")
def read(request: deck_schema.PastedList, server: Server) -> deck_schema.DeckCards:
    return deck_checks.pasted(game_under(usable_terms(request.terms, server), server), request.text)


@router.post("/decks/copy", dependencies=limited(DECKS))
def copy(question: deck_schema.DeckQuestion, server: Server) -> deck_schema.DeckKey:
    return deck_store.add_deck(server.storage, _named(question, server)[1])


@router.get("/decks/{deck_id}/link")
def link(deck_id: str, request: Request, server: Server) -> Invitation:
    named = NamedDraft.read(deck_store.stored_deck(server.storage, deck_id))
    return link_to(f"decks/{named.draft.game}/{deck_id}", request, server.site)


@router.post("/decks/offered")
def offered(request: deck_schema.OfferRequest, server: Server) -> list[deck_schema.OfferedDeck]:
    return list(deck_checks.offered_decks(request, game_under(request.terms, server), server.storage))
