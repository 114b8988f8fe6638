"""How the bots judge a draft's picks and cuts. Each mode's strategy builds on this one.

A card is worth what the network makes of having it, as the leader or in hand, at the start of a few sample matches.
"""

from typing import Final

from sampan.engine.actions import action_of, first_of, kind_of, seat_of
from sampan.engine.card import Face
from sampan.engine.encoder import Encoded
from sampan.engine.network import Describe, Evaluator
from sampan.engine.rng import seeded
from sampan.engine.rules import Rules
from sampan.games.pixel_tactics.ai.strategy import PixelStrategy
from sampan.games.pixel_tactics.modes.draft import CUT, PICK, PICKING, as_draft, draft_of
from sampan.games.pixel_tactics.rules.actions import LEAD
from sampan.games.pixel_tactics.rules.cards import PixelCard, PixelFace
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.turn_flow import PixelRules

_SAMPLES: Final = 4
_SAMPLE_DECK: Final = 25
# The share of a deck that a match draws.
_DRAWN: Final = 0.5
_BANNED: Final = -3.0


class DraftStrategy(PixelStrategy):
    def __init__(self, rules: Rules[PixelPosition], describe: Describe) -> None:
        super().__init__(rules, describe)
        self._samples: list[PixelPosition] = []
        self._worths: dict[tuple[Face, bool], float] = {}

    def move_key(self, position: PixelPosition, action: int) -> int:
        kind, side = kind_of(action), position.sides[seat_of(action)]
        if kind in (PICK, CUT):
            return (side.hand if kind == PICK else side.deck)[first_of(action)].face.number << 5 | kind
        return super().move_key(position, action)

    def is_setup(self, position: PixelPosition) -> bool:
        return position.stage >= PICKING or super().is_setup(position)

    def draft_odds(self, position: PixelPosition, action: int, evaluator: Evaluator) -> float | None:
        """The best pick counts as an even match, and so does keeping one's deck."""
        if position.stage < PICKING:
            return None
        side = position.sides[seat_of(action)]
        if position.stage == PICKING:
            leads = as_draft(position).is_leader_pick()
            worths = [self._worth(position, card, leads, evaluator) for card in side.hand]
            return _DRAWN * (worths[first_of(action)] - max(worths))
        if kind_of(action) != CUT:
            return 0.0
        worths = [self._worth(position, card, False, evaluator) for card in side.deck]
        return _DRAWN * (sum(worths, 0.0) / len(worths) - worths[first_of(action)])

    def _worth(self, position: PixelPosition, card: PixelCard, leads: bool, evaluator: Evaluator) -> float:
        face = card.printed
        if leads and face.turned().is_banned:
            return _BANNED
        if (face, leads) not in self._worths:
            rules = PixelRules(position.options)
            self._samples = self._samples or _sample_matches(rules, draft_of(position).stock)
            total, encoded = 0.0, Encoded()
            for sample in self._samples:
                self.encoder.encode(_begun_with(rules, sample, face, leads), 0, encoded)
                total += evaluator.log_odds(encoded)
            self._worths[face, leads] = total / _SAMPLES
        return self._worths[face, leads]


def _sample_matches(rules: PixelRules, stock: list[PixelFace]) -> list[PixelPosition]:
    """Matches of the base game, dealt from the stock, in which the leaders are yet to be chosen."""
    rng, samples = seeded(0, "draft"), []
    for _ in range(_SAMPLES):
        deck: list[Face] = [rng.pick(stock) for _ in range(_SAMPLE_DECK)]
        samples.append(rules.deal([deck, deck], rng.fork()))
        rules.settle(samples[-1])
    return samples


def _begun_with(rules: PixelRules, sample: PixelPosition, face: PixelFace, leads: bool) -> PixelPosition:
    position = sample.copy()
    card = position.sides[0].hand[0 if leads else 1]
    card.face = face
    card.reset()
    for seat in range(2):
        rules.act(position, action_of(LEAD, seat, 0))
    return position
