"""Adding abilities to a face."""

from typing import Any, ClassVar, Final, final

from sampan.effects.abilities import Countdown
from sampan.effects.conditions import AnyCondition, BothHold
from sampan.effects.flow import And, If, Sentences, Step, Then, guarded
from sampan.effects.lasting import Aura, Modifier, Provided
from sampan.effects.nouns import AnyNoun
from sampan.effects.selectors import Chosen
from sampan.effects.triggers import YourTurnEnds
from sampan.engine.card import BOARD, Card
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Condition, Effect, Selector, Trigger
from sampan.engine.position import AnyPosition
from sampan.games.gwent.rules.cards import (
    ANY_ROW,
    ZEAL,
    GwentCard,
    GwentFace,
    HiddenTrigger,
    RowAbility,
    RuleChange,
    ZealGrant,
)
from sampan.games.gwent.rules.events import BEFORE_TURN_END, GAME_START

# As `zones`: on a row, while the card lies face down.
FACE_DOWN: Final = 1 << 16


class StandsOn(Condition[AnyPosition]):
    def __init__(self, row: int) -> None:
        super().__init__()
        self.row = row

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        card = position.cards[frame.source]
        return isinstance(card, GwentCard) and card.row in (self.row, ANY_ROW)


class EarlyTurnEnd(Trigger[AnyPosition, Card]):
    event: ClassVar = BEFORE_TURN_END

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return position.active == frame.seat


class IsOnBoard(Condition[AnyPosition]):
    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        zone: int = position.cards[frame.source].zone
        return zone == BOARD


class Whenever(Trigger[AnyPosition, Card]):
    def __init__(self, condition: AnyCondition, trigger: Trigger[Any, Any]) -> None:
        super().__init__()
        self.condition = condition
        self.trigger = trigger

    def events(self) -> list[int]:
        return self.trigger.events()

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return self.condition.holds(position, frame) and self.trigger.fits(position, frame, subject)


@final
class GivenTimer(Countdown):
    """The timer of an ability that was given. Each giving has its own, though they share their text."""

    def __init__(self, printed: Countdown) -> None:
        super().__init__(printed.length, printed.restarts)
        self.printed = printed


def _is_given_as(timer: Countdown, printed: Countdown) -> bool:
    return isinstance(timer, GivenTimer) and timer.printed is printed


def _both(first: AnyCondition | None, second: AnyCondition) -> AnyCondition:
    if first is None:
        return second
    both = BothHold()
    both.condition, both.condition2 = first, second
    both.parts = [first, second]
    return both


def _all_silent(body: Step) -> bool:
    effects = [part for part in body.walk() if isinstance(part, Effect)]
    if any("choice" in type(part).gives for part in body.walk()):
        return False
    return all(effect.is_silent_when_hidden() or isinstance(effect, (Sentences, And, Then)) for effect in effects)


