"""From a sheet's row to a card's values, with its text still unread."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sampan.cards.game_spec import CardDefinition, GameSpec
from sampan.cards.language.tokens import plain, without_accents
from sampan.cards.problems import Problem
from sampan.cards.sheets.columns import LONGEST_NAME, NAME, Column
from sampan.cards.sheets.rows import Row
from sampan.engine.api.errors import Error
from sampan.i18n.text import LANGUAGES, Text, bilingual, localized

_MOST_TAGS = 20
# One name a line.
FORMER_NAMES = Column("former_names", "옛 이름", "note", required=False)
OTHER_NAMES = Column("other_names", "다른 언어의 이름", "note", required=False)


@dataclass(eq=False)
class CardWithAliases(CardDefinition):
    """A card with further names, which no page or record shows."""

    # Deck lists and card text may still use these.
    former_names: tuple[str, ...] = ()
    # In other languages, for deck lists and searches.
    other_names: tuple[str, ...] = ()


def former_names(card: CardDefinition) -> tuple[str, ...]:
    return card.former_names if isinstance(card, CardWithAliases) else ()


def other_names(card: CardDefinition) -> tuple[str, ...]:
    return card.other_names if isinstance(card, CardWithAliases) else ()


def sheet_columns(spec: GameSpec) -> list[Column]:
    return [*spec.columns, FORMER_NAMES, OTHER_NAMES]


def slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", without_accents(plain(name)).lower().replace("'", "")).strip("-")


def id_of(cell: str, name: Text) -> str:
    return re.sub(r"[\s#]+", "-", cell) or slug(name["en"])


def names_in(cells: Mapping[str, str], column: Column = NAME) -> Text:
    either = cells.get(column.name, "")
    en, ko = (" ".join((cells.get(f"{column.name}_{language}") or either).split()) for language in LANGUAGES)
    return bilingual(en or ko, ko or en)


def definition_of(row: Row, spec: GameSpec, longest_text: int, problems: list[Problem]) -> CardDefinition | None:
    values: dict[str, Any] = {}
    faults = []
    for column in sheet_columns(spec):
        try:
            values[column.name] = _value(column, row.cells, longest_text)
        except Error as error:
            faults.append(Problem(error.text, row.file, row.number, column.name, heading=row.headings.get(column.name)))
    if faults:
        problems += faults
        return None
    name = values.pop("name")
    former, other = (tuple(values.pop(column.name).splitlines()) for column in (FORMER_NAMES, OTHER_NAMES))
    card = CardDefinition(id_of(values.pop("id"), name), name, values, row.file, row.number)
    if former or other:
        card = CardWithAliases(**vars(card), former_names=former, other_names=other)
    card.headings = row.headings
    if not name["en"]:
        faults.append(card.problem("name", localized("The card has no name.", "카드에 이름이 없습니다.")))
    elif not card.id:
        en, ko = "A name with no letter or digit needs an id.", "글자나 숫자가 없는 이름에는 id가 필요합니다."
        faults.append(card.problem("name", localized(en, ko)))
    faults += spec.card_problems(card)
    problems += faults
    return None if faults else card


def _within(cell: str, longest: int) -> str:
    if len(cell) > longest:
        en, ko = "This has {size} characters; the limit is {most}.", "{size}자입니다. {most}자까지 쓸 수 있습니다."
        raise Error(localized(en, ko, size=f"{len(cell):,}", most=f"{longest:,}"))
    return cell


def _short(cell: str) -> str:
    return _within(" ".join(cell.split()), LONGEST_NAME)


def _value(column: Column, cells: dict[str, str], longest_text: int) -> Any:
    cell = cells.get(column.name, "")
    match column.kind:
        case "name":
            names = names_in(cells, column)
            return bilingual(_short(names["en"]), _short(names["ko"]))
        case "number":
            return column.number(cell)
        case "word":
            return column.word(cell)
        case "tags":
            tags = [_short(tag) for tag in re.split(r"[,;/|\n、]", cell) if re.search(r"\w", tag)]
            if len(tags) > _MOST_TAGS:
                raise Error(localized("A card has at most {most} tags.", "태그는 {most}개까지입니다.", most=_MOST_TAGS))
            return tags
    return _short(cell) if column.name == "id" else _within(cell, longest_text)
