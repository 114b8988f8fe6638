"""What to say about text that could not be read: where it stopped, and the nearest wording."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from rapidfuzz import fuzz, process

from sampan.cards.language.numbers import LARGEST
from sampan.cards.language.parser import Parse, Tries, parse
from sampan.cards.language.phrase_table import PhraseTable, wordings_of
from sampan.cards.language.tokens import Token
from sampan.cards.language.tree import Tree
from sampan.cards.language.wording import NUMBER_PAIR, printed
from sampan.i18n.korean import is_syllable
from sampan.i18n.text import Language, Text, clipped, localized

_MOST_REPAIRS = 40
_LOOK_BACK = 8
_SUGGESTED = ("effect", "ability", "trigger", "condition", "hand", "perk")


def outline(wording: str) -> str:
    """A wording as a person would write it down, with … for its slots."""
    text = "".join(piece if isinstance(piece, str) else "…" for piece in printed(wording))
    return NUMBER_PAIR.sub(r"\1", text)


def stopping_point(text: str, tokens: Sequence[Token], failed: Parse) -> Text:
    if failed.furthest >= len(tokens):
        return localized(
            "The text stops short after “{words}”.", "“{words}” 뒤에 말이 더 있어야 합니다.", words=text[-30:]
        )
    token = tokens[failed.furthest]
    if token.key.isdecimal() and len(token.key) > len(str(LARGEST)):
        en, ko = "{number} is too large: numbers go up to {most}.", "{number}은/는 너무 큽니다. 수는 {most}까지입니다."
        return localized(en, ko, number=clipped(token.key), most=LARGEST)
    start = token.start
    while start and is_syllable(text[start]) and is_syllable(text[start - 1]):
        start -= 1
    if token.key == ".":
        words = text[:start][-30:]
        return localized(
            "The sentence stops short after “{words}”.", "“{words}” 뒤에 말이 더 있어야 합니다.", words=words
        )
    words = clipped(re.split(r"[.\n]", text[start:])[0])
    en, ko = "Cannot read “{words}” (character {at}).", "“{words}” 부분을 읽을 수 없습니다({at}번째 글자)."
    return localized(en, ko, words=words, at=start + 1)


def _repairs(tokens: Sequence[Token], failed: Parse) -> Iterator[list[Token]]:
    """The tokens with the one at fault replaced by a like one, or with one put in before it."""
    at = failed.furthest
    before, after = list(tokens[:at]), list(tokens[at:])
    expected = sorted({key for node in failed.stopped for key in node.words})
    if "a" in expected:
        yield [*before, Token("a", 0, 0), *after]
    if after:
        korean = any(map(is_syllable, after[0].key))
        similar = process.extract(after[0].key, expected, scorer=fuzz.ratio, score_cutoff=60, limit=5)
        for key in expected if korean and len(expected) < _MOST_REPAIRS else [key for key, _, _ in similar]:
            yield [*before, after[0]._replace(key=key), *after[1:]]
    if len(expected) < _MOST_REPAIRS:
        yield from ([*before, Token(key, 0, 0), *after] for key in expected)


def repaired(
    tries: Tries, category: str, text: str, tokens: Sequence[Token], failed: Parse
) -> tuple[Tree, Parse] | None:
    """What the text would mean with one word mended, and where the fault then lies."""
    # Some wordings take a bare noun, so a missing article may show only a few words later.
    earlier = range(failed.furthest - 1, max(0, failed.furthest - _LOOK_BACK), -1)
    for repair, at in (
        *((repair, failed.furthest) for repair in _repairs(tokens, failed)),
        *(([*tokens[:at], Token("a", 0, 0), *tokens[at:]], at) for at in earlier),
    ):
        values = parse(tries, category, text, repair).values
        if len(values) == 1 and isinstance(values[0], Tree):
            return values[0], failed._replace(furthest=at)
    return None


def nearest_wording(table: PhraseTable, language: Language, text: str, tokens: Sequence[Token], failed: Parse) -> str:
    at = tokens[min(failed.furthest, len(tokens) - 1)].start
    clause = re.split(r"[.:,\n]", text[:at])[-1] + re.split(r"[.:,\n]", text[at:])[0]
    typed = clause.casefold().split()
    outlines, words = _outlines(table, language)
    best = ((word, process.extractOne(word, typed, scorer=fuzz.ratio)) for word in words)
    scores = {word: ((found[1] if found else 0) - 55) * len(word) for word, found in best}
    return max(outlines, key=lambda each: sum(map(scores.__getitem__, outlines[each])))


@cache
def _outlines(table: PhraseTable, language: Language) -> tuple[dict[str, list[str]], set[str]]:
    """The wordings that may be suggested, each with its words, and all those words."""
    outlines = {
        each: words
        for category in _SUGGESTED
        for phrase in table.phrases_in(category)
        for each in map(outline, wordings_of(phrase, language))
        if (words := [word for word in each.casefold().replace("…", " ").split() if len(word) > 1])
    }
    return outlines, {word for words in outlines.values() for word in words}
