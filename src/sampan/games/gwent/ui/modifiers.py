"""In words: what has happened to a card that its text does not show, and what lasts for a player."""

from collections.abc import Callable
from typing import Any, Final, final

from sampan.cards.language.tree import tree_of
from sampan.effects.granted import HasAbility
from sampan.effects.ui.statuses import StatusWriter, status
from sampan.engine.card import BOARD, EVERYONE, GRAVE, Grant
from sampan.engine.phrase import Phrase
from sampan.engine.ui.presenter import name_of
from sampan.engine.ui.view_types import Status
from sampan.games.gwent.phrases.abilities import Deploy
from sampan.games.gwent.phrases.gates import Grace, HasUsesLeft
from sampan.games.gwent.phrases.infusion import InfusedTag, Infusion
from sampan.games.gwent.phrases.modern_triggers import DealsTotal, EveryFewTimes, SpendsTotal
from sampan.games.gwent.phrases.raising import own_words
from sampan.games.gwent.phrases.scenarios import Prologue
from sampan.games.gwent.rules import notes
from sampan.games.gwent.rules.cards import LEADER_ZONE, GwentCard, RowAbility
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.ui.numbers import Calculator, ChangingNumber, changing_numbers
from sampan.i18n.text import Text, bilingual, localized

_ASPECT_NAMES: Final = {
    "damage": ("Damage", "피해"),
    "boost": ("Boost", "증폭"),
    "duration": ("Duration", "지속 턴 수"),
    "limit": ("Limit", "기준 수치"),
    "targets": ("Targets", "대상 수"),
    "number": ("Cards", "카드 수"),
    "charges": ("Charges gained", "얻는 충전"),
    "profit": ("Profit", "수익"),
    "tribute": ("Tribute", "공물"),
    "fee": ("Fee", "요금"),
    "growth": ("Growth", "성장 수치"),
}
_INFUSED: Final = bilingual("Infused", "주입")
_COIN_ASPECTS: Final = ("profit", "tribute", "fee")


@final
class Reading:
    """The parts of one text that have a state."""

    def __init__(self, text: Phrase) -> None:
        words = own_words(text)
        deploys = [inner for each in words if isinstance(each, (Deploy, Prologue)) for inner in each.walk()]
        self.numbers = changing_numbers(words)
        # Those that no longer matter once the card has been played.
        self.played = [each for each in self.numbers if each.holder in deploys or each.aspect == "profit"]
        self.tallies = [each for each in words if isinstance(each, (SpendsTotal, EveryFewTimes, DealsTotal))]
        self.graces = sorted({each.n for each in words if isinstance(each, Grace)})
        self.use_limits = [each.n for each in words if isinstance(each, HasUsesLeft)]
        self.is_plain = not self.numbers and not self.tallies and not self.graces and not self.use_limits


def is_infusion(grant: Grant) -> bool:
    return isinstance(grant.words, (Infusion, InfusedTag))


@final
class ModifierWriter:
    def __init__(self, statuses: StatusWriter, print_effect: Callable[[Any], Text]) -> None:
        self._statuses = statuses
        self._print_effect = print_effect
        self._readings: dict[Phrase, Reading] = {}
        self._tag_trees: dict[str, object] = {}

    def of(self, position: GwentPosition, card: GwentCard, viewer: int, calculator: Calculator) -> list[Status]:
        found: list[Status] = []
        if card.grants:
            others = [grant for grant in card.grants if not is_infusion(grant)]
            found += self._statuses.held(position, card) + self._statuses.given(position, card, others, [])
            found += self._infusions(card)
        for reading in self._readings_of(card):
            found += _changed_numbers(reading, card, calculator)
            found += [each for words in reading.tallies for each in _tally(position, card, words)]
            found += [_grace(goal) for goal in reading.graces if card.noted(notes.PEAK_POWER) >= goal]
        if card.notes:
            found += _remembered(position, card)
            found += [_uses(card, limit) for reading in self._readings_of(card) for limit in reading.use_limits]
        if card is position.sides[card.side].leader:
            found += self._lasting_effects(position, card.side, viewer)
        return found

    def numbers_of(self, card: GwentCard) -> list[ChangingNumber]:
        return [number for reading in self._readings_of(card) for number in reading.numbers]

    def fee(self, card: GwentCard, ability: RowAbility, calculator: Calculator) -> int:
        for number in self.numbers_of(card):
            if number.holder is ability.words:
                return number.with_change(calculator.change(number, card))
        return ability.fee

    def _readings_of(self, card: GwentCard) -> list[Reading]:
        own = card.original().text
        texts: list[Phrase] = [] if own is None else [own]
        for ability in card.printed.given:
            if isinstance(ability, Infusion) and ability.text not in texts:
                texts.append(ability.text)
        readings: list[Reading] = []
        for text in texts:
            if text not in self._readings:
                self._readings[text] = Reading(text)
            if not self._readings[text].is_plain:
                readings.append(self._readings[text])
        return readings

    def _infusions(self, card: GwentCard) -> list[Status]:
        texts = [self._infusion(each) for each in card.printed.given if isinstance(each, (Infusion, InfusedTag))]
        return _each_once("infusion", [(_INFUSED, text) for text in texts])

    def _infusion(self, infusion: HasAbility) -> Text:
        if not isinstance(infusion, InfusedTag):
            return self._print_effect(infusion.text.tree)
        # A category that was picked in play has no text of its own.
        if infusion.tag not in self._tag_trees:
            self._tag_trees[infusion.tag] = tree_of(InfusedTag, {"tag": infusion.tag})
        return self._print_effect(self._tag_trees[infusion.tag])

    def _lasting_effects(self, position: GwentPosition, seat: int, viewer: int) -> list[Status]:
        origins = [change.origin for change in position.sides[seat].rule_changes]
        origins += [watch.origin for watch in position.watches if watch.frame.seat == seat]
        lines: list[tuple[Text, Text]] = []
        for origin in origins:
            if origin is not None and origin.viewers >> viewer & 1:
                lines.append((bilingual(origin.face.name, origin.face.name_ko), self._print_effect(origin.words.tree)))
        return _each_once("lasting", lines)


