"""What the numbers in a card's text come to now, as far as a seat may know."""

from typing import Final, final

from sampan.effects.amounts import Between, NamedValue
from sampan.effects.lasting import NO_STEPS
from sampan.effects.nouns import AnyCard
from sampan.effects.piles import HIDDEN_ZONES, MINE, CountedInPiles, Piles
from sampan.effects.pronouns import Self
from sampan.effects.targets import ByAmount
from sampan.engine.card import DECK
from sampan.engine.frame import Frame
from sampan.engine.phrase import Phrase, Selector
from sampan.games.gwent.phrases.amounts import LastAmount, Noted
from sampan.games.gwent.phrases.categories import FaceDown, InStartingDeck, InTheirStartingDeck
from sampan.games.gwent.phrases.coins import ExcessCoins
from sampan.games.gwent.phrases.conditions import NoDuplicates, Tribute
from sampan.games.gwent.phrases.nouns import FaceDownToo
from sampan.games.gwent.phrases.orders import Leader
from sampan.games.gwent.phrases.raising import RaiseForNow, Raising
from sampan.games.gwent.rules.cards import UNIT, GwentCard, blank_face
from sampan.games.gwent.rules.player_rules import TRIBUTE_DISCOUNT, rule_change
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import MOST_COINS

# Who can work out what is added to a number.
_ANYONE: Final = 0
_OWNER: Final = 1
_NOBODY: Final = 2

_OF_THE_CARD: Final = ("self", "board", "printed", "unit", "special", "row_effect")
_BLANK: Final = blank_face(0, UNIT, False)


@final
class ChangingNumber:
    """A number that other words of its text raise, or that a rule lowers. `printed` is -1 for a worked-out amount."""

    def __init__(self, holder: Phrase, words: list[Phrase]) -> None:
        raises = [each for each in words if isinstance(each, Raising) and holder in each.holders]
        for_now = [part for each in raises if isinstance(each, RaiseForNow) for part in each.walk()]
        self.holder = holder
        self.aspect = type(holder).aspect
        self.key = raises[0].key if raises else -1
        self.is_raised_for_now = len(for_now) > 0
        self.known_to = _known_to(for_now)
        self.needs_frame = any(_needs_frame(part) for part in for_now)
        # The phrase and the slot that print it.
        self.words: Phrase = holder.amount if isinstance(holder, ByAmount) else holder
        self.slot = "count" if hasattr(self.words, "count") else "n"
        printed: object = getattr(self.words, self.slot, -1)
        self.printed = printed if isinstance(printed, int) and not isinstance(self.words, Between) else -1

    def for_good(self, card: GwentCard) -> int:
        return card.noted(self.key)

    def with_change(self, change: int) -> int:
        total = max(self.printed + change, 0)
        return min(total, MOST_COINS) if self.aspect == "fee" else total


def changing_numbers(words: list[Phrase]) -> list[ChangingNumber]:
    return [ChangingNumber(each, words) for each in words if each.addends is not None or isinstance(each, Tribute)]


def _known_to(parts: list[Phrase]) -> int:
    sizes = [each.piles for each in parts if isinstance(each, CountedInPiles) and isinstance(each.noun, AnyCard)]
    known_to = _ANYONE
    for part in parts:
        if isinstance(part, InTheirStartingDeck):
            return _NOBODY
        if isinstance(part, Piles) and part.zones & HIDDEN_ZONES and part not in sizes:
            if part.holder != MINE or part.zones >> DECK & 1:
                return _NOBODY
            known_to = _OWNER
        elif isinstance(part, (InStartingDeck, NoDuplicates, FaceDown, FaceDownToo)):
            known_to = _OWNER
    return known_to


def _needs_frame(part: Phrase) -> bool:
    """Whether it has a meaning only while its ability runs, as "it" has."""
    if isinstance(part, Selector):
        return not isinstance(part, (Self, Leader))
    is_of_the_run = isinstance(part, (NamedValue, Noted, LastAmount, ExcessCoins, Between))
    return is_of_the_run or any(need not in _OF_THE_CARD for need in type(part).needs)


@final
class Calculator:
    """Works numbers out on a copy of the position without the viewer's unknowns, so that none can depend on those."""

    def __init__(self, position: GwentPosition, viewer: int) -> None:
        self._position = position
        self._viewer = viewer
        self._as_seen: GwentPosition | None = None

    def change(self, number: ChangingNumber, card: GwentCard, running: Frame | None = None) -> int:
        """What is added to a number. Where the viewer cannot tell all of it, only what was added for good."""
        is_known = number.known_to == _ANYONE or (number.known_to == _OWNER and card.side == self._viewer)
        # An amount may depend on its target, which has not been chosen yet.
        has_frame = running is not None and not isinstance(number.holder, ByAmount)
        change = number.for_good(card)
        if number.is_raised_for_now and is_known and (has_frame or not number.needs_frame):
            frame = Frame(NO_STEPS, card.index, card.side) if running is None else running.copy()
            change = number.holder.added(self._seen_position(), frame)
        if number.aspect == "tribute" and self._position.has_rule_changes:
            seat = card.side if running is None else running.seat
            change -= rule_change(self._seen_position(), seat, TRIBUTE_DISCOUNT)
        return change

    def _seen_position(self) -> GwentPosition:
        if self._as_seen is None:
            twin = self._position.copy()
            twin.log = None
            twin.question = None
            twin.starting_decks = [
                deck if seat == self._viewer else [] for seat, deck in enumerate(twin.starting_decks)
            ]
            for card in twin.cards:
                if not card.is_seen_by(self._viewer):
                    card.face = _BLANK
                    card.reset()
            self._as_seen = twin
        return self._as_seen
