"""Words that raise a number which stands elsewhere in a card's text, for now or for good."""

from typing import ClassVar, Final, cast

from sampan.effects.amounts import LARGEST_AMOUNT, AnyAmount
from sampan.effects.conditions import AnyCondition
from sampan.effects.flow import Step
from sampan.effects.nouns import AnyNoun
from sampan.effects.targets import ByAmount
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Amount, Effect, Phrase
from sampan.engine.position import AnyPosition
from sampan.games.gwent.rules import notes
from sampan.games.gwent.rules.cards import ANY_ROW, RowAbility
from sampan.games.gwent.rules.installing import Installer
from sampan.games.gwent.rules.position import GwentPosition

ANY_VALUE: Final = "value"
_VALUES: Final = ("damage", "boost", "duration", "limit", "number", "charges")
# A card has one Profit, Tribute and Fee, wherever they stand.
_OF_THE_CARD: Final = ("profit", "tribute", "fee", "growth")


class Raising(Effect[GwentPosition]):
    """`change_sign` is 1 to raise, and -1 to lower."""

    change_sign: int
    raised: str

    def __init__(self) -> None:
        super().__init__()
        # The phrases whose numbers it raises, and the card's note of what has been added to them for good.
        self.holders: list[Phrase] = []
        self.key = 0

    def reach(self, words: list[Phrase]) -> list[Phrase]:
        """Those of a text's phrases whose number it may mean."""
        return words


class RaiseForNow(Raising):
    """It does nothing as a step. Its number is added when the effect that it speaks of happens."""

    category: ClassVar = "raise"
    forbids: ClassVar = ("choice",)

    def size(self, position: GwentPosition, frame: Frame) -> int:
        raise NotImplementedError

    def run(self, position: GwentPosition, frame: Frame) -> None:
        pass

    def raises_another(self, position: AnyPosition, frame: Frame) -> bool:
        return not self.change_sign or self.size(cast(GwentPosition, position), frame) != 0

    def is_silent_when_hidden(self) -> bool:
        return True

    def worth(self) -> float:
        return 2.0 * self.change_sign


class RaiseForEach(RaiseForNow):
    stored_as: ClassVar = "raise_for_each"
    en: ClassVar = (
        "{change_sign} {raised} by {n} for <each|every> {noun@tally:singular}",
        "{change_sign} {raised} for <each|every> {noun@tally:singular}",
    )
    ko: ClassVar = (
        "{noun@counted} <하나당|한 장당|1회당> {raised}이/가 {n}만큼 {change_sign}한다",
        "{noun@points}당 {raised}이/가 {n}만큼 {change_sign}한다",
    )
    implied: ClassVar = {"n": "1"}
    # The general phrase would raise the last amount, whichever one is named.
    parse_penalty: ClassVar = -1
    n: int
    noun: AnyNoun

    def size(self, position: GwentPosition, frame: Frame) -> int:
        return self.n * self.noun.count_in_play(position, frame)


class RaiseByMeasure(RaiseForNow):
    stored_as: ClassVar = "raise_by_measure"
    en: ClassVar = ("{change_sign} {raised} by {measure}",)
    ko: ClassVar = ("{raised}이/가 {measure}만큼 {change_sign}한다",)
    measure: AnyAmount

    def size(self, position: GwentPosition, frame: Frame) -> int:
        return self.measure.of(position, frame, None)


class RaiseIf(RaiseForNow):
    stored_as: ClassVar = "raise_if"
    en: ClassVar = ("{gate@state_gate}: {change_sign} {raised} by {n}",)
    ko: ClassVar = ("{gate@state_gate}: {raised}이/가 {n}만큼 {change_sign}한다",)
    parse_penalty: ClassVar = -1
    gate: AnyCondition
    n: int

    def size(self, position: GwentPosition, frame: Frame) -> int:
        return self.n if self.gate.holds(position, frame) else 0


class RaiseAtMost(RaiseForNow):
    """A limit on the number with all that is added to it."""

    stored_as: ClassVar = "raise_at_most"
    en: ClassVar = ("{raised} cannot exceed {n}",)
    ko: ClassVar = ("{raised}은/는 {n}을/를 넘지 않는다",)
    n: int

    def prepare(self) -> None:
        self.change_sign = 0


