"""What a game tells the bots: how to judge a position, and which moves deserve their time."""

from typing import Generic

from sampan.engine.actions import PICK_CARD, PICK_PLACE, first_of, kind_of
from sampan.engine.card import Card
from sampan.engine.frame import NOBODY
from sampan.engine.linear_model import Features, Model, chance
from sampan.engine.phrase import P
from sampan.engine.rules import Rules


class Strategy(Generic[P]):
    """What the bots know of one game. No record depends on it. Each game's ai/ has a subclass."""

    def __init__(self, rules: Rules[P], model: Model) -> None:
        self.rules = rules
        self.model = model

    # What each game supplies

    def add_features(self, position: P, seat: int, features: Features) -> None:
        """Add what `model` weighs, from what the seat can see. Every position has the same features."""
        raise NotImplementedError

    def move_key(self, position: P, action: int) -> int:
        """What names a move in a plan, across resamples. Moves with one key count as the same."""
        raise NotImplementedError

    # What a game may refine

    def place_key(self, position: P, place: int) -> int:
        """What names a chosen place in a plan. Places with one key count as the same."""
        return place

    def worth_searching(self, position: P, legal: list[int]) -> list[int]:
        """The legal actions less those that next to never help. It depends on nothing hidden from their seat."""
        return legal

    def beginner_moves(self, position: P, options: list[int]) -> list[int]:
        """The options, out of those worth searching, that would occur to a beginner."""
        return options

    def prepare_search(self, position: P, seat: int) -> None:
        """A bot is about to think. Note on its own copy whatever is to guide `evaluate` throughout."""

    def rate_decks(self, position: P) -> None:
        """Note on a bot's own copy what each card is worth in its deck. A beginner does not call this."""

    def heuristic_move(self, position: P, seat: int, legal: list[int]) -> int:
        """The action that a bot takes with no search, where the game's own judgement does better; else NOBODY."""
        return NOBODY

    def book_move(self, position: P, seat: int, legal: list[int]) -> int:
        """The action that a practised player takes with no search; else NOBODY."""
        return self.heuristic_move(position, seat, legal)

    def is_horizon(self, position: P, start: P, seat: int) -> bool:
        """Whether a plan that the seat began in `start` ends here, where no question is open."""
        return position.waiting != 1 << seat

    def lookahead_turns(self) -> int:
        """How many turns a rollout plays after the plan that it tries."""
        return 1

    def evaluate(self, position: P, seat: int) -> float:
        """An estimate of the seat's chance to win an unfinished match, where no question is open."""
        features = Features()
        self.add_features(position, seat, features)
        return chance(self.model.log_odds(features))

    # What they share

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
