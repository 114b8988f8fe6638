"""A position as one seat sees it, in numbers: what the bots' network and the learning agents are both given."""

from typing import Final, Generic, final

from librt.vecs import vec
from mypy_extensions import i64

from sampan.engine.card import Card, Face
from sampan.engine.phrase import P

# The sign that a term's weight keeps.
GOOD: Final = 1
BAD: Final = -1
EITHER: Final = 0

# No input is larger than this, however far a card has driven the match.
LARGEST_INPUT: Final = 4.0
MOST_CARDS: Final = 128
# The lowest bits of a card's key say which of its texts work where it lies.
VIEW_BITS: Final = 3
# Stands for the face of a card that the seat cannot see.
HIDDEN: Final = Face("?", "?", "?", frozenset())

_MOST_NUMBERS: Final = 96
_KEY_BITS: Final = 62
_NO_NUMBERS: Final = vec[float]([0.0] * _MOST_NUMBERS)
_NO_KEYS: Final = vec[i64]([0] * MOST_CARDS)


@final
class Field:
    """Some bits of a card's key. They hold a number from 0 to `most`, which is usually no more than `size`."""

    def __init__(self, name: str, shift: i64, bits: i64, size: int) -> None:
        self.name = name
        self.shift = shift
        self.most: i64 = (1 << bits) - 1
        self.size = size

    def of(self, number: int) -> i64:
        if number <= 0:
            return 0
        return (self.most if number >= int(self.most) else i64(number)) << self.shift

    def when(self, flag: bool) -> i64:
        return 1 << self.shift if flag else 0

    def scaled(self, key: i64) -> float:
        return min(float(key >> self.shift & self.most) / self.size, LARGEST_INPUT)


@final
class Fields:
    """What play has made of a card, packed into one integer: its key. Cards with one face and one key are alike."""

    def __init__(self) -> None:
        self.all: list[Field] = []
        self._bits = VIEW_BITS

    def add(self, name: str, bits: int = 1, size: int = 1) -> Field:
        self.all.append(Field(name, self._bits, bits, size))
        self._bits += bits
        assert self._bits <= _KEY_BITS
        return self.all[-1]


@final
class Legend:
    """The names of an encoding's numbers. A term also has its sign and its guessed weight."""

    def __init__(self) -> None:
        self.terms: list[tuple[str, int, float]] = []
        self.inputs: list[str] = []


@final
class Encoded:
    """A buffer that an encoder writes over. Every position of a game has the same terms and inputs.

    - Terms are leads over the opponent. Their weighted sum is a first estimate of the log-odds of winning.
    - Inputs are scaled numbers about the table and each side.
    - Cards are those in play, and those in a hand that the seat can see.
    """

    def __init__(self) -> None:
        # Each phase of a game has weights of its own for the terms.
        self.phase = 0
        self.terms = _NO_NUMBERS[:]
        self.term_count: i64 = 0
        # The sum of the terms with their guessed weights.
        self.rough_odds = 0.0
        self.inputs = _NO_NUMBERS[:]
        self.input_count: i64 = 0
        # For each card: its face, its key, its index in the position, and 1 if it is the opponent's.
        self.faces = [HIDDEN] * MOST_CARDS
        self.keys = _NO_KEYS[:]
        self.indexes = _NO_KEYS[:]
        self.teams = _NO_KEYS[:]
        self.card_count: i64 = 0
        # A search sets this, so that a plan which ends in a new deal is not judged by the luck of one resample.
        self.hides_new_cards = False
        self.legend: Legend | None = None
        # Goes before the names of inputs in the legend.
        self.prefix = ""

    def clear(self) -> None:
        self.phase = 0
        self.term_count = 0
        self.rough_odds = 0.0
        self.input_count = 0
        self.card_count = 0

    def term(self, name: str, sign: int, guess: float, value: float) -> None:
        self.terms[self.term_count] = value
        self.term_count += 1
        self.rough_odds += guess * value
        if self.legend is not None:
            self.legend.terms.append((name, sign, guess))

    def number(self, name: str, value: float, size: float) -> None:
        """Add an input that is usually no larger than `size`."""
        self.inputs[self.input_count] = limited(value / size)
        self.input_count += 1
        if self.legend is not None:
            self.legend.inputs.append(self.prefix + name)

    def flag(self, name: str, value: bool) -> None:
        self.number(name, 1.0 if value else 0.0, 1.0)

    def flags(self, names: list[str], bits: i64) -> None:
        """Add a flag for each name, from the lowest bit on."""
        inputs, first = self.inputs, self.input_count
        for number in range(i64(len(names))):
            inputs[first + number] = float(bits >> number & 1)
        self.input_count += len(names)
        if self.legend is not None:
            self.legend.inputs += [self.prefix + name for name in names]

    def card(self, card: Card, viewer: int, key: i64) -> None:
        place = self.card_count
        if place < MOST_CARDS:
            self.faces[place] = card.face if card.is_seen_by(viewer) else HIDDEN
            self.keys[place] = key
            self.indexes[place] = card.index
            self.teams[place] = (card.side ^ viewer) & 1
            self.card_count += 1


def limited(value: float) -> float:
    return LARGEST_INPUT if value > LARGEST_INPUT else -LARGEST_INPUT if value < -LARGEST_INPUT else value


class Encoder(Generic[P]):
    """Describes one game's positions. Each game's ai/ has a subclass."""

    def __init__(self, fields: Fields, phases: int) -> None:
        self.fields = fields.all
        self.phases = phases

    def encode(self, position: P, seat: int, encoded: Encoded) -> None:
        """Write over `encoded`, from what the seat can see."""
        raise NotImplementedError

    def legend(self, position: P) -> Legend:
        encoded, legend = Encoded(), Legend()
        encoded.legend = legend
        self.encode(position, 0, encoded)
        return legend
