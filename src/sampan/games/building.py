"""Each game's deck builder."""

from sampan.cards.building import Builder
from sampan.engine.errors import Error
from sampan.engine.words import say
from sampan.games.catalog import edition_of
from sampan.games.game import Game
from sampan.games.gwent.editions.building import BetaBuilder, HomecomingBuilder
from sampan.games.one_punch.building import PunchBuilder
from sampan.games.pixel_tactics.building import PixelBuilder

_BUILDERS: dict[str, type[Builder]] = {
    "gwent": HomecomingBuilder,
    "gwent-beta": BetaBuilder,
    "pixel-tactics": PixelBuilder,
    "one-punch": PunchBuilder,
}


def deck_game(game_id: str) -> str | None:
    """The id of the game whose decks serve in this one; None if it takes none."""
    edition = edition_of(game_id)
    return edition.cards_id if edition.takes_decks and edition.cards_id in _BUILDERS else None


def builder_for(game: Game) -> Builder:
    cards_id = deck_game(game.id)
    if cards_id is None:
        raise Error(say("{game} is played without decks.", "{game}에서는 덱을 쓰지 않습니다.", game=game.id))
    return _BUILDERS[cards_id](game._pool, game._options, [dict(deck._counts) for deck in game.decks.values()])
