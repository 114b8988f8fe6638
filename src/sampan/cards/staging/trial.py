"""One made-up position, played on with random moves that favour the staged card."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from sampan.cards.staging.arranger import Arranger, Chance, Subject
from sampan.cards.staging.parts import Part
from sampan.effects.branches import Adjust
from sampan.effects.position import AnyEffectPosition
from sampan.effects.targets import Choose
from sampan.effects.zones import LookAt, ShuffleDeck
from sampan.engine.actions import DECLINE, PICK_CARD, first_of, kind_of
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.log import entries_of
from sampan.engine.phrase import Effect
from sampan.engine.position import lowest_seat

# A move that takes more work ends the trial.
_MOVE_WORK = 2000
# For a timer: the moves in a quiet turn of each player, and the turns that no match outlasts.
_MOVES_A_TURN = 12
_MOST_TURNS = 100
# Events that tell of a change which `Arranger.state` leaves out.
_TELLING_EVENTS = frozenset(
    {"to_deck", "bury", "reveal", "roll", "cancel", "redirect", "rule_change", "sort", "shift", "order_deck"}
)


class _Watch(NamedTuple):
    """A step that has begun. What it starts, such as an attack, counts as its own doing."""

    part: Part
    step: Effect[Any]
    frame: Frame
    depth: int
    state: object
    events: int
    it: object


class Trial:
    """`awaited` gives a step's part while that has not taken effect, and `acted` collects the parts that then do."""

    def __init__(
        self, arranger: Arranger[Any], subject: Subject, key: str, awaited: Callable[[Effect[Any]], Part | None]
    ) -> None:
        self._arranger, self._rules, self._subject, self._awaited = arranger, arranger.rules, subject, awaited
        self._chance = chance = Chance(key, subject)
        self.position: AnyEffectPosition = arranger.arrange(subject, chance)
        self.acted: set[Part] = set()
        self._watches: list[_Watch] = []
        # A long and quiet trial lets timers run out, and rounds end.
        is_quiet = chance.happens(0.5 if subject.timer else 0.15)
        self.length = 90 + _MOVES_A_TURN * min(subject.timer, _MOST_TURNS) if is_quiet else chance.choice((12, 30))
        self._own_share = 0.1 if is_quiet and subject.timer else 0.6
        self._incident_share = 0.0 if is_quiet else chance.choice((0.0, 0.2, 0.5))
        self._incidents = chance.sample(arranger.incidents, chance.choice((1, 2, len(arranger.incidents))))
        cued = [each for each in arranger.incidents if re.search(each.cues, subject.gist)]
        if cued and not is_quiet and chance.happens(0.5):
            self._incident_share, self._incidents = 0.5, cued
        self._weights: dict[int, float] = defaultdict(lambda: chance.choice((0.3, 1.0, 3.0)))
        self._weights |= {kind: chance.choice((3.0, 30.0) if is_quiet else (0.1, 1.0)) for kind in arranger.idle_kinds}
        self._add_counters()
        self.position.narrow(_MOVE_WORK)
        self._settle()

    def advance(self) -> None:
        """Make a move, or let something happen to a card."""
        position = self.position
        if position.question is not None:
            self._rules.begin(position, self._answer())
        elif not (self._chance.happens(self._incident_share) and self._start_incident()):
            self._rules.begin(position, self._move())
        self._settle()

    def outlook(self) -> object:
        """The position's state with the choices in it."""
        position = self.position
        return self._arranger.state(position), None if position.over else self._legal()

    def _legal(self) -> list[int]:
        return self._rules.legal(self.position, lowest_seat(self.position.waiting))

    def _is_staged(self, card: Card) -> bool:
        return card.face.id == self._subject.face.id

    def _add_counters(self) -> None:
        for counter in self._subject.counters:
            share = self._chance.share()
            for card in self.position.in_play():
                if self.position.is_in_play(card) and self._chance.happens(share):
                    self.position.set_counter(card, counter, self._chance.size(), card.index)

    def _move(self) -> int:
        chance, actions = self._chance, self._legal()
        own = [each for each in actions if any(map(self._is_staged, self._arranger.cards_in(self.position, each)))]
        by_kind = defaultdict(list)
        for action in own if own and chance.happens(self._own_share) else actions:
            by_kind[kind_of(action)].append(action)
        return chance.choice(chance.choices(list(by_kind.values()), [self._weights[kind] for kind in by_kind])[0])

    def _answer(self) -> int:
        question, chance, actions = self.position.question, self._chance, self._legal()
        assert question is not None
        taken = [action for action in actions if kind_of(action) != DECLINE]
        if not taken or (question.optional and chance.happens(0.2)):
            return actions[-1]
        if question.kind == PICK_CARD and chance.happens(0.3):
            own = [each for each in taken if self._is_staged(self.position.cards[question.options[first_of(each)]])]
            return chance.choice(own or taken)
        return chance.choice(taken)

    def _start_incident(self) -> bool:
        position, chance = self.position, self._chance
        in_play = position.in_play()
        # The staged card is never the cause, or its abilities would be set off by what it cannot do.
        causes = [card for card in in_play if position.is_in_play(card) and not self._is_staged(card)]
        if not causes:
            return False
        staged = [card for card in position.cards if self._is_staged(card)]
        target = chance.choice(chance.choice((staged or in_play, in_play, in_play, position.cards)))
        cause = chance.choice(causes)
        position.begin_move()
        position.start(chance.choice(self._incidents).steps, cause.index, cause.side).it = [target.index]
        return True

    def _settle(self) -> None:
        position, goes_on = self.position, True
        while goes_on:
            if position.stack:
                self._watch(position.stack[-1])
            goes_on = self._rules.proceed(position)
            while self._watches and (position.over or len(position.stack) <= self._watches[-1].depth):
                watch = self._watches.pop()
                if position.question is None and self._has_acted(watch):
                    self.acted.add(watch.part)
                if not self._watches:
                    position.log = None

    def _watch(self, frame: Frame) -> None:
        if frame.next_step >= len(frame.steps):
            return
        step = frame.steps[frame.next_step]
        part = self._awaited(step)
        if part is None or part in self.acted:
            return
        position = self.position
        if position.rechecks:
            position.recheck()
        position.log = position.log or ()
        state, events = self._arranger.state(position), len(entries_of(position.log))
        self._watches.append(_Watch(part, step, frame, len(position.stack), state, events, frame.it))

    def _has_acted(self, watch: _Watch) -> bool:
        step, frame = watch.step, watch.frame
        if isinstance(step, Adjust):
            return frame.scale > 1 or frame.bonus > 0
        if step.raises_another(self.position, frame):
            return True
        if isinstance(step, Choose | LookAt):
            return bool(frame.it) and (frame.it is not watch.it or not step.sets_it)
        events = {entry.kind for entry in entries_of(self.position.log or ())[watch.events :]}
        if events & _TELLING_EVENTS or (isinstance(step, ShuffleDeck) and events):
            return True
        return self._arranger.state(self.position) != watch.state
