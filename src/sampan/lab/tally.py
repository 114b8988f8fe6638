"""All that is kept of the matches: counts, whose number does not grow with theirs, and a few records.

Adding tallies gives the same in any order, so it cannot matter which worker played what.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sampan.lab.abilities import Ability
from sampan.lab.match_stats import Facts
from sampan.lab.plan import Pairing

MOST_FAILURES_KEPT = 20


@dataclass
class Counts:
    """The counts of one variant. A `bool` in a key says whether the match was won, and leaves out drawn matches."""

    # The two decks, and the side that won.
    results: Counter[tuple[str, str, int | None]] = field(default_factory=Counter)
    first: Counter[bool] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    # The ending, and the side that won by it.
    wins_by_ending: Counter[tuple[str, int]] = field(default_factory=Counter)
    leaders: Counter[tuple[str, bool]] = field(default_factory=Counter)
    # Deck and card.
    held: Counter[tuple[str, str]] = field(default_factory=Counter)
    played: Counter[tuple[str, str]] = field(default_factory=Counter)
    # Deck, card, how many different cards the side drew, whether this was one, and won.
    draws: Counter[tuple[str, str, int, bool, bool]] = field(default_factory=Counter)
    fired: Counter[Ability] = field(default_factory=Counter)

    def count(self, pairing: Pairing, facts: Facts) -> None:
        self.results[*pairing, facts.winner] += 1
        self.turns[facts.turns] += 1
        self.endings[facts.ending] += 1
        self.fired.update(facts.fired)
        if facts.winner is not None:
            self.first[facts.winner == facts.first] += 1
            self.wins_by_ending[facts.ending, facts.winner] += 1
        for number, (deck, side) in enumerate(zip(pairing, facts.sides, strict=True)):
            self.held.update((deck, card) for card in side.held)
            self.played.update((deck, card) for card in side.played & side.held)
            if facts.winner is not None:
                won, drawn = facts.winner == number, side.drawn & side.held
                self.leaders.update((leader, won) for leader in side.leaders)
                self.draws.update((deck, card, len(drawn), card in drawn, won) for card in side.held)


class Outlier(NamedTuple):
    """The shortest or the longest match, with its record."""

    turns: int
    match: int
    variant: int
    record: dict[str, Any]


class Failure(NamedTuple):
    match: int
    variant: int
    error: str
    record: dict[str, Any] | None


@dataclass
class Tally:
    variants: list[Counts]
    # Deals that are done with, failed or not.
    finished: int = 0
    failed: int = 0
    failures: list[Failure] = field(default_factory=list)
    outliers: list[Outlier] = field(default_factory=list)
    # A measure, a deck or "", and its value in A and in B on one deal.
    pairs: Counter[tuple[str, str, float, float]] = field(default_factory=Counter)

    def compare(self, pairing: Pairing, a: Facts, b: Facts) -> None:
        for (measure, deck, in_a), (_, _, in_b) in zip(_measures(pairing, a), _measures(pairing, b), strict=True):
            self.pairs[measure, deck, in_a, in_b] += 1

    def add(self, other: "Tally") -> None:
        for own, theirs in zip(self.variants, other.variants, strict=True):
            for name, counter in vars(own).items():
                counter.update(getattr(theirs, name))
        self.finished += other.finished
        self.failed += other.failed
        self.pairs.update(other.pairs)
        self.failures = sorted(self.failures + other.failures, key=lambda each: each[:2])[:MOST_FAILURES_KEPT]
        kept = sorted(self.outliers + other.outliers, key=lambda each: each[:3])
        by_variant = ([each for each in kept if each.variant == variant] for variant in range(len(self.variants)))
        self.outliers = [each for own in by_variant for each in own[:1] + own[1:][-1:]]


def _measures(pairing: Pairing, facts: Facts) -> Iterator[tuple[str, str, float]]:
    def score(side: int) -> float:
        return 0.5 if facts.winner is None else float(facts.winner == side)

    yield "first_player", "", score(facts.first)
    yield "draws", "", float(facts.winner is None)
    yield "turns", "", facts.turns
    if pairing[0] != pairing[1]:
        yield from (("deck", deck, score(side)) for side, deck in enumerate(pairing))
