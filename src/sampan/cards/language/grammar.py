"""A phrase table in one language, as a trie for each category, built when first needed."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial

from sampan.cards.language.categories import SHARED_CATEGORIES
from sampan.cards.language.idioms import Idiom, blank, filled, meaning_tokens
from sampan.cards.language.parser import parse
from sampan.cards.language.phrase_table import (
    KEYWORD_SLOTS,
    Lexicon,
    PhraseTable,
    Word,
    all_slots,
    keyword_words,
    memoized,
    wordings_of,
)
from sampan.cards.language.tokens import folded, keys_in, keys_of, plain, tokens_of
from sampan.cards.language.tree import Tree, Value, is_clause, is_participle, is_plain, narrowed, noun_of, tree_of
from sampan.cards.language.tries import Ending, Grammar, Node, Path, Symbol, Tries
from sampan.cards.language.wording import NUMBER_PAIR, VERB_FORMS, Piece, Slot, accepted, segments
from sampan.effects.nouns import Other
from sampan.engine.phrase import Filter, Phrase
from sampan.i18n.text import Language

_Values = tuple[Value, ...]
Build = Callable[[_Values], Value | None]
# A wording's way to build its value, given the names of its slots in the order in which they were typed.
Builder = Callable[[tuple[str, ...]], Build]
Then = Callable[[tuple[str, ...]], Iterable[Path]]
# The first of three or more words, which no verb form changes.
_FIRST_WORD = re.compile(r"(?:<[^<>]*>|[^\s<>])+(?= \S+ \S)")


@cache
def _literal_keys(words: str) -> list[str]:
    return keys_in(words)


@cache
def _spelled(part: str, form: str) -> list[tuple[list[str | Symbol], tuple[str, ...]]]:
    """The steps and the slots' names of each way to type a part of a wording."""
    return [(_steps(pieces), _names(pieces)) for pieces in accepted(part, form)]


@cache
def _steps(pieces: tuple[Piece, ...]) -> list[str | Symbol]:
    steps: list[str | Symbol] = []
    for piece in pieces:
        if isinstance(piece, Slot):
            steps.append((piece.category, piece.form if piece.form in VERB_FORMS else ""))
        else:
            steps += _literal_keys(piece)
    return steps


class _Rest:
    """The paths through the remaining parts of a wording, worked out when first needed."""

    __slots__ = ("_form", "_names", "_parts", "_paths", "_then")

    def __init__(self, parts: Sequence[str], form: str, then: Then, names: tuple[str, ...]) -> None:
        self._parts, self._form, self._then, self._names = parts, form, then, names
        self._paths: list[Path] | None = None

    def __call__(self) -> list[Path]:
        if self._paths is None:
            self._paths = list(self._worked_out() if self._parts else self._then(self._names))
        return self._paths

    def _worked_out(self) -> Iterator[Path]:
        rests: dict[tuple[str, ...], _Rest] = {}
        later = self._parts[1:]
        for steps, names in _spelled(self._parts[0], "" if later else self._form):
            if names not in rests:
                rests[names] = _Rest(later, self._form, self._then, self._names + names)
            yield Path(steps, 0, rests[names])


def path_through(parts: Sequence[str], form: str, then: Then, names: tuple[str, ...]) -> Path:
    """`then` is given the names of the slots that were typed, after `names`, and says how the path goes on."""
    return Path((), 0, _Rest(parts, form, then, names))


@cache
def _short_first(wording: str) -> list[str]:
    """A wording's segments, with the first word apart. Every root spells out the first, and most go no further."""
    first, *others = segments(wording)
    found = _FIRST_WORD.match(first)
    return [found[0], first[found.end() :], *others] if found else [first, *others]


def wording_path(wording: str, form: str, builder: Builder, names: tuple[str, ...] = ()) -> Path:
    return path_through(_short_first(wording), form, partial(_ending, builder), names)


def _ending(builder: Builder, names: tuple[str, ...]) -> list[Path]:
    return [Path((), 0, Ending(builder(names)))]


def _word_paths(words: Sequence[Word], language: Language) -> list[Path]:
    return [
        Path(keys_of(spelling), 0, Ending(partial(_constant, word.value), folded(spelling)))
        for word in words
        for spelling in (*word.spellings(language), *(_other_plurals(word) if language == "en" else ()))
    ]


