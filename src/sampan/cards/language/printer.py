"""Trees back to sentences, with English agreement and Korean particles."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from sampan.cards.language.grammar import implied_value
from sampan.cards.language.numbers import NUMBER_SLOTS, write_number
from sampan.cards.language.phrase_table import Lexicon, PhraseTable, Word, wordings_of
from sampan.cards.language.tokens import folded, plural_of
from sampan.cards.language.tree import Tree, Value, is_clause, is_participle, noun_of
from sampan.cards.language.wording import NUMBER_PAIR, Piece, Slot, printed, slots_of
from sampan.engine.phrase import Noun
from sampan.i18n.korean import choose_particles
from sampan.i18n.text import Language

# Marks an "a" of ours, which the next word may turn into "an".
_ARTICLE = "\0"
_BEFORE_VOWEL = re.compile(_ARTICLE + r"(?= (?!uni|use|eu|one)[aeiou])", re.IGNORECASE)
_SENTENCE_START = re.compile(r"(?:(?<=[.:] )|(?<=\n))[a-z]")
_AGREEING = ("perk", "name", "title", "name_choice")


class Printer:
    def __init__(self, table: PhraseTable, lexicon: Lexicon) -> None:
        self.table = table
        self.words: dict[tuple[str, Value], Word] = {
            (category, word.value): word
            for category, words in {**table.vocabulary, **lexicon}.items()
            for word in words
        }

    @cached_property
    def names(self) -> set[str]:
        """No plural is printed that is another card's name, as Wolves might be."""
        return {folded(name) for word in self.words.values() for name in word.names}

    def print(self, tree: Tree, language: Language) -> str:
        """A tree as whole sentences. Each ability with a body of its own starts a line, unless it is the first."""
        text, had_body = "", False
        for ability in _abilities(tree):
            has_body = any(isinstance(value, Tree) for _, value in ability.parts)
            text += ("\n" if had_body and has_body else " ") if text else ""
            text += _Writer(self, language).sentence(ability)
            had_body |= has_body
        return text

    def fragment(
        self, pieces: Sequence[Piece], values: Mapping[str, Value], language: Language, plural: bool
    ) -> tuple[str, list[str]]:
        """Part of a wording as it reads in mid-sentence, and the words in each of its slots."""
        writer = _Writer(self, language)
        writer.text = "…"
        slots = []
        for piece in pieces:
            start = len(writer.text)
            plural = writer.piece(piece, values.get(piece.name) if isinstance(piece, Slot) else None, plural)
            if isinstance(piece, Slot):
                slots.append(_with_articles(writer.text[start:]))
        return _with_articles(writer.text[1:]), slots


def _with_articles(text: str) -> str:
    return _BEFORE_VOWEL.sub("n", text.replace(f"{_ARTICLE} other ", "nother ")).replace(_ARTICLE, "")


def _abilities(tree: Tree) -> list[Tree]:
    abilities = []
    while isinstance(first := tree.part("ability"), Tree) and isinstance(rest := tree.part("text"), Tree):
        abilities.append(first)
        tree = rest
    return [*abilities, tree]


class _Writer:
    def __init__(self, printer: Printer, language: Language) -> None:
        self.printer = printer
        self.language = language
        self.text = ""

    def sentence(self, tree: Tree) -> str:
        self._tree(tree, "", False)
        return _with_articles(self.text) + "."

    def _wording(self, tree: Tree, form: str) -> str:
        """The first wording that leaves out only implied values, and whose slots take what the tree has."""
        amount = tree.part("amount")
        is_measured = isinstance(amount, Tree) and amount.phrase.category != "amount"
        for wording in wordings_of(tree.phrase, self.language)[tree.phrase.wording_for.get(form, 0) :]:
            if is_measured and Slot("amount", "number") in slots_of(wording):
                continue
            if not all(self._fits(slot, tree.part(slot.name)) for slot in slots_of(wording) if slot.takes):
                continue
            said = {slot.name for slot in slots_of(wording)}
            unsaid = (part for part in tree.parts if part[0] not in said)
            if all(
                value == implied_value(self.printer.table, slot, tree.phrase.implied[slot]) for slot, value in unsaid
            ):
                return wording
        raise AssertionError(f"{tree.phrase.__name__} has no wording with all its slots")

    def _fits(self, slot: Slot, value: Value | None) -> bool:
        return not isinstance(value, Tree) or value.phrase.category in self.printer.table.categories_in(slot.category)

    def _leads_with_participle(self, quantifier: Tree, form: str) -> bool:
        noun = noun_of(quantifier)
        is_alone = is_participle(noun) and not is_participle(noun_of(noun))
        return is_alone and isinstance(printed(self._wording(quantifier, form), form)[0], str)

    def _tree(self, tree: Tree, form: str, plural: bool) -> bool:
        """Write a tree, and tell whether it is plural. A noun takes its number from the words before it."""
        if self.language == "ko" and tree.phrase.category in self.printer.table.quantifiers and tree.part("noun"):
            noun = noun_of(tree)
            if is_clause(noun) or self._leads_with_participle(tree, form):
                tree = noun.with_part("noun", tree.with_part("noun", noun_of(noun)))
        agrees = tree.phrase.category in _AGREEING or issubclass(tree.phrase, Noun)
        plural = plural if agrees else tree.phrase.plural
        handed_down = plural
        for piece in printed(self._wording(tree, form), form):
            plural = self.piece(piece, None if isinstance(piece, str) else tree.part(piece.name), plural)
        return handed_down if agrees else plural

    def piece(self, piece: Piece, value: Value | None, plural: bool) -> bool:
        """Write words, or a slot's value, and tell whether what follows is plural."""
        if isinstance(piece, str):
            self._literal(piece, plural)
            return plural
        assert value is not None
        inherited = piece.form == "plural" or (plural and piece.form != "singular")
        if isinstance(value, Tree):
            return self._tree(value, piece.form, inherited)
        return self._word(piece, value, inherited, plural)

    def _word(self, slot: Slot, value: int | str, as_plural: bool, plural: bool) -> bool:
        if slot.category in NUMBER_SLOTS:
            self._literal(write_number(slot.category, int(value), self.language), False)
            return abs(int(value)) != 1
        word = self.printer.words[slot.category, value]
        spelling = word.spelled(self.language)
        if word.names:
            if as_plural and self.language == "en" and folded(plural_of(spelling)) not in self.printer.names:
                spelling = plural_of(spelling)
            self.text += spelling
        else:
            self._literal(spelling, plural)
        return plural

    def _literal(self, text: str, plural: bool) -> None:
        if self.language == "ko":
            self.text += choose_particles(text, self.text)
            return
        text = NUMBER_PAIR.sub(r"\2" if plural else r"\1", text)
        text = re.sub(r"\ba(?= ?$)", "a" + _ARTICLE, text)
        before = self.text[-2:] or ". "
        self.text += _SENTENCE_START.sub(lambda letter: letter[0].upper(), before + text)[len(before) :]
