"""Trees back to sentences, with English agreement and Korean particles."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from sampan.cards.language.grammar import implied_value, meaning_of
from sampan.cards.language.idioms import Idiom, matched
from sampan.cards.language.mentions import intent_of
from sampan.cards.language.numbers import NUMBER_SLOTS, write_number
from sampan.cards.language.phrase_table import KEYWORD_SLOTS, Lexicon, PhraseTable, Word, wordings_of
from sampan.cards.language.tokens import folded, plural_of
from sampan.cards.language.tree import Tree, Value, is_clause, is_filter, is_participle, noun_of
from sampan.cards.language.wording import NUMBER_PAIR, Piece, Slot, printed, slots_of
from sampan.effects.players import YOU
from sampan.effects.pronouns import It
from sampan.effects.selectors import Both
from sampan.engine.phrase import Effect, Noun, Phrase
from sampan.i18n.korean import choose_particles
from sampan.i18n.text import LANGUAGES, Language, Text, bilingual

# Marks an "a" of ours, which the next word may turn into "an".
_ARTICLE = "\0"
_BEFORE_VOWEL = re.compile(_ARTICLE + r"(?= (?!uni|use|eu|one)[aeiou])", re.IGNORECASE)
_SENTENCE_START = re.compile(r"(?:(?<=[.:] )|(?<=\n)|(?<= \"))[a-z]")
_AGREEING = ("perk", "measure", "derived", "name", "title", "name_choice")
_IT = Tree(It, ())
_OBJECT_PARTICLES = ("을/를 ", "에게 ")
_SUBJECT_WORD = re.compile(r"(?:the|that|this|you|your|each|its?)\b")


class Printer:
    def __init__(self, table: PhraseTable, lexicon: Lexicon) -> None:
        self.table = table
        self.words: dict[tuple[str, Value], Word] = {
            (category, word.value): word
            for category, words in {**table.vocabulary, **lexicon}.items()
            for word in words
        }

    @cached_property
    def idioms(self) -> dict[type[Phrase], list[tuple[Idiom, Tree]]]:
        """The printed idioms with their meanings, by the phrase that each meaning begins with."""
        found: dict[type[Phrase], list[tuple[Idiom, Tree]]] = {}
        for idiom in self.table.idioms:
            if idiom.is_printed and isinstance(meaning := meaning_of(self.table, idiom), Tree):
                found.setdefault(meaning.phrase, []).append((idiom, meaning))
        return found

    def words_for(self, tree: Tree) -> Text:
        """A part of a sentence in both languages, as a message quotes it."""
        slot = Slot("part", "named", tree.phrase.category)
        return bilingual(*(self.fragment([slot], {"part": tree}, language, False)[0] for language in LANGUAGES))

    @cached_property
    def names(self) -> set[str]:
        """No plural is printed that is another card's name, as Wolves might be."""
        return {folded(name) for word in self.words.values() for name in word.names}

    def print(self, tree: Tree, language: Language) -> str:
        """A tree as whole sentences. Each ability with a body of its own starts a line, unless it is the first."""
        text, had_body = "", False
        for ability in abilities_in(tree):
            has_body = any(
                isinstance(value, Tree) and slot not in ability.phrase.hidden_slots for slot, value in ability.parts
            )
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


def _with_side_first(noun: Tree) -> Tree:
    """Korean says "적 브론즈 유닛" for "bronze enemy unit"."""
    if not is_filter(noun) or noun.phrase.card_side or is_clause(noun) or is_participle(noun):
        return noun
    inner = _with_side_first(noun_of(noun))
    is_side = is_filter(inner) and inner.phrase.card_side and not is_clause(inner)
    return inner.with_part("noun", noun.with_part("noun", noun_of(inner))) if is_side else noun


