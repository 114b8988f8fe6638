"""How a position and its actions are put to people."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Final, Generic, final

from sampan.engine.actions import ACCEPT, DECLINE, PICK_CARD, PICK_PLACE, first_of, kind_of
from sampan.engine.api.errors import IllegalAction
from sampan.engine.card import ASIDE, DECK, GONE, GRAVE, HAND, C, Card, Face
from sampan.engine.frame import Question
from sampan.engine.phrase import P
from sampan.engine.position import Position
from sampan.engine.ui.view_types import CardView, Choice, Event, KnownCard, Prompt, View
from sampan.i18n.text import Filling, Language, Text, bilingual, localized

_TOPICS: Final = {
    "target": ("Choose a target.", "대상을 고르세요."),
    "card": ("Choose a card.", "카드를 고르세요."),
    "discard": ("Choose a card to discard.", "버릴 카드를 고르세요."),
    "may": ("Do you want to?", "사용할까요?"),
}


@final
class Move:
    """An action in words and as data."""

    def __init__(
        self,
        kind: str,
        words: Sequence[str],
        label: tuple[str, str],
        card: Card | None = None,
        place: str | None = None,
        target: Card | None = None,
        place_name: Filling = "",
    ) -> None:
        self.kind = kind
        self.words = words
        self.label = label
        self.card = card
        self.place = place
        self.target = target
        self.place_name = place_name

    @property
    def notation(self) -> str:
        return " ".join([self.kind, *self.words])

    def as_choice(self, seat: int) -> Choice:
        card, target, place = self.card, self.target, self.place_name
        places = (place["en"], place["ko"]) if isinstance(place, dict) else (str(place), str(place))
        en, ko = _label(self.label, _names(card), _names(target), places)
        return {
            "action": self.notation,
            "kind": self.kind,
            "card": card.handle_for(seat) if card else None,
            "place": self.place,
            "target": target.handle_for(seat) if target else None,
            "label": {"en": en, "ko": ko},
        }


def _names(card: Card | None) -> tuple[str, str]:
    return ("", "") if card is None else (card.face.name, card.face.name_ko)


@lru_cache(maxsize=16_384)
def _label(label: tuple[str, str], *names: tuple[str, str]) -> tuple[str, str]:
    """A server words the same choices again and again."""
    card, target, place = [bilingual(*each) for each in names]
    text = localized(*label, card=card, target=target, place=place)
    return text["en"], text["ko"]


def refuse(rule: str, en: str, ko: str, /, **fillings: Filling) -> IllegalAction:
    return IllegalAction(localized(en, ko, **fillings), rule)


def name_of(card: Card | None) -> Text:
    return bilingual(*_names(card))


def card_view(card: Card, viewer: int) -> CardView:
    return {"handle": card.handle_for(viewer), "id": card.face.id, "name": card.face.name}


def pile_view(cards: list[C], viewer: int) -> list[CardView | None]:
    return [card_view(card, viewer) if card.is_seen_by(viewer) else None for card in cards]


def known_in_deck(position: Position[Any, Any], seat: int, viewer: int) -> list[KnownCard]:
    """The cards that the viewer has seen in a deck, from the top down."""
    deck: list[Card] = position.sides[seat].deck
    known: list[KnownCard] = []
    depth = len(deck)
    for card in deck:
        if card.is_seen_by(viewer):
            known.append({**card_view(card, viewer), "depth": depth})
        depth -= 1
    # A deck that is being searched is out of order, and the prompt shows its candidates.
    is_picking = position.question is not None and position.question.topic != "may"
    return [] if is_picking and len(known) == len(deck) else known[::-1]


def word_among(card: Card, pile: list[Any]) -> str:
    """A card's id, with #2 and so on for the later copies in a pile."""
    earlier: list[Card] = pile[: pile.index(card)]
    copy = 1 + sum(other.face is card.face for other in earlier)
    return card.face.id if copy == 1 else f"{card.face.id}#{copy}"


