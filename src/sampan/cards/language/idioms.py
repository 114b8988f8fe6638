"""Idioms: other ways to say what the phrases already can. They are read, and never printed."""

from collections.abc import Mapping
from typing import NamedTuple

from sampan.cards.language.tokens import Token, tokens_of
from sampan.cards.language.tree import Tree, Value, is_filter, narrowed, noun_of, tree_of
from sampan.cards.language.wording import Slot, printed
from sampan.engine.phrase import Phrase


class Idiom(NamedTuple):
    """`means` is English card text with the wordings' slots in it. A slot that it lacks is dropped."""

    category: str
    means: str
    en: tuple[str, ...] = ()
    ko: tuple[str, ...] = ()


def idiom(category: str, means: str, *wordings: str) -> Idiom:
    """Each wording goes to the language that it is written in."""
    korean = tuple(wording for wording in wordings if not wording.isascii())
    return Idiom(category, means, tuple(wording for wording in wordings if wording.isascii()), korean)


class Blank(Phrase):
    """Stands in a parsed meaning for the value of the slot `name`."""


def blank(name: str) -> Tree:
    return tree_of(Blank, {"name": name})


def meaning_tokens(means: str) -> tuple[list[Token], dict[int, Slot]]:
    """The tokens of a meaning, and which of them are slots."""
    tokens: list[Token] = []
    slots = {}
    for piece in printed(means):
        if isinstance(piece, Slot):
            slots[len(tokens)] = piece
            tokens.append(Token("", 0, 0))
        else:
            tokens += tokens_of(piece)
    return tokens, slots


def filled(meaning: Value, values: Mapping[str, Value]) -> Value | None:
    """None if that would give a noun the same filter twice."""
    if not isinstance(meaning, Tree):
        return meaning
    if meaning.phrase is Blank:
        return values[str(meaning.part("name"))]
    parts = {}
    for slot, part in meaning.parts:
        if (value := filled(part, values)) is None:
            return None
        parts[slot] = value
    tree = tree_of(meaning.phrase, parts)
    return narrowed(noun_of(tree), tree) if is_filter(tree) else tree
