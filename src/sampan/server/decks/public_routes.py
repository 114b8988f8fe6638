"""Saved decks."""

from fastapi import APIRouter

from sampan.engine.api.errors import Error
from sampan.games.loaded_game import LoadedGame
from sampan.server.catalog.deps import Server, Services
from sampan.server.catalog.schema import TableSetup
from sampan.server.decks import queries as deck_queries
from sampan.server.decks import schema as deck_schema
from sampan.server.decks import store as deck_store
from sampan.server.decks.checks import CheckedDraft, builder_of
from sampan.server.decks.store import NamedDraft
from sampan.server.errors import Refused
from sampan.server.http.deps import limited
from sampan.server.http.rate_limits import DECKS
from sampan.server.sessions.deps import TokenHash

router = APIRouter(prefix="/decks")


def setup_under(terms: deck_schema.DeckTerms) -> TableSetup:
    return TableSetup.model_construct(
        game=terms.game, players=[], options=terms.options, pack=terms.pack, alone=terms.alone
    )


def game_under(terms: deck_schema.DeckTerms, server: Services) -> LoadedGame:
    """The game that a deck with these terms is built for. Raises for a game that takes no decks."""
    game = server.loader.game_for(setup_under(terms))
    builder_of(game)
    return game


def usable_terms(terms: deck_schema.DeckTerms, server: Services) -> deck_schema.DeckTerms:
    """The terms without their pack if it is gone, so that the deck can still be shown, changed and copied."""
    return terms.model_copy(update={"pack": None, "alone": False}) if server.loader.is_gone(terms.pack) else terms


@router.post("", dependencies=limited(DECKS))
def save_deck(draft: deck_schema.DeckDraft, server: Server) -> deck_schema.DeckKey:
    return deck_store.add_deck(server.storage, NamedDraft.of(draft, game_under(draft, server), {}))


@router.get("/{deck_id}")
def show_deck(deck_id: str, server: Server) -> deck_schema.SavedDeck:
    stored = deck_store.stored_deck(server.storage, deck_id)
    game, named = _opened(NamedDraft.read(stored), server)
    draft, pack_is_gone = named.draft, server.loader.is_gone(named.draft.pack)
    checked = CheckedDraft(game, named, pack_is_gone)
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
        "lists": checked.lists(),
        "missing": checked.missing,
        "problems": checked.problems(),
    }


def _opened(named: NamedDraft, server: Services) -> tuple[LoadedGame, NamedDraft]:
    """A deck with its game, even if its options or pack no longer load. It keeps its pack, which may load later."""
    for draft in (named.draft, named.draft.model_copy(update={"options": {}})):
        try:
            game = server.loader.game_for(setup_under(usable_terms(draft, server)))
        except Refused:
            break
        except Error:
            continue
        return game, NamedDraft(draft, named.names).matched_to(game)
    return server.served_games.game(named.draft.game), named


@router.put("/{deck_id}")
def change_deck(
    deck_id: str, change: deck_schema.DeckChange, known: TokenHash, server: Server
) -> deck_schema.DeckRevision:
    stored = deck_store.own_deck(server.storage, deck_id, known)
    game = game_under(usable_terms(change, server), server)
    return {"revision": deck_store.change_deck(server.storage, deck_id, stored, change, game)}


@router.delete("/{deck_id}")
def delete_deck(deck_id: str, known: TokenHash, server: Server) -> None:
    deck_store.own_deck(server.storage, deck_id, known)
    deck_queries.delete_deck(server.storage, deck_id)
