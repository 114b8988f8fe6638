"""What a game tells the bots: how to judge a position, and which moves deserve their time."""

from typing import Final, Generic

from sampan.engine.actions import PICK_CARD, PICK_PLACE, first_of, kind_of
from sampan.engine.card import Card
from sampan.engine.encoder import Encoded, Encoder
from sampan.engine.frame import NOBODY
from sampan.engine.network import Describe, Evaluator, shipped_network
from sampan.engine.phrase import P
from sampan.engine.position import lowest_seat
from sampan.engine.rules import Rules

# A `distance_to_win` at which no win is looked for.
FAR: Final = 1000.0


class Strategy(Generic[P]):
    """What the bots know of one game. No record depends on it. Each game's ai/ has a subclass."""

    def __init__(self, rules: Rules[P], encoder: Encoder[P], describe: Describe, package: str, file: str) -> None:
        self.rules = rules
        self.encoder = encoder
        self.describe = describe
        # Where its network is.
        self.package = package
        self.file = file
        self._evaluator: Evaluator | None = None

    # What each game supplies

    def position_hash(self, position: P, seat: int) -> int:
        """A number that is equal for positions which are alike to the seat, whatever moves led to them."""
        raise NotImplementedError

    def move_key(self, position: P, action: int) -> int:
        """What names a move in a plan, across resamples. Moves with one key count as the same."""
        raise NotImplementedError

    def margin(self, position: P, seat: int) -> float:
        """The seat's plain lead, in units of a large move. It decides between moves when all looks lost or won."""
        raise NotImplementedError

    def distance_to_win(self, position: P, seat: int) -> float:
        """How far the seat is from winning in this turn. Up to 1 it may get there, and at 0 it as good as has."""
        raise NotImplementedError

    # What a game may refine

    def log_odds(self, position: P, seat: int, encoded: Encoded, evaluator: Evaluator | None) -> float:
        """The log-odds that the seat wins, where no question is open. With no evaluator, a rough estimate."""
        self.encoder.encode(position, seat, encoded)
        return encoded.rough_odds if evaluator is None else evaluator.log_odds(encoded)

    def is_setup(self, position: P) -> bool:
        """Whether the players are choosing what to play with, as by mulligans, and not taking turns."""
        return False

    def draft_odds(self, position: P, action: int, evaluator: Evaluator) -> float | None:
        """The log-odds after a choice that is too long before play for a position to tell; else None."""
        return None

    def place_key(self, position: P, place: int) -> int:
        """What names a chosen place in a plan. Places with one key count as the same."""
        return place

    def gain_key(self, position: P, action: int) -> int:
        """What is equal for moves of one turn that gain about the same. NOBODY for a move that is always tried."""
        return self.move_key(position, action)

    def worth_searching(self, position: P, legal: list[int]) -> list[int]:
        """The legal actions less those that next to never help. It depends on nothing hidden from their seat."""
        return legal

    def beginner_moves(self, position: P, options: list[int]) -> list[int]:
        """The options, out of those worth searching, that would occur to a beginner."""
        return options

    def beginner_oversight(self) -> float:
        """The share of its moves that a beginner overlooks."""
        return 0.5

    def prepare_search(self, position: P, seat: int) -> None:
        """A bot is about to think. Note on its own copy whatever is to guide `log_odds` throughout."""

    def rate_decks(self, position: P) -> None:
        """Note on a bot's own copy what each card is worth in its deck. A beginner does not call this."""

    def signal(self, position: P, seat: int, legal: list[int]) -> int:
        """An action that tells the seat's allies something, which no position shows the worth of; else NOBODY."""
        return NOBODY

    def is_horizon(self, position: P, start: P, seat: int) -> bool:
        """Whether a plan that the seat began in `start` ends here, where no question is open."""
        return position.waiting != 1 << seat

    def lookahead_turns(self) -> int:
        """How many turns a rollout plays after the plan that it tries, if there is time."""
        return 2

    def usual_turn(self) -> int:
        """About how many iterations a greedy turn takes."""
        return 90

    # What they share

    def evaluator(self) -> Evaluator:
        """The game's trained network, which is read when a bot first needs it."""
        if self._evaluator is None:
            self._evaluator = Evaluator(shipped_network(self.package, self.file), self.encoder.fields, self.describe)
        return self._evaluator

    def finish_setup(self, position: P) -> None:
        """Play on until the first turn. Every seat takes its last action, which keeps what it has."""
        while not position.over and (position.question is not None or self.is_setup(position)):
            self.rules.act(position, self.rules.legal(position, lowest_seat(position.waiting))[-1])

    def options(self, position: P, legal: list[int]) -> list[int]:
        return legal if len(legal) == 1 else self.distinct(position, self.worth_searching(position, legal))

    def distinct(self, position: P, actions: list[int]) -> list[int]:
        """One action for each that a search tells apart."""
        keys: set[int] = set()
        kept: list[int] = []
        for action in actions:
            key = self.key(position, action)
            if key not in keys:
                keys.add(key)
                kept.append(action)
        return kept

    def key(self, position: P, action: int) -> int:
        """What names any action, a move or an answer, across resamples."""
        question = position.question
        if question is None:
            return self.move_key(position, action)
        kind = kind_of(action)
        if kind == PICK_CARD:
            card: Card = position.cards[question.options[first_of(action)]]
            return (card.search_key() << 3 | card.side) << 5 | kind
        if kind == PICK_PLACE:
            return self.place_key(position, question.options[first_of(action)]) << 5 | kind
        return kind
