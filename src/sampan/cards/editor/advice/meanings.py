"""A parsed text's meanings: one, or one for each thing that an ambiguous "it" or "another" could mean."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from sampan.cards.editor.cell import Cell
from sampan.cards.language.antecedents import IT, SELF, BadReference
from sampan.cards.language.mentions import intent_of
from sampan.cards.language.parser import parse
from sampan.cards.language.tokens import plain, tokens_of
from sampan.cards.language.tree import Tree
from sampan.cards.language.unreadable import UnreadableText
from sampan.effects import amounts, nouns, pronouns, selectors
from sampan.engine.phrase import HARMS, Amount, Condition, Effect, Noun, Selector
from sampan.i18n.text import Language, Text

# The parts of a sentence that a meaning's words can be, by their category.
_PARTS = {"target": Selector, "noun": Noun, "amount": Amount, "condition": Condition}
# Besides what needs "it", these go by a card or an amount that they do not name.
_RELATIVE = (nouns.Other, nouns.Different, nouns.Adjacent, selectors.Neighbours, amounts.NamedValue)
_IT_AS_SUBJECT = re.compile(r"\bit (?:may|can|must|[a-z]+s)\b", re.IGNORECASE)
_KOREAN_PRONOUN = re.compile(r"그 ?(?:대상|것|놈|녀석)|그[를에가는의걸거]|걔")


def meanings(parsed: Tree, text: str, cell: Cell, language: Language) -> list[Tree]:
    """The programs that a parsed text may stand for, the likeliest first."""
    try:
        return [cell.language.bound(parsed, cell.context, language)]
    except UnreadableText as error:
        named = error.__cause__.options if isinstance(error.__cause__, BadReference) else ()
        has_no_antecedent = error.text == cell.spec.table.reference_errors["it"]
    if not named:
        # A Korean "it" that was not typed was put in by a wording that leaves out its card.
        may_be_self = has_no_antecedent if language == "en" else not _KOREAN_PRONOUN.search(text)
        return _about_self(parsed, cell, language) if may_be_self else []
    is_self_first = _is_about_own_party(parsed, text, cell)
    options = sorted((_parts(words, cell) for words in named), key=lambda parts: (SELF in parts) != is_self_first)
    # One named meaning of two would pass for the only one.
    for reference, replaced in _subtrees(parsed) if len(options) > 1 else ():
        if fitting := _fitting(options, reference):
            with suppress(UnreadableText):
                programs = [cell.language.bound(replaced(part), cell.context, language) for part in fitting]
                # Moving an enemy to one's own side is taking control of it, which is not the verb that was typed.
                return [each for each in programs if _effects(each) == _effects(programs[0])]
    return []


def _effects(program: Tree) -> set[type]:
    return {tree.phrase for tree in program.walk() if issubclass(tree.phrase, Effect)}


def _is_about_own_party(parsed: Tree, text: str, cell: Cell) -> bool:
    """Who means the card itself usually says so. But in an attack, "it" is the other card only as the one harmed."""
    if not any(tree.phrase.other_party for tree in parsed.walk()):
        return False
    return bool(_IT_AS_SUBJECT.search(text)) or not _harms_it(parsed, cell)


def _harms_it(parsed: Tree, cell: Cell) -> bool:
    return any(
        HARMS in (intent_of(effect), *(word.intent for _, word in cell.language.own_words(effect)))
        for effect in parsed.walk()
        if effect.part("target") == IT
    )


def _about_self(parsed: Tree, cell: Cell, language: Language) -> list[Tree]:
    """The program with this card for an "it" that can be no other. Harm is likelier meant for a missing card."""
    for reference, replaced in _subtrees(parsed) if not _harms_it(parsed, cell) else ():
        if reference == IT:
            with suppress(UnreadableText):
                return [cell.language.bound(replaced(SELF), cell.context, language)]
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
