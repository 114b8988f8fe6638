"""Each game's deck builder."""

from sampan.cards.decks.deck_builder import DeckBuilder
from sampan.engine.api.errors import Error
from sampan.games.catalog import spec_of
from sampan.games.game import Game
from sampan.games.gwent.spec.deck_builder import BetaBuilder, HomecomingBuilder
from sampan.games.one_punch.spec.deck_builder import PunchBuilder
from sampan.games.pixel_tactics.spec.deck_builder import PixelBuilder
from sampan.i18n.text import localized

_BUILDERS: dict[str, type[DeckBuilder]] = {
    "gwent": HomecomingBuilder,
    "gwent-beta": BetaBuilder,
    "pixel-tactics": PixelBuilder,
    "one-punch": PunchBuilder,
}


def deck_game(game_id: str) -> str | None:
    """The id of the game whose decks serve in this one; None if it takes none."""
    spec = spec_of(game_id)
    return spec.cards_id if spec.takes_decks and spec.cards_id in _BUILDERS else None


def builder_for(game: Game) -> DeckBuilder:
    cards_id = deck_game(game.id)
    if cards_id is None:
        raise Error(localized("{game} is played without decks.", "{game}에서는 덱을 쓰지 않습니다.", game=game.id))
    return _BUILDERS[cards_id](game._pool, game._options, [dict(deck._counts) for deck in game.decks.values()])
