"""Trees back to sentences, with English agreement and Korean particles."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from sampan.cards.language.grammar import implied_value, meaning_of
from sampan.cards.language.idioms import Idiom, matched
from sampan.cards.language.korean_order import with_inner_first, with_other_last, with_side_first
from sampan.cards.language.mentions import intent_of, mention_of, sides_in
from sampan.cards.language.numbers import NUMBER_SLOTS, write_number
from sampan.cards.language.phrase_table import KEYWORD_SLOTS, Lexicon, PhraseTable, Word, memoized, wordings_of
from sampan.cards.language.tokens import folded, plural_of
from sampan.cards.language.tree import Tree, Value, is_clause, is_filter, is_participle, noun_of
from sampan.cards.language.wording import NUMBER_PAIR, Piece, Slot, preferring, printed, slots_of
from sampan.effects.abilities import Once
from sampan.effects.branches import Otherwise
from sampan.effects.flow import If, Sentences
from sampan.effects.nouns import Tagged
from sampan.effects.players import YOU
from sampan.effects.pronouns import ByResult, It, Self
from sampan.effects.selectors import Both
from sampan.effects.triggers import WatchedSelf
from sampan.engine.phrase import ENEMY, HARMS, HELPS, Ability, Condition, Effect, Noun, Phrase
from sampan.i18n.korean import choose_particles, is_syllable
from sampan.i18n.text import LANGUAGES, Language, Text, bilingual

# Marks an "a" of ours, which the next word may turn into "an".
_ARTICLE = "\0"
_BEFORE_VOWEL = re.compile(_ARTICLE + r"(?= (?!uni|use|eu|one)[aeiou])", re.IGNORECASE)
_SENTENCE_START = re.compile(r"(?:(?<=[.:] )|(?<=\n)|(?<= \"))[a-z]")
_AGREEING = ("perk", "measure", "derived", "name", "title", "name_choice")
_IT = Tree(It, ())
_SELF = Tree(Self, ())
# A particle agrees with the word before any brackets.
_ASIDES = re.compile(r"(?:\([^()]*\))+$")
_OBJECT_PARTICLES = ("을/를 ", "에게 ")
_SUBJECT_WORD = re.compile(r"(?:the|that|this|you|your|each|its?)\b")


class _Carried(NamedTuple):
    """How Korean may leave out 그 대상 after words about that card. korean_ellipsis.py reads this back."""

    # The particles that may go with it, and the ending that those words must have.
    particles: tuple[str, ...] = ()
    ending: str = "고 "
    # After harm, help that names no card could be for this one. So no effect of the opposite intent leaves it out.
    intent: int = 0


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
        """A tree as whole sentences. A line ends after each ability with a body, and its "Charges: 2" or the like."""
        text, had_body = "", False
        for ability in abilities_in(tree):
            is_stat = [slot for slot, _ in ability.parts] == ["n"]
            starts_line = had_body and not is_stat
            text += ("\n" if starts_line else " ") if text else ""
            text += _Writer(self, language).sentence(ability)
            had_body = _has_body(ability) or (had_body and is_stat)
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


@memoized
def _wordings_with_slots(phrase: type[Phrase], language: Language, form: str) -> list[tuple[str, set[str]]]:
    """The wordings that may be printed in a form, each with the slots whose values need not be implied."""
    wordings = wordings_of(phrase, language)[phrase.wording_for.get(form, 0) :]
    return [(wording, {*phrase.hidden_slots, *(slot.name for slot in slots_of(wording))}) for wording in wordings]


@lru_cache(maxsize=8192)
def _english_words(text: str, plural: bool, before: str) -> str:
    """A wording's words in their number, with a capital where the two characters `before` end a sentence."""
    text = NUMBER_PAIR.sub(r"\2" if plural else r"\1", text)
    text = re.sub(r"\ba(?= ?$)", "a" + _ARTICLE, text)
    return _SENTENCE_START.sub(lambda letter: letter[0].upper(), before + text)[len(before) :]


def _with_articles(text: str) -> str:
    if _ARTICLE not in text:
        return text
    return _BEFORE_VOWEL.sub("n", text.replace(f"{_ARTICLE} other ", "nother ")).replace(_ARTICLE, "")


def _has_body(ability: Tree) -> bool:
    return any(isinstance(value, Tree) and slot not in ability.phrase.hidden_slots for slot, value in ability.parts)


def _opens_with_condition(body: Value | None) -> bool:
    if not isinstance(body, Tree):
        return False
    return _opens_with_condition(body.part("sentence")) if body.phrase is Sentences else body.phrase in (If, Otherwise)


def _picks_several(effect: Tree) -> bool:
    target, made = effect.part("target"), effect.part("made")
    if isinstance(target, Tree):
        return target.phrase.category != "pronoun" and mention_of(target).is_plural
    return isinstance(made, Tree) and made.part("count") not in (None, 1)