def _each_once(kind: str, lines: list[tuple[Text, Text]]) -> list[Status]:
    """A status for each distinct heading and text, which says how often it is there."""
    alike: dict[tuple[str, str], list[tuple[Text, Text]]] = {}
    for heading, text in lines:
        alike.setdefault((heading["en"], text["en"]), []).append((heading, text))
    found: list[Status] = []
    for copies in alike.values():
        heading, text = copies[0]
        wording = "{heading} ×{n}: {text}" if len(copies) > 1 else "{heading}: {text}"
        found.append(status(kind, len(copies), localized(wording, wording, heading=heading, text=text, n=len(copies))))
    return found


def _changed_numbers(reading: Reading, card: GwentCard, calculator: Calculator) -> list[Status]:
    found: list[Status] = []
    for number in reading.numbers:
        is_past = card.zone == GRAVE or (card.zone == BOARD and number in reading.played)
        change = number.for_good(card) if is_past else calculator.change(number, card)
        name, now = bilingual(*_ASPECT_NAMES[number.aspect]), number.with_change(change)
        if number.printed < 0 and change:
            found.append(status("number", change, localized("{name} {n}", "{name} {n}", name=name, n=f"{change:+}")))
        elif number.printed >= 0 and now != number.printed:
            en, ko = "{name}: now {now} (printed {printed})", "{name}: 현재 {now} (원래 {printed})"
            kind = number.aspect if number.aspect in _COIN_ASPECTS else "value"
            found.append(status(kind, now, localized(en, ko, name=name, now=now, printed=number.printed)))
    return found


def _tally(position: GwentPosition, card: GwentCard, words: SpendsTotal | EveryFewTimes | DealsTotal) -> list[Status]:
    count = card.noted(notes.TALLY)
    if isinstance(words, DealsTotal):
        count = min(count, words.n) if card.noted(notes.TALLY_TURN) == position.turn + 1 else 0
        en, ko = "Damage this turn: {count} of {goal}", "이번 턴에 준 피해: {goal} 중 {count}"
    elif isinstance(words, SpendsTotal):
        en, ko = "Coins spent: {count} of {goal}", "쓴 동전: {goal}개 중 {count}개"
    else:
        en, ko = "Times so far: {count} of {goal}", "지금까지: {goal}번 중 {count}번"
    if not count and card.zone != BOARD and card.zone != LEADER_ZONE:
        return []
    return [status("tally", max(words.n - count, 0), localized(en, ko, count=count, goal=words.n))]


def _uses(card: GwentCard, limit: int) -> Status:
    left = max(limit - card.noted(notes.USES), 0)
    return status(
        "tally", left, localized("Uses left: {left} of {n}", "남은 횟수: {n}번 중 {left}번", left=left, n=limit)
    )


def _grace(goal: int) -> Status:
    return status("trait", 1, localized("Grace {n} reached", "기품 {n} 충족", n=goal))


def _remembered(position: GwentPosition, card: GwentCard) -> list[Status]:
    noted = card.noted(notes.REMEMBERED)
    if not noted or position.cards[noted - 1].seen != EVERYONE:
        return []
    text = localized("Remembers {card}", "기억한 카드: {card}", card=name_of(position.cards[noted - 1]))
    return [status("remembered", 1, text)]