@final
class Installer:
    """Adds abilities that work on one `row`, in the `zones` that have a bit set, or while a `condition` holds.

    With no zones, a reaction waits in the piles that its own text speaks of, or else on the board.
    For abilities that a card is given, `replaced` is the face that it had until now.
    """

    def __init__(self, face: GwentFace, replaced: GwentFace | None = None) -> None:
        self.face = face
        self.replaced = replaced
        self.is_granted = replaced is not None
        self.row = ANY_ROW
        self.zones = 0
        self.condition: AnyCondition | None = None
        # A condition that is asked when the event happens, and not when the reaction resolves.
        self.precondition: AnyCondition | None = None

    def narrowed(self, row: int = ANY_ROW, zones: int = 0, condition: AnyCondition | None = None) -> "Installer":
        inner = Installer(self.face, self.replaced)
        inner.row, inner.zones = self.row if row == ANY_ROW else row, zones or self.zones
        inner.condition = self.condition if condition is None else _both(self.condition, condition)
        inner.precondition = self.precondition
        return inner

    def add_reaction(self, trigger: Trigger[Any, Any], body: Step, guard: AnyCondition | None) -> None:
        face = self.face
        if face.is_modern and isinstance(guard, Countdown) and isinstance(trigger, YourTurnEnds):
            trigger = EarlyTurnEnd()
        if self.precondition is not None:
            trigger = Whenever(self.precondition, trigger)
        if isinstance(guard, Countdown):
            guard = self._add_timer(guard)
        piles = 0
        for part in body.walk():
            piles |= part.own_piles()
        hidden = (
            0
            if self.is_granted or (face.is_modern and face.is_leader)
            else (self.zones or trigger.heard_in(piles)) & ~(1 << BOARD)
        )
        if hidden:
            self._add_hidden_trigger(trigger, body, guard, 1 << BOARD if self.zones == FACE_DOWN else hidden)
        if not hidden or self.zones >> BOARD & 1:
            steps = body.steps()
            if isinstance(guard, Countdown):
                face.timed_steps = face.timed_steps + steps
            steps = steps if guard is None else guarded(guard, steps)
            steps = steps if self.condition is None else guarded(self.condition, steps)
            if hidden and face.is_modern:
                # A card that everyone sees in a pile would else react there twice.
                trigger = Whenever(IsOnBoard(), trigger)
            if self.row != ANY_ROW and face.is_modern:
                # Else a card that one row's ability moves would use the other row's too.
                trigger = Whenever(StandsOn(self.row), trigger)
            face.reactions.add(trigger, steps if self.row == ANY_ROW else guarded(StandsOn(self.row), steps))

    def _add_timer(self, printed: Countdown) -> Countdown:
        timer = printed
        if self.replaced is not None:
            running = [each for each in self.replaced.timers if _is_given_as(each, printed)]
            unclaimed = [each for each in running if each not in self.face.timers]
            timer = unclaimed[0] if unclaimed else GivenTimer(printed)
        self.face.timers.append(timer)
        return timer

    def _add_hidden_trigger(
        self, trigger: Trigger[Any, Any], body: Step, guard: AnyCondition | None, zones: int
    ) -> None:
        if guard is None and isinstance(body, If):
            # Asked before the card is shown, so that it stays hidden while the answer is no.
            guard, body = body.condition, body.clause
        guard = self.condition if guard is None else _both(self.condition, guard)
        hidden_trigger = HiddenTrigger(zones, trigger, guard, body.steps())
        is_silent = body.is_silent_when_hidden() or (self.face.is_modern and _all_silent(body))
        is_unasked = trigger.events() == [GAME_START] and not any(isinstance(part, Chosen) for part in body.walk())
        hidden_trigger.is_silent = (is_silent or is_unasked) and zones != 1 << BOARD
        self.face.add_hidden_trigger(hidden_trigger)

    def add_aura(self, target: Selector[Any, Any], modifier: Modifier) -> None:
        for condition in (self.condition, self.precondition):
            target = target if condition is None else Provided(condition, target)
        for part in modifier.singles():
            if part.which() == ZEAL:
                self.face.zeal_grants.append(ZealGrant(self.row, target, None))
            else:
                self.face.auras.append(
                    Aura(target if self.row == ANY_ROW else Provided(StandsOn(self.row), target), part)
                )

    def add_rule_change(self, rule: int, size: int, noun: AnyNoun | None) -> None:
        condition = self.condition if self.row == ANY_ROW else _both(self.condition, StandsOn(self.row))
        self.face.rule_changes.append(RuleChange(rule, size, noun, condition))

    def add_keyword(self, keyword: str) -> None:
        self.face.keywords.append(keyword)

    def next_limit(self) -> int:
        self.face.limits += 1
        return NOBODY if self.is_granted else self.face.limits - 1

    def add_used(self, abilities: list[RowAbility], ability: RowAbility) -> None:
        """Add an Order or a Fee. One that is given takes the place of the card's own."""
        abilities.insert(0 if self.is_granted else len(abilities), ability)
