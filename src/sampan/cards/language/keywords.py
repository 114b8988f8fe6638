"""Keywords that stand for card text: reading a pack's rows, and putting each keyword's meaning beside it."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from sampan.cards.language.phrase_table import KEYWORD_KINDS, KeywordRow
from sampan.cards.language.tokens import folded, plain
from sampan.cards.language.tree import Tree, tree_of
from sampan.effects.keywords import NoAbility
from sampan.engine.api.errors import Error
from sampan.i18n.text import Filling, bilingual, clipped, localized

MOST_KEYWORDS = 200
LONGEST_MEANING = 400
# A text may grow to so many phrases, through keywords that stand for others so many deep.
MOST_PHRASES = 600
DEEPEST = 3
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '-]){0,29}")
# A keyword's number, which may say what it is when left out.
_NUMBER = re.compile(r"\{n(?:=(\d))?\}")
_LIKE = 'en = "Name", ko = "이름", ability = "Card text."'


class BadKeyword(Error):
    """A keyword that cannot be defined, or used, as written."""


def _bad(en: str, ko: str, /, **fillings: Filling) -> BadKeyword:
    return BadKeyword(localized(en, ko, **fillings))


def keyword_rows(entries: Any) -> list[KeywordRow]:
    """The rows in the untrusted `keywords` of a pack.toml."""
    if not isinstance(entries, list) or len(entries) > MOST_KEYWORDS:
        en, ko = "[[keywords]] is a list of up to {most} keywords.", "[[keywords]]는 키워드 {most}개 이하의 목록입니다."
        raise _bad(en, ko, most=MOST_KEYWORDS)
    rows = [_row(entry) for entry in entries]
    names = [name for row in rows for name in {folded(row.en), folded(row.ko)}]
    if twice := next((row for row in rows if max(names.count(folded(name)) for name in row[:2]) > 1), None):
        raise _bad("Two keywords are called “{name}”.", "“{name}” 키워드가 둘입니다.", name=bilingual(*twice[:2]))
    return rows


def is_keyword(value: str) -> bool:
    """Whether a stored program may have this as a keyword: its English name, a bar and its Korean name."""
    return value.count("|") == 1 and all(map(_NAME.fullmatch, value.split("|")))


def _row(entry: Any) -> KeywordRow:
    fields = entry if isinstance(entry, dict) and all(isinstance(value, str) for value in entry.values()) else {}
    kinds = [kind for kind in KEYWORD_KINDS if kind in fields]
    if len(kinds) > 1 or not fields.keys() <= {"en", "ko", *kinds} or not fields.keys() & {"en", "ko"}:
        en = "Each of [[keywords]] must look like {like}, with one of ability, condition and trigger."
        ko = "[[keywords]]의 각 항목은 {like} 모양이어야 하며, ability, condition, trigger 중 하나를 씁니다."
        raise _bad(en, ko, like=_LIKE)
    names = [plain(fields.get(one) or fields.get(other, "")) for one, other in (("en", "ko"), ("ko", "en"))]
    for name in names:
        if not _NAME.fullmatch(name):
            en, ko = (
                "“{name}”: a keyword's name is up to 30 letters.",
                "“{name}”: 키워드 이름은 30자 이하의 글자입니다.",
            )
            raise _bad(en, ko, name=clipped(name))
    kind = kinds[0] if kinds else "ability"
    if len(fields.get(kind, "")) > LONGEST_MEANING:
        en, ko = "“{name}” stands for over {most} characters.", "“{name}”의 뜻이 {most}자를 넘습니다."
        raise _bad(en, ko, name=bilingual(*names), most=LONGEST_MEANING)
    return KeywordRow(names[0], names[1], kind, fields.get(kind, ""))


class Keywords:
    """`parse` gives the one tree of a text in a category, or None for no ability."""

    def __init__(self, rows: Sequence[KeywordRow], parse: Callable[[str, str], Tree | None]) -> None:
        self.rows = {str(row.word.value): row for row in rows}
        self._parse = parse
        self._meanings: dict[tuple[KeywordRow, int], Tree] = {}

    def explained(self, tree: Tree) -> Tree:
        """The tree with each keyword's meaning in its hidden slot."""
        if not any(inner.phrase.hidden_slots for inner in tree.walk()):
            return tree
        return self._explained(tree, 0, iter(range(MOST_PHRASES)))

    def meaning(self, row: KeywordRow, n: int) -> Tree:
        if (row, n) not in self._meanings:
            try:
                tree = self._parse(_NUMBER.sub(lambda found: str(n or found[1]), row.means), KEYWORD_KINDS[row.kind])
            except Error as error:
                en, ko = "In the keyword “{name}”: {why}", "“{name}” 키워드에서: {why}"
                raise _bad(en, ko, name=bilingual(*row[:2]), why=error.text) from None
            if tree is None and row.kind != "ability":
                raise _bad(
                    "The keyword “{name}” stands for nothing.",
                    "“{name}” 키워드에 뜻이 없습니다.",
                    name=bilingual(*row[:2]),
                )
            self._meanings[row, n] = tree or tree_of(NoAbility, {})
        return self._meanings[row, n]

    def _explained(self, tree: Tree, depth: int, room: Iterator[int]) -> Tree:
        if depth > DEEPEST or (depth and next(room, None) is None):
            en = "Its keywords stand for too much text, or for each other. They nest at most {most} deep."
            raise _bad(
                en,
                "키워드의 뜻이 너무 길거나 서로를 가리킵니다. 키워드는 {most}단계까지 겹칠 수 있습니다.",
                most=DEEPEST,
            )
        parts = {
            slot: self._explained(part, depth, room) if isinstance(part, Tree) else part for slot, part in tree.parts
        }
        for slot in tree.phrase.hidden_slots:
            row, n = self.rows[str(parts["keyword"])], parts["n"]
            assert isinstance(n, int)
            if bool(n) != ("{n}" in row.means) and "{n=" not in row.means:
                en, ko = (
                    ("“{name}” takes no number.", "“{name}”에는 수를 붙이지 않습니다.")
                    if n
                    else ("“{name}” needs a number from 1.", "“{name}”에는 1 이상의 수가 필요합니다.")
                )
                raise _bad(en, ko, name=bilingual(*row[:2]))
            parts[slot] = self._explained(self.meaning(row, n), depth + 1, room)
        return tree_of(tree.phrase, parts)
