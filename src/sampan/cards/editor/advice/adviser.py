"""The advice on one cell of card text."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from sampan.cards.editor.advice.causes import confused_name, misplaced_label, missing_mechanic
from sampan.cards.editor.advice.gaps import gap_in, with_blanks
from sampan.cards.editor.advice.guessing import guessing
from sampan.cards.editor.advice.meanings import meanings
from sampan.cards.editor.advice.openings import usual_openings
from sampan.cards.editor.advice.rephrasing import rephrasings
from sampan.cards.editor.advice.spelling import TYPED_WORD, Speller, known_words
from sampan.cards.editor.cell import Cell
from sampan.cards.editor.letters import main_language
from sampan.cards.game_spec import GameSpec
from sampan.cards.language.card_language import CardLanguage
from sampan.cards.language.loose.slips import WORD, own_words, words_in, words_of_names
from sampan.cards.language.tokens import plain, plural_of
from sampan.cards.language.tree import Tree
from sampan.cards.language.unreadable import UNTIMED, UnreadableText
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.problems import Invalid
from sampan.i18n.text import Text, joined

_MOST_SUGGESTIONS = 4
# Each guess reads the whole text again. This bounds the characters read for one cell.
_MOST_CHARACTERS_READ = 3000
# Where slips are looked for, in words from where a reading stops, and in how many words at a time.
_WORDS_AHEAD, _WORDS_BACK, _MOST_WORDS_RESPELLED = 8, 3, 2
# A label, or the subject or bonus of a lasting ability, to which a timing would give another meaning.
_NO_BARE_EFFECT = re.compile(r"^(?:[^.]*:|(?:\w+s|you|your|this|all|each)\b)|[은는] |[-+]\d|수 있|가능", re.IGNORECASE)
_QUOTED = re.compile("“([^“”]*)”")


class Advice(NamedTuple):
    # A message to give in place of the error's own, which only says where the reading stopped.
    cause: Text | None = None
    # Whole texts that compile, best first.
    suggestions: Sequence[str] = ()


class _Guess(NamedTuple):
    """A text as read with guesses: the programs that it may be, or else why it has none."""

    text: str
    programs: Sequence[Tree] = ()
    error: UnreadableText | None = None

    @property
    def stop(self) -> int | None:
        return self.error.stopped_at if self.error else None


def advice_on(cell: Cell, pool: CardPool, games: Sequence[GameSpec]) -> Advice:
    """`pool` has the game's built-in cards, and `games` are those whose words a designer may have borrowed."""
    try:
        cell.read(cell.text)
    except UnreadableText as error:
        return _Adviser(cell, pool, games).advice(error)
    return Advice()


@lru_cache(maxsize=8)
def _speller(language: CardLanguage, games: tuple[GameSpec, ...]) -> Speller:
    others = set[str]().union(*(own_words(game.table) for game in games))
    others |= {word for game in games for tags in game.tags for word in WORD.findall(tags.casefold())}
    tags = words_in(plural_of(tag.en) for tag in language.lexicon.get("tag", ()))
    return Speller(language.table, known_words(language.table) | words_of_names(language.lexicon) | tags, others)


