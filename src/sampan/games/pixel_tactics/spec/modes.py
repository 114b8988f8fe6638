"""The modes of Pixel Tactics, as games to load."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import Any, ClassVar

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tokens import folded
from sampan.engine.api.errors import Error
from sampan.engine.api.options import Option, unknown
from sampan.engine.card import Face
from sampan.engine.rules import Rules
from sampan.engine.ui.view_types import OptionValue
from sampan.games.pixel_tactics.ai.draft import DraftStrategy
from sampan.games.pixel_tactics.ai.duel import DuelStrategy
from sampan.games.pixel_tactics.ai.kings import KingsStrategy
from sampan.games.pixel_tactics.ai.siege import SiegeStrategy
from sampan.games.pixel_tactics.modes.draft import CARDS_DEALT, DraftRules
from sampan.games.pixel_tactics.modes.duel import DuelRules
from sampan.games.pixel_tactics.modes.kings import KingsRules
from sampan.games.pixel_tactics.modes.siege import SiegeRules
from sampan.games.pixel_tactics.spec.base import PLAY_OPTIONS, PixelTactics, play_options, set_title
from sampan.games.pixel_tactics.ui.draft import DraftPresenter
from sampan.games.pixel_tactics.ui.siege import SiegePresenter
from sampan.games.pixel_tactics.ui.teams import DuelPresenter, KingsPresenter
from sampan.i18n.text import bilingual

_ALL_SETS = "all"
_SETS = Option("sets", _ALL_SETS, "PT-27", bilingual("Sets to draft from", "드래프트할 세트"), is_open=True)


class Draft(PixelTactics):
    id = "pixel-tactics-draft"
    mode = bilingual("Draft", "드래프트")
    takes_decks = False
    options = (*PLAY_OPTIONS, _SETS)
    presenter = DraftPresenter

    def options_for(self, cards: Iterable[CardDefinition]) -> Sequence[Option]:
        sets = {name: set_title(name) for name in _set_names(cards)}
        return (*PLAY_OPTIONS, replace(_SETS, choices={_ALL_SETS: bilingual("All sets", "모든 세트"), **sets}))

    def stock(self, cards: Sequence[CardDefinition], options: Mapping[str, OptionValue]) -> list[CardDefinition]:
        wanted = str(options["sets"])
        chosen = list(cards) if folded(wanted) == _ALL_SETS else _of_sets(cards, wanted)
        if not chosen:
            raise Error(bilingual("There are no cards to draft.", "드래프트할 카드가 없습니다."), _SETS.rule)
        return chosen * ceil(CARDS_DEALT / len(chosen))

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> DraftRules:
        return DraftRules(play_options(options))

    def strategy(self, rules: Rules[Any]) -> DraftStrategy:
        return DraftStrategy(rules)


def _set_names(cards: Iterable[CardDefinition]) -> list[str]:
    return sorted({card["set"] for card in cards} - {""})


def _of_sets(cards: Sequence[CardDefinition], wanted: str) -> list[CardDefinition]:
    """The cards of some sets. `wanted` is one set's name, or several with commas between."""
    known = {folded(name) for name in _set_names(cards)}
    names = [wanted] if folded(wanted) in known else [name.strip() for name in wanted.split(",")]
    for name in names:
        if folded(name) not in known:
            raise Error(unknown(("set", "세트"), name, [_ALL_SETS, *_set_names(cards)]).text, _SETS.rule)
    return [card for card in cards if folded(card["set"]) in map(folded, names)]


class Siege(PixelTactics):
    id = "pixel-tactics-siege"
    mode = bilingual("Siege", "공성")
    presenter = SiegePresenter

    def needs_leader(self) -> bool:
        return False

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> SiegeRules:
        return SiegeRules(play_options(options))

    def strategy(self, rules: Rules[Any]) -> SiegeStrategy:
        return SiegeStrategy(rules)


class Duel(PixelTactics):
    id = "pixel-tactics-duel"
    mode = bilingual("Duel", "듀얼")
    seats = 4
    teams: ClassVar = ((0, 2), (1, 3))
    options = (*PixelTactics.options, Option("long", False, "PT-34", bilingual("The long game", "긴 게임")))
    presenter = DuelPresenter

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> DuelRules:
        return DuelRules(play_options(options), bool(options["long"]))

    def strategy(self, rules: Rules[Any]) -> DuelStrategy:
        return DuelStrategy(rules)


class Kings(PixelTactics):
    id = "pixel-tactics-kings"
    mode = bilingual("King and Knights", "왕과 기사")
    seats = 6
    teams: ClassVar = ((0, 2, 4), (1, 3, 5))
    allows_chat = False
    presenter = KingsPresenter

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> KingsRules:
        return KingsRules(play_options(options))

    def strategy(self, rules: Rules[Any]) -> KingsStrategy:
        return KingsStrategy(rules)
