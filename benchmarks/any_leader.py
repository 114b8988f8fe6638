"""A bot for measuring Pixel Tactics' leaders. The usual bots choose the same few, so the rest would go unplayed."""

import random

import sampan


class AnyLeader:
    """A bot that takes a random leader from its opening hand, and then plays as `normal`."""

    def __init__(self, seed: int = 0) -> None:
        self.rng = random.Random(seed)
        self.normal = sampan.bot("normal", seed=seed)
        self.has_chosen = False

    def choose(self, state: sampan.State, seat: int) -> int:
        if self.has_chosen:
            return self.normal.choose(state, seat)
        self.has_chosen = True
        return self.rng.choice(state.legal_actions(seat))
