"""Bots that go wrong, for worker processes to import."""

import os
import random
import time
from pathlib import Path


class Careless:
    """It uses the shared random generator, and prints."""

    def choose(self, state, seat):
        print("thinking")
        return random.choice(state.legal_actions(seat))


class Flaky:
    """By its seed, it raises in some matches and kills its process in others."""

    def __init__(self, seed):
        self.fate = seed % 8

    def choose(self, state, seat):
        if self.fate == 0:
            os._exit(1)
        if self.fate == 1 and state.view(seat)["turn"] > 1:
            raise ValueError("<b>lost</b>")
        return state.legal_actions(seat)[-1]


class Held:
    """After some matches in its process it leaves a file named for that process, and waits for a file `go`."""

    made = 0

    def __init__(self):
        Held.made += 1

    def choose(self, state, seat):
        folder = Path(os.environ["HELD_IN"])
        while Held.made > 6 and not (folder / "go").exists():
            (folder / f"{os.getpid()}.pid").touch()
            time.sleep(0.02)
        return state.legal_actions(seat)[-1]
