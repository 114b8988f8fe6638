"""A phrase table in one language, as a trie for each category, built when first needed."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product

from sampan.cards.language.categories import SHARED_CATEGORIES
from sampan.cards.language.idioms import Idiom, blank, filled, meaning_tokens
from sampan.cards.language.parser import Ending, Node, Symbol, Tries, parse
from sampan.cards.language.phrase_table import (
    Lexicon,
    PhraseTable,
    Word,
    all_slots,
    keyword_words,
    memoized,
    wordings_of,
)
from sampan.cards.language.tokens import folded, keys_of, plain, tokens_of
from sampan.cards.language.tree import Value, is_clause, is_filter, is_plain, narrowed, noun_of, tree_of
from sampan.cards.language.wording import VERB_FORMS, Piece, Slot, accepted
from sampan.engine.phrase import Filter, Phrase
from sampan.i18n.text import Language

_literal_keys = cache(keys_of)


def _add(root: Node, pieces: Sequence[Piece], build: Callable[[tuple[Value, ...]], Value | None]) -> None:
    node = root
    for piece in pieces:
        if isinstance(piece, Slot):
            node = node.slots.setdefault((piece.category, piece.form if piece.form in VERB_FORMS else ""), Node())
        else:
            node = node.after(_literal_keys(piece))
    node.endings.append(Ending(build))


def _word_trie(words: Sequence[Word], language: Language) -> Node:
    root = Node()
    for word in words:
        for spelling in word.spellings(language):
            root.after(keys_of(spelling)).endings.append(Ending(partial(_constant, word.value), folded(spelling)))
    return root


def _constant(value: Value, _: tuple[Value, ...]) -> Value:
    return value


@memoized
def implied_value(table: PhraseTable, phrase: type[Phrase], slot: str) -> Value | None:
    """What a wording means by leaving a slot out. None if the game lacks the word, and so that wording."""
    text = plain(phrase.implied[slot].replace("@usual", table.usual_noun))
    category = next(each.category for each in all_slots(phrase) if each.name == slot)
    return next(iter(parse(tries_for(table.without_idioms, "en", {}), category, text, tokens_of(text)).values), None)


def _builder(
    table: PhraseTable, language: Language, phrase: type[Phrase], slots: tuple[str, ...]
) -> Callable[[tuple[Value, ...]], Value | None]:
    takes_plain_noun = any(slot.category == "plain_noun" for slot in all_slots(phrase))

    def build(values: tuple[Value, ...]) -> Value | None:
        parts = dict(zip(slots, values, strict=True))
        for slot in phrase.implied.keys() - parts.keys():
            if (value := implied_value(table, phrase, slot)) is None:
                return None
            parts[slot] = value
        tree = tree_of(phrase, parts)
        if takes_plain_noun and not is_plain(noun_of(tree)):
            return None
        if not is_filter(tree):
            return tree
        # Korean clauses come first, so that 적 in 적 전방에 있는 영웅 can only go with 전방.
        misplaced = language == "ko" and is_clause(noun_of(tree)) and not is_clause(tree)
        return None if misplaced else narrowed(noun_of(tree), tree)

    return build


@cache
def meaning_of(table: PhraseTable, idiom: Idiom) -> Value:
    tokens, slots = meaning_tokens(idiom.means)
    wider = {*table.includes, *SHARED_CATEGORIES, *(phrase.category for phrase in table.phrases)}
    given = {
        (category, at): blank(slot.name)
        for at, slot in slots.items()
        for category in (*wider, slot.category)
        if slot.category in table.categories_in(category)
    }
    (meaning,) = parse(tries_for(table.without_idioms, "en", {}), idiom.category, "", tokens, given).values
    return meaning


def _expanded(table: PhraseTable, idiom: Idiom, slots: tuple[str, ...], values: tuple[Value, ...]) -> Value | None:
    return filled(meaning_of(table, idiom), dict(zip(slots, values, strict=True)))


def _hoisted(phrase: type[Phrase], slots: tuple[str, ...], values: tuple[Value, ...]) -> Value | None:
    """A Korean clause that stood before a quantifier belongs to the quantifier's noun."""
    clause = tree_of(phrase, dict(zip(slots, values, strict=True)))
    quantifier = noun_of(clause)
    noun = narrowed(noun_of(quantifier), clause) if quantifier.part("noun") else None
    if any(slot.category == "plain_noun" for slot in all_slots(quantifier.phrase)):
        return None
    return noun and quantifier.with_part("noun", noun)


def _names(pieces: Sequence[Piece]) -> tuple[str, ...]:
    return tuple(piece.name for piece in pieces if isinstance(piece, Slot))


def _add_participles(root: Node, table: PhraseTable, category: str) -> None:
    """Only before a quantifier's own first word. Before any other, the participle could belong to the next noun."""
    participles = [
        (phrase, pieces)
        for phrase in table.phrases_in("noun")
        for wording in (phrase.ko if issubclass(phrase, Filter) and phrase.is_participle else ())
        for pieces in accepted(wording, "")
    ]
    quantifiers = [
        (phrase, pieces)
        for phrase in table.phrases_in(category)
        for wording in (wordings_of(phrase, "ko") if participles and phrase.category in table.quantifiers else ())
        for pieces in accepted(wording, "")
        if isinstance(pieces[0], str) and "noun" in _names(pieces)
    ]
    for (participle, before), (quantifier, after) in product(participles, quantifiers):
        build = partial(_preceded, participle, _names(before), _builder(table, "ko", quantifier, _names(after)))
        _add(root, (*before[:-1], *after), build)


def _preceded(
    participle: type[Phrase],
    slots: tuple[str, ...],
    build_quantifier: Callable[[tuple[Value, ...]], Value | None],
    values: tuple[Value, ...],
) -> Value | None:
    own = len(slots) - 1
    quantifier = build_quantifier(values[own:])
    return None if quantifier is None else _hoisted(participle, slots, (*values[:own], quantifier))


@cache
def _phrase_trie(table: PhraseTable, language: Language, symbol: Symbol) -> Node:
    category, form = symbol
    root = _word_trie({**table.vocabulary, **keyword_words(table.keywords)}.get(category, ()), language)
    for phrase in table.phrases_in(category):
        for wording in wordings_of(phrase, language):
            for pieces in accepted(wording, form):
                _add(root, pieces, _builder(table, language, phrase, _names(pieces)))
    for idiom in table.idioms_in(category):
        for wording in wordings_of(idiom, language):
            for pieces in accepted(wording, form):
                _add(root, pieces, partial(_expanded, table, idiom, _names(pieces)))
    if language == "ko" and table.quantifiers.intersection(table.categories_in(category)):
        for phrase in table.phrases_in("noun"):
            for wording in phrase.ko if issubclass(phrase, Filter) and phrase.is_clause else ():
                for pieces in accepted(wording, ""):
                    _add(root, (*pieces[:-1], Slot(category)), partial(_hoisted, phrase, _names(pieces)))
        _add_participles(root, table, category)
    return root


def tries_for(table: PhraseTable, language: Language, lexicon: Lexicon) -> Tries:
    """The grammar, with the names and tags of the loaded cards."""

    @cache
    def trie(symbol: Symbol) -> Node:
        if symbol[0] in lexicon:
            return _word_trie(lexicon[symbol[0]], language)
        return _phrase_trie(table, language, symbol)

    return trie


def with_own_name(tries: Tries, names: Sequence[str]) -> Tries:
    """The grammar for one card, whose text may call it by name."""
    own = _word_trie([Word(0, "", "", names=tuple(names))] if names else [], "en")
    return lambda symbol: own if symbol[0] == "own_name" else tries(symbol)
