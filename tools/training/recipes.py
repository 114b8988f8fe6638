"""How each game's weights are fitted."""

from typing import NamedTuple


class Recipe(NamedTuple):
    file: str
    phases: int
    # The turns for which a fork is followed. What pays off later than that is judged by the weights themselves,
    # so many generations of short forks drift towards waiting.
    depth: int
    generations: int
    matches: int
    # With one deck for both, what is typical of a strong deck is not taken for the cause of its wins.
    is_mirrored: bool = True


RECIPES = {
    "gwent": Recipe("gwent/data/weights.json", phases=16, depth=6, generations=2, matches=1500),
    "gwent-beta": Recipe("gwent/data/beta_weights.json", phases=16, depth=6, generations=2, matches=1200),
    "pixel-tactics": Recipe("pixel_tactics/data/weights.json", phases=1, depth=3, generations=5, matches=150),
    # Whether to hurry depends on both decks.
    "one-punch": Recipe(
        "one_punch/data/weights.json", phases=1, depth=3, generations=2, matches=500, is_mirrored=False
    ),
}
