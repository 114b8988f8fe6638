"""Saved decks."""

from fastapi import APIRouter

from sampan.engine.errors import Error
from sampan.games.game import Game
from sampan.server import deck_schema, saved_decks
from sampan.server.client_schema import TableSetup
from sampan.server.deck_checks import Reading, builder_of
from sampan.server.guards import DECKS
from sampan.server.refusals import Refused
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


def usable_terms(terms: deck_schema.DeckTerms, server: Parts) -> deck_schema.DeckTerms:
    """A deck whose pack is gone can still be shown, changed and copied, with the built-in cards."""
    return terms.model_copy(update={"pack": None, "alone": False}) if server.dealer.is_gone(terms.pack) else terms


@router.post("", dependencies=limited(DECKS))
def save_deck(draft: deck_schema.DeckDraft, server: Server) -> deck_schema.DeckKey:
    return saved_decks.add_deck(server.storage, NamedDraft.of(draft, game_under(draft, server), {}))


@router.get("/{deck_id}")
def show_deck(deck_id: str, server: Server) -> deck_schema.SavedDeck:
    stored = saved_decks.stored_deck(server.storage, deck_id)
    game, named = _opened(NamedDraft.read(stored), server)
    draft, pack_is_gone = named.draft, server.dealer.is_gone(named.draft.pack)
    reading = Reading(game, named, pack_is_gone)
    return {
        "id": deck_id,
        "revision": stored.revision,
        "game": draft.game,
        "name": draft.name,
        "cards": draft.cards,
        "options": draft.options,
        "pack": draft.pack,
        "alone": draft.alone,
        "pack_is_gone": pack_is_gone,
        "lists": reading.lists(),
        "missing": reading.missing,
        "problems": reading.problems(),
    }


def _opened(named: NamedDraft, server: Parts) -> tuple[Game, NamedDraft]:
    """It must open even if its options or its pack no longer load. It keeps its pack, which may load another time."""
    for draft in (named.draft, named.draft.model_copy(update={"options": {}})):
        try:
            game = server.dealer.game_for(setup_under(usable_terms(draft, server)))
        except Refused:
            break
        except Error:
            continue
        return game, NamedDraft(draft, named.names).matched_to(game)
    return server.library.game(named.draft.game), named


@router.put("/{deck_id}")
def change_deck(
    deck_id: str, change: deck_schema.DeckChange, known: TokenHash, server: Server
) -> deck_schema.DeckRevision:
    stored = saved_decks.own_deck(server.storage, deck_id, known)
    game = game_under(usable_terms(change, server), server)
    return {"revision": saved_decks.change_deck(server.storage, deck_id, stored, change, game)}


@router.delete("/{deck_id}")
def delete_deck(deck_id: str, known: TokenHash, server: Server) -> None:
    saved_decks.own_deck(server.storage, deck_id, known)
    server.storage.delete_deck(deck_id)