class Presenter(Generic[P]):
    seats: ClassVar[int] = 2
    # For each topic of a question, what it asks.
    topics: ClassVar[Mapping[str, tuple[str, str]]] = {}
    # For each event, or "event:detail", its sentence. engine/ui/narration.py lists the blanks.
    sentences: ClassVar[Mapping[str, tuple[str, str]]] = {}
    # The words that stand for an event's detail.
    details: ClassVar[Mapping[str, tuple[str, str]]] = {}

    def __init__(self, game_id: str, print_effect: Callable[[Any], Text]) -> None:
        self.game_id = game_id
        self._print_tree = print_effect
        # Each tree is kept beside its text, so that no other can take its id.
        self._printed: dict[int, tuple[object, Text]] = {}

    def print_effect(self, tree: object) -> Text:
        """A part of a card's text, in both languages. Prompts and statuses ask for the same ones at every move."""
        if id(tree) not in self._printed:
            self._printed[id(tree)] = tree, self._print_tree(tree)
        return self._printed[id(tree)][1].copy()

    # What each game supplies

    def view(self, position: P, viewer: int) -> View:
        raise NotImplementedError

    def as_text(self, view: Any, language: Language, name: Callable[[CardView], str]) -> str:
        """A view drawn as text."""
        raise NotImplementedError

    def svg(self, view: Any) -> str:
        """A view drawn for a notebook."""
        raise NotImplementedError

    def turn_prompt(self, position: P, seat: int) -> tuple[str, Text]:
        """The kind and the text of what a waiting seat is asked when no question is open."""
        raise NotImplementedError

    def turn_rule(self, position: P) -> str:
        """The rule that says who acts now, and how."""
        raise NotImplementedError

    def describe_move(self, position: P, action: int) -> Move:
        raise NotImplementedError

    def describe_place(self, position: P, question: Question, place: int) -> Move:
        raise NotImplementedError

    def card_word(self, position: P, card: Card, seat: int) -> str | None:
        """How notation names a card on the table; None for one in a pile."""
        raise NotImplementedError

    def candidate_moves(self, position: P, seat: int) -> Iterable[int]:
        """Every move that a player might try, legal or not."""
        raise NotImplementedError

    def why_illegal(self, position: P, action: int) -> IllegalAction | None:
        """Why a candidate move is illegal; None exactly when it is legal."""
        raise NotImplementedError

    def refused_answers(self, position: P, question: Question) -> Iterable[tuple[Move, IllegalAction]]:
        """Answers that a player might try, with the rule against each."""
        return ()

    def hidden_handles(self, position: P, viewer: int) -> set[int]:
        """Handles of the cards that a table's log must no longer name. Only a new turn or the end changes them."""
        return set()

    def name_in_log(self, event: Event, card: CardView, face: Face) -> str:
        """The English name by which an event's sentence calls one of its cards."""
        return card["name"]

    def is_off_table(self, card: Card, seat: int) -> bool:
        """Whether a candidate must be shown with the question, since the table does not show it."""
        return card.zone in (DECK, GRAVE, ASIDE, GONE) or (card.zone == HAND and card.side != seat)

    # What they share

    def describe(self, position: P, action: int) -> Move:
        kind, question = kind_of(action), position.question
        if kind == DECLINE:
            return Move("decline", (), ("Decline", "넘기기"))
        if question is None or kind > DECLINE:
            return self.describe_move(position, action)
        if kind == ACCEPT:
            return Move("accept", (), ("Do it", "사용하기"))
        option = question.options[first_of(action)]
        if kind == PICK_PLACE:
            return self.describe_place(position, question, option)
        return self.describe_target(position, position.cards[option], question)

    def choices(self, position: P, actions: list[int], seat: int) -> list[Choice]:
        return [self.describe(position, action).as_choice(seat) for action in actions]

    def question_text(self, position: P, question: Question, source: Card | None) -> Text:
        """What is asked, after the part of the card's text that asks it."""
        frame, text = position.stack[-1], self.ask(position, question, source)
        tree = frame.steps[frame.next_step].tree
        if not tree:
            return text
        # "You" and "your opponent" in another player's text are said from that player's side.
        is_foreign = source is not None and source.side != question.seat and source.owner != question.seat
        wording = "{card}: “{effect}” {ask}" if is_foreign else "{effect} {ask}"
        return localized(wording, wording, card=name_of(source), effect=self.print_effect(tree), ask=text)

    def ask(self, position: P, question: Question, source: Card | None) -> Text:
        return localized(*(self.topics.get(question.topic) or _TOPICS[question.topic]), card=name_of(source))

    def describe_target(self, position: P, card: Card, question: Question) -> Move:
        word = self.card_word(position, card, question.seat)
        word = word or word_among(card, [position.cards[index] for index in question.options])
        return Move("target", (word,), ("Choose {target}", "{target} 선택"), target=card)

    def refusals(self, position: P, seat: int) -> Iterable[tuple[Move, IllegalAction]]:
        """Each thing that a waiting seat might try and may not do."""
        question = position.question
        if question is not None:
            yield from self.refused_answers(position, question)
            return
        for action in self.candidate_moves(position, seat):
            if refusal := self.why_illegal(position, action):
                yield self.describe(position, action), refusal

    def common_view(self, position: P, viewer: int, phase: str) -> View:
        seats = range(len(position.sides))
        return {
            "game": self.game_id,
            "phase": "over" if position.over else phase,
            "waiting": [seat for seat in seats if position.waiting >> seat & 1],
            "over": position.over,
            "winners": [seat for seat in seats if position.winners >> seat & 1],
            "prompt": self._prompt(position, viewer) if position.waiting >> viewer & 1 else None,
        }

    def _prompt(self, position: P, seat: int) -> Prompt:
        question = position.question
        if question is None:
            kind, text = self.turn_prompt(position, seat)
            return {"kind": kind, "text": text, "card": None, "cards": []}
        frame = position.stack[-1]
        source = position.cards[frame.source] if frame.source >= 0 else None
        if source is not None and not source.is_seen_by(seat):
            source = None
        offered = [position.cards[index] for index in question.options] if question.kind == PICK_CARD else []
        return {
            "kind": question.topic,
            "text": self.question_text(position, question, source),
            "card": source and card_view(source, seat),
            "cards": [card_view(card, seat) for card in offered if self.is_off_table(card, seat)],
        }
