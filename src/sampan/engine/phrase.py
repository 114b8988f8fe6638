"""The kinds of phrase that card text is made of. docs/architecture.md explains how wordings are written."""

from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from sampan.engine.card import C, Card, Face
from sampan.engine.frame import Frame

if TYPE_CHECKING:
    from sampan.engine.position import Position

P = TypeVar("P", bound="Position[Any, Any]")
H = TypeVar("H")

# Values of `Phrase.card_side` and `Phrase.intent`.
OWN: Final = 1
ENEMY: Final = -1
HELPS: Final = 1
HARMS: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Phrase:
    """A piece of card text with its behaviour. Each `{slot}` of a wording becomes the attribute of that name."""

    # Its name in records, unique in its game. A released one changes only with an upgrade: see cards/programs/.
    stored_as: ClassVar[str] = ""
    category: ClassVar[str] = ""
    en: ClassVar[tuple[str, ...]] = ()
    ko: ClassVar[tuple[str, ...]] = ()
    # False if no text gives it, and it is only stored and printed.
    is_read: ClassVar[bool] = True
    # English text for each slot that some wording leaves out.
    implied: ClassVar[dict[str, str]] = {}
    # The category of each slot that is in no wording, and is filled after parsing.
    hidden_slots: ClassVar[dict[str, str]] = {}
    # For a form that the slot which holds it may ask for, the wording to print.
    wording_for: ClassVar[dict[str, int]] = {}
    # What later words may refer back to, what this phrase refers to, and what its parts may not contain.
    gives: ClassVar[tuple[str, ...]] = ()
    needs: ClassVar[tuple[str, ...]] = ()
    forbids: ClassVar[tuple[str, ...]] = ()
    # Whether its parts are another card's text, which starts afresh.
    is_quote: ClassVar[bool] = False
    # Glossary entries that explain it, in the games that have them.
    keywords: ClassVar[tuple[str, ...]] = ()
    plural: ClassVar[bool] = False
    # Of two readings of the same words, the one whose phrases have less of this wins. Equal ones are ambiguous.
    parse_penalty: ClassVar[int] = 0

    # Its traits. docs/architecture.md lists their values.

    # Whether it is about the opponent. In a game with several, its player is then asked which.
    names_opponent: ClassVar[bool] = False
    # What it looks at, beyond a card's side and what the card prints.
    reads: ClassVar[tuple[str, ...]] = ()
    # Of words for cards in Pixel Tactics: whether they look only at where this card and the one in question stand,
    # and at whether that one is a hero, a leader or a corpse. Such words never mean a fallen leader.
    is_positional: ClassVar[bool] = False
    # Of words for cards: the kinds that they can mean, where those are, and whose they are.
    card_kinds: ClassVar[tuple[str, ...]] = ()
    card_place: ClassVar[str] = ""
    card_side: ClassVar[int] = 0
    # Of an effect or a trigger: the kinds of card that it can concern, where it leaves them, and their name afterwards.
    touches: ClassVar[tuple[str, ...]] = ()
    leaves_in: ClassVar[str] = ""
    result_name: ClassVar[str] = ""
    intent: ClassVar[int] = 0
    # Of an effect: whether it is between its target and this card, which then cannot be the target.
    is_with_source: ClassVar[bool] = False
    # Of a trigger: English for the event's card, and for the other card in it, or "?" if text has no words for that.
    own_party: ClassVar[str] = ""
    other_party: ClassVar[str] = ""
    # Of words with an "it" in them: English for the same about this card, the effect's target, and any {pronoun}.
    of_self: ClassVar[str] = ""
    of_target: ClassVar[str] = ""
    of_pronoun: ClassVar[str] = ""
    # Of a phrase with a number: what other words call that number when they raise it, such as "damage".
    aspect: ClassVar[str] = ""

    def __init__(self) -> None:
        # The parsed text that this was made from; None for a step of the rules.
        self.tree: object = None
        self.parts: list[Phrase] = []
        # What other words of the card add to its number.
        self.addends: list[Amount[Any]] | None = None

    def prepare(self) -> None:
        """Called once its slots are filled."""

    def link(self, earlier: "list[Effect[Any]]") -> None:
        """Find what it refers to among the effects that end before it in its ability, and have those tracked."""

    def walk(self) -> "list[Phrase]":
        """This phrase, and all the phrases within it."""
        return [self, *[inner for part in self.parts for inner in part.walk()]]

    def raises_another(self, position: "Position[Any, Any]", frame: Frame) -> bool:
        """For staging: whether these words, which change nothing as a step, now add to some other number."""
        return False

    def added(self, position: "Position[Any, Any]", frame: Frame) -> int:
        total = 0
        for addend in self.addends or []:
            total += addend.of(position, frame, None)
        return total

    def may_read(self, what: str) -> bool:
        return any(what in type(part).reads for part in self.walk())

    def own_piles(self) -> int:
        """A bit for each pile in which it speaks of its own card."""
        return 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect(Phrase, Generic[P]):
    """One step of a program. It must ask all its questions before it changes anything."""

    category: ClassVar[str] = "effect"
    # Whether it changes nothing itself, and only decides which effects run, or how.
    steers: ClassVar[bool] = False
    # Its slots that may not run. Of `alternatives`, exactly one runs.
    optional_slots: ClassVar[tuple[str, ...]] = ()
    alternatives: ClassVar[tuple[str, ...]] = ()
    # Whether its parts run in a frame of their own, so that later words cannot refer to them.
    runs_apart: ClassVar[bool] = False

    def __init__(self) -> None:
        super().__init__()
        # The key of its result in the frame, if later words refer to it.
        self.tracked_as: object = None
        self.sets_it = True

    def run(self, position: P, frame: Frame) -> None:
        raise NotImplementedError

    def steps(self) -> "list[Effect[Any]]":
        """The flat program that this stands for."""
        return [self]

    def worth(self) -> float:
        """Roughly how many points of the game's main stat this gains, for a bot to value cards in hand."""
        return 0.0

    def names_new_cards(self) -> bool:
        """Whether it picks or makes cards, rather than touching ones that are already known."""
        return "it" in type(self).gives

    def least_cards(self) -> int:
        """To how many cards it must do all that it says, for "if you do" to hold."""
        return 1

    def can_succeed(self, position: P, frame: Frame) -> bool:
        """False if it is sure not to do all that it says. It asks nothing and changes nothing."""
        return True

    def is_silent_when_hidden(self) -> bool:
        """Whether it only changes its own card's numbers, so that a hidden card can do it unseen."""
        return False