def _after_target(pieces: Sequence[Piece]) -> str:
    """The words that follow the target, if a wording begins with that."""
    first, after = (*pieces, "")[:2]
    return after if isinstance(first, Slot) and first.name == "target" and isinstance(after, str) else ""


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
        self.carried = _Carried()
        # Korean says 자신 once the ability's trigger has named this card.
        self.has_named_self = False
        # The results, such as "spawned", that are several cards.
        self.plural_results: set[str] = set()

    def sentence(self, tree: Tree) -> str:
        self._tree(tree, "", False)
        return _with_articles(self.text) + "."

    def _wording(self, tree: Tree, form: str) -> tuple[str, Mapping[str, Value]]:
        """A printed idiom, else the first wording that leaves out only implied values; and its slots' values."""
        phrase = tree.phrase
        # English says "their deck" of any named player, and "your deck" tells who is meant anyway.
        must_say_who = self.must_say_who and (
            self.language == "ko" or (tree.part("player") == YOU and not re.search("the[yi]", " ".join(phrase.en)))
        )
        for idiom, meaning in () if must_say_who else self.printer.idioms.get(phrase, ()):
            wordings = wordings_of(idiom, self.language)
            if wordings and (found := matched(meaning, tree)) is not None and self._takes(wordings[0], found):
                return wordings[0], found
        table, values = self.printer.table, dict(tree.parts)
        for wording, said in _wordings_with_slots(phrase, self.language, form):
            for slot, value in tree.parts:
                if slot not in said and (
                    value != implied_value(table, phrase, slot) or (must_say_who and slot == "player")
                ):
                    break
            else:
                if self._takes(wording, values):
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
        if slot.form == "short" and self._is_long(value):
            return False
        if slot.form == "command" and not self._is_command(value):
            return False
        # A Korean clause that is put before its quantifier has the quantifier as its noun.
        return slot.category == "noun" or value.phrase.category in table.categories_in(slot.category)

    def _is_long(self, cards: Tree) -> bool:
        """Whether a clause describes some cards: before the noun in Korean, and after it in English."""
        filters = [inner for inner in cards.walk() if is_clause(inner)]
        return any(self.language == "ko" or inner.phrase.en[0].startswith("{noun}") for inner in filters)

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
        tree = self._in_korean_order(tree, form) if self.language == "ko" else tree
        agrees = tree.phrase.category in _AGREEING or issubclass(tree.phrase, Noun)
        plural = plural if agrees else tree.phrase.plural
        plural |= tree.phrase is ByResult and tree.part("result") in self.plural_results
        handed_down, head = plural, None
        self.has_named_self &= not issubclass(tree.phrase, Ability)
        wording, values = self._wording(tree, "card" if self._is_tag_of_specials(tree) else form)
        start = len(self.text)
        for piece in self._korean(tree, wording, form, values) if self.language == "ko" else printed(wording, form):
            if is_filter(tree) and isinstance(piece, Slot) and piece.name == "noun":
                plural = handed_down
            plural = self.piece(piece, None if isinstance(piece, str) else values[piece.name], plural)
            # "All units on a row" is plural, though its last noun is not.
            head = plural if isinstance(piece, Slot) and piece.name == "group" else head
        if "count" in tree.phrase.implied and self.text.startswith(f"a{_ARTICLE} The ", start):
            self.text = self.text[:start] + self.text[start + 3 :]
        self._note(tree, wording, values)
        return handed_down if agrees else (plural if head is None else head) or tree.phrase.plural

    def _is_tag_of_specials(self, tree: Tree) -> bool:
        """ "A Nature" does not sound like a card, as "a Soldier" does."""
        word = self.printer.words.get(("tag", tree.part("tag") or "")) if tree.phrase is Tagged else None
        return word is not None and word.is_of_specials

    def _note(self, tree: Tree, wording: str, values: Mapping[str, Value]) -> None:
        """Keep what later words depend on."""
        self.has_named_self |= tree.phrase is WatchedSelf
        if issubclass(tree.phrase, Condition):
            first = printed(wording)[0]
            is_of_it = isinstance(first, Slot) and first.category == "tested" and values[first.name] == _IT
            intent = HELPS if self.carried.intent == HELPS else HARMS
            self.carried = _Carried(_OBJECT_PARTICLES if is_of_it else (), "면 ", intent)
        if not issubclass(tree.phrase, Effect):
            return
        self.must_say_who |= wording.startswith(("상대가 ", "your opponent ")) or bool(tree.part("player"))
        if tree.phrase.steers:
            self.carried = _Carried()
            return
        target = tree.part("target")
        if _picks_several(tree):
            self.plural_results.add(tree.phrase.result_name)
        if (
            isinstance(target, Tree)
            and target != _SELF
            and _after_target(printed(wording)).startswith(_OBJECT_PARTICLES)
        ):
            is_beyond_help = ENEMY in sides_in(target) or tree.phrase.leaves_in in ("gone", "pile")
            self.carried = _Carried(_OBJECT_PARTICLES, intent=HARMS if is_beyond_help else intent_of(tree))
        else:
            self.carried = _Carried(("이/가 ",) if target == _IT and "}은/는 " in wording else ())

    def _in_korean_order(self, tree: Tree, form: str) -> Tree:
        if tree.phrase.category in self.printer.table.quantifiers and tree.part("noun"):
            tree = tree.with_part("noun", with_other_last(noun_of(tree)))
            if is_clause(noun_of(tree)) or self._leads_with_participle(tree, form):
                return with_inner_first(tree)
        return with_side_first(with_other_last(tree))

    def _korean(self, tree: Tree, wording: str, form: str, values: Mapping[str, Value]) -> Sequence[Piece]:
        """A wording's pieces, with the alternatives and verb forms that suit what stands around them."""
        if wording == Both.ko[0] and self._words_in(values["target2"]).startswith("인접한"):
            # "A와 인접한 B" would be the B that is adjacent to A.
            wording = Both.ko[1]
        if tree == _SELF and self.has_named_self:
            wording = Self.ko[0]
        if form == "time":
            wording = preferring(wording, r"(?!.*마다).*")
        if "장" in wording and isinstance(noun := values.get("noun", values.get("counted")), Tree):
            words = self._words_in(noun)
            wording = preferring(wording, "(한 )?장당?") if words.endswith("카드") else wording
            wording = preferring(wording, "1회당") if words.endswith("횟수") else wording
        if "<에 있는|의" in wording and "에 있는" in " ".join(map(self._words_in, values.values())):
            wording = preferring(wording, "의")
        pieces: Sequence[Piece] = printed(wording, form)
        if ":when}" in wording or form == "when":
            pieces = [self._in_trigger_form(piece, tree, values) for piece in pieces]
        particle, carried = _after_target(pieces), self.carried
        is_carried = particle.startswith(carried.particles) and self.text.endswith(carried.ending)
        if is_carried and values["target"] == _IT and carried.intent * intent_of(tree) >= 0:
            return particle.partition(" ")[2], *pieces[2:]
        return pieces

    def _in_trigger_form(self, piece: Piece, tree: Tree, values: Mapping[str, Value]) -> Piece:
        """A trigger ends in 때 where 면 would come twice, or 마다 would contradict a limit."""
        if not isinstance(piece, Slot) or piece.form != "when":
            return piece
        clashes: tuple[str, ...] = ("면",) if _opens_with_condition(values.get("body", values.get("clause"))) else ()
        clashes += ("마다",) if "limit" in values or tree.phrase is Once else ()
        is_clashing = clashes and self.printer.fragment([piece], values, "ko", False)[0].endswith(clashes)
        return piece._replace(form="time") if is_clashing else piece

    def _words_in(self, value: Value) -> str:
        if not isinstance(value, Tree):
            return ""
        return self.printer.fragment([Slot("part")], {"part": value}, self.language, False)[0]

    def piece(self, piece: Piece, value: Value | None, plural: bool) -> bool:
        """Write words, or a slot's value, and tell whether what follows is plural."""
        if isinstance(piece, str):
            self._literal(piece, plural)
            return plural
        assert value is not None
        inherited = piece.form == "plural" or (plural and piece.form != "singular")
        if isinstance(value, Tree):
            # The abilities that follow a special card's effect each start a line.
            if piece.name == "text" and self.text.endswith(". ") and self.text.count('"') % 2 == 0:
                self.text = self.text[:-1] + "\n"
            return self._tree(value, piece.form, inherited)
        return self._word(piece, value, inherited, plural)

    def _word(self, slot: Slot, value: int | str, as_plural: bool, plural: bool) -> bool:
        if slot.category in NUMBER_SLOTS:
            if self.text.endswith(" for each "):
                self.text = self.text.removesuffix("each ") + "every "
            category = "n" if slot.form == "digits" else slot.category
            self._literal(write_number(category, int(value), self.language), False)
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
        if self.language == "en":
            self.text += _english_words(text, plural, self.text[-2:] or ". ")
        elif is_syllable(last := self.text[-1:] or " ") or last.isdecimal():
            # That alone decides a particle, so the choice can be looked up.
            self.text += choose_particles(text, last)
        elif "/" in text or "(" in text:
            self.text += choose_particles(text, _ASIDES.sub("", self.text) if last == ")" else self.text)
        else:
            self.text += text
