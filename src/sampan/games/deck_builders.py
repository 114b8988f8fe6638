"""Each game's deck builder."""

from sampan.cards.decks.deck_builder import DeckBuilder
from sampan.engine.api.errors import Error
from sampan.games.catalog import spec_of
from sampan.games.loaded_game import LoadedGame
from sampan.games.registry import FAMILIES, import_part
from sampan.i18n.text import localized


def deck_game(game_id: str) -> str | None:
    """The id of the game whose decks serve in this one; None if it takes none."""
    spec = spec_of(game_id)
    return spec.cards_id if spec.takes_decks and spec.cards_id in FAMILIES[spec.family].deck_builders else None


def builder_for(game: LoadedGame) -> DeckBuilder:
    cards_id = deck_game(game.id)
    if cards_id is None:
        raise Error(localized("{game} is played without decks.", "{game}에서는 덱을 쓰지 않습니다.", game=game.id))
    builder: type[DeckBuilder] = import_part(FAMILIES[game.spec.family].deck_builders[cards_id])
    return builder(game.pool, game.options, [dict(deck.counts) for deck in game.decks.values()])
