"""Decks, and deck lists as people paste them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from sampan.cards.columns import nearest
from sampan.cards.edition import DeckLine, Design
from sampan.cards.pool import Pool
from sampan.cards.problems import Problem
from sampan.cards.tokens import plain
from sampan.engine.shapes import Language, OptionValue
from sampan.engine.words import clipped, say

MOST_LINES = 1000
LONGEST_LIST = 100_000
_LONGEST_LINE = 300
_MOST_HINTS = 30
_HEADING = re.compile(r"^(?:[-*•] )?(?:(?:leader|nexus|리더|넥서스) ?: ?)?", re.IGNORECASE)
# A chat's code fence, whose backticks have become quotes by then.
_FENCE = re.compile(r"'''\w*")
_COUNTED = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<count>\d{1,6}) ?(?:[x×*]|장) ?(?P<name>.+)",
        r"(?P<count>\d{1,6})(?:\.0{1,2})?[ ,;]+(?P<name>.+)",
        r"[x×](?P<count>\d{1,6}) (?P<name>.+)",
        r"(?P<name>.+?) ?[x×*] ?(?P<count>\d{1,6})",
        r"(?P<name>.+?) ?\([x×]?(?P<count>\d{1,6})장?\)",
        r"(?P<name>.+?) ?(?P<count>\d{1,6}) ?장",
        r"(?P<name>.+?)[ ,;]+(?P<count>\d{1,6})(?:\.0{1,2})?",
    )
)
_KOREAN_HEADINGS = {"Leader": "리더", "Nexus": "넥서스"}


@dataclass(frozen=True, repr=False)
class Deck:
    """The cards that a seat brings. `str(deck)` is its list, which `Game.parse_deck` reads back."""

    _game: str
    _counts: tuple[tuple[str, int], ...]
    _list: str = field(compare=False)

    def __str__(self) -> str:
        return self._list

    def __repr__(self) -> str:
        return f"<Deck for {self._game}, {sum(count for _, count in self._counts)} cards>"


def deck_of(pool: Pool, lines: Iterable[DeckLine]) -> Deck:
    lines = list(lines)
    return Deck(
        pool.edition.cards_id, tuple(sorted((line.card.id, line.count) for line in lines)), deck_list(pool, lines, "en")
    )


def lines_of(cards: Iterable[Design]) -> list[DeckLine]:
    return [DeckLine(card, count) for card, count in Counter(cards).items()]


def deck_list(pool: Pool, lines: Iterable[DeckLine], language: Language) -> str:
    heads, rest = [], []
    for line in sorted(lines, key=lambda line: line.card.id):
        name = pool.name_for(line.card, language)
        if heading := pool.edition.heading(line.card):
            heads += [f"{heading if language == 'en' else _KOREAN_HEADINGS[heading]}: {name}"] * line.count
        else:
            rest.append(f"{line.count} {name}")
    return "\n".join(heads + rest)


def read_list(pool: Pool, text: str, options: Mapping[str, OptionValue]) -> tuple[list[DeckLine], list[Problem]]:
    """The cards of a deck list, and all its problems: unknown names first, then broken rules."""
    lines, problems = read_lines(pool, text)
    return lines, problems if _is_too_long(text) else [*problems, *pool.edition.deck_problems(lines, options)]


def _is_too_long(text: str) -> bool:
    return len(text) > LONGEST_LIST or len(text.splitlines()) > MOST_LINES


def read_lines(pool: Pool, text: str) -> tuple[list[DeckLine], list[Problem]]:
    """The cards of a deck list, legal or not, and the lines that name none."""
    rule = pool.edition.deck_rule
    if _is_too_long(text):
        en = "A deck list has at most {lines} lines and {size} characters."
        ko = "덱 목록은 {lines}줄, {size}자까지입니다."
        return [], [Problem(say(en, ko, lines=f"{MOST_LINES:,}", size=f"{LONGEST_LIST:,}"), rule=rule)]
    found: dict[str, DeckLine] = {}
    problems: list[Problem] = []
    for number, typed in enumerate(map(plain, text.splitlines()), 1):
        if not typed.strip(",;") or typed.startswith(("#", "//")) or _FENCE.fullmatch(typed):
            continue
        readings = list(_readings(typed[:_LONGEST_LINE]))
        known = next(((card, count) for name, count in readings if (card := pool.find(name))), None)
        if known is None:
            name = next((name for name, _ in readings[2:]), readings[1][0])
            problems.append(replace(_unknown(pool, name, len(problems) < _MOST_HINTS), line=number, rule=rule))
        elif known[1]:
            card, count = known
            found[card.id] = DeckLine(card, count + (found[card.id].count if card.id in found else 0), number)
    return list(found.values()), problems


def _readings(typed: str) -> Iterator[tuple[str, int]]:
    """Each way to take a line as a name and a count. The whole line comes first, since a name may hold digits."""
    yield typed, 1
    bare = _HEADING.sub(
        "", typed.strip(",;").removeprefix('"').removesuffix('"') if typed[0] == '"' else typed.strip(",;")
    )
    yield bare, 1
    # A spreadsheet may have quoted each cell, as it must a name with a comma.
    rows = (next(csv.reader([typed], delimiter=mark)) for mark in (",;" if '"' in typed else ""))
    for line in (bare, *(_HEADING.sub("", " ".join(cells).strip()) for cells in rows)):
        for pattern in _COUNTED:
            if found := pattern.fullmatch(line):
                yield found["name"], int(found["count"])


def _unknown(pool: Pool, name: str, with_hint: bool) -> Problem:
    names = {name: None for card in pool.cards.values() for name in (card.name["en"], card.name["ko"])}
    near = ", ".join(nearest(name, list(names))) if with_hint else ""
    en, ko = "No card is named “{name}”.", "“{name}” 카드는 없습니다."
    if near:
        en, ko = f"{en} The nearest: {{near}}.", f"{ko} 비슷한 이름: {{near}}."
    return Problem(say(en, ko, name=clipped(name), near=near))
