"""The computer's levels."""

import copyreg
import math
import secrets

from sampan.bots.search.bot import Bot
from sampan.bots.search.fair_bot import RandomBot
from sampan.bots.search.planning_bots import NO_LIMIT, Beginner, SearchBot
from sampan.engine.api.errors import Error
from sampan.engine.api.options import unknown
from sampan.engine.api.rebuilding import reduced
from sampan.engine.api.validation import whole_number
from sampan.engine.rng import Rng, seeded
from sampan.i18n.text import localized

LEVELS = ("random", "easy", "normal", "hard")
_ITERATIONS = {"normal": 300, "hard": 20_000}
_LONGEST_WAIT_S = 2.0

for _class in (RandomBot, Beginner, SearchBot, Rng):
    copyreg.pickle(_class, reduced)


def bot(level: str, seed: int | None = None, iterations: int | None = None, seconds: float | None = None) -> Bot:
    """A computer player. `normal` and `hard` search until `iterations` or `seconds` run out, whichever is first.

    `easy` heeds only `seconds`.
    With a seed and no `seconds` it plays the same way every time.
    """
    if level not in LEVELS:
        raise unknown(("level", "난이도"), level, LEVELS)
    rng = seeded(secrets.randbits(128) if seed is None else whole_number(seed, "seed"), "bot")
    iterations = None if iterations is None else whole_number(iterations, "iterations")
    for name, budget in (("iterations", iterations), ("seconds", seconds)):
        if budget is not None and not (isinstance(budget, int | float) and 0 < budget < math.inf):
            raise Error(localized("{name} must be a number above 0.", "{name} 값은 0보다 큰 수여야 합니다.", name=name))
    if level == "random":
        return RandomBot(rng)
    if level == "easy":
        return Beginner(rng, float(seconds or 0))
    return SearchBot(rng, iterations or (NO_LIMIT if seconds else _ITERATIONS[level]), float(seconds or 0))


def table_bot(level: str) -> Bot:
    """A bot for someone who is waiting: it has its usual budget, but gives up sooner on a slow machine."""
    return bot(level, iterations=_ITERATIONS.get(level), seconds=_LONGEST_WAIT_S)
