"""A bot for any game: it tries each action, plays the match out at random, and keeps the action that won most.

Try it: sampan simulate gwent --games 20 --bots examples.my_bot:MyBot,random
"""

import random

import sampan


class MyBot:
    def __init__(self, seed: int = 0, playouts: int = 3) -> None:
        self.random = random.Random(seed)
        self.playouts = playouts

    def choose(self, state: sampan.State, seat: int) -> int:
        def wins(action: int) -> int:
            return sum(self.wins_after(state, seat, action) for _ in range(self.playouts))

        actions = state.legal_actions(seat)
        return actions[0] if len(actions) == 1 else max(actions, key=wins)

    def wins_after(self, state: sampan.State, seat: int, action: int) -> bool:
        # Each playout has its own guess at the hidden cards.
        guess = state.resample(seat, self.random.getrandbits(32))
        guess.apply(action, seat)
        while not guess.over:
            guess.apply(self.random.choice(guess.legal_actions()))
        return seat in guess.winners