def _other_plurals(word: Word) -> list[str]:
    """The plurals that are more than an -s, as "were" is."""
    plurals = NUMBER_PAIR.sub(r"\2", word.en).split("|") if "/" in word.en and not word.names else []
    known = set(map(keys_of, word.spellings("en"))) if plurals else set()
    return [plural for plural in plurals if keys_of(plural) not in known]


def _constant(value: Value, _: tuple[Value, ...]) -> Value:
    return value


@memoized
def implied_value(table: PhraseTable, phrase: type[Phrase], slot: str) -> Value | None:
    """What a wording means by leaving a slot out. None if the game lacks the word, and so that wording."""
    text = plain(phrase.implied[slot].replace("@usual", table.usual_noun))
    category = next(each.category for each in all_slots(phrase) if each.name == slot)
    return next(iter(parse(tries_for(table.without_idioms, "en", {}), category, text, tokens_of(text)).values), None)


def phrase_builder(table: PhraseTable, language: Language, phrase: type[Phrase], slots: tuple[str, ...]) -> Build:
    takes_plain_noun = any(slot.category == "plain_noun" for slot in all_slots(phrase))
    unsaid, narrows = tuple(phrase.implied.keys() - set(slots)), issubclass(phrase, Filter)
    # Where each of the tree's parts is among the values.
    order = sorted({slot: at for at, slot in enumerate((*slots, *unsaid))}.items())

    def build(values: _Values) -> Value | None:
        for slot in unsaid:
            if (value := implied_value(table, phrase, slot)) is None:
                return None
            values += (value,)
        tree = Tree(phrase, tuple([(slot, values[at]) for slot, at in order]))
        if takes_plain_noun and not is_plain(noun_of(tree)):
            return None
        if not narrows:
            return tree
        # Korean clauses come first, so that 적 in 적 전방에 있는 영웅 can only go with 전방.
        misplaced = language == "ko" and is_clause(noun_of(tree)) and not is_clause(tree)
        misplaced &= not (is_participle(tree) and noun_of(tree).phrase is Other)
        return None if misplaced else narrowed(noun_of(tree), tree)

    return build


def meanings_in(table: PhraseTable, idiom: Idiom) -> list[Value]:
    """Each way in which a table reads what an idiom means."""
    tokens, slots = meaning_tokens(idiom.means)
    wider = {*table.includes, *SHARED_CATEGORIES, *(phrase.category for phrase in table.phrases)}
    given = {
        (category, at): blank(slot.name)
        for at, slot in slots.items()
        for category in (*wider, slot.category)
        if slot.category in table.categories_in(category)
    }
    return parse(tries_for(table, "en", {}), idiom.category, "", tokens, given).values


@cache
def meaning_of(table: PhraseTable, idiom: Idiom) -> Value:
    (meaning,) = meanings_in(table.without_idioms, idiom)
    return meaning


def _idiom_builder(table: PhraseTable, idiom: Idiom, slots: tuple[str, ...]) -> Build:
    def build(values: tuple[Value, ...]) -> Value | None:
        by_slot = dict(zip(slots, values, strict=True))
        # A slot that stands twice must hold the same words.
        if len(by_slot) < len(slots) and any(by_slot[slot] != value for slot, value in zip(slots, values, strict=True)):
            return None
        return filled(meaning_of(table, idiom), by_slot)

    return build


def _hoisted(phrase: type[Phrase], slots: tuple[str, ...], values: tuple[Value, ...]) -> Value | None:
    """A Korean clause that stood before a quantifier belongs to the quantifier's noun."""
    clause = tree_of(phrase, dict(zip(slots, values, strict=True)))
    quantifier = noun_of(clause)
    noun = narrowed(noun_of(quantifier), clause) if quantifier.part("noun") else None
    is_forbidden = not set(phrase.gives).isdisjoint(quantifier.phrase.forbids)
    if is_forbidden or any(slot.category == "plain_noun" for slot in all_slots(quantifier.phrase)):
        return None
    return noun and quantifier.with_part("noun", noun)


def _names(pieces: Sequence[Piece]) -> tuple[str, ...]:
    return tuple(piece.name for piece in pieces if isinstance(piece, Slot))