class RaiseForGood(Raising):
    stored_as: ClassVar = "raise_for_good"
    category: ClassVar = "scalable"
    en: ClassVar = (
        "permanently {change_sign} {raised} by {n}",
        "{change_sign} {raised} by {n}<| for the rest of the game| wherever this card is>",
    )
    ko: ClassVar = ("{raised}을/를 영구히 {n}만큼 {change_sign}시킨다",)
    keywords: ClassVar = ("raised_number",)
    needs: ClassVar = ("self",)
    # "For each" after it raises the number for now.
    parse_penalty: ClassVar = 2
    n: int

    def run(self, position: GwentPosition, frame: Frame) -> None:
        card, change = position.cards[frame.source], self.change_sign * self.n * frame.scale
        card.note(self.key, max(-LARGEST_AMOUNT, min(card.noted(self.key) + change, LARGEST_AMOUNT)))
        position.emit_change("raise", card, None, change)

    def is_silent_when_hidden(self) -> bool:
        return True

    def worth(self) -> float:
        return float(self.n)


class StandingRaise(Ability[Installer]):
    """A raise that follows no effect, as one of a Profit does."""

    stored_as: ClassVar = "standing_raise"
    en: ClassVar = ("{sentence@raise}",)
    ko: ClassVar = ("{sentence@raise}",)
    parse_penalty: ClassVar = 1
    sentence: Step

    def install(self, holder: Installer) -> None:
        # Staging sees the words only if they are a step.
        holder.face.when_played.append(RowAbility(ANY_ROW, 0, [self.sentence]))


class _Added(Amount[GwentPosition]):
    def __init__(self, raises: list[RaiseForNow], key: int, printed: int) -> None:
        super().__init__()
        self.raises = raises
        self.key = key
        self.printed = printed

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        scale, frame.scale = frame.scale, 1
        total = position.cards[frame.source].noted(self.key)
        for each in self.raises:
            total = (
                min(total, each.n - self.printed)
                if isinstance(each, RaiseAtMost)
                else total + each.change_sign * each.size(position, frame)
            )
        frame.scale = scale
        return total


def own_words(text: Phrase) -> list[Phrase]:
    """A text's phrases in order, less those in quotes."""
    return [text, *[inner for part in text.parts if not type(part).is_quote for inner in own_words(part)]]


def attach_raises(text: Phrase, first_key: int) -> bool:
    """Tell each number what raises it. Gives False if some raise has no one number to go by."""
    words = own_words(text)
    raises = [each for each in words if isinstance(each, Raising)]
    within = [inner for each in raises for inner in each.walk()]
    numbers = [each for each in words if type(each).aspect and each not in within] if raises else []
    for each in raises:
        each.holders = _meant(each, numbers, words)
    for holder in numbers:
        key = first_key + notes.ASPECTS.index(type(holder).aspect)
        own = [each for each in raises if holder in each.holders]
        for each in own:
            each.key = key
        if own:
            holder.addends = [
                _Added([each for each in own if isinstance(each, RaiseForNow)], key, max(_prints(holder), 0))
            ]
    return all(len(each.holders) > 0 for each in raises)


def _meant(raising: Raising, numbers: list[Phrase], words: list[Phrase]) -> list[Phrase]:
    if raising.raised in _OF_THE_CARD:
        return [each for each in numbers if type(each).aspect == raising.raised]
    aspects = _VALUES if raising.raised == ANY_VALUE else (raising.raised,)
    found = [each for each in numbers if type(each).aspect in aspects and (len(aspects) == 1 or _prints(each) >= 0)]
    found = [each for each in found if each in raising.reach(words)]
    if isinstance(raising, RaiseForNow):
        found = [each for each in found if words.index(each) < words.index(raising)]
    # A 0 is printed only so that it can be raised.
    found = [each for each in found if _prints(each) == 0] or found
    is_of_one_kind = len({type(each).aspect for each in found}) == 1
    return found[-1:] if len(found) == 1 or (is_of_one_kind and isinstance(raising, RaiseForNow)) else []


def _prints(holder: Phrase) -> int:
    """The plain number in a phrase, or -1."""
    words: object = holder.amount if isinstance(holder, ByAmount) else holder
    number: object = getattr(words, "n", -1)
    return number if isinstance(number, int) else -1
