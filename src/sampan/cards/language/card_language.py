"""The card language of one game and one set of cards: reading text, and printing it in either language."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from sampan.cards.language.antecedents import BadReference
from sampan.cards.language.clarifying import clarified, with_subjects
from sampan.cards.language.context import unmet, unquoted
from sampan.cards.language.equivalence import distinct
from sampan.cards.language.grammar import tries_for, with_own_name
from sampan.cards.language.keywords import BadKeyword, Keywords
from sampan.cards.language.korean_ellipsis import readings_with_ellipsis
from sampan.cards.language.loose.reader import LooseReader, rewritten
from sampan.cards.language.loose.slips import without_slips
from sampan.cards.language.parser import Parse, parse, readings_of
from sampan.cards.language.phrase_table import (
    KEYWORD_SLOTS,
    KeywordRow,
    Lexicon,
    PhraseTable,
    Word,
    all_slots,
    keyword_words,
)
from sampan.cards.language.printer import Printer, abilities_in
from sampan.cards.language.references import Binder
from sampan.cards.language.tokens import Token, plain, sentence_splits, tokens_of
from sampan.cards.language.tree import Tree, parse_penalty
from sampan.cards.language.tries import Tries
from sampan.cards.language.unreadable import UnreadableText, ambiguous, unreadable
from sampan.effects.conditions import WasDestroyed
from sampan.effects.lasting import Lasting
from sampan.effects.piles import MINE
from sampan.effects.players import YOU
from sampan.effects.zones import Discard
from sampan.engine.phrase import Effect
from sampan.i18n.korean import is_syllable
from sampan.i18n.text import LANGUAGES, Language, Text, bilingual, localized

_NO_ABILITY = {"", "-", "noability", "none", "없음", "능력없음"}
# A sentence, after the first of its line, in which a card gains something.
_GAINING = re.compile(r'(?<=\. )[^.":]*(?:\b(?:gains?|gets?)\b|얻는다|증가한다|감소한다)[^.":]*(?=\.|$)')
# The opponent is the subject, though the program only says whose hand it is.
_OPPONENT_DISCARDS = re.compile("상대방?[가는은이] [^.,면때]*버(?:리고|린 [후뒤])")
_SAYS_YOU = re.compile("당신|내가|나는|내 |자신은|자신이")


@dataclass
class _Stopped(Exception):
    """A text has no reading. Saying why takes many parses, so that waits until nothing else is left to try."""

    text: str
    language: Language
    tokens: list[Token]
    parsed: Parse


class Binding(NamedTuple):
    parsed: Tree
    program: Tree
    # Whether English that is parsed as the same tree is sure to be bound in the same way.
    holds_in_english: bool


class CardLanguage:
    def __init__(
        self,
        table: PhraseTable,
        lexicon: Lexicon,
        keywords: Sequence[KeywordRow] = (),
        is_strict: bool = False,
    ) -> None:
        """`keywords` are those that packs define. With `is_strict`, text must match the wordings as they are."""
        self.is_strict = is_strict
        self.table = table
        rows = (*table.keywords, *keywords)
        self.lexicon: Lexicon = {**lexicon, **keyword_words(rows)}
        self.keywords = Keywords(rows, self._keyword_meaning)
        self.printer = Printer(table, self.lexicon)

    def print(self, tree: Tree | None) -> Text:
        return bilingual(*(self.printer.print(tree, language) if tree else "" for language in LANGUAGES))

    def tries(self, language: Language, names: Sequence[str]) -> Tries:
        """The grammar for a card of these names."""
        return with_own_name(self._tries[language], names)

    def read(self, text: str, category: str, context: Iterable[str] = (), names: Sequence[str] = ()) -> Tree | None:
        """The one meaning of a text; None for no ability.

        `context` is what its place on the card gives, and `names` are what the card itself is called.
        """
        return self.read_and_print(text, category, context, names)[0]

    def read_and_print(
        self, text: str, category: str, context: Iterable[str], names: Sequence[str]
    ) -> tuple[Tree | None, str]:
        """As `read`, with the printed English, which reading has to work out anyway."""
        text, context = plain(text), tuple(context)
        text = text if self.is_strict else clarified(self.table, text)
        try:
            return self._read(text, category, context, names)
        except (UnreadableText, _Stopped) as error:
            fault = error
        if not self.is_strict and (moved := rewritten(self.table, _language_of(text), text)) != text:
            try:
                return self._read(moved, category, context, names)
            except _Stopped:
                pass
            except UnreadableText as error:
                fault = error if isinstance(fault, _Stopped) else fault
        is_stopped = isinstance(fault, _Stopped) and not self.is_strict
        if is_stopped and (corrected := without_slips(self.table, self.lexicon, text)) != text:
            with suppress(UnreadableText):
                return self.read_and_print(corrected, category, context, names)
        raise self._explained(fault, category) if isinstance(fault, _Stopped) else fault

    def _read(self, text: str, category: str, context: Sequence[str], names: Sequence[str]) -> tuple[Tree | None, str]:
        trees, language = self._parsed(with_subjects(text), category, names)
        if not trees:
            return None, ""
        binding = self._one_program(trees, context, language)
        program = binding.program
        if language == "ko":
            _check_subjects(program, text)
        self._check_durations(program, text, category, names)
        english = self.printer.print(program, "en")
        if (printed := plain(english)) != text:
            self._check_print(binding, printed, category, context, names)
        return program, english

    def _one_program(self, trees: list[Tree], context: Sequence[str], language: Language) -> Binding:
        """Loose readings that differ only in their words for a card, as "it" and "that unit" may, are one."""
        if len(trees) == 1:
            return self._binding(trees[0], context, language)
        with suppress(UnreadableText):
            first, *others = (self._binding(tree, context, language) for tree in trees)
            if all(other.program.flat() == first.program.flat() for other in others):
                return first
        raise ambiguous(self.printer, trees, language)

    def bound(self, tree: Tree, context: Sequence[str], language: Language = "en") -> Tree:
        """A parsed text with its keywords explained and its references bound. It raises UnreadableText."""
        return self._binding(tree, context, language).program

    def _binding(self, parsed: Tree, context: Sequence[str], language: Language) -> Binding:
        try:
            tree = self.table.completed(self.keywords.explained(parsed), context)
            self._check_needs(tree, context)
            _check_lasting(tree)
            binder = Binder(self.printer, language == "ko")
            program = binder.bound(tree, context)
            if program is not tree:
                # Binding may put a condition before the effect that it followed.
                self._check_needs(program, context)
            self._check_slots(program)
            return Binding(parsed, program, not binder.went_by_korean)
        except (BadKeyword, BadReference) as error:
            raise UnreadableText(error.text) from error

    def _check_slots(self, tree: Tree) -> None:
        """Completing and binding rearrange a text. A record could not hold a phrase in a slot that does not take it."""
        for inner in tree.walk():
            for slot, part in inner.parts:
                if isinstance(part, Tree) and part.phrase.category not in self.table.slot_categories(
                    inner.phrase, slot
                ):
                    en = "These words cannot be combined in this way. Split the ability into simpler sentences."
                    raise UnreadableText(bilingual(en, "이렇게는 이어 쓸 수 없습니다. 더 간단한 문장으로 나눠 주세요."))

    def _check_needs(self, tree: Tree, context: Sequence[str]) -> None:
        if fault := unmet(tree, set(context), self.printer.words):
            raise UnreadableText(self.table.reference_errors[fault])

    def keyword_fault(self, row: KeywordRow) -> Text | None:
        """What is wrong with a keyword that a pack defines."""
        for name in (row.en, row.ko):
            for language, category in product(LANGUAGES, ("text", "gate", "noun", "status", "any_status")):
                if parse(tries_for(self.table, language, {}), category, name, tokens_of(name)).values:
                    en, ko = (
                        "“{name}” already means something in card text.",
                        "“{name}”은/는 카드 문구에서 이미 다른 뜻으로 쓰입니다.",
                    )
                    return localized(en, ko, name=name)
        try:
            self.keywords.explained(self.keywords.meaning(row, 1))
        except BadKeyword as error:
            return error.text
        return None

    def _keyword_meaning(self, text: str, category: str) -> Tree | None:
        try:
            trees, language = self._parsed(plain(text), category, ())
        except _Stopped as stop:
            raise self._explained(stop, category) from None
        if len(trees) > 1:
            raise ambiguous(self.printer, trees, language)
        return next(iter(trees), None)

    def _parsed(self, text: str, category: str, names: Sequence[str]) -> tuple[list[Tree], Language]:
        """The one strict reading, else the loose ones; none for no ability."""
        if "".join(text.casefold().split()).rstrip(".") in _NO_ABILITY:
            return [], "en"
        splits = sentence_splits(tokens_of(text))
        attempts = [(language, self.tries(language, names)) for language in _languages_of(text)]
        for (language, tries), tokens in product(attempts, splits):
            trees = distinct([each for each in readings_of(tries, category, text, tokens) if isinstance(each, Tree)])
            if not trees and language == "ko":
                trees = distinct(readings_with_ellipsis(self.printer, tries, category, text, tokens))
            if len(trees) > 1:
                raise ambiguous(self.printer, trees, language)
            if trees:
                return trees, language
        loose_failures = []
        for language, tries in () if self.is_strict else attempts:
            trees, tokens, parsed = LooseReader(self.table, language, tries).read(text, category)
            if trees:
                return trees, language
            loose_failures.append(_Stopped(text, language, tokens, parsed))
        failures = [
            _Stopped(text, language, tokens, parse(tries, category, text, tokens))
            for (language, tries), tokens in product(attempts, splits)
        ]
        raise max(failures + loose_failures, key=lambda failure: failure.parsed.furthest)

    def _explained(self, stop: _Stopped, category: str) -> UnreadableText:
        tries = self._tries[stop.language]
        return unreadable(self.printer, tries, stop.text, category, stop.language, stop.tokens, stop.parsed)

    def _readings(self, text: str, category: str, names: Sequence[str], language: Language) -> list[Tree]:
        values = readings_of(self.tries(language, names), category, text, sentence_splits(tokens_of(text))[0])
        return [value for value in values if isinstance(value, Tree)]

    def _check_print(
        self, binding: Binding, text: str, category: str, context: Sequence[str], names: Sequence[str]
    ) -> None:
        """Players and exported sheets get the printed English, so that must read back as the same program."""
        readings = self._readings(text, category, names, "en")
        if len(readings) == 1 and binding.holds_in_english and readings[0].flat() == binding.parsed.flat():
            return
        with suppress(UnreadableText):
            if [self.bound(each, context).flat() for each in readings] == [binding.program.flat()]:
                return
        en = "Printed as “{text}”, this could be read in another way. Reword it, or split it into sentences."
        ko = "영어로는 “{text}”이/가 되어 다른 뜻으로도 읽힙니다. 표현을 바꾸거나 문장을 나누어 주세요."
        raise UnreadableText(localized(en, ko, text=text))

    def _check_durations(self, tree: Tree, text: str, category: str, names: Sequence[str]) -> None:
        """ "It gains …" that follows an effect on the same line is more of that effect, and lacks its duration."""
        if ". " not in text or not any(issubclass(inner.phrase, Lasting) for inner in unquoted(tree)):
            return
        language = _language_of(text)
        for line in text.splitlines():
            for found in _GAINING.finditer(line):
                before = self._readings(line[: found.start()], category, names, language)
                is_after_effect = any(
                    issubclass(inner.phrase, Effect) for each in before for inner in _last_ability(each)
                )
                if is_after_effect and any(
                    issubclass(each.phrase, Lasting) for each in self._readings(found[0], "passive", names, language)
                ):
                    en = (
                        "For how long, in “{words}”? Add “this turn” or “from now on”. "
                        "If it always holds, give it its own line."
                    )
                    ko = (
                        "“{words}”의 기간이 없습니다. “이번 턴에”나 “이제부터”를 붙이세요. "
                        "늘 적용되는 능력이라면 줄을 바꿔 주세요."
                    )
                    raise UnreadableText(localized(en, ko, words=found[0].strip()))

    def words_in(self, tree: Tree) -> list[tuple[str, Word]]:
        """The names, tags and other words that a tree uses, each with its category."""
        return [(leaf[0], self.printer.words[leaf]) for leaf in _leaves(tree) if leaf in self.printer.words]

    def own_words(self, tree: Tree) -> list[tuple[str, Word]]:
        """As `words_in`, but only those in the outermost phrase's own slots."""
        return [(leaf[0], self.printer.words[leaf]) for leaf in _own_leaves(tree) if leaf in self.printer.words]

    def unknown_names(self, tree: Tree) -> list[str]:
        """The cards that a tree from another set of cards names, and that this one has no longer."""
        return [
            leaf[1]
            for leaf in _leaves(tree)
            if isinstance(leaf[1], str) and leaf not in self.printer.words and leaf[0] not in KEYWORD_SLOTS
        ]

    @cached_property
    def _tries(self) -> dict[Language, Tries]:
        tags = [tag for tag in self.lexicon.get("tag", ()) if not self._means_something_else(tag)]
        return {language: tries_for(self.table, language, {**self.lexicon, "tag": tags}) for language in LANGUAGES}

    def _means_something_else(self, tag: Word) -> bool:
        """A tag such as Enemy or Gold stays on its cards, but in text the word keeps its usual sense."""
        for name in map(plain, tag.names):
            language = _language_of(name)
            for text in (name, f"{name} {'유닛' if language == 'ko' else 'unit'}"):
                values = parse(tries_for(self.table, language, {}), "noun", text, tokens_of(text)).values
                if values and (parse_penalty(values[0]) <= 0 or name.casefold() in self.table.reserved):
                    return True
        return False


