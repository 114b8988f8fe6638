"""What an "if" can ask in any game, and how conditions compose."""

from typing import Any, ClassVar

from sampan.effects.amounts import AnyAmount
from sampan.effects.nouns import AnyNoun, compares
from sampan.effects.position import AnyEffectPosition
from sampan.effects.pronouns import AnyOf, Known
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import ENEMY, OWN, Condition, Effect
from sampan.engine.position import AnyPosition

AnyCondition = Condition[Any]


class BothHold(Condition[AnyPosition]):
    stored_as: ClassVar = "both_hold"
    category: ClassVar = "conjunction"
    en: ClassVar = ("{condition} and {condition2@conjunct}",)
    ko: ClassVar = ("{condition:also} {condition2@conjunct}",)
    condition: AnyCondition
    condition2: AnyCondition

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return self.condition.holds(position, frame) and self.condition2.holds(position, frame)


class EitherHolds(Condition[AnyPosition]):
    stored_as: ClassVar = "either_holds"
    category: ClassVar = "disjunction"
    en: ClassVar = ("{condition} or {condition2@disjunct}",)
    ko: ClassVar = ("{condition:either} {condition2@disjunct}",)
    condition: AnyCondition
    condition2: AnyCondition

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return self.condition.holds(position, frame) or self.condition2.holds(position, frame)


class Not(Condition[AnyPosition]):
    stored_as: ClassVar = "not"
    category: ClassVar = "negation"
    en: ClassVar = ("it is not <true|the case> that {condition@positive}",)
    ko: ClassVar = ("{condition@condition:unless}", '"{condition@positive:plain}"가 아니라면')
    # A phrase that is negative by itself wins.
    parse_penalty: ClassVar = 2
    condition: AnyCondition

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return not self.condition.holds(position, frame)


class Compare(Condition[AnyPosition]):
    stored_as: ClassVar = "compare"
    en: ClassVar = ("{measure} is {relation} {amount}",)
    ko: ClassVar = ("{measure}이/가 {amount} {relation}<이면/면|이라면|라면|인 경우|일 경우>",)
    forbids: ClassVar = ("choice",)
    measure: AnyAmount
    relation: int
    amount: AnyAmount

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        if self.measure.lacks_card(position, frame) or self.amount.lacks_card(position, frame):
            return False
        return compares(self.measure.of(position, frame, None), self.relation, self.amount.of(position, frame, None))


def _held(position: AnyPosition, frame: Frame, noun: AnyNoun, mine: bool) -> int:
    held = 0
    cards: list[Card] = noun.among(position, frame, position.in_scope(frame))
    for card in cards:
        if (card.side == frame.seat) == mine:
            held += 1
    return held


class YouControl(Condition[AnyPosition]):
    stored_as: ClassVar = "you_control"
    en: ClassVar = (
        "you <control|have> a {noun}",
        "you <control|have> {n} or more {noun:plural}",
        "you <control|have> <|at least> {n} {noun}",
    )
    ko: ClassVar = (
        "<내|당신의> 전장에 {noun}<| 하나>이/가 <있다면|있으면>",
        "<내|당신의> 전장에 {noun}이/가 {n}<개|명|> 이상 <있다면|있으면>",
        "<|내가>{noun}을/를 <조종하고|가지고> <있다면|있으면>",
    )
    implied: ClassVar = {"n": "1"}
    card_side: ClassVar = OWN
    n: int
    noun: AnyNoun

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return _held(position, frame, self.noun, True) >= self.n


class YouControlNo(Condition[AnyPosition]):
    stored_as: ClassVar = "you_control_no"
    en: ClassVar = ("you <control|have> no {noun:plural}", "you <do not|don't> <control|have> <a|any> {noun}")
    ko: ClassVar = ("<내|당신의> 전장에 {noun}이/가 <없다면|없으면>",)
    card_side: ClassVar = OWN
    noun: AnyNoun

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return _held(position, frame, self.noun, True) == 0


