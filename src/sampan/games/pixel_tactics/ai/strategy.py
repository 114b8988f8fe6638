"""How the bots judge Pixel Tactics."""

from sampan.engine.actions import first_of, kind_of, seat_of, second_of
from sampan.engine.frame import NOBODY
from sampan.engine.linear_model import Features, fitted
from sampan.engine.rules import Rules
from sampan.engine.strategy import Strategy
from sampan.games.pixel_tactics.ai.card_values import as_leader
from sampan.games.pixel_tactics.ai.evaluation import add_features
from sampan.games.pixel_tactics.rules.actions import USE_HAND_ABILITY
from sampan.games.pixel_tactics.rules.field import ACTING, CHOOSING_LEADERS
from sampan.games.pixel_tactics.rules.position import PixelPosition


class PixelStrategy(Strategy[PixelPosition]):
    def __init__(self, rules: Rules[PixelPosition]) -> None:
        super().__init__(rules, fitted("sampan.games.pixel_tactics", "data/weights.json"))

    def add_features(self, position: PixelPosition, seat: int, features: Features) -> None:
        add_features(position, seat, features)

    def move_key(self, position: PixelPosition, action: int) -> int:
        kind = kind_of(action)
        if kind > USE_HAND_ABILITY:
            return action
        face = position.sides[seat_of(action)].hand[first_of(action)].face
        return (face.number << 4 | second_of(action)) << 5 | kind

    def heuristic_move(self, position: PixelPosition, seat: int, legal: list[int]) -> int:
        if position.stage != CHOOSING_LEADERS or position.question is not None:
            return NOBODY
        hand = position.sides[seat].hand
        worths = [as_leader(hand[first_of(action)].printed.turned()) for action in legal]
        return legal[worths.index(max(worths))]

    def is_horizon(self, position: PixelPosition, start: PixelPosition, seat: int) -> bool:
        return position.waiting != 1 << seat or position.stage != ACTING

    def lookahead_turns(self) -> int:
        return 2
