"""Keywords that stand for card text. A game or a pack defines each in a row: see cards/language/keywords.py.

A keyword's value holds its English and its Korean name, and reading puts its meaning beside it. So a stored program
needs no definition.
"""

from typing import Any, ClassVar

from sampan.effects import stats
from sampan.effects.abilities import Reacting
from sampan.effects.conditions import AnyCondition
from sampan.effects.granted import HasAbility
from sampan.effects.lasting import Aura, Holder, WithAuras, auras_in
from sampan.effects.position import AnyEffectPosition
from sampan.effects.targets import OnCards
from sampan.engine.card import Card, Grant
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Condition, Filter
from sampan.engine.position import AnyPosition


class NoAbility(Ability[Any]):
    """The meaning of a keyword that only marks a card, for other text to look for."""

    stored_as: ClassVar = "no_ability"
    en: ClassVar = ("no ability",)
    ko: ClassVar = ("능력 없음",)
    is_read: ClassVar = False

    def install(self, holder: Any) -> None:
        pass


class KeywordAbility(WithAuras):
    stored_as: ClassVar = "keyword_ability"
    en: ClassVar = ("{keyword@ability_keyword}", "{keyword@ability_keyword} <{n}|({n})|: {n}>")
    ko: ClassVar = ("{keyword@ability_keyword}", "{keyword@ability_keyword} <{n}|({n})|: {n}>")
    implied: ClassVar = {"n": "0"}
    hidden_slots: ClassVar = {"text": "text"}
    keyword: str
    n: int
    text: Ability[Any]

    def install(self, holder: Holder) -> None:
        holder.add_keyword(self.keyword)
        self.text.install(holder)

    def lasting(self) -> list[Aura]:
        return auras_in(self.text)


class KeywordTrigger(Reacting):
    stored_as: ClassVar = "keyword_trigger"
    en: ClassVar = ("{keyword@trigger_keyword}: {body}", "{keyword@trigger_keyword} <{n}|({n})>: {body}")
    ko: ClassVar = ("{keyword@trigger_keyword}: {body}", "{keyword@trigger_keyword} <{n}|({n})>: {body}")
    implied: ClassVar = {"n": "0"}
    hidden_slots: ClassVar = {"trigger": "any_trigger"}
    keyword: str
    n: int


class KeywordCondition(Condition[AnyPosition]):
    stored_as: ClassVar = "keyword_condition"
    category: ClassVar = "state_gate"
    en: ClassVar = ("{keyword@condition_keyword}", "{keyword@condition_keyword} <{n}|({n})>")
    ko: ClassVar = ("{keyword@condition_keyword}", "{keyword@condition_keyword} <{n}|({n})>")
    implied: ClassVar = {"n": "0"}
    hidden_slots: ClassVar = {"test": "test"}
    keyword: str
    n: int
    test: AnyCondition

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        # Players see only the keyword, so its meaning must not change what "it" is.
        next_it = frame.next_it
        holds = self.test.holds(position, frame)
        frame.next_it = next_it
        return holds


class HasGate(Condition[AnyPosition]):
    stored_as: ClassVar = "has_gate"
    en: ClassVar = ("<you have|you are|this unit has|this unit is> {gate@state_gate}",)
    ko: ClassVar = ("{gate@state_gate} <상태라면|상태이면>",)
    gate: AnyCondition

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return self.gate.holds(position, frame)


def _without(grants: list[Grant], keyword: str) -> list[Grant]:
    """Less the keyword where it was given. One that a lasting ability lends stays."""
    return [grant for grant in grants if grant.duration == stats.LENT or not _gives(grant, keyword)]


def _gives(grant: Grant, keyword: str) -> bool:
    words = grant.words
    return grant.stat == stats.ABILITY and isinstance(words, HasAbility) and words.name() == keyword


class HasKeyword(HasAbility):
    """A keyword as a status. Given again, it takes the place of the earlier one."""

    stored_as: ClassVar = "has_keyword"
    en: ClassVar = (
        "<has/have|gets|gains> {keyword@ability_keyword}",
        "<has/have|gets|gains> {keyword@ability_keyword} <{n}|({n})>",
    )
    ko: ClassVar = (
        "{keyword@ability_keyword}을/를 <얻는다|가진다>",
        "{keyword@ability_keyword} <{n}|({n})>을/를 <얻는다|가진다>",
    )
    implied: ClassVar = {"n": "0"}
    hidden_slots: ClassVar = {"text": "text"}
    keywords: ClassVar = ()
    keyword: str
    n: int

    def name(self) -> str:
        return self.keyword

    def install(self, holder: Any) -> None:
        holder.add_keyword(self.keyword)
        self.text.install(holder)

    def give(self, position: AnyEffectPosition, card: Card, grant: Grant) -> None:
        position.set_grants(card, _without(card.grants, self.keyword))
        super().give(position, card, grant)

    def event_name(self, position: AnyEffectPosition) -> str:
        return f"keyword:{self.keyword}"


class RemoveKeyword(OnCards[AnyEffectPosition, Card]):
    stored_as: ClassVar = "remove_keyword"
    en: ClassVar = ("remove {keyword@ability_keyword} from {target}",)
    ko: ClassVar = ("{target}의 {keyword@ability_keyword}을/를 <제거한다|없앤다>",)
    keyword: str

    def can_do(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return self.reaches(position, frame, card) and len(_without(card.grants, self.keyword)) < len(card.grants)

    def touch(self, position: AnyEffectPosition, frame: Frame, card: Card, source: Card) -> None:
        kept = _without(card.grants, self.keyword)
        if len(kept) < len(card.grants):
            position.set_grants(card, kept)
            position.emit("status_end", card.side, card, source, detail=f"keyword:{self.keyword}")

    def each_worth(self) -> float:
        return 0.5


class WithKeyword(Filter[AnyEffectPosition, Card]):
    stored_as: ClassVar = "with_keyword"
    en: ClassVar = ("{noun} with {keyword@ability_keyword}", "{keyword@ability_keyword} {noun}")
    ko: ClassVar = (
        "{keyword@ability_keyword}<| 능력>이/가 있는 {noun}",
        "{keyword@ability_keyword}을/를 가진 {noun}",
    )
    is_clause: ClassVar = True
    rank: ClassVar = 26
    reads: ClassVar = ("stats",)
    # A loaded card's tag of the same name wins.
    parse_penalty: ClassVar = 1
    keyword: str

    def keeps(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        position.refresh()
        return card.has_keyword(self.keyword)
