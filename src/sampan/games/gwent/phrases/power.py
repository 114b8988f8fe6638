"""Effects on a unit's power."""

from typing import ClassVar, Final, cast

from sampan.effects import stats
from sampan.effects.amounts import AnyAmount, ItsStat, StatOf
from sampan.effects.damage import Damage
from sampan.effects.piles import InPiles
from sampan.effects.position import AnyEffectPosition
from sampan.effects.pronouns import Earlier, Self
from sampan.effects.selectors import is_own
from sampan.effects.stats import CHANGED_BOOST, CHANGED_DAMAGE
from sampan.engine.card import BOARD, DECK, GRAVE, HAND, Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import HARMS, HELPS
from sampan.games.gwent.phrases.effects import OnGwentCards, OnUnits
from sampan.games.gwent.phrases.selectors import Target
from sampan.games.gwent.rules.cards import ANY_ROW, FIXED_POWER, HAS_FIXED_POWER, POWER, SHIELD, UNIT, GwentCard
from sampan.games.gwent.rules.events import BOOSTED
from sampan.games.gwent.rules.position import GwentPosition

LOST_BOOST: Final = "lost_boost"


class Pierce(Damage):
    stored_as: ClassVar = "pierce"
    en: ClassVar = ("damage {target} by {amount} (ignoring Armor)",)
    ko: ClassVar = ("{target}에게 방어구를 무시하고 {amount}만큼 피해를 준다",)

    def deal(self, position: AnyEffectPosition, card: Card, amount: int, source: Card) -> int:
        return cast(GwentPosition, position).damage(cast(GwentCard, card), amount, cast(GwentCard, source), True)


class Drain(OnUnits):
    stored_as: ClassVar = "drain"
    en: ClassVar = ("drain {target} by {amount}",)
    ko: ClassVar = ("{target}을/를 {amount}<만큼|> 흡수한다",)
    keywords: ClassVar = ("drain",)
    is_with_source: ClassVar = True
    result_name: ClassVar = "damaged"
    intent: ClassVar = HARMS
    changed_by: ClassVar = CHANGED_DAMAGE
    aspect: ClassVar = "damage"

    def change(self, position: GwentPosition, frame: Frame, card: GwentCard, amount: int, source: GwentCard) -> None:
        power = card.power
        position.boost(source, min(position.damage(card, amount, source, True), power), None)

    def each_worth(self) -> float:
        return 2 * self.amount.usual()


def _endurance(card: GwentCard) -> int:
    """A number that falls with each blow which brings a unit nearer to death."""
    return card.power + card.armor + int(card.has(SHIELD)) + card.granted(stats.SHIELD)


class Duel(OnGwentCards):
    stored_as: ClassVar = "duel"
    en: ClassVar[tuple[str, ...]] = ("duel {target}",)
    ko: ClassVar[tuple[str, ...]] = ("{target}와/과 결투한다",)
    needs: ClassVar[tuple[str, ...]] = ("board",)
    keywords: ClassVar = ("duel",)
    is_with_source: ClassVar[bool] = True
    touches: ClassVar = ("unit",)
    intent: ClassVar = HARMS

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        striker, struck = source, card
        idle_blows = 0
        while card is not source and position.is_unit_in_play(striker) and position.is_unit_in_play(struck):
            position.work += 1
            if position.is_over_budget() or idle_blows == 2:
                return
            before = _endurance(struck)
            position.damage(struck, striker.power, striker)
            idle_blows = idle_blows + 1 if _endurance(struck) == before else 0
            striker, struck = struck, striker

    def each_worth(self) -> float:
        return 4.5


def is_within_reach(card: GwentCard, in_graveyard: bool) -> bool:
    """Whether a change of power can touch a card that need not be on the board."""
    if card.printed.kind != UNIT or (card.zone != BOARD and card.printed.traits & HAS_FIXED_POWER):
        return False
    return card.is_open() or card.zone == HAND or card.zone == DECK or (card.zone == GRAVE and in_graveyard)


