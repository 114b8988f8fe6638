"""Finding what a deck's cards are worth by trying them: it plays a few long rounds against itself.

Reading a text cannot tell how often its condition holds or its trigger fires. The playouts use only the deck list,
which is public, and a fixed seed.
"""

from typing import Final, final

from sampan.engine.actions import action_of, first_of, kind_of
from sampan.engine.card import GRAVE, Face
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.position import lowest_seat
from sampan.engine.rng import Rng, seeded
from sampan.engine.strategy import Strategy
from sampan.games.gwent.ai.side_summary import SideSummary
from sampan.games.gwent.rules.action_kinds import END, FEE, KEEP, LEAD, ORDER, PLAY, user_of
from sampan.games.gwent.rules.cards import LOCK, SPECIAL, UNLIMITED, GwentFace
from sampan.games.gwent.rules.position import HIDDEN_TRIGGERS_TURN, GwentPosition
from sampan.games.gwent.rules.ratings import Rating, Ratings

ROUNDS: Final = 12
_DECKS_KEPT: Final = 64
_MOST_ACTIONS: Final = 80
_MOST_ANSWERS: Final = 20
# The engine's work for one move, and for all the rounds, where trying an action costs some more for the copy.
_MOVE_WORK: Final = 2_000
_MOST_WORK: Final = 300_000
_COPY_WORK: Final = 20
# The reading of a card's text counts as this many plays of it.
_READING: Final = 2.0
_USUAL_TURNS: Final = 3


@final
class RatingCache:
    def __init__(self) -> None:
        self._done: dict[tuple[Face, ...], Ratings] = {}

    def ratings(self, strategy: Strategy[GwentPosition], deck: list[GwentFace]) -> Ratings:
        key = tuple(deck)
        found = self._done.get(key)
        if found is None:
            if len(self._done) >= _DECKS_KEPT:
                self._done.clear()
            found = self._done[key] = RatingPlayouts(strategy, sorted(deck, key=_id_of)).run()
        return found


def _id_of(face: GwentFace) -> str:
    return face.id


@final
class Tally:
    """Points gained over some plays, uses or turns."""

    def __init__(self) -> None:
        self.points = 0.0
        self.times = 0

    def mean(self, expected: float) -> float:
        return (self.points + _READING * expected) / (self.times + _READING)


@final
class Account:
    def __init__(self) -> None:
        self.plays = Tally()
        self.orders = Tally()
        self.turns = Tally()

    def rating(self, face: GwentFace) -> Rating:
        uses = 0.8 * (2 if face.charges == UNLIMITED else min(face.charges, 4))
        order = max(self.orders.mean(face.order_worth), 0.0)
        # One that reacts and is gone at once, as a Deathwish may be, does not yield that on every turn.
        self.turns.times = max(self.turns.times, (_USUAL_TURNS + 1) * self.plays.times)
        turn = self.turns.mean(face.turn_worth)
        played = self.plays.mean(face.worth - uses * face.order_worth - _USUAL_TURNS * face.turn_worth)
        return Rating(max(played + uses * order + _USUAL_TURNS * turn, 1.0), order, turn)


def _points(position: GwentPosition, seat: int, promise: float) -> float:
    """A seat's lead in points. It counts half of what the opponent's board will yield, and `promise` of its own."""
    mine, theirs = (
        SideSummary(position, seat, seat, _USUAL_TURNS, 0),
        SideSummary(position, 1 - seat, seat, _USUAL_TURNS, 0),
    )
    return _held(mine, promise) - _held(theirs, 0.5)


def _held(summary: SideSummary, promise: float) -> float:
    points = summary.score + summary.statuses + summary.weather + summary.usual * summary.cards + 0.8 * summary.coins
    points += 0.3 * summary.armor - 0.3 * summary.poisoned + 0.6 * summary.staying
    return points + promise * (_USUAL_TURNS * summary.engines + summary.stored)


