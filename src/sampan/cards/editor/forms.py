"""What each type of card takes. The game's spec is asked about sample rows, so no rule is written twice."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import median_low
from typing import NamedTuple

from sampan.cards.game_spec import CardDefinition, GameSpec
from sampan.cards.language.phrase_table import Word
from sampan.cards.language.tokens import tidy
from sampan.cards.packs.card_definition import definition_of, sheet_columns
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.problems import Problem
from sampan.cards.sheets.columns import LONGEST_TEXT, Column
from sampan.cards.sheets.rows import Row
from sampan.i18n.text import bilingual

TYPE = "type"
UNNAMED = bilingual("New card", "새 카드")

Cells = Mapping[str, str]


class Kind(NamedTuple):
    # The numbers and words of a new card. A number that it lacks does not apply.
    blank: dict[str, str]
    # For each word column, the cells that it may have.
    choices: dict[str, list[str]]


def read_row(cells: Cells, spec: GameSpec) -> tuple[CardDefinition | None, list[Problem]]:
    problems: list[Problem] = []
    row = Row("", 0, {column: tidy(cell) for column, cell in cells.items()})
    return definition_of(row, spec, LONGEST_TEXT, problems), problems


def words_of(column: Column, spec: GameSpec) -> Sequence[Word]:
    return column.words or spec.note_words.get(column.name, ())


def _cells_of(column: Column, spec: GameSpec) -> list[str]:
    return [word.spelled("en") for word in words_of(column, spec)]


class Form:
    """The cells and choices that each type of one game's cards takes. `pool` has its built-in cards."""

    def __init__(self, pool: CardPool) -> None:
        self._pool, self._spec = pool, pool.spec
        self._columns = {column.name: column for column in sheet_columns(pool.spec)}
        types = _cells_of(self._columns[TYPE], pool.spec) if TYPE in self._columns else [""]
        self.kinds = {each: self._kind(each) for each in types}
        self._usual = self.kinds[types[0]]

    def takes_several(self, column: Column) -> bool:
        """Whether a cell of this column may list several words."""
        listed = ", ".join(_cells_of(column, self._spec)[:2])
        # Some cells are not looked at on every card, and would take anything.
        refused = [column.name in self._faults(self._usual.blank | {column.name: cell}) for cell in (listed, "x")]
        return bool(listed) and refused == [False, True]

    def drawable(self, cells: Cells) -> CardDefinition:
        """A card that can be drawn from these cells: each faulty cell is replaced by that of a new card."""
        mended = dict(cells)
        for _ in self._columns:
            card, problems = read_row(mended, self._spec)
            if card:
                return card
            kind = self._usual if any(each.column == TYPE for each in problems) else self._kind_of(mended)
            for column in (problem.column or "" for problem in problems):
                mended |= {column: kind.blank.get(column, "")} | self._placeholder_names(column)
        return self.drawable(self._usual.blank)

    def _kind_of(self, cells: Cells) -> Kind:
        if TYPE not in self._columns:
            return self._usual
        column = self._columns[TYPE]
        return self.kinds[column.shown(column.word(tidy(cells[TYPE])), "en")]

    def _placeholder_names(self, column: str) -> dict[str, str]:
        is_name = self._columns[column].kind == "name"
        return {f"{column}_{language}": str(name) for language, name in UNNAMED.items() if is_name}

    def _faults(self, cells: Cells) -> set[str | None]:
        names = {twin: name for column in self._columns for twin, name in self._placeholder_names(column).items()}
        return {problem.column for problem in read_row({**cells, **names}, self._spec)[1]}

    def _kind(self, type_: str) -> Kind:
        untried = {name: self._trials(column, type_) for name, column in self._columns.items()}
        blank = {name: next(trials, "") for name, trials in untried.items()}
        while faults := self._faults(blank):
            first = next(name for name in untried if name in faults)
            blank[first] = next(untried[first])
        choices = {
            name: [cell for cell in _cells_of(column, self._spec) if name not in self._faults(blank | {name: cell})]
            for name, column in self._columns.items()
            if column.kind == "word" and name != TYPE
        }
        return Kind({name: cell for name, cell in blank.items() if cell}, choices)

    def _trials(self, column: Column, type_: str) -> Iterator[str]:
        """The cells that a new card might have, likeliest first."""
        if column.kind == "word":
            yield from [type_] if column.name == TYPE else _cells_of(column, self._spec)
        elif column.kind == "number":
            same_type = [card for card in self._pool.cards.values() if card.values.get(TYPE, "") == type_]
            numbers = [card[column.name] for card in same_type if card[column.name] is not None]
            yield from [str(median_low(numbers))] if numbers else []
            yield from ("", "1")
