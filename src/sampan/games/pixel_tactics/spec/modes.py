"""The modes of Pixel Tactics, as games to load."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Any, ClassVar

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tokens import folded
from sampan.engine.api.errors import Error
from sampan.engine.api.options import Option, unknown
from sampan.engine.card import Face
from sampan.engine.position import AnyPosition
from sampan.engine.rules import Rules
from sampan.engine.ui.view_types import OptionValue
from sampan.games.pixel_tactics.ai.draft import DraftStrategy
from sampan.games.pixel_tactics.ai.duel import DuelStrategy
from sampan.games.pixel_tactics.ai.kings import KingsStrategy
from sampan.games.pixel_tactics.ai.siege import SiegeStrategy
from sampan.games.pixel_tactics.modes.draft import DRAFTS, PACK_SIZE, DraftRules
from sampan.games.pixel_tactics.modes.duel import DuelRules
from sampan.games.pixel_tactics.modes.kings import SIGNAL_NAMES, KingsPosition, KingsRules
from sampan.games.pixel_tactics.modes.siege import SiegeRules
from sampan.games.pixel_tactics.spec.base import PLAY_OPTIONS, PixelTactics, play_options, set_title
from sampan.games.pixel_tactics.spec.card_features import CARD_FEATURES
from sampan.games.pixel_tactics.ui.draft import DraftPresenter
from sampan.games.pixel_tactics.ui.siege import SiegePresenter
from sampan.games.pixel_tactics.ui.teams import DuelPresenter, KingsPresenter
from sampan.i18n.text import bilingual

_ALL_SETS = "all"
_SETS = Option("sets", _ALL_SETS, "PT-27", bilingual("Sets to draft from", "드래프트할 세트"), is_open=True)
_DRAFT = Option("draft", False, "PT-27", bilingual("Draft the decks", "드래프트로 덱 만들기"))
# The ban list is for constructed decks (PT-26).
_DECK_OPTIONS = (
    _DRAFT,
    replace(_SETS, only_with={"draft": True}),
    *(replace(each, only_with={"draft": False}) if each.name == "bans" else each for each in PixelTactics.options),
)


class _Mode(PixelTactics):
    """A mode whose decks can be drafted."""

    options: ClassVar[Sequence[Option]] = _DECK_OPTIONS

    def options_for(self, cards: Iterable[CardDefinition]) -> Sequence[Option]:
        sets = {_ALL_SETS: bilingual("All sets", "모든 세트"), **{name: set_title(name) for name in _set_names(cards)}}
        return [replace(each, choices=sets) if each.name == _SETS.name else each for each in self.options]

    def amended(
        self,
        cards: list[CardDefinition],
        settings: Mapping[Path, Mapping[str, Any]],
        options: Mapping[str, OptionValue],
    ) -> list[CardDefinition]:
        return super().amended(cards, settings, {**options, "bans": False} if self.is_drafted(options) else options)

    def stock(self, cards: Sequence[CardDefinition], options: Mapping[str, OptionValue]) -> list[CardDefinition]:
        wanted = str(options["sets"])
        chosen = list(cards) if folded(wanted) == _ALL_SETS else _of_sets(cards, wanted)
        if not chosen:
            raise Error(bilingual("There are no cards to draft.", "드래프트할 카드가 없습니다."), _SETS.rule)
        return chosen * ceil(self.seats * DRAFTS * PACK_SIZE / len(chosen))


class Draft(_Mode):
    id = "pixel-tactics-draft"
    mode = bilingual("Draft", "드래프트")
    takes_decks = False
    options = (*PLAY_OPTIONS, _SETS)
    presenter = DraftPresenter

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> DraftRules:
        return DraftRules(play_options(options), self.seats, is_drafted=True)

    def strategy(self, rules: Rules[Any]) -> DraftStrategy:
        return DraftStrategy(rules, CARD_FEATURES.view)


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


class Siege(_Mode):
    id = "pixel-tactics-siege"
    mode = bilingual("Siege", "공성")
    presenter = SiegePresenter

    def needs_leader(self) -> bool:
        return False

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> SiegeRules:
        return SiegeRules(play_options(options), self.seats, self.is_drafted(options))

    def strategy(self, rules: Rules[Any]) -> SiegeStrategy:
        return SiegeStrategy(rules, CARD_FEATURES.view)


class Duel(_Mode):
    id = "pixel-tactics-duel"
    mode = bilingual("Duel", "듀얼")
    seats = 4
    teams: ClassVar = ((0, 2), (1, 3))
    options = (*_DECK_OPTIONS, Option("long", False, "PT-34", bilingual("The long game", "긴 게임")))
    presenter = DuelPresenter

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> DuelRules:
        return DuelRules(play_options(options), bool(options["long"]), self.is_drafted(options))

    def strategy(self, rules: Rules[Any]) -> DuelStrategy:
        return DuelStrategy(rules, CARD_FEATURES.view)


class Kings(_Mode):
    id = "pixel-tactics-kings"
    mode = bilingual("King and Knights", "왕과 기사")
    seats = 6
    teams: ClassVar = ((0, 2, 4), (1, 3, 5))
    allows_chat = False
    signals = SIGNAL_NAMES[1:]
    presenter = KingsPresenter

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> KingsRules:
        return KingsRules(play_options(options), self.seats, self.is_drafted(options))

    def is_out(self, position: AnyPosition, seat: int) -> bool:
        return isinstance(position, KingsPosition) and position.is_out(seat)

    def add_signal(self, position: AnyPosition, seat: int, signal: str) -> None:
        assert isinstance(position, KingsPosition)
        position.set_signal(seat, SIGNAL_NAMES.index(signal))

    def strategy(self, rules: Rules[Any]) -> KingsStrategy:
        return KingsStrategy(rules, CARD_FEATURES.view)