class Amount(Phrase, Generic[P]):
    category: ClassVar[str] = "amount"

    def of(self, position: P, frame: Frame, target: Card | None) -> int:
        raise NotImplementedError

    def lacks_card(self, position: P, frame: Frame) -> bool:
        """Whether it is the stat of a card that was never picked, which compares with nothing."""
        return any(isinstance(part, Amount) and part.lacks_card(position, frame) for part in self.parts)

    def usual(self) -> float:
        return 3.0


class Condition(Phrase, Generic[P]):
    category: ClassVar[str] = "condition"

    def holds(self, position: P, frame: Frame) -> bool:
        raise NotImplementedError


class Noun(Phrase, Generic[P, C]):
    category: ClassVar[str] = "noun"

    def fits(self, position: P, frame: Frame, card: C) -> bool:
        raise NotImplementedError

    def among(self, position: P, frame: Frame, pool: list[C]) -> list[C]:
        return [card for card in pool if self.fits(position, frame, card)]

    def count_in_play(self, position: P, frame: Frame) -> int:
        return len(self.among(position, frame, position.in_scope(frame)))

    def admits(self, face: Face) -> bool:
        """Whether a card with this face could ever fit."""
        return True


class Filter(Noun[P, C]):
    """A word that narrows a noun. Filters nest by rank, lowest outermost, whatever order they were typed in."""

    rank: ClassVar[int] = 0
    # Korean puts a clause before the quantifier: 전력이 7 이상인 모든 적 유닛.
    is_clause: ClassVar[bool] = False
    # A participle nests as a word does, but Korean prints it before the quantifier too: 피해를 입은 모든 적.
    is_participle: ClassVar[bool] = False
    noun: Noun[P, C]

    def keeps(self, position: P, frame: Frame, card: C) -> bool:
        raise NotImplementedError

    def fits(self, position: P, frame: Frame, card: C) -> bool:
        return self.noun.fits(position, frame, card) and self.keeps(position, frame, card)

    def admits(self, face: Face) -> bool:
        return self.noun.admits(face)


class Selector(Phrase, Generic[P, C]):
    """Which cards an effect touches. It gives none while a question is open."""

    category: ClassVar[str] = "target"
    gives: ClassVar[tuple[str, ...]] = ("it",)

    def find(self, position: P, frame: Frame, pool: list[C]) -> list[C]:
        raise NotImplementedError

    def select_from(self, position: P, frame: Frame, pool: list[C]) -> list[C]:
        cards = self.find(position, frame, pool)
        frame.next_it = [card.index for card in cards]
        return cards

    def select(self, position: P, frame: Frame) -> list[C]:
        return self.select_from(position, frame, position.in_scope(frame))

    def usual_count(self) -> float:
        return 1.0


class Watched(Phrase, Generic[P, C]):
    """The card that a trigger waits for something to happen to."""

    category: ClassVar[str] = "watched"
    gives: ClassVar[tuple[str, ...]] = ("it",)

    def fits(self, position: P, frame: Frame, card: C) -> bool:
        raise NotImplementedError


class Trigger(Phrase, Generic[P, C]):
    category: ClassVar[str] = "trigger"
    # One bit, among the game's events.
    event: ClassVar[int] = 0

    def events(self) -> list[int]:
        return [type(self).event]

    def fits(self, position: P, frame: Frame, subject: C | None) -> bool:
        return True

    def heard_in(self, piles: int) -> int:
        """A bit for each pile in which its card waits for it, if the ability speaks of the card in these piles."""
        return piles


class Reaction:
    def __init__(self, trigger: Trigger[Any, Any], steps: list[Effect[Any]]) -> None:
        self.trigger = trigger
        self.steps = steps


class Reactions:
    """Triggered abilities by event, with a bit for each event that any of them waits for."""

    def __init__(self) -> None:
        self.events = 0
        self.by_event: dict[int, list[Reaction]] = {}

    def add(self, trigger: Trigger[Any, Any], steps: list[Effect[Any]]) -> None:
        for event in trigger.events():
            self.events |= event
            self.by_event.setdefault(event, []).append(Reaction(trigger, steps))

    def copy(self) -> "Reactions":
        twin = Reactions()
        twin.events = self.events
        twin.by_event = {event: reactions.copy() for event, reactions in self.by_event.items()}
        return twin


class Ability(Phrase, Generic[H]):
    """A whole ability. It adds itself to `holder`: a face, or the part of one that its column describes."""

    category: ClassVar[str] = "ability"

    def install(self, holder: H) -> None:
        raise NotImplementedError