class Boost(OnUnits):
    stored_as: ClassVar = "boost"
    en: ClassVar = ("boost {target@anywhere:within} by {amount}",)
    ko: ClassVar = ("{target@anywhere:within}을/를 {amount}<만큼|> <증폭한다|증폭시킨다>",)
    touches: ClassVar = ("unit", "pile")
    result_name: ClassVar = "boosted"
    intent: ClassVar = HELPS
    changed_by: ClassVar = CHANGED_BOOST
    aspect: ClassVar = "boost"

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return is_within_reach(card, self.names_a_pile() or frame.required_zone == GRAVE)

    def change(self, position: GwentPosition, frame: Frame, card: GwentCard, amount: int, source: GwentCard) -> None:
        if card.zone == BOARD:
            position.boost(card, amount, source)
        else:
            card.power += amount
            position.emit_change("boost", card, source, amount)
            position.event_source = source.index
            position.announce_in_pile(BOOSTED, card, amount)

    def is_silent_when_hidden(self) -> bool:
        return isinstance(self.target, Self) and not self.amount_may_ask


class Grow(OnUnits):
    """A boost that a unit has of itself, as by a keyword. The log names no source, and "it" stays as it was."""

    stored_as: ClassVar = "grow"
    en: ClassVar = ("grow by {amount}",)
    ko: ClassVar = ("{amount}만큼 성장한다",)
    aspect: ClassVar = "growth"

    def prepare(self) -> None:
        self.target = Self()
        self.sets_it = False
        super().prepare()

    def change(self, position: GwentPosition, frame: Frame, card: GwentCard, amount: int, source: GwentCard) -> None:
        position.boost(card, amount, None)


class BoostFurther(OnUnits):
    """An addition to a boost. It sets off no trigger, since it is itself a reaction to one."""

    stored_as: ClassVar = "boost_further"
    en: ClassVar = ("boost {target} by an additional {amount}",)
    ko: ClassVar = ("{target}을/를 추가로 {amount}만큼 증폭한다",)

    def change(self, position: GwentPosition, frame: Frame, card: GwentCard, amount: int, source: GwentCard) -> None:
        card.power += amount
        position.emit("boost", card.side, card, source, amount)


class Strengthen(OnUnits):
    stored_as: ClassVar = "strengthen"
    en: ClassVar[tuple[str, ...]] = ("strengthen {target@anywhere:within} by {amount}",)
    ko: ClassVar[tuple[str, ...]] = ("{target@anywhere:within}을/를 {amount}<만큼|> 강화한다",)
    keywords: ClassVar = ("strengthen",)
    touches: ClassVar = ("unit", "pile", "gone")
    intent: ClassVar[int] = HELPS

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        # Not a unit that this ability has just killed.
        in_a_pile = self.names_a_pile() or card.index == frame.source or card.row == ANY_ROW
        return is_within_reach(card, in_a_pile) and not card.granted(FIXED_POWER)

    def change(self, position: GwentPosition, frame: Frame, card: GwentCard, amount: int, source: GwentCard) -> None:
        card.base += amount
        card.power += amount
        position.emit_change("strengthen", card, source, amount)

    def is_silent_when_hidden(self) -> bool:
        return isinstance(self.target, Self) and not self.amount_may_ask


class Weaken(Strengthen):
    stored_as: ClassVar = "weaken"
    en: ClassVar = ("weaken {target@anywhere:within} by {amount}",)
    ko: ClassVar = ("{target@anywhere:within}을/를 {amount}<만큼|> 약화한다",)
    keywords: ClassVar = ("weaken",)
    intent: ClassVar = HARMS

    def change(self, position: GwentPosition, frame: Frame, card: GwentCard, amount: int, source: GwentCard) -> None:
        card.base = max(0, card.base - amount)
        card.power = max(0, card.power - amount)
        position.emit_change("weaken", card, source, amount)
        if card.power == 0 and card.zone == BOARD and source.printed.is_modern:
            card.base = max(card.base, 1)
            position.destroy(card, None)
        elif card.base == 0 or card.power == 0:
            position.banish(card, source)

    def each_worth(self) -> float:
        return -self.amount.usual() if is_own(self.target) else self.amount.usual()


