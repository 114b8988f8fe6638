"""How the bots judge the One-Punch Man TCG."""

from typing import final

from sampan.engine.actions import first_of, kind_of, seat_of
from sampan.engine.linear_model import Features, fitted
from sampan.engine.rules import Rules
from sampan.engine.strategy import Strategy
from sampan.games.one_punch.ai.evaluation import add_features
from sampan.games.one_punch.ai.pruning import promising
from sampan.games.one_punch.rules.action_kinds import DEPLOY
from sampan.games.one_punch.rules.position import PunchPosition


@final
class PunchStrategy(Strategy[PunchPosition]):
    def __init__(self, rules: Rules[PunchPosition]) -> None:
        super().__init__(rules, fitted("sampan.games.one_punch", "data/weights.json"))

    def add_features(self, position: PunchPosition, seat: int, features: Features) -> None:
        add_features(position, seat, features)

    def move_key(self, position: PunchPosition, action: int) -> int:
        if kind_of(action) != DEPLOY:
            return action
        return position.sides[seat_of(action)].hand[first_of(action)].search_key() << 5 | DEPLOY

    def worth_searching(self, position: PunchPosition, legal: list[int]) -> list[int]:
        return legal if position.question is not None or len(legal) == 1 else promising(position, legal)

    def is_horizon(self, position: PunchPosition, start: PunchPosition, seat: int) -> bool:
        """Whether a plan ends here: with the turn, or for a response before the turn's end, with its window."""
        if position.turn != start.turn:
            return True
        return position.active != seat and start.window != "end" and not position.window
