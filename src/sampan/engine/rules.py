"""The loop that every game runs on, and the hooks through which a game gives it rules."""

from typing import Generic

from sampan.engine.actions import DECLINE, action_of, first_of, kind_of
from sampan.engine.card import Face
from sampan.engine.frame import DECLINED, NO_ANSWERS, NOBODY, Frame, Result
from sampan.engine.limits import ANSWER_STEPS, ENDLESS, TOO_LONG
from sampan.engine.phrase import P
from sampan.engine.position import AnyPosition
from sampan.engine.rng import Rng


class Rules(Generic[P]):
    """A game's turn flow. It holds the options and no state of any match."""

    def deal(self, decks: list[list[Face]], rng: Rng) -> P:
        """The position before anything has happened. `advance` takes it from there."""
        raise NotImplementedError

    def advance(self, position: P) -> int:
        """With no effect left to resolve, take the flow one step on. Gives the seats that must now act, or 0."""
        raise NotImplementedError

    def moves(self, position: P, seat: int) -> list[int]:
        """A waiting seat's legal actions when no question is open. The one that does nothing comes last."""
        raise NotImplementedError

    def perform(self, position: P, action: int) -> None:
        raise NotImplementedError

    def run_out_of_time(self, position: P, seat: int) -> None:
        raise NotImplementedError

    def legal(self, position: P, seat: int) -> list[int]:
        question = position.question
        if question is None:
            return self.moves(position, seat)
        actions = [action_of(question.kind, seat, option) for option in range(len(question.options))]
        if question.optional:
            actions.append(action_of(DECLINE, seat))
        return actions

    def act(self, position: P, action: int) -> None:
        """Apply a legal action, and play on until someone must decide."""
        self.begin(position, action)
        self.settle(position)

    def begin(self, position: P, action: int) -> None:
        question = position.question
        common: AnyPosition = position
        if question is None:
            common.begin_move()
            self.perform(position, action)
        else:
            common.steps_taken += ANSWER_STEPS
            common.answers_given += 1
            if common.answers_given > common.limits.move_answers:
                common.exceed(ENDLESS)
            frame = common.stack[-1]
            answer = DECLINED if kind_of(action) == DECLINE else question.options[first_of(action)]
            frame.answers = [*frame.answers, answer]
            common.question = None
        common.actions += 1

    def answer_for(self, position: P, seat: int) -> None:
        """Settle this turn's questions for a seat that is out of time: declined where they may be, else at random."""
        turn = position.turn
        while position.turn == turn and position.question is not None and position.question.seat == seat:
            actions = self.legal(position, seat)
            self.act(position, actions[-1] if position.question.optional else position.rng.pick(actions))

    def settle(self, position: P) -> None:
        while self.proceed(position):
            pass

    def proceed(self, position: P) -> bool:
        """Take one step. Gives False once someone must decide, or the match is over."""
        common: AnyPosition = position
        if common.rechecks and not common.over:
            common.recheck()
        if common.over:
            common.waiting = 0
            return False
        limits = common.limits
        if common.frames() > limits.frames:
            common.exceed(ENDLESS)
        if common.is_over_budget() or common.steps_taken >= limits.move_steps:
            common.end_over_budget()
            return False
        common.steps_taken += 1
        common.work += 1 + (common.bulk >> 3)
        if common.stack:
            _run_step(common, common.stack[-1])
            if common.question is None:
                return True
            _await(common, 1 << common.question.seat)
            return False
        if common.queue:
            common.sort_reactions()
            common.stack.append(common.queue.pop(0))
            return True
        common.waiting = self.advance(position)
        if not common.waiting:
            return True
        _await(common, common.waiting)
        return False


def _await(position: AnyPosition, seats: int) -> None:
    position.waiting = seats
    if position.actions >= position.limits.actions:
        position.exceed(TOO_LONG)
    if position.is_over_budget():
        position.end_over_budget()


def _run_step(position: AnyPosition, frame: Frame) -> None:
    step = frame.next_step
    has_left = step == 0 and frame.required_zone != NOBODY and position.cards[frame.source].zone != frame.required_zone
    if has_left or step >= len(frame.steps):
        position.stack.pop()
        return
    frame.next_step = step + 1
    frame.answers_read = 0
    frame.done = NOBODY
    effect = frame.steps[step]
    effect.run(position, frame)
    next_it, frame.next_it = frame.next_it, None
    if position.question is not None:
        frame.next_step = step
        return
    frame.answers = NO_ANSWERS
    if effect.tracked_as is not None:
        frame.results = Result(effect.tracked_as, next_it, frame.done, frame.results)
    if next_it is not None and effect.sets_it:
        frame.it = next_it