@cache
def _clause_wordings(table: PhraseTable, trait: str) -> list[tuple[type[Phrase], tuple[Piece, ...]]]:
    """Every spelling of the Korean filters that have this trait."""
    filters = [phrase for phrase in table.phrases_in("noun") if issubclass(phrase, Filter) and getattr(phrase, trait)]
    return [(phrase, pieces) for phrase in filters for wording in phrase.ko for pieces in accepted(wording, "")]


def _clause_paths(table: PhraseTable, category: str) -> Iterator[Path]:
    for phrase, pieces in _clause_wordings(table, "is_clause"):
        yield Path(_steps((*pieces[:-1], Slot(category))), 0, Ending(partial(_hoisted, phrase, _names(pieces))))
    for phrase, pieces in _clause_wordings(table, "is_participle"):
        yield Path(_steps(pieces[:-1]), 0, partial(_after_participle, table, category, phrase, _names(pieces)))


def _after_participle(
    table: PhraseTable, category: str, participle: type[Phrase], slots: tuple[str, ...]
) -> Iterator[Path]:
    """Only a quantifier's own first word. Before any other, the participle could belong to the next noun."""
    for phrase in table.phrases_in(category):
        for wording in wordings_of(phrase, "ko") if phrase.category in table.quantifiers else ():
            for pieces in accepted(wording, ""):
                if isinstance(pieces[0], str) and "noun" in _names(pieces):
                    quantifier = phrase_builder(table, "ko", phrase, _names(pieces))
                    yield Path(_steps(pieces), 0, Ending(partial(_preceded, participle, slots, quantifier)))
                    other = partial(_preceded, Other, ("noun",), quantifier)
                    yield Path(_steps(("다른", *pieces)), 0, Ending(partial(_preceded, participle, slots, other)))


def _preceded(
    participle: type[Phrase], slots: tuple[str, ...], build_quantifier: Build, values: tuple[Value, ...]
) -> Value | None:
    own = len(slots) - 1
    quantifier = build_quantifier(values[own:])
    return None if quantifier is None else _hoisted(participle, slots, (*values[:own], quantifier))


@cache
def own_paths(table: PhraseTable, language: Language, category: str, form: str) -> list[Path]:
    """The wordings of just this category, which the tries of all wider ones share."""
    phrases = table.own_phrases.get(category, ())
    sources: list[tuple[type[Phrase] | Idiom, Builder]] = [
        *((phrase, partial(phrase_builder, table, language, phrase)) for phrase in phrases),
        *((idiom, partial(_idiom_builder, table, idiom)) for idiom in table.idioms if idiom.category == category),
    ]
    return [
        wording_path(wording, form, builder) for source, builder in sources for wording in wordings_of(source, language)
    ]


def _phrase_trie(table: PhraseTable, language: Language, symbol: Symbol) -> Node:
    category, form = symbol
    words = table.vocabulary.get(category, ())
    paths = _word_paths(keyword_words(table.keywords)[category] if category in KEYWORD_SLOTS else words, language)
    paths += (path for each in table.categories_in(category) for path in own_paths(table, language, each, form))
    if language == "ko" and table.quantifiers.intersection(table.categories_in(category)):
        paths += _clause_paths(table, category)
    return Node(paths)


@cache
def _grammar(table: PhraseTable, language: Language) -> Grammar:
    return Grammar(lambda symbol: [(_phrase_trie(table, language, symbol), 0)])


def tries_for(table: PhraseTable, language: Language, lexicon: Lexicon) -> Tries:
    """The grammar, with the names and tags of the loaded cards."""
    tries = {category: Node(_word_paths(words, language)) for category, words in lexicon.items()}
    return Tries(_grammar(table, language), tries)


def with_own_name(tries: Tries, names: Sequence[str]) -> Tries:
    """The grammar for one card, whose text may call it by name."""
    return Tries(tries.grammar, {**tries.lexicon, "own_name": _own_name_trie(tuple(names))})


@lru_cache(maxsize=64)
def _own_name_trie(names: tuple[str, ...]) -> Node:
    return Node(_word_paths([Word(0, "", "", names=names)] if names else [], "en"))
