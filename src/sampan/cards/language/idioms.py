"""Idioms: other ways to say what the phrases already can. They are read, and only the marked ones are printed."""

from collections.abc import Mapping
from typing import NamedTuple

from sampan.cards.language.tokens import Token, tokens_of
from sampan.cards.language.tree import Tree, Value, is_filter, narrowed, noun_of, tree_of
from sampan.cards.language.wording import Slot, printed
from sampan.engine.phrase import Phrase


class Idiom(NamedTuple):
    """`means` is English card text with the wordings' slots in it. It lacks none but `own_name`."""

    category: str
    means: str
    en: tuple[str, ...] = ()
    ko: tuple[str, ...] = ()
    # Whether its first wording in each language is printed, in place of the phrases' own.
    is_printed: bool = False


def idiom(category: str, means: str, *wordings: str) -> Idiom:
    """Each wording goes to the language that it is written in."""
    korean = tuple(wording for wording in wordings if not wording.isascii())
    return Idiom(category, means, tuple(wording for wording in wordings if wording.isascii()), korean)


def printed_idiom(category: str, means: str, *wordings: str) -> Idiom:
    """A game's own words for a general phrase."""
    return idiom(category, means, *wordings)._replace(is_printed=True)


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
    """A meaning with these values in its blanks, or None if that would give a noun the same filter twice."""
    if not isinstance(meaning, Tree):
        return meaning
    if meaning.phrase is Blank:
        return values[str(meaning.part("name"))]
    tree = meaning
    for slot, part in meaning.parts:
        if isinstance(part, Tree):
            if (value := filled(part, values)) is None:
                return None
            if value is not part:
                tree = tree.with_part(slot, value)
    return narrowed(noun_of(tree), tree) if is_filter(tree) else tree


def matched(meaning: Value, value: Value) -> dict[str, Value] | None:
    """The values for a meaning's blanks that make it this value, or None if none do."""
    if isinstance(meaning, Tree) and meaning.phrase is Blank:
        return {str(meaning.part("name")): value}
    if not isinstance(meaning, Tree) or not isinstance(value, Tree):
        return {} if meaning == value else None
    worded = [part for part in value.parts if part[0] not in value.phrase.hidden_slots]
    if meaning.phrase is not value.phrase or len(meaning.parts) != len(worded):
        return None
    values: dict[str, Value] = {}
    for (_, wanted), (_, part) in zip(meaning.parts, worded, strict=True):
        if (found := matched(wanted, part)) is None:
            return None
        # A blank that stands twice must hold the same value.
        if any(values.setdefault(name, each) != each for name, each in found.items()):
            return None
    return values
