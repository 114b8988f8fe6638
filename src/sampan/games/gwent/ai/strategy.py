"""How the bots judge Gwent, in both editions."""

from typing import Final, final

from mypy_extensions import i64

from sampan.engine.actions import PICK_CARD, first_of, kind_of, seat_of
from sampan.engine.network import Describe
from sampan.engine.position_hash import common_hash, mixed, with_card
from sampan.engine.rules import Rules
from sampan.engine.strategy import FAR, Strategy
from sampan.games.gwent.ai.card_rating_playouts import RatingCache
from sampan.games.gwent.ai.encoder import GwentEncoder
from sampan.games.gwent.phrases.deck_order import LookAtStartingDeck
from sampan.games.gwent.rules.action_kinds import DISCARD, FEE, MULLIGAN, ORDER, PASS, PLAY, user_of
from sampan.games.gwent.rules.cards import GwentCard
from sampan.games.gwent.rules.places import gap_at, place_of, row_at, seat_at
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.turn_flow import MULLIGANS

# Like people, the bots contest the first round: they do not pass it in so many first turns.
_OPENING_TURNS: Final = 4


@final
class GwentStrategy(Strategy[GwentPosition]):
    def __init__(self, rules: Rules[GwentPosition], describe: Describe, network_file: str) -> None:
        super().__init__(rules, GwentEncoder(), describe, "sampan.games.gwent", network_file)
        self.rating_cache = RatingCache()

    def position_hash(self, position: GwentPosition, seat: int) -> int:
        flags = position.round << 2 | int(position.used_card) << 1 | int(position.used_ability)
        so_far = mixed(common_hash(position, seat), (len(position.later) << 16 | len(position.watches)) << 4 | flags)
        for side in position.sides:
            so_far = mixed(so_far, ((side.coins << 8 | side.mulligans) << 2 | side.wins) << 1 | int(side.passed))
            so_far = mixed(so_far, len(side.rule_changes) << 1 | int(side.stratagem is None))
            so_far = _with_state(with_card(so_far, side.leader, seat), side.leader, seat)
            for card in side.hand:
                so_far = _with_state(so_far, card, seat)
            for row in side.rows:
                so_far = mixed(so_far, len(row))
                for card in row:
                    so_far = _with_state(with_card(so_far, card, seat), card, seat)
        for effect in position.row_effects:
            so_far = mixed(with_card(so_far, effect, seat), (effect.turns << 2 | effect.row) << 1 | effect.side)
        return so_far

    def margin(self, position: GwentPosition, seat: int) -> float:
        me, them, usual = position.sides[seat], position.sides[1 - seat], position.config.usual_card
        # A finished match keeps its last round on the board. Earlier ones count, so that ending one changes nothing.
        lead = 0 if position.over else me.score() - them.score()
        for scores in position.round_scores:
            lead += scores[1] - scores[0] if seat else scores[0] - scores[1]
        return (lead / usual + 0.5 * (len(me.hand) - len(them.hand))) / 1.5

    def distance_to_win(self, position: GwentPosition, seat: int) -> float:
        me, them = position.sides[seat], position.sides[1 - seat]
        if not me.wins or not them.passed or me.passed:
            return FAR
        return (max(them.score() - me.score(), -1) + 2) / (3.0 * position.config.usual_card)

    def move_key(self, position: GwentPosition, action: int) -> int:
        kind = kind_of(action)
        if kind in (MULLIGAN, PLAY, DISCARD):
            card = position.sides[seat_of(action)].hand[first_of(action)]
            return (card.printed.number << 8 | card.power & 255) << 5 | kind
        return user_of(position, action).search_key() << 5 | kind if kind in (ORDER, FEE) else kind

    def gain_key(self, position: GwentPosition, action: int) -> int:
        return self.move_key(position, action) << 1 | int(position.used_card)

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
        if position.question is not None:
            frame = position.stack[-1]
            return legal[-1:] if isinstance(frame.steps[frame.next_step], LookAtStartingDeck) else legal
        if kind_of(legal[0]) != PLAY:
            return legal
        side, other = position.sides[position.active], position.sides[1 - position.active]
        is_resigning = other.wins > 0 and side.score() < other.score()
        is_too_early = position.round == 1 and position.turn <= _OPENING_TURNS and not other.passed
        must_play = is_resigning or is_too_early
        return [each for each in legal if kind_of(each) != DISCARD and not (must_play and kind_of(each) == PASS)]

    def beginner_moves(self, position: GwentPosition, options: list[int]) -> list[int]:
        """A beginner fights for every close round, and stops as soon as one is won."""
        if kind_of(options[-1]) != PASS or kind_of(options[0]) != PLAY:
            return options
        side, other = position.sides[position.active], position.sides[1 - position.active]
        if other.passed:
            return options[-1:] if side.score() > other.score() and not position.row_effects else options
        is_close = abs(side.score() - other.score()) < 4 * position.config.usual_card
        return options[:-1] if is_close and len(side.hand) > 2 else options

    def beginner_oversight(self) -> float:
        return 0.6

    def rate_decks(self, position: GwentPosition) -> None:
        position.ratings = [
            self.rating_cache.ratings(self, [side.leader.original(), *deck])
            for side, deck in zip(position.sides, position.starting_decks, strict=True)
        ]

    def is_setup(self, position: GwentPosition) -> bool:
        return position.stage == MULLIGANS

    def is_horizon(self, position: GwentPosition, start: GwentPosition, seat: int) -> bool:
        return position.waiting != 1 << seat or position.stage == MULLIGANS

    def lookahead_turns(self) -> int:
        return 4

    def usual_turn(self) -> int:
        return 35


def _with_state(so_far: i64, card: GwentCard, seat: int) -> i64:
    if not card.is_seen_by(seat):
        return so_far
    so_far = mixed(mixed(so_far, (card.power << 12 ^ card.base) << 12 ^ card.armor), card.statuses)
    so_far = mixed(so_far, ((card.charges << 12 ^ card.turns) << 12 ^ card.cooldown) << 1 ^ int(card.just_arrived))
    if card.notes:
        for key, number in card.notes.items():
            so_far = mixed(so_far, number << 8 ^ key)
    return so_far
