"""What the bots share in siege and the team modes, which have no network of their own."""

from sampan.engine.encoder import Encoded
from sampan.engine.network import Evaluator
from sampan.games.pixel_tactics.ai.draft import DraftStrategy
from sampan.games.pixel_tactics.ai.terms import POINT
from sampan.games.pixel_tactics.rules.position import PixelPosition


class ModeStrategy(DraftStrategy):
    """Adds up each team's points. The base game's network then corrects that, for each two units that face."""

    def lead(self, position: PixelPosition, seat: int, encoded: Encoded) -> float:
        """The lead of the seat's team, in points of damage. Stats are fresh, and `encoded` may be written over."""
        raise NotImplementedError

    def is_fighting(self, position: PixelPosition, seat: int) -> bool:
        leader = position.sides[seat].leader()
        return leader is not None and not position.is_doomed(leader)

    def log_odds(self, position: PixelPosition, seat: int, encoded: Encoded, evaluator: Evaluator | None) -> float:
        position.refresh()
        seats = len(position.sides)
        odds = POINT * self.lead(position, seat, encoded)
        for owner in range(seat & 1, seats, 2):
            if evaluator is not None and self.is_fighting(position, owner) and self.is_fighting(position, owner ^ 1):
                self.pixel_encoder.encode_pair(position, owner, seat, True, encoded)
                odds += evaluator.log_odds(encoded) - encoded.rough_odds
        return odds if seats == 2 else odds / 2.0