class OpponentControls(Condition[AnyPosition]):
    stored_as: ClassVar = "opponent_controls"
    names_opponent: ClassVar = True
    en: ClassVar = (
        "<your|the> <opponent|rival> <controls|has> a {noun}",
        "<your|the> <opponent|rival> <controls|has> {n} or more {noun:plural}",
    )
    ko: ClassVar = (
        "상대<|의> 전장에 {noun}<| 하나>이/가 <있다면|있으면>",
        "상대<|의> 전장에 {noun}이/가 {n}<개|명|> 이상 <있다면|있으면>",
    )
    implied: ClassVar = {"n": "1"}
    card_side: ClassVar = ENEMY
    n: int
    noun: AnyNoun

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return _held(position, frame, self.noun, False) >= self.n


class Outnumbered(Condition[AnyPosition]):
    stored_as: ClassVar = "outnumbered"
    names_opponent: ClassVar = True
    en: ClassVar = (
        "you <control|have> fewer {noun:plural} than <your|the> <opponent|rival>",
        "<your|the> <opponent|rival> <has|controls> more {noun:plural} than you",
    )
    ko: ClassVar = ("<내|전장에 당신의> {noun}이/가 상대보다 <적다면|적으면|적은 경우>",)
    noun: AnyNoun

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return _held(position, frame, self.noun, True) < _held(position, frame, self.noun, False)


class ThereIs(Condition[AnyPosition]):
    stored_as: ClassVar = "there_is"
    en: ClassVar = ("there is <a|any> {counted}", "there are <{n} or more|at least {n}> {counted:plural}")
    ko: ClassVar = (
        "{counted}<| 하나>이/가 <|하나 ><있다면|존재한다면|있으면|있는 경우|있을 경우>",
        "{counted}이/가 {n}<개|명|장|> <이상 있다면|이상 존재한다면|이상 있으면|이상이면>",
    )
    implied: ClassVar = {"n": "1"}
    # In Korean, "you control" begins the same way.
    parse_penalty: ClassVar = 1
    n: int
    counted: AnyNoun

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return self.counted.count_in_play(position, frame) >= self.n


class ThereIsAtMost(Condition[AnyPosition]):
    stored_as: ClassVar = "there_is_at_most"
    en: ClassVar = ("there are no {counted:plural}", "there are {n} or <fewer|less> {counted:plural}")
    ko: ClassVar = (
        "{counted}이/가 <없다면|존재하지 않는다면|없으면|없는 경우>",
        "{counted}이/가 {n}<개|명|장|> <이하라면|이하이면|이하면>",
    )
    implied: ClassVar = {"n": "0"}
    parse_penalty: ClassVar = 1
    n: int
    counted: AnyNoun

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return self.counted.count_in_play(position, frame) <= self.n


class IsYourTurn(Condition[AnyPosition]):
    stored_as: ClassVar = "is_your_turn"
    en: ClassVar = ("it< is|'s> your turn",)
    ko: ClassVar = ("<내|자신의|당신의> 턴<이라면|이면|인 경우>",)

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return position.active == frame.seat