def _language_of(text: str) -> Language:
    return "ko" if not text.isascii() and any(map(is_syllable, text)) else "en"


def _languages_of(text: str) -> Sequence[Language]:
    """English text may name a card in Korean."""
    return ("ko", "en") if _language_of(text) == "ko" else ("en",)


def _check_lasting(tree: Tree) -> None:
    """ "If this unit dies, allies get +1 attack" has the words of a lasting ability, which would never hold."""
    for lasting in (inner for inner in tree.walk() if issubclass(inner.phrase, Lasting)):
        if any(inner.phrase is WasDestroyed for inner in unquoted(lasting)):
            en = "A lasting ability cannot wait for a card to be destroyed. Begin with “When …,”."
            raise UnreadableText(
                bilingual(en, "지속 능력은 카드가 파괴되기를 기다릴 수 없습니다. “…할 때”로 써 주세요.")
            )


def _check_subjects(tree: Tree, text: str) -> None:
    """Korean leaves a subject unsaid whether or not it stays the same."""
    for joint in tree.walk() if not _SAYS_YOU.search(text) else ():
        first, rest = joint.part("effect"), joint.part("clause") or joint.part("sentence")
        if not (isinstance(first, Tree) and isinstance(rest, Tree)):
            continue
        if not (first.part("player") or (first.phrase is Discard and _OPPONENT_DISCARDS.search(text))):
            continue
        if any(inner.part("player") == YOU or inner.part("holder") == MINE for inner in rest.walk()):
            en = "Cannot tell who does the second effect. Name the player again, or say “you”."
            ko = "뒤의 효과를 누가 하는지 알 수 없습니다. “상대가”나 “내가”를 다시 써 주세요."
            raise UnreadableText(bilingual(en, ko))


def _last_ability(text: Tree) -> Iterator[Tree]:
    return unquoted(abilities_in(text)[-1])


def _leaves(tree: Tree) -> list[tuple[str, int | str]]:
    return [leaf for inner in tree.walk() for leaf in _own_leaves(inner)]


def _own_leaves(tree: Tree) -> list[tuple[str, int | str]]:
    return [
        (slot.category, value)
        for slot in all_slots(tree.phrase)
        if isinstance(value := tree.part(slot.name), int | str)
    ]
