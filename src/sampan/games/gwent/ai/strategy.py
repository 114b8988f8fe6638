"""How the bots judge Gwent, in both editions."""

from typing import final

from sampan.engine.actions import PICK_CARD, action_of, first_of, kind_of, seat_of
from sampan.engine.frame import NOBODY
from sampan.engine.linear_model import Features, fitted
from sampan.engine.rules import Rules
from sampan.engine.strategy import Strategy
from sampan.games.gwent.ai.card_rating_playouts import RatingCache
from sampan.games.gwent.ai.evaluation import add_features, is_time_for_a_dry_pass, worst_to_keep
from sampan.games.gwent.phrases.deck_order import LookAtStartingDeck
from sampan.games.gwent.rules.action_kinds import DISCARD, FEE, MULLIGAN, ORDER, PASS, PLAY, user_of
from sampan.games.gwent.rules.places import gap_at, place_of, row_at, seat_at
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.turn_flow import MULLIGANS, may_pass


@final
class GwentStrategy(Strategy[GwentPosition]):
    def __init__(self, rules: Rules[GwentPosition], weights_file: str) -> None:
        super().__init__(rules, fitted("sampan.games.gwent", weights_file))
        self.rating_cache = RatingCache()

    def add_features(self, position: GwentPosition, seat: int, features: Features) -> None:
        add_features(position, seat, position.stage == MULLIGANS, features)

    def move_key(self, position: GwentPosition, action: int) -> int:
        kind = kind_of(action)
        if kind in (MULLIGAN, PLAY, DISCARD):
            return position.sides[seat_of(action)].hand[first_of(action)].printed.number << 5 | kind
        return user_of(position, action).search_key() << 5 | kind if kind in (ORDER, FEE) else kind

    def key(self, position: GwentPosition, action: int) -> int:
        question = position.question
        if question is not None and kind_of(action) == PICK_CARD:
            card = position.cards[question.options[first_of(action)]]
            if card.face_down and card.side != question.seat:
                # Its face differs from one resample to the next.
                return -(card.rank << 5 | PICK_CARD)
        return super().key(position, action)

    def place_key(self, position: GwentPosition, place: int) -> int:
        question = position.question
        if question is not None and question.topic != "place":
            return place
        reads_neighbours = position.cards[position.stack[-1].source].printed.reads_neighbours
        return place_of(seat_at(place), row_at(place), gap_at(place) if reads_neighbours else 0)

    def worth_searching(self, position: GwentPosition, legal: list[int]) -> list[int]:
        if position.question is not None or kind_of(legal[0]) != PLAY:
            return legal
        side, other = position.sides[position.active], position.sides[1 - position.active]
        is_resigning = other.wins > 0 and side.score() < other.score()
        return [each for each in legal if kind_of(each) != DISCARD and not (is_resigning and kind_of(each) == PASS)]

    def beginner_moves(self, position: GwentPosition, options: list[int]) -> list[int]:
        """Leave out passing in a close round, since a beginner fights for every one."""
        side, other = position.sides[position.active], position.sides[1 - position.active]
        is_fighting = not other.passed and abs(side.score() - other.score()) < 4 * position.config.usual_card
        if is_fighting and len(side.hand) > 2 and kind_of(options[0]) == PLAY and kind_of(options[-1]) == PASS:
            return options[:-1]
        return options

    def rate_decks(self, position: GwentPosition) -> None:
        position.ratings = [
            self.rating_cache.ratings(self, [side.leader.original(), *deck])
            for side, deck in zip(position.sides, position.starting_decks, strict=True)
        ]

    def heuristic_move(self, position: GwentPosition, seat: int, legal: list[int]) -> int:
        if position.question is not None:
            frame = position.stack[-1]
            return legal[-1] if isinstance(frame.steps[frame.next_step], LookAtStartingDeck) else NOBODY
        if position.stage == MULLIGANS:
            return legal[worst_to_keep(position, seat)]
        return legal[-1] if self._wins_round_by_passing(position, seat) else NOBODY

    def book_move(self, position: GwentPosition, seat: int, legal: list[int]) -> int:
        if position.question is None and kind_of(legal[-1]) == PASS and is_time_for_a_dry_pass(position, seat):
            return legal[-1]
        return self.heuristic_move(position, seat, legal)

    def is_horizon(self, position: GwentPosition, start: GwentPosition, seat: int) -> bool:
        return position.waiting != 1 << seat or position.stage == MULLIGANS

    def lookahead_turns(self) -> int:
        return 4

    def _wins_round_by_passing(self, position: GwentPosition, seat: int) -> bool:
        side, other = position.sides[seat], position.sides[1 - seat]
        if not other.passed or side.score() <= other.score() or not may_pass(position, seat):
            return False
        # Weather and the like still have a turn to work.
        after = position.copy()
        self.rules.act(after, action_of(PASS, seat))
        return after.sides[seat].wins > side.wins and after.sides[1 - seat].wins == other.wins
