"""Decks, and the cards that a deck list names."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from sampan.cards.decks.headings import is_heading
from sampan.cards.decks.list_parser import TypedLine, typed_line, typed_lines
from sampan.cards.game_spec import CardDefinition, DeckLine
from sampan.cards.language.tokens import plain
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.problems import Problem
from sampan.cards.sheets.columns import nearest
from sampan.engine.ui.view_types import OptionValue
from sampan.i18n.text import Language, Text, clipped, localized

MOST_LINES = 1000
LONGEST_LIST = 100_000
_MOST_HINTS = 30
_KOREAN_HEADINGS = {"Leader": "리더", "Nexus": "넥서스", "Stratagem": "책략"}
_LINK = re.compile(r"(?:https?://|www\.|(?=playgwent\.com))(?:www\.)?(?P<site>[\w.-]+)", re.IGNORECASE)


@dataclass(frozen=True)
class DeckList:
    """The cards that a seat brings. `Deck` is its public face."""

    # The id of the game whose cards these are.
    cards_id: str
    # Copies by card id, sorted.
    counts: tuple[tuple[str, int], ...]
    text: str = field(compare=False)

    def __str__(self) -> str:
        return self.text


def deck_of(pool: CardPool, lines: Iterable[DeckLine]) -> DeckList:
    lines = list(lines)
    return DeckList(
        pool.spec.cards_id, tuple(sorted((line.card.id, line.count) for line in lines)), deck_list(pool, lines, "en")
    )


def lines_of(cards: Iterable[CardDefinition]) -> list[DeckLine]:
    return [DeckLine(card, count) for card, count in Counter(cards).items()]


def deck_list(pool: CardPool, lines: Iterable[DeckLine], language: Language) -> str:
    heads, rest = [], []
    for line in sorted(lines, key=lambda line: (not pool.spec.heading(line.card), line.card.id)):
        name = pool.name_for(line.card, language)
        if heading := pool.spec.heading(line.card) or pool.spec.side_heading(line.card):
            heads += [f"{heading if language == 'en' else _KOREAN_HEADINGS[heading]}: {name}"] * line.count
        else:
            rest.append(_counted_line(pool, name, line.count))
    return "\n".join(heads + rest)


def read_list(pool: CardPool, text: str, options: Mapping[str, OptionValue]) -> tuple[list[DeckLine], list[Problem]]:
    """The cards of a deck list, and all its problems: unknown names first, then broken rules."""
    lines, problems = read_lines(pool, text)
    if _is_too_long(text) or (not lines and _LINK.search(text)):
        return lines, problems
    return lines, [*problems, *pool.spec.deck_problems(lines, options)]


def _is_too_long(text: str) -> bool:
    return len(text) > LONGEST_LIST or len(text.splitlines()) > MOST_LINES


def read_lines(pool: CardPool, text: str) -> tuple[list[DeckLine], list[Problem]]:
    """The cards of a deck list, legal or not, and the lines that name none."""
    rule = pool.spec.deck_rule
    if _is_too_long(text):
        en = "A deck list has at most {lines} lines and {size} characters."
        ko = "덱 목록은 {lines}줄, {size}자까지입니다."
        return [], [Problem(localized(en, ko, lines=f"{MOST_LINES:,}", size=f"{LONGEST_LIST:,}"), rule=rule)]
    found: dict[str, DeckLine] = {}
    problems: list[Problem] = []
    links: list[Problem] = []
    for number, typed in typed_lines(text):
        line = _without_comment(pool, typed)
        meanings = _meanings(pool, line)
        if len(meanings) == 1:
            card, count = meanings[0]
            if count and card.id not in pool.cards:
                problems.append(Problem(set_aside_text(card), line=number, rule=rule))
            elif count:
                found[card.id] = DeckLine(card, count + (found[card.id].count if card.id in found else 0), number)
        elif meanings:
            problems.append(Problem(_ambiguous(line, meanings), line=number, rule=rule))
        elif link := _LINK.search(line.text):
            links.append(Problem(_not_opened(link["site"])))
        elif not line.is_optional and not is_heading(pool, line.text):
            fault = line.fault or _unknown(pool, line.likeliest_name, len(problems) < _MOST_HINTS)
            problems.append(Problem(fault, line=number, rule=rule))
    # Beside the cards, a link only says where they come from.
    return list(found.values()), problems if found else [*links[:1], *problems]


def _without_comment(pool: CardPool, line: TypedLine) -> TypedLine:
    """The longest part of a line that names a card, since a name may have # or // in it."""
    if _meanings(pool, line):
        return line
    cuts = [cut for cut in line.uncommented if not _splits_a_name(pool, cut)]
    named = next((cut for cut in cuts if _meanings(pool, cut)), None)
    return line if line.is_optional or not cuts else named or cuts[-1]


def _splits_a_name(pool: CardPool, cut: TypedLine) -> bool:
    """Whether a comment cut off here is part of a name: beside a card “Agent #Blue”, “Agent #Bleu” is a typo."""
    start = plain(f"{cut.likeliest_name} {cut.comment_start[:-1]}").casefold()
    is_spaced = cut.comment_start[-1].isspace()
    names = (name.casefold() for name in pool.names if "#" in name or "//" in name)
    return any(name.startswith(start) and name.startswith(f"{start} ") == is_spaced for name in names)


def _meanings(pool: CardPool, line: TypedLine) -> list[tuple[CardDefinition, int]]:
    for readings in line.readings:
        if meanings := {(card, count): None for name, count in readings if (card := pool.find_listed(name))}:
            return list(meanings)
    return []


def _counted_line(pool: CardPool, name: str, count: int) -> str:
    """A deck list's line, with “2x” where “2” is ambiguous: “2 Fists” may be a name, and “2 X Ray” two of Ray."""
    line = f"{count} {name}"
    return f"{count}x {name}" if len(_meanings(pool, typed_line(line))) > 1 else line


def _ambiguous(line: TypedLine, meanings: list[tuple[CardDefinition, int]]) -> Text:
    one, other = (localized("{n}x {card}", "{n}x {card}", n=count, card=card.name) for card, count in meanings[:2])
    en = "“{line}” can be read in two ways. Write “{one}” or “{other}”."
    ko = "“{line}”은/는 두 가지로 읽힙니다. “{one}” 또는 “{other}”(으)로 적어 주세요."
    return localized(en, ko, line=clipped(line.text), one=one, other=other)


def set_aside_text(card: CardDefinition) -> Text:
    en = "{card} was set aside, since Sampan cannot play its text. Choose another card."
    return localized(
        en, "{card}은/는 삼판이 능력을 처리하지 못해 빼 둔 카드입니다. 다른 카드를 고르세요.", card=card.name
    )


def _not_opened(site: str) -> Text:
    en = (
        "Sampan does not open links. Open the deck on {site}, and copy or type its list here: "
        "the leader and each card on a line of its own, such as “2x Name”."
    )
    ko = (
        "삼판은 링크를 열지 않습니다. {site}에서 덱을 열고 목록을 여기에 복사하거나 적어 주세요. "
        "리더와 카드를 “2x 이름”처럼 한 줄에 하나씩 적으면 됩니다."
    )
    return localized(en, ko, site=clipped(site))


def _unknown(pool: CardPool, name: str, with_hint: bool) -> Text:
    en, ko = "No card is named “{name}”.", "“{name}” 카드는 없습니다."
    if near := ", ".join(nearest(name, pool.names)) if with_hint else "":
        en, ko = f"{en} The nearest: {{near}}.", f"{ko} 비슷한 이름: {{near}}."
    return localized(en, ko, name=clipped(name), near=near)