@final
class RatingPlayouts:
    def __init__(self, strategy: Strategy[GwentPosition], deck: list[GwentFace]) -> None:
        self.strategy = strategy
        self.rules = strategy.rules
        self.deck = deck
        self.rng: Rng = seeded(0, "rehearsal")
        self.accounts = {face: Account() for face in deck}
        self.work = 0
        self.has_overrun = False

    def run(self) -> Ratings:
        ratings = Ratings()
        for _ in range(ROUNDS):
            if self.work < _MOST_WORK:
                self._play_round()
            if self.has_overrun:
                # The points of a move that was cut off mean nothing, so the cards go by their text.
                return ratings
        for face, account in self.accounts.items():
            # What these do comes late or unseen, and cannot be laid at their door.
            if not face.timers and not face.hidden_triggers and not face.chapters:
                ratings.rate(face, account.rating(face))
        return ratings

    def _account(self, face: GwentFace) -> Account:
        return self.accounts.get(face) or Account()

    def _play_round(self) -> None:
        rules = self.rules
        position = rules.deal([list(self.deck), list(self.deck)], self.rng.fork())
        position.narrow(_MOVE_WORK)
        rules.settle(position)
        for seat in range(2):
            # Most rounds are not the first, and have graveyards.
            deck = position.sides[seat].deck
            for _ in range(self.rng.below(len(deck) // 2 + 1)):
                position.put(deck.pop(), GRAVE, seat)
        turn = 0
        for _ in range(_MOST_ACTIONS):
            seat = lowest_seat(position.waiting)
            if position.over or position.round > 1 or position.question is not None or self.work >= _MOST_WORK:
                return
            legal = rules.legal(position, seat)
            if kind_of(legal[-1]) == KEEP:
                self._apply(position, legal[-1], Tally())
                continue
            if position.turn != turn:
                if len(position.sides[seat].hand) < 2:
                    return
                turn = position.turn
                for card in position.sides[seat].on_rows():
                    self._account(card.printed).turns.times += int(not card.has(LOCK))
            if position.used_card:
                self._use_ability(position, seat, legal)
            elif not self._play_card(position, seat, legal):
                return

    def _play_card(self, position: GwentPosition, seat: int, legal: list[int]) -> bool:
        plays = [action for action in legal if kind_of(action) in (PLAY, LEAD)]
        if not plays:
            return False
        side, usual = position.sides[seat], position.config.usual_card
        action = self.rng.pick(plays)
        face = (side.leader if kind_of(action) == LEAD else side.hand[first_of(action)]).printed
        # A player would hold a special card until it had something to work on.
        if face.kind == SPECIAL and self._gain(position, seat, action) < -0.5 * usual:
            action = self.rng.pick(plays)
            face = (side.leader if kind_of(action) == LEAD else side.hand[first_of(action)]).printed
        tally = self._account(face).plays
        tally.times += 1
        tally.points += usual
        self._apply(position, action, tally)
        return True

    def _use_ability(self, position: GwentPosition, seat: int, legal: list[int]) -> None:
        for action in legal:
            kind = kind_of(action)
            if kind not in (ORDER, FEE) or self.work >= _MOST_WORK:
                continue
            card = user_of(position, action)
            # A leader is used at any time in a round, not always at its start.
            if card is position.sides[seat].leader and self.rng.below(3):
                continue
            account = self._account(card.printed)
            if self._gain(position, seat, action) > self._gain(position, seat, legal[-1]):
                account.orders.times += int(kind == ORDER)
                self._apply(position, action, account.orders if kind == ORDER else account.turns)
                return
        self._apply(position, action_of(END, seat), Tally())

    def _gain(self, position: GwentPosition, seat: int, action: int) -> float:
        """The points that an action gains by the end of the turn."""
        after = self._after(position, action, True)
        if after.used_card and after.question is None and after.waiting == 1 << seat:
            self._act(after, action_of(END, seat))
        return _points(after, seat, 0.0) - _points(position, seat, 0.0)

    def _after(self, position: GwentPosition, action: int, is_careful: bool) -> GwentPosition:
        """The position after an action. Its questions get their best answers if `is_careful`, else their first."""
        rules, after = self.rules, position.copy()
        self.work += position.frames() + position.new_cards
        self._act(after, action)
        for _ in range(_MOST_ANSWERS):
            question = after.question
            if question is None or after.over:
                break
            self._act(after, self._answer(after, question.seat) if is_careful else rules.legal(after, question.seat)[0])
        return after

    def _act(self, position: GwentPosition, action: int) -> None:
        before = position.work
        self.rules.act(position, action)
        self.work += position.work - before + _COPY_WORK

    def _answer(self, position: GwentPosition, seat: int) -> int:
        """The best answer to the open question, supposing that any further ones get their first."""
        legal = self.rules.legal(position, seat)
        best, best_points = legal[0], -1e9
        for answer in self.strategy.distinct(position, legal):
            if self.work >= _MOST_WORK:
                break
            points = _points(self._after(position, answer, False), seat, 0.7)
            if points > best_points:
                best, best_points = answer, points
        return best

    def _apply(self, position: GwentPosition, action: int, tally: Tally) -> None:
        """Apply an action. Its gain goes to `tally`, and each reaction's to the account of the card that reacts."""
        rules, seat = self.rules, lowest_seat(position.waiting)
        before = _points(position, seat, 0.0)
        rules.begin(position, action)
        running: Frame | None = position.stack[0] if position.stack else None
        answers, work = 0, position.work
        while True:
            goes_on = rules.proceed(position)
            bottom = position.stack[0] if position.stack else None
            if bottom is not running:
                self.work += _COPY_WORK >> 2
                if running is not None:
                    tally.points += _points(position, seat, 0.0) - before
                if bottom is not None:
                    is_known = bottom.source != NOBODY and bottom.order != HIDDEN_TRIGGERS_TURN
                    tally = self._account(position.cards[bottom.source].printed).turns if is_known else Tally()
                    seat, before = bottom.seat, _points(position, bottom.seat, 0.0)
                running = bottom
            if not goes_on:
                question = position.question
                if question is None or position.over or answers == _MOST_ANSWERS:
                    self.work += position.work - work
                    self.has_overrun = position.is_over_budget()
                    return
                answers += 1
                rules.begin(position, self._answer(position, question.seat))
