"""Faults in a pack or a deck list, each with its place. They are gathered, and reported together."""

from collections.abc import Sequence
from dataclasses import dataclass

from sampan.engine.api.errors import Error
from sampan.i18n.text import Text, joined, localized

_MOST_SHOWN = 30


@dataclass(frozen=True)
class Problem:
    text: Text
    file: str = ""
    row: int | None = None
    column: str | None = None
    line: int | None = None
    rule: str | None = None
    # What the sheet calls the column, where that is not its English name.
    heading: str | None = None

    def located(self) -> Text:
        places = [localized("{file}", "{file}", file=self.file)] if self.file else []
        if self.row is not None:
            places.append(localized("row {row}", "{row}행", row=self.row))
        if self.column is not None:
            places.append(localized("column {column}", "{column} 열", column=self.heading or self.column))
        if self.line is not None:
            places.append(localized("line {line}", "{line}번째 줄", line=self.line))
        text = joined([joined(places, ", "), self.text], ": ") if places else self.text
        return localized("{text} ({rule})", "{text} ({rule})", text=text, rule=self.rule) if self.rule else text


class Invalid(Error):
    """A pack or a deck list that was read, and is wrong. `problems` has every fault."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        lines = [problem.located() for problem in problems[:_MOST_SHOWN]]
        if len(problems) > _MOST_SHOWN:
            lines.append(localized("…and {more} more.", "…외 {more}건.", more=len(problems) - _MOST_SHOWN))
        super().__init__(joined(lines, "\n"), next((problem.rule for problem in problems if problem.rule), None))
        self.problems = list(problems)
        self.args = (self.problems,)

    def __str__(self) -> str:
        return self.text["en"]
