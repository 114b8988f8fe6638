"""The card language of one game and one set of cards: reading text, and printing it in either language."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from sampan.cards.language import error_hints
from sampan.cards.language.grammar import tries_for, with_own_name
from sampan.cards.language.parser import Parse, Tries, parse
from sampan.cards.language.phrase_table import Lexicon, PhraseTable, Word, all_slots, wordings_of
from sampan.cards.language.printer import Printer
from sampan.cards.language.tokens import Token, plain, tokens_of, with_stops
from sampan.cards.language.tree import Tree, parse_penalty
from sampan.engine.api.errors import Error
from sampan.i18n.korean import is_syllable
from sampan.i18n.text import LANGUAGES, Language, Text, bilingual, joined, localized

_NO_ABILITY = {"", "-", "noability", "none", "없음", "능력없음"}
_MOST_OPENINGS = 4


class UnreadableText(Error):
    """Card text that has no meaning, or more than one."""

    # Where in the plain text the reading stopped, if it did; at its length if the text is only unfinished.
    stopped_at: int | None = None
    # The message without its advice.
    headline: Text | None = None
    # A text that can be read, and is likely what was meant.
    mended: str = ""


class CardLanguage:
    def __init__(self, table: PhraseTable, lexicon: Lexicon, suggests: bool = True) -> None:
        self.suggests = suggests
        self.table = table
        self.lexicon = lexicon
        self.printer = Printer(table, lexicon)

    def print(self, tree: Tree | None) -> Text:
        return bilingual(*(self.printer.print(tree, language) if tree else "" for language in LANGUAGES))

    def tries(self, language: Language, names: Sequence[str]) -> Tries:
        """The grammar for a card of these names."""
        return with_own_name(self._tries[language], names)

    def read(
        self, text: str, category: str, context: Iterable[str] = (), names: Sequence[str] = (), mends: bool = True
    ) -> Tree | None:
        """The one meaning of a text; None for no ability.

        `context` is what its place on the card gives, and `names` are what the card itself is called. Trying
        to mend a faulty text takes dozens of parses, which `mends` can spare.
        """
        text = plain(text)
        if "".join(text.casefold().split()).rstrip(".") in _NO_ABILITY:
            return None
        languages: Sequence[Language] = ("ko", "en") if any(map(is_syllable, text)) else ("en",)
        failures = []
        for language in languages:
            tries = self.tries(language, names)
            for tokens in _sentence_splits(tokens_of(text)):
                parsed = parse(tries, category, text, tokens)
                trees = [value for value in parsed.values if isinstance(value, Tree)]
                if len(trees) > 1:
                    raise self._ambiguous(trees, language)
                if trees:
                    self.check(trees[0], set(context))
                    self._check_print(trees[0], text, category, names)
                    return trees[0]
                failures.append((language, tokens, parsed))
        raise self._unreadable(text, category, mends, *max(failures, key=lambda failure: failure[2].furthest))

    def _check_print(self, tree: Tree, typed: str, category: str, names: Sequence[str]) -> None:
        """Players and exported sheets get the printed English, so that must read back as the same program."""
        text = plain(self.printer.print(tree, "en"))
        if text != typed:
            tries = self.tries("en", names)
            values = parse(tries, category, text, _sentence_splits(tokens_of(text))[0]).values
            if [value.flat() for value in values if isinstance(value, Tree)] != [tree.flat()]:
                en = "Printed as “{text}”, this could be read in another way. Reword it, or split it into sentences."
                ko = "영어로는 “{text}”이/가 되어 다른 뜻으로도 읽힙니다. 표현을 바꾸거나 문장을 나누어 주세요."
                raise UnreadableText(localized(en, ko, text=text))

    def check(self, tree: Tree, known: set[str]) -> None:
        """Refuse a phrase that refers to something which the words before it have not given."""
        phrase = tree.phrase
        if phrase.category == "ability":
            known = set(known)
        for need in phrase.needs:
            if need not in known:
                raise UnreadableText(self.table.reference_errors[need])
        for forbidden in phrase.forbids:
            if any(forbidden in inner.phrase.gives for inner in tree.walk()):
                raise UnreadableText(self.table.reference_errors[forbidden])
        # An amount may speak of its effect's target, whichever the wording puts first.
        for slot in sorted(all_slots(phrase), key=lambda slot: slot.name == "amount"):
            if isinstance(part := tree.part(slot.name), Tree):
                self.check(part, known)
        known.update(phrase.gives)

    def words_in(self, tree: Tree) -> list[tuple[str, Word]]:
        """The names, tags and other words that a tree uses, each with its category."""
        return [(leaf[0], self.printer.words[leaf]) for leaf in _leaves(tree) if leaf in self.printer.words]

    def unknown_names(self, tree: Tree) -> list[str]:
        """The cards that a tree from another set of cards names, and that this one has no longer."""
        return [leaf[1] for leaf in _leaves(tree) if isinstance(leaf[1], str) and leaf not in self.printer.words]

    @cached_property
    def _tries(self) -> dict[Language, Tries]:
        tags = [tag for tag in self.lexicon.get("tag", ()) if not self._means_something_else(tag)]
        return {language: tries_for(self.table, language, {**self.lexicon, "tag": tags}) for language in LANGUAGES}

    def _means_something_else(self, tag: Word) -> bool:
        """A tag such as Enemy or Gold stays on its cards, but in text the word keeps its usual sense."""
        for name in map(plain, tag.names):
            language: Language = "ko" if any(map(is_syllable, name)) else "en"
            for text in (name, f"{name} {'유닛' if language == 'ko' else 'unit'}"):
                values = parse(tries_for(self.table, language, {}), "noun", text, tokens_of(text)).values
                if values and (parse_penalty(values[0]) <= 0 or name.casefold() in self.table.reserved):
                    return True
        return False

    def _ambiguous(self, trees: list[Tree], language: Language) -> UnreadableText:
        one, other = (self.printer.print(tree, language) for tree in trees[:2])
        en = "This can be read in two ways: “{one}” or “{other}” Reword it, or split it into sentences."
        ko = "두 가지로 읽힙니다: “{one}” 또는 “{other}” 표현을 바꾸거나 문장을 나누어 주세요."
        return UnreadableText(localized(en, ko, one=one, other=other))

    def _unreadable(
        self, text: str, category: str, mends: bool, language: Language, tokens: list[Token], failed: Parse
    ) -> UnreadableText:
        tries = self._tries[language]
        if parse(tries, "body", text, tokens).values:
            en, ko = "“{text}” does not say when it happens.", "“{text}” 효과가 언제 일어나는지 적혀 있지 않습니다."
            wordings = (wordings_of(phrase, language) for phrase in self.table.phrases_in(category))
            labelled = (next((each for each in several if ": {body}" in each), "") for several in wordings)
            openings = [error_hints.outline(wording) for wording in labelled if wording][:_MOST_OPENINGS]
            advice = localized(
                "Begin it like one of: {like}", "이렇게 시작해 보세요: {like}", like=" / ".join(openings)
            )
            return UnreadableText(joined([localized(en, ko, text=text), advice], " "))
        mended, hinted = "", []
        if self.suggests and mends and (repair := error_hints.repaired(tries, category, text, tokens, failed)):
            mended, failed = self.printer.print(repair[0], language), repair[1]
            hinted = [localized("Did you mean “{text}”?", "혹시 “{text}”인가요?", text=mended)]
        elif self.suggests:
            wording = error_hints.nearest_wording(self.table, language, text, tokens, failed)
            hinted = [localized("The nearest wording is “{text}”.", "가장 가까운 표현은 “{text}”입니다.", text=wording)]
        headline = error_hints.stopping_point(text, tokens, failed)
        error = UnreadableText(joined([headline, *hinted], " "))
        error.stopped_at = tokens[failed.furthest].start if failed.furthest < len(tokens) else len(text)
        error.headline, error.mended = headline, mended
        return error


def _leaves(tree: Tree) -> list[tuple[str, int | str]]:
    return [
        (slot.category, value)
        for inner in tree.walk()
        for slot in all_slots(inner.phrase)
        if isinstance(value := inner.part(slot.name), int | str)
    ]


def _sentence_splits(tokens: list[Token]) -> list[list[Token]]:
    """A line break ends a sentence; failing that, it is only a wrapped line."""
    stopped = with_stops(tokens)
    wrapped = [token for token in tokens if token.key != "\n"]
    splits = [stopped] if stopped == wrapped else [stopped, wrapped]
    return [split[:-1] if len(split) > 1 and split[-1].key == "." else split or [Token(",", 0, 1)] for split in splits]
