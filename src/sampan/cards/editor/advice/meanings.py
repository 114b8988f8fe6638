"""A parsed text's meanings: one, or one for each thing that an ambiguous "it" or "another" could mean."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from sampan.cards.editor.cell import Cell
from sampan.cards.language.antecedents import SELF, BadReference
from sampan.cards.language.parser import parse
from sampan.cards.language.tokens import plain, tokens_of
from sampan.cards.language.tree import Tree
from sampan.cards.language.unreadable import UnreadableText
from sampan.effects import amounts, nouns, pronouns, selectors
from sampan.engine.phrase import Amount, Condition, Noun, Selector
from sampan.i18n.text import Language, Text

# The parts of a sentence that a meaning's words can be, by their category.
_PARTS = {"target": Selector, "noun": Noun, "amount": Amount, "condition": Condition}
# Besides what needs "it", these go by a card or an amount that they do not name.
_RELATIVE = (nouns.Other, nouns.Different, nouns.Adjacent, selectors.Neighbours, amounts.NamedValue)


def meanings(parsed: Tree, cell: Cell, language: Language) -> list[Tree]:
    """The programs that a parsed text may stand for."""
    try:
        return [cell.language.bound(parsed, cell.context, language)]
    except UnreadableText as error:
        named = error.__cause__.options if isinstance(error.__cause__, BadReference) else ()
    # Who means the card itself usually says so.
    options = sorted((_parts(words, cell) for words in named), key=lambda parts: SELF in parts)
    # One named meaning of two would pass for the only one.
    for reference, replaced in _subtrees(parsed) if len(options) > 1 else ():
        if fitting := _fitting(options, reference):
            with suppress(UnreadableText):
                return [cell.language.bound(replaced(part), cell.context, language) for part in fitting]
    return []


def _parts(words: Text, cell: Cell) -> list[Tree]:
    text, tries = plain(words["en"]), cell.language.tries("en", cell.names)
    readings = (value for category in _PARTS for value in parse(tries, category, text, tokens_of(text)).values)
    return [value for value in readings if isinstance(value, Tree)]


def _fitting(options: list[list[Tree]], reference: Tree) -> list[Tree]:
    """For each option, the reading that can stand in for the reference; none unless all have one."""
    found = [next((part for part in parts if _can_replace(part, reference)), None) for parts in options]
    return [part for part in found if part] if all(found) else []


def _can_replace(part: Tree, reference: Tree) -> bool:
    is_alike = any(issubclass(part.phrase, base) and issubclass(reference.phrase, base) for base in _PARTS.values())
    is_relative = any("it" in tree.phrase.needs or tree.phrase in _RELATIVE for tree in reference.walk())
    return is_alike and is_relative and _is_pronoun(part) == _is_pronoun(reference) and _says_as_much(part, reference)


def _is_pronoun(tree: Tree) -> bool:
    return issubclass(tree.phrase, pronouns.Known)


def _says_as_much(part: Tree, reference: Tree) -> bool:
    """Whether a meaning has all the nouns and filters of a reference that is more than a pronoun."""
    kept = {tree.phrase for tree in reference.walk() if issubclass(tree.phrase, Noun) and tree.phrase not in _RELATIVE}
    return _is_pronoun(reference) or kept <= {tree.phrase for tree in part.walk()}


def _subtrees(whole: Tree) -> Iterator[tuple[Tree, Callable[[Tree], Tree]]]:
    """Each part of a tree, inner ones first, with a function that gives the whole with another in its place."""
    paths: list[tuple[Tree, tuple[tuple[Tree, str], ...]]] = [(whole, ())]
    for tree, path in paths:
        paths += [(part, ((tree, slot), *path)) for slot, part in tree.parts if isinstance(part, Tree)]
    for tree, path in reversed(paths):
        yield tree, partial(_rebuilt, path)


def _rebuilt(path: Sequence[tuple[Tree, str]], part: Tree) -> Tree:
    for outer, slot in path:
        part = outer.with_part(slot, part)
    return part
