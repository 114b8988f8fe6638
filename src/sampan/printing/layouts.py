"""What a game gives to printing. Its template, of the same name as its family, draws the result."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from sampan.cards.game_spec import CardDefinition, DeckLine
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import Language, bilingual


class Layout:
    # Whether its emblems are redrawn as sprites.
    has_sprites: ClassVar[bool] = False
    # The emblems that its template draws, by what they stand for.
    signs: ClassVar[Mapping[str, str]] = {}
    # The emblem and the colour of its cards' backs.
    back: ClassVar[tuple[str, str]]

    def __init__(self, game: LoadedGame, language: Language) -> None:
        self.game, self.pool, self.language = game, game.pool, language

    def local(self, en: str, ko: str) -> str:
        return bilingual(en, ko)[self.language]

    def tags(self, card: CardDefinition) -> list[str]:
        return [name[self.language] for name in self.pool.tag_names(card)]

    def face(self, card: CardDefinition) -> dict[str, Any]:
        """What the game's template needs to draw a card, besides its name, flavour and art."""
        raise NotImplementedError

    def usual_icon(self, card: CardDefinition) -> str:
        raise NotImplementedError

    def made_by(self, lines: Iterable[DeckLine]) -> list[DeckLine]:
        """The tokens and other cards that these cards can bring into play, which are printed with them."""
        return []

    def play_sheet(self) -> dict[str, Any] | None:
        return None