def abilities_in(tree: Tree) -> list[Tree]:
    """The abilities that a card's text lists."""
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
        # A reader carries a subject on, so after another player's the sentence must say "you".
        self.must_say_who = False
        # The intent of the effect just written, if that was on "it".
        self.intent_on_it: int | None = None

    def sentence(self, tree: Tree) -> str:
        self._tree(tree, "", False)
        return _with_articles(self.text) + "."

    def _wording(self, tree: Tree, form: str) -> tuple[str, Mapping[str, Value]]:
        """A printed idiom, else the first wording that leaves out only implied values; and its slots' values."""
        # English says "their deck" of any named player, and "your deck" tells who is meant anyway.
        can_say_you = tree.part("player") == YOU and not re.search("the[yi]", " ".join(tree.phrase.en))
        must_say_who = self.must_say_who and (self.language == "ko" or can_say_you)
        for idiom, meaning in () if must_say_who else self.printer.idioms.get(tree.phrase, ()):
            wordings, found = wordings_of(idiom, self.language), matched(meaning, tree)
            if wordings and found is not None and self._takes(wordings[0], found):
                return wordings[0], found
        table, values = self.printer.table, dict(tree.parts)
        for wording in wordings_of(tree.phrase, self.language)[tree.phrase.wording_for.get(form, 0) :]:
            unsaid = values.keys() - {slot.name for slot in slots_of(wording)} - tree.phrase.hidden_slots.keys()
            is_implied = all(values[slot] == implied_value(table, tree.phrase, slot) for slot in unsaid)
            if is_implied and self._takes(wording, values) and not (must_say_who and "player" in unsaid):
                return wording, values
        # A stored program may hold in a slot what no text puts there.
        return max(wordings_of(tree.phrase, self.language), key=lambda each: len(slots_of(each))), values

    def _takes(self, wording: str, values: Mapping[str, Value]) -> bool:
        return all(self._fits(slot, values[slot.name]) for slot in slots_of(wording))

    def _fits(self, slot: Slot, value: Value) -> bool:
        table = self.printer.table
        if not isinstance(value, Tree):
            is_word = slot.category not in table.vocabulary or (slot.category, value) in self.printer.words
            return is_word and not (slot.category == "count" and value == 0)
        if slot.form == "number":
            return value.phrase.category == "amount"
        if slot.form == "command" and not self._is_command(value):
            return False
        # A Korean clause that is put before its quantifier has the quantifier as its noun.
        return slot.category == "noun" or value.phrase.category in table.categories_in(slot.category)

    def _is_command(self, effect: Tree) -> bool:
        """Whether an effect's English begins with its verb, and not with a subject."""
        wording, values = self._wording(effect, "")
        first = printed(wording)[0]
        if isinstance(first, str):
            return not _SUBJECT_WORD.match(first)
        if isinstance(inner := values[first.name], Tree):
            return issubclass(inner.phrase, Effect) and self._is_command(inner)
        return first.category == "change_sign"

    def _leads_with_participle(self, quantifier: Tree, form: str) -> bool:
        noun = noun_of(quantifier)
        is_alone = is_participle(noun) and not is_participle(noun_of(noun))
        return is_alone and isinstance(printed(self._wording(quantifier, form)[0], form)[0], str)

    def _tree(self, tree: Tree, form: str, plural: bool) -> bool:
        """Write a tree, and tell whether it is plural. A noun takes its number from the words before it."""
        if self.language == "ko" and tree.phrase.category in self.printer.table.quantifiers and tree.part("noun"):
            noun = noun_of(tree)
            if is_clause(noun) or self._leads_with_participle(tree, form):
                tree = noun.with_part("noun", tree.with_part("noun", noun_of(noun)))
        tree = _with_side_first(tree) if self.language == "ko" else tree
        agrees = tree.phrase.category in _AGREEING or issubclass(tree.phrase, Noun)
        plural = plural if agrees else tree.phrase.plural
        handed_down = plural
        wording, values = self._wording(tree, form)
        pieces, start = printed(wording, form), len(self.text)
        for piece in self._korean_pieces(tree, pieces, values) if self.language == "ko" else pieces:
            plural = self.piece(piece, None if isinstance(piece, str) else values[piece.name], plural)
        if "count" in tree.phrase.implied and self.text.startswith(f"a{_ARTICLE} The ", start):
            self.text = self.text[:start] + self.text[start + 3 :]
        is_opponents = issubclass(tree.phrase, Effect) and wording.startswith(("상대가 ", "your opponent "))
        self.must_say_who |= is_opponents or (issubclass(tree.phrase, Effect) and bool(tree.part("player")))
        return handed_down if agrees else plural or tree.phrase.plural

    def _korean_pieces(self, tree: Tree, pieces: Sequence[Piece], values: Mapping[str, Value]) -> Sequence[Piece]:
        if tree.phrase is Both:
            # "A와 인접한 B" would be the B that is adjacent to A.
            second = self.printer.fragment(pieces[-1:], values, "ko", False)[0]
            return printed(Both.ko[1]) if second.startswith("인접한") else pieces
        if not issubclass(tree.phrase, Effect) or tree.phrase.steers:
            return pieces
        first, after = (*pieces, "")[:2]
        is_on_it = isinstance(first, Slot) and first.name == "target" and values["target"] == _IT
        earlier, self.intent_on_it = self.intent_on_it, None
        if is_on_it and isinstance(after, str) and after.startswith(_OBJECT_PARTICLES):
            self.intent_on_it = intent_of(tree)
            # After harm, help that names no card could be for this one. korean_ellipsis.py reads this back.
            if earlier is not None and earlier * self.intent_on_it >= 0 and self.text.endswith("고 "):
                return after.partition(" ")[2], *pieces[2:]
        return pieces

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
        if slot.category in KEYWORD_SLOTS:
            self.text += str(value).split("|")[0 if self.language == "en" else -1]
            return plural
        word = self.printer.words[slot.category, value]
        spelling = word.spelled(self.language)
        if word.names:
            if as_plural and self.language == "en" and folded(plural_of(spelling)) not in self.printer.names:
                spelling = plural_of(spelling)
            self.text += spelling
        else:
            self._literal(word.en.split("|")[0] if self.language == "en" else spelling, as_plural)
        return plural or word.plural

    def _literal(self, text: str, plural: bool) -> None:
        self.must_say_who &= "." not in text
        if self.language == "ko":
            self.text += choose_particles(text, self.text)
            return
        text = NUMBER_PAIR.sub(r"\2" if plural else r"\1", text)
        text = re.sub(r"\ba(?= ?$)", "a" + _ARTICLE, text)
        before = self.text[-2:] or ". "
        self.text += _SENTENCE_START.sub(lambda letter: letter[0].upper(), before + text)[len(before) :]