class _Adviser:
    def __init__(self, cell: Cell, pool: CardPool, games: Sequence[GameSpec]) -> None:
        self._cell, self._pool, self._games = cell, pool, tuple(games)
        self._text = plain(cell.text)
        self._language = main_language(self._text.rpartition("\n")[2])
        self._characters_left = _MOST_CHARACTERS_READ

    def advice(self, error: UnreadableText) -> Advice:
        guess = self._respelled(self._guess(self._in_one_language()))
        timed = guess.programs or [*self._rephrased(guess), *self._with_choices(guess)]
        programs = timed or self._with_openings(guess)
        printed = [self._cell.language.printer.print(program, self._language) for program in programs]
        if gap := next(filter(None, (gap_in(text, self._text) for text in printed)), None):
            return Advice(gap)
        try:
            checked = [
                self._checked(text, program, guess.text) for text, program in zip(printed, programs, strict=True)
            ]
        except Invalid as unsuited:
            return Advice(joined([error.text, unsuited.problems[0].text], " "))
        suggestions = list(dict.fromkeys(filter(None, checked)))[:_MOST_SUGGESTIONS]
        if suggestions and not timed:
            return Advice(UNTIMED, suggestions)
        return Advice(None if error.stopped_at is None else self._cause(guess, error, suggestions), suggestions)

    def _cause(self, guess: _Guess, error: UnreadableText, suggestions: Sequence[str]) -> Text | None:
        cell = self._cell
        if guess.error and guess.stop is None and not suggestions:
            # Behind the words that could not be read, there is a further fault.
            return joined([error.text, with_blanks(guess.error.text, self._text)], " ")
        text, stop = (self._text, error.stopped_at or 0) if guess.stop is None else (guess.text, guess.stop)
        label = misplaced_label(text, stop, cell)
        if label or suggestions:
            causes = [cause for cause in (confused_name(text, suggestions, cell.spec), label) if cause]
            return joined(causes, " ") if causes else None
        mechanic = missing_mechanic(text, stop, cell.spec, self._games)
        return mechanic and joined([error.text, mechanic], " ")

    def _guess(self, text: str) -> _Guess:
        cell = self._cell
        self._characters_left -= len(text)
        if self._characters_left < 0:
            return _Guess(text)
        try:
            program = guessing(cell.language).read(text, cell.category, cell.context, cell.names)
            return _Guess(text, [program] if program else [])
        except UnreadableText as error:
            # A left-out subject is more often the card itself than one that was spoken of.
            readings = sorted(error.readings, key=lambda tree: sum("it" in each.phrase.needs for each in tree.walk()))
            return _Guess(
                text, [each for tree in readings for each in meanings(tree, text, cell, self._language)], error
            )

    def _in_one_language(self) -> str:
        """The text with each readable line in the language of its last."""
        lines = self._text.split("\n")
        for at, line in enumerate(lines):
            if main_language(line) != self._language:
                with suppress(UnreadableText):
                    lines[at] = self._cell.language.print(self._cell.read(line))[self._language]
        return "\n".join(lines)

    def _respelled(self, guess: _Guess) -> _Guess:
        """The guess after mending each mistyped word at which its reading stops, for as long as that gets further."""
        while guess.stop is not None:
            left = len(guess.text) - guess.stop
            tries = [self._guess(text) for text in self._respellings(guess.text, guess.stop)]
            if read := [each for each in tries if each.programs]:
                return read[0]._replace(programs=[program for each in read for program in each.programs])
            further = [
                each for each in tries if each.error and (each.stop is None or len(each.text) - each.stop < left)
            ]
            if not further:
                break
            guess = min(further, key=lambda each: 0 if each.stop is None else len(each.text) - each.stop)
        return guess

    def _respellings(self, text: str, stop: int) -> Iterator[str]:
        """A reading may stop well before a slip, at the start of a wording, or just after it."""
        speller = _speller(self._cell.language, self._games)
        words = list(TYPED_WORD.finditer(text))
        first = sum(found.end() <= stop for found in words)
        near = (*words[first : first + _WORDS_AHEAD], *words[:first][: -_WORDS_BACK - 1 : -1])
        slips = ((found, meant) for found in near if (meant := speller.respellings(found[0])))
        for found, meant in islice(slips, _MOST_WORDS_RESPELLED):
            yield from (text[: found.start()] + word + text[found.end() :] for word in meant)

    def _rephrased(self, guess: _Guess) -> list[Tree]:
        """For a refusal of words that are often typed for something else: that."""
        if guess.error is None or guess.stop is not None:
            return []
        texts = rephrasings(self._cell.spec.table, guess.text)
        return [program for text in texts for program in self._guess(text).programs]

    def _with_choices(self, guess: _Guess) -> list[Tree]:
        """For a refusal that asks for one of some durations or players: the text with each, where all can stand."""
        if guess.error is None or guess.stop is not None:
            return []
        vocabulary = self._cell.spec.table.vocabulary
        words = (*vocabulary["duration"], *vocabulary["player"])
        known = {spelling for word in words for spelling in word.spellings(self._language)}
        quoted = _QUOTED.findall(guess.error.text[self._language])
        choices = [each for each in quoted if each.removesuffix("가") in known]
        gaps = [found.start() for found in re.finditer(r" |\.?$|\.", guess.text, re.MULTILINE)]
        for at in reversed(gaps) if len(choices) > 1 else ():
            programs: list[Tree] = []
            for choice in choices:
                if not (read := self._guess(f"{guess.text[:at]} {choice}{guess.text[at:]}").programs):
                    break
                programs += read
            else:
                return programs
        return []

    def _with_openings(self, guess: _Guess) -> list[Tree]:
        """For effects with no timing: the text after each of the usual ones."""
        cell, programs = self._cell, list[Tree]()
        openings = usual_openings(self._pool, (cell.category, tuple(cell.context)), self._language)
        for opening in openings if not _NO_BARE_EFFECT.search(guess.text) else ():
            if not (read := self._respelled(self._guess(opening + guess.text)).programs):
                break
            programs += read[:1]
        return programs

    def _checked(self, printed: str, program: Tree, respelled: str) -> str:
        """The text to offer for a program, with the lines that were right as they were typed; empty if there is none.

        Where the printed text is read as another program, the `respelled` one may do. It raises Invalid if the
        program does not suit the card.
        """
        cell, kept = self._cell, printed
        for line in self._text.split("\n") if "\n" in self._text else ():
            with suppress(UnreadableText):
                kept = kept.replace(cell.language.print(cell.read(line))[self._language], line.rstrip(".") + ".", 1)
        cell.check_suits_card(program)
        for text in dict.fromkeys((kept, printed, respelled)):
            with suppress(UnreadableText):
                if (again := cell.read(text)) and again.flat() == program.flat():
                    return text
        return ""
