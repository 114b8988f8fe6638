"""Saved decks."""

from fastapi import APIRouter

from sampan.engine.errors import Error
from sampan.games.game import Game
from sampan.server import deck_schema, saved_decks
from sampan.server.client_schema import TableSetup
from sampan.server.deck_checks import Reading, builder_of
from sampan.server.guards import DECKS
from sampan.server.routes.context import Parts, Server, TokenHash, limited
from sampan.server.saved_decks import NamedDraft

router = APIRouter(prefix="/decks")


def setup_under(terms: deck_schema.DeckTerms) -> TableSetup:
    return TableSetup.model_construct(
        game=terms.game, players=[], options=terms.options, pack=terms.pack, alone=terms.alone
    )


def game_under(terms: deck_schema.DeckTerms, server: Parts) -> Game:
    """It refuses a game that takes no decks."""
    game = server.dealer.game_for(setup_under(terms))
    builder_of(game)
    return game


@router.post("", dependencies=limited(DECKS))
def save_deck(draft: deck_schema.DeckDraft, server: Server) -> deck_schema.DeckKey:
    return saved_decks.add_deck(server.storage, NamedDraft.of(draft, game_under(draft, server), {}))


@router.get("/{deck_id}")
def show_deck(deck_id: str, server: Server) -> deck_schema.SavedDeck:
    stored = saved_decks.stored_deck(server.storage, deck_id)
    named = NamedDraft.read(stored)
    draft = named.draft
    try:
        game = server.dealer.game_for(setup_under(draft))
    except Error:
        # Its pack or one of its options no longer loads, and it must open all the same.
        game, draft = (
            server.library.game(draft.game),
            draft.model_copy(update={"options": {}, "pack": None, "alone": False}),
        )
    reading = Reading(game, named)
    return {
        "id": deck_id,
        "revision": stored.revision,
        "game": draft.game,
        "name": draft.name,
        "cards": draft.cards,
        "options": draft.options,
        "pack": draft.pack,
        "alone": draft.alone,
        "lists": reading.lists(),
        "missing": reading.missing,
        "problems": reading.problems(),
    }


@router.put("/{deck_id}")
def change_deck(
    deck_id: str, change: deck_schema.DeckChange, known: TokenHash, server: Server
) -> deck_schema.DeckRevision:
    stored = saved_decks.own_deck(server.storage, deck_id, known)
    return {"revision": saved_decks.change_deck(server.storage, deck_id, stored, change, game_under(change, server))}


@router.delete("/{deck_id}")
def delete_deck(deck_id: str, known: TokenHash, server: Server) -> None:
    saved_decks.own_deck(server.storage, deck_id, known)
    server.storage.delete_deck(deck_id)