class OfCards(Condition[AnyEffectPosition]):
    """A condition on known cards. It holds if there are some and each passes; for "any of them", if one does."""

    pronoun: Known

    def passes(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        raise NotImplementedError

    def cards(self, position: AnyEffectPosition, frame: Frame) -> list[Card]:
        return position.referents(frame, self.pronoun)

    def holds(self, position: AnyEffectPosition, frame: Frame) -> bool:
        cards = self.cards(position, frame)
        passed = len([card for card in cards if self.passes(position, frame, card)])
        return passed > 0 and (passed == len(cards) or isinstance(self.pronoun, AnyOf))


class IsA(OfCards):
    stored_as: ClassVar = "is_a"
    en: ClassVar[tuple[str, ...]] = ("{pronoun@tested:named}< is/are|'s> a {noun:singular}",)
    ko: ClassVar[tuple[str, ...]] = (
        "{pronoun@tested:named}이/가 {noun}<이면/면|이라면|라면|일 경우|인 경우|에 해당하면>",
    )
    noun: AnyNoun

    def passes(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return self.noun.fits(position, frame, card)


class IsNotA(IsA):
    stored_as: ClassVar = "is_not_a"
    en: ClassVar = ("{pronoun@tested:named}< is/are|'s> not a {noun:singular}",)
    ko: ClassVar = ("{pronoun@tested:named}이/가 {noun}이/가 <아니라면|아니면|아닌 경우>",)

    def passes(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return not self.noun.fits(position, frame, card)


class IsInState(OfCards):
    stored_as: ClassVar = "is_in_state"
    en: ClassVar = ("{pronoun@tested:named}< is/are|'s> <|already >{state}",)
    ko: ClassVar = ("{pronoun@tested:named}이/가 <|이미 >{state} <상태라면|상태이면|경우>",)
    state: int

    def passes(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return position.is_in_state(card, self.state)


class WasDestroyed(OfCards):
    stored_as: ClassVar = "was_destroyed"
    en: ClassVar[tuple[str, ...]] = (
        "{pronoun@tested:named} <was/were destroyed|is destroyed|dies|died|was defeated|falls|fell|retires|retired>",
    )
    ko: ClassVar[tuple[str, ...]] = ("{pronoun@tested:named}이/가 <파괴되었다면|파괴됐다면|파괴되면|쓰러졌다면>",)
    touches: ClassVar = ("unit", "leader", "artifact", "corpse", "gone")

    def cards(self, position: AnyEffectPosition, frame: Frame) -> list[Card]:
        return self.pronoun.in_passing(position, frame)

    def passes(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return position.has_left_play(card)


class Survived(WasDestroyed):
    stored_as: ClassVar = "survived"
    en: ClassVar = ("{pronoun@tested:named} <survives/survive|survived|was not destroyed>",)
    ko: ClassVar = ("{pronoun@tested:named}이/가 <살아남았다면|살아남으면>",)

    def passes(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return not position.has_left_play(card)


class FoundNone(Condition[AnyPosition]):
    stored_as: ClassVar = "found_none"
    en: ClassVar = ("there <was none|are no targets|is no target>",)
    ko: ClassVar = ("<대상|파괴할 유닛>이 <없었다면|없으면>",)
    needs: ClassVar = ("it",)

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return frame.it is not None and len(frame.it) == 0


class Did(Condition[AnyPosition]):
    """The effect before it ran, and did all that it says."""

    stored_as: ClassVar = "did"
    en: ClassVar[tuple[str, ...]] = ("you <do|did|do so>",)
    ko: ClassVar[tuple[str, ...]] = ("<그렇게 했다면|그렇게 하면|그랬다면>",)
    needs: ClassVar = ("effect",)

    def __init__(self) -> None:
        super().__init__()
        self.effects: list[Effect[Any]] = []

    def link(self, earlier: list[Effect[Any]]) -> None:
        # In "If you do, A. If you don't, B", both ask about the same effect.
        at = len(earlier)
        while at and _asks_did(earlier[at - 1]):
            at -= len([part for part in earlier[at - 1].walk() if part in earlier])
        if at:
            self.track(earlier[at - 1])

    def track(self, effect: Effect[Any]) -> None:
        self.effects = [part for part in effect.walk() if isinstance(part, Effect) and _is_step(part)]
        for step in self.effects:
            step.tracked_as = step

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        result = frame.result_of(self.effects)
        step = None if result is None else result.key
        if result is None or not isinstance(step, Effect):
            return False
        least = step.least_cards()
        return (result.cards is None or len(result.cards) >= least) and not 0 <= result.number < least


class DidNot(Did):
    stored_as: ClassVar = "did_not"
    en: ClassVar = ("you <don't|do not|didn't|did not|can't|cannot>",)
    ko: ClassVar = ("그렇게 하지 <않았다면|않으면|못했다면>",)

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return not super().holds(position, frame)


def _asks_did(effect: Effect[Any]) -> bool:
    return any(isinstance(part, Did) for part in effect.parts)


def _is_step(effect: Effect[Any]) -> bool:
    return not type(effect).steers or type(effect).runs_apart