class Reset(OnGwentCards):
    stored_as: ClassVar = "reset"
    en: ClassVar = ("reset {target}", "restore {target} to <its|their> base power")
    ko: ClassVar = ("{target}을/를 초기화한다", "{target}의 전력을 기본 전력으로 <복구한다|복구시킨다|초기화한다>")
    keywords: ClassVar = ("reset",)
    touches: ClassVar = ("unit",)

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.is_open() or (
            card.printed.is_modern and card.index == frame.source and is_within_reach(card, False)
        )

    def is_silent_when_hidden(self) -> bool:
        return isinstance(self.target, Self)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        change = card.base - card.power
        frame.note(LOST_BOOST, max(-change, 0))
        if change:
            card.power += change
            position.emit_change("reset", card, source, change)

    def each_worth(self) -> float:
        return 3.5


def set_power(position: GwentPosition, card: GwentCard, power: int, source: GwentCard) -> None:
    change = (power if card.zone == BOARD else max(power, 1)) - card.power
    if change and not card.granted(FIXED_POWER):
        card.power += change
        position.emit_change("power", card, source, change)
        if card.power == 0:
            position.destroy(card, None)


class SetPower(OnGwentCards):
    stored_as: ClassVar = "set_power"
    en: ClassVar = ("set the power of {target@anywhere:within} to {amount}",)
    ko: ClassVar = ("{target@anywhere:within}의 전력을 {amount}(으)로 <설정한다|만든다>",)
    touches: ClassVar = ("unit", "pile")
    amount: AnyAmount

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = [card for card in self.targets(position, frame) if is_within_reach(card, self.names_a_pile())]
        if cards and not self._has_nothing_to_copy(frame):
            power = self.amount.of(position, frame, cards[0])
            is_empty = not power and self._found_no_card(position, frame)
            for card in cards if position.question is None and not is_empty else []:
                set_power(position, card, power, position.cards[frame.source])

    def _found_no_card(self, position: GwentPosition, frame: Frame) -> bool:
        """Why the amount is 0: no unit has 0 power, and an empty pile has no card to go by."""
        amount: object = self.amount
        if not isinstance(amount, StatOf) or not position.cards[frame.source].printed.is_modern:
            return False
        source: object = amount.target
        if isinstance(source, InPiles):
            return not source.piles.cards(cast(AnyEffectPosition, position), frame)
        return amount.stat == POWER

    def _has_nothing_to_copy(self, frame: Frame) -> bool:
        amount: object = self.amount
        if isinstance(amount, ItsStat):
            return frame.it is not None and len(frame.it) == 0
        cards: object = amount.target if isinstance(amount, StatOf) else None
        result = frame.result_of(cards.effects) if isinstance(cards, Earlier) else None
        return isinstance(cards, Earlier) and (result is None or not result.cards)

    def each_worth(self) -> float:
        return 4.0


class SwapPower(OnGwentCards):
    stored_as: ClassVar = "swap_power"
    en: ClassVar = ("swap the power of {target@single} <with|and> {target2@single}",)
    ko: ClassVar = ("{target@single}의 전력을 {target2@single}의 전력과 <맞바꾼다|교체한다>",)
    touches: ClassVar = ("unit",)
    target2: Target

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        first = [card for card in self.targets(position, frame) if position.is_unit_in_play(card)]
        others = position.referents(frame, self.target2) if first else []
        second = [card for card in others if position.is_unit_in_play(card)]
        if second and position.question is None:
            source, power = position.cards[frame.source], first[0].power
            set_power(position, first[0], second[0].power, source)
            set_power(position, second[0], power, source)

    def worth(self) -> float:
        return 5.0


class SwapTwoPowers(OnGwentCards):
    stored_as: ClassVar = "swap_two_powers"
    en: ClassVar = ("swap the powers of {target}",)
    ko: ClassVar = ("{target}의 전력을 서로 맞바꾼다",)
    # Two cards that are joined by "and" are those of `SwapPower`.
    parse_penalty: ClassVar = 1
    touches: ClassVar = ("unit",)

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = [card for card in self.reached(position, frame) if position.is_unit_in_play(card)]
        if len(cards) == 2:
            powers = [card.power for card in cards]
            for at in range(2):
                set_power(position, cards[at], powers[1 - at], position.cards[frame.source])

    def worth(self) -> float:
        return 5.0
