"""What a question shows: the cards that it offers, and its text with the numbers as they are now."""

from typing import Final

from sampan.cards.language.tree import Tree, Value, tree_of
from sampan.engine.frame import Question
from sampan.engine.phrase import Phrase
from sampan.games.gwent.phrases.conditions import Tribute
from sampan.games.gwent.phrases.deck_order import LookAtStartingDeck
from sampan.games.gwent.rules.cards import GwentCard, GwentFace
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.ui.numbers import Calculator, ChangingNumber

# A card that is only offered has no handle of its own yet.
_FIRST_OFFER_HANDLE: Final = 1_000_000


def asking_step(position: GwentPosition) -> Phrase:
    frame = position.stack[-1]
    return frame.steps[frame.next_step]


def is_a_look(position: GwentPosition) -> bool:
    """Whether the open question only shows cards, and does the same whatever its answer."""
    return position.question is not None and isinstance(asking_step(position), LookAtStartingDeck)


def asked_tribute(position: GwentPosition) -> Tribute | None:
    """The Tribute in the condition of the asking step, if it has one."""
    condition: object = getattr(asking_step(position), "condition", None)
    for part in condition.walk() if isinstance(condition, Phrase) else []:
        if isinstance(part, Tribute):
            return part
    return None


def offer(position: GwentPosition, question: Question, number: int) -> GwentCard:
    return _offered(position.config.by_number[number], question.seat, question.options.index(number))


def starting_deck(position: GwentPosition, question: Question) -> list[GwentCard]:
    """Each copy in the opponent's starting deck, the dearest first. A face's first copy is the one that is offered."""
    faces = sorted(position.starting_decks[1 - question.seat], key=lambda face: (-face.provisions, face.name, face.id))
    return [
        _offered(face, question.seat, len(question.options) + place)
        if face in faces[:place]
        else offer(position, question, face.number)
        for place, face in enumerate(faces)
    ]


def _offered(face: GwentFace, seat: int, place: int) -> GwentCard:
    card = GwentCard(face, -1, seat)
    card.handle = card.own_handle = _FIRST_OFFER_HANDLE + place
    return card


def as_it_stands(position: GwentPosition, numbers: list[ChangingNumber]) -> object:
    """The asking step's tree, with what its card's `numbers` come to. None if that is what it prints."""
    frame, step = position.stack[-1], asking_step(position)
    calculator, card, parts = Calculator(position, frame.seat), position.cards[frame.source], step.walk()
    changed: dict[Phrase, tuple[str, int]] = {}
    for number in numbers:
        if number.holder in parts and number.printed >= 0:
            now = number.with_change(calculator.change(number, card, frame))
            if now != number.printed:
                changed[number.words] = number.slot, now
    return _with_numbers(step, changed) if changed else None


def _with_numbers(phrase: Phrase, changed: dict[Phrase, tuple[str, int]]) -> object:
    tree = phrase.tree
    if not isinstance(tree, Tree):
        return None
    values: dict[str, Value] = dict(tree.parts)
    for slot in list(values):
        part: object = getattr(phrase, slot, None)
        inner = _with_numbers(part, changed) if isinstance(part, Phrase) else None
        if isinstance(inner, Tree):
            values[slot] = inner
    if phrase in changed:
        values[changed[phrase][0]] = changed[phrase][1]
    return tree_of(tree.phrase, values)
