"""What a game supplies for staging: made-up positions, and what can change in them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from sampan.cards.language.instances import instantiate
from sampan.cards.language.tree import Value, tree_of
from sampan.cards.packs.card_pool import CardPool
from sampan.effects import stats
from sampan.effects.amounts import Number
from sampan.effects.damage import Damage, Destroy, Heal
from sampan.effects.position import EffectPosition
from sampan.effects.pronouns import It
from sampan.engine.api.options import settle_options
from sampan.engine.card import Card, Face
from sampan.engine.phrase import Effect
from sampan.engine.rng import Rng, seeded

P = TypeVar("P", bound=EffectPosition[Any, Any])
F = TypeVar("F", bound=Face)
StateOf = Callable[[Any], object]

# The seat that has the staged card.
SEAT = 0
# The id and the name of a made-up card. No sheet can give it, since an id has no space.
PLAIN = "plain card"
# Grants that only keep count for an ability, whether or not it does anything.
_BOOKKEEPING = (stats.USED_UP, stats.TICKS)


@dataclass(frozen=True)
class Subject:
    """The staged card, and what its text speaks of."""

    face: Face
    # The column whose text the position is for.
    column: str
    # Each has the cards that some words of the text fit.
    related: Sequence[Sequence[Face]]
    tags: Sequence[str]
    numbers: Sequence[int]
    counters: Sequence[int]
    # The stored names of its phrases, and its words in English.
    gist: str
    # The turns of its longest timer, or 0.
    timer: int


class Incident(NamedTuple):
    """What another card might do to "it". Incidents happen between moves, to set off triggers."""

    # It is favoured for a text whose gist has any of these, which `|` parts.
    cues: str
    steps: list[Effect[Any]]


class Stock(Generic[F]):
    """The loaded cards that can fill some place."""

    def __init__(self, faces: Iterable[F]) -> None:
        self.faces = list(faces)
        self.by_id = {face.id: face for face in self.faces}


class Chance(Random):
    """The luck of one position. How crowded or wounded it is varies as a whole, so that extremes come up."""

    def __init__(self, key: str, subject: Subject) -> None:
        super().__init__(key)
        self._subject = subject
        self._related_share = self.choice((0.2, 0.5, 0.9))
        self._largest = self.choice((2, 6, 6, 14))

    def happens(self, share: float) -> bool:
        return self.random() < share

    def share(self) -> float:
        """How common something is in this position."""
        return self.choice((0.0, 0.15, 0.4, 0.9))

    def count(self, most: int) -> int:
        """Up to so many, with the two ends more likely."""
        return self.choice((0, most, self.randint(0, most), self.randint(0, most), self.randint(0, most)))

    def size(self) -> int:
        """A number from 1, at times one that is next to a number in the text."""
        if self._subject.numbers and self.happens(0.25):
            return max(self.choice(self._subject.numbers) + self.randint(-1, 1), 1)
        return self.randint(1, self._largest)

    def tags(self) -> frozenset[str]:
        return frozenset(tag for tag in self._subject.tags if self.happens(max(self._related_share, 0.4)))

    def faces(self, count: int, usable: Stock[F], plain: Callable[[], F]) -> list[F]:
        """Cards to surround the staged one: those that it speaks of, any others, and made-up ones with no text."""
        related, plain_share = self._subject.related, self.choice((0.2, 0.5, 0.9))

        def one() -> F:
            face = None
            if related and self.happens(self._related_share * 0.7):
                face = usable.by_id.get(self.choice(self.choice(related)).id)
            if face is None and usable.faces and not self.happens(plain_share):
                face = self.choice(usable.faces)
            return plain() if face is None or face.id == self._subject.face.id else face

        return [one() for _ in range(count)]

    def match_rng(self) -> Rng:
        return seeded(self.getrandbits(64), "staging")


def on_it(effect: type[Effect[Any]], **slots: Value) -> list[Effect[Any]]:
    """A program that does one thing to "it". An `amount` is given as a number."""
    if "amount" in slots:
        slots["amount"] = tree_of(Number, {"n": slots["amount"]})
    return [instantiate(tree_of(effect, {"target": tree_of(It, {}), **slots}))]


class Arranger(Generic[P]):
    # What an ability can change, beside where the cards are and what they have been granted.
    card_state: StateOf
    side_state: StateOf
    match_state: StateOf
    incidents: ClassVar[Sequence[Incident]] = (
        Incident("damage", on_it(Damage, amount=1)),
        Incident("damage", on_it(Damage, amount=4)),
        Incident("heal", on_it(Heal, amount=2)),
        Incident("destroy|deathwish|falls|retires|lost|buried", on_it(Destroy)),
    )
    # The kinds of action that give up a turn or a card.
    idle_kinds: ClassVar[Sequence[int]]

    def __init__(self, pool: CardPool) -> None:
        """`pool` is loaded for its spec's `cards_id`. Cards are staged under that game's default options."""
        assert pool.spec.id == pool.spec.cards_id
        self.pool = pool
        self.rules = pool.spec.rules(pool.faces, settle_options(pool.spec.options, {}))

    def arrange(self, subject: Subject, chance: Chance) -> P:
        """A position in which `SEAT` has the card. It need not be one that a match could reach."""
        raise NotImplementedError

    def cards_in(self, position: P, action: int) -> Sequence[Card]:
        """The cards that a move is made with, or aimed at."""
        raise NotImplementedError

    def state(self, position: P) -> object:
        """Equal for two positions in which nothing that matters differs. The order of a deck is left out."""
        position.refresh()
        return (
            [(card.face.id, card.zone, card.side, card.grants and _grants(card)) for card in position.cards],
            list(map(self.card_state, position.cards)),
            list(map(self.side_state, position.sides)),
            self.match_state(position),
            len(position.later),
        )


def _grants(card: Card) -> list[tuple[int, int, int]]:
    return [
        (each.stat, each.size, each.duration) for each in card.grants if each.size and each.stat not in _BOOKKEEPING
    ]
