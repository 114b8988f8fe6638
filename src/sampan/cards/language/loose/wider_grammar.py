"""The grammar of the loose reading: the strict tries, and beside them tries of wordings that cost something to use."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from operator import itemgetter

from sampan.cards.language.grammar import (
    Build,
    Builder,
    meanings_in,
    own_paths,
    path_through,
    phrase_builder,
    tries_for,
    wording_path,
)
from sampan.cards.language.idioms import Idiom, filled
from sampan.cards.language.loose import english_idioms, korean_idioms
from sampan.cards.language.loose.unsaid import bare_noun, unsaid_card
from sampan.cards.language.loose.verb_forms import FORM_MARKS
from sampan.cards.language.loose.word_order import Clause, clauses_of
from sampan.cards.language.phrase_table import PhraseTable, wordings_of
from sampan.cards.language.tree import Tree, Value
from sampan.cards.language.tries import Ending, Grammar, Node, Path, Roots, Symbol
from sampan.i18n.text import Language

SHARED_FAN_IDIOMS = (*english_idioms.IDIOMS, *korean_idioms.IDIOMS)

# These are costly to look for, so all the categories that include one share a single search for it.
_SEARCHED_ONCE = ("effect", "condition", "ability", "group", "nearby", "stacked", "pronoun", "pair", "noun", "measure")
_WORDING_COST = 1
# More than a synonym and a dropped particle together, so that no card is supplied where the text may name one.
_UNSAID_COST = 4
_CLAUSES = ("ability", "trigger", "condition", "perk", "rule_modifier", "cost_change", "price")
_SUBJECT_FIRST = re.compile(r"\{target(?::named)?\} (\{(?:modifier@)?perk\}.*|gains? .*|<gains?\|.*)")

# What is left to match of a clause: its arguments and its verb.
_Rest = tuple[tuple[str, ...], str, Builder]


@cache
def wider_grammar(table: PhraseTable, language: Language) -> Grammar:
    return Grammar(partial(_roots, table, language))


def _roots(table: PhraseTable, language: Language, symbol: Symbol) -> Roots:
    category, form = symbol
    if form in FORM_MARKS:
        return [(Node([Path([(category, ""), FORM_MARKS[form]], 0, Ending(itemgetter(0)))]), 0)]
    categories = table.categories_in(category)
    if shared := [each for each in _SEARCHED_ONCE if each in categories[1:]]:
        categories = [each for each in categories if not any(each in table.categories_in(one) for one in shared)]
        paths = [path for each in categories for path in own_paths(table, language, each, form)]
        strict = Node([*paths, *(Path([(each, form)], 0, Ending(itemgetter(0))) for each in shared)])
    else:
        strict = tries_for(table, language, {})(symbol)
    return [(strict, 0), *(root for each in categories for root in _tries(table, language, each, form))]


@cache
def fan_meaning(table: PhraseTable, idiom: Idiom) -> Value | None:
    """What an idiom means in a game; None if the game cannot say that."""
    meanings = meanings_in(table, idiom)
    return meanings[0] if len(meanings) == 1 else None


def _fan_builder(table: PhraseTable, idiom: Idiom, slots: tuple[str, ...]) -> Build:
    def build(values: tuple[Value, ...]) -> Value | None:
        meaning = fan_meaning(table, idiom)
        return None if meaning is None else filled(meaning, dict(zip(slots, values, strict=True)))

    return build


def _without(unsaid: tuple[str, str], builder: Builder, slots: tuple[str, ...]) -> Build:
    build, card = builder((*slots, unsaid[0])), unsaid_card(*unsaid)
    return lambda values: build((*values, card))


def _before_group(builder: Builder, slots: tuple[str, ...]) -> Build:
    build = builder((*slots[:-1], "noun"))

    def narrow(values: tuple[Value, ...]) -> Value | None:
        group = values[-1]
        if not isinstance(group, Tree) or not (noun := group.part("noun")):
            return None
        narrower = build((*values[:-1], noun))
        return None if narrower is None else group.with_part("noun", narrower)

    return narrow


def _modifiers_first(table: PhraseTable) -> Iterator[Path]:
    """Whatever describes a noun may stand before its quantifier: "내가 조종하는 모든 유닛"."""
    for wordings, builder in _sources(table, "ko", "noun"):
        for wording in wordings:
            if wording.endswith(" {noun}"):
                yield wording_path(wording.replace("{noun}", "{group}"), "", partial(_before_group, builder))


def _fan_idioms(table: PhraseTable) -> Sequence[Idiom]:
    return *table.fan_idioms, *SHARED_FAN_IDIOMS


def _sources(table: PhraseTable, language: Language, category: str) -> Iterator[tuple[Sequence[str], Builder]]:
    """The wordings of each phrase and idiom of just this category."""
    for phrase in table.own_phrases.get(category, ()):
        yield wordings_of(phrase, language), partial(phrase_builder, table, language, phrase)
    for idiom in (*table.idioms, *_fan_idioms(table)):
        if idiom.category == category:
            yield wordings_of(idiom, language), partial(_fan_builder, table, idiom)


@cache
def _tries(table: PhraseTable, language: Language, category: str, form: str) -> Roots:
    """The further wordings of just this category."""
    said = [
        wording_path(wording, form, partial(_fan_builder, table, idiom))
        for idiom in _fan_idioms(table)
        if idiom.category == category
        for wording in wordings_of(idiom, language)
    ]
    unsaid: list[Path] = []
    if (category, language) == ("group", "ko"):
        said += _modifiers_first(table)
        unsaid.append(wording_path("{noun}", form, lambda _: bare_noun))
    is_effect = category in table.categories_in("effect")
    is_clause = is_effect or any(category in table.categories_in(each) for each in _CLAUSES)
    clauses = [
        (clause, builder)
        for wordings, builder in _sources(table, language, category)
        for wording in (wordings if is_clause else ())
        for clause in (clauses_of(wording, is_effect) if language == "ko" else _without_subject(wording))
    ]
    said += _in_any_order([(*clause[:2], builder) for clause, builder in clauses if not clause.unsaid], form, ())
    shorter = [(*clause[:2], partial(_without, clause.unsaid, builder)) for clause, builder in clauses if clause.unsaid]
    unsaid += _in_any_order(shorter, form, ())
    return [(Node(paths), cost) for paths, cost in ((said, _WORDING_COST), (unsaid, _UNSAID_COST)) if paths]


def _without_subject(wording: str) -> list[Clause]:
    found = _SUBJECT_FIRST.fullmatch(wording)
    return [Clause((), found[1], ("target", "subject"))] if found else []


def _in_any_order(clauses: Sequence[_Rest], form: str, names: tuple[str, ...]) -> Iterator[Path]:
    """Clauses that have the same argument share its path, and part only once it has been matched."""
    after: defaultdict[str, list[_Rest]] = defaultdict(list)
    for arguments, verb, builder in clauses:
        if not arguments:
            yield wording_path(verb, form, builder, names)
        for at, argument in enumerate(arguments):
            after[argument].append((arguments[:at] + arguments[at + 1 :], verb, builder))
    for argument, rest in after.items():
        yield path_through([argument], "", partial(_in_any_order, rest, form), names)
