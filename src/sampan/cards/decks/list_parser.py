"""Deck lists as people paste or save them: each line's possible readings, before any card is looked up."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sampan.cards.language.tokens import plain
from sampan.cards.sheets.columns import NAME, Column, header_key
from sampan.cards.sheets.csv_reader import SEPARATOR_LINE, SEPARATORS, rows_of
from sampan.cards.sheets.files import decoded, read_bytes, unreadable
from sampan.cards.sheets.grids import SPREADSHEET_ERROR
from sampan.cards.sheets.workbooks import is_workbook, worksheets
from sampan.engine.api.errors import Error
from sampan.i18n.text import Text, clipped, localized

_MOST_BYTES = 1_000_000
_LONGEST_LINE = 300
_PREFIX = re.compile(r"^(?:[-*•] )?(?:(?:leader|nexus|stratagem|리더|넥서스|책략) ?[:,;] ?)?", re.IGNORECASE)
# A chat's code fence, whose backticks have become quotes by then, or a line between sections.
_DECORATION = re.compile(r"'''\w*|[-=_*]{3,}")
# Not “#7”, which is more likely a part of a name.
_COMMENT = re.compile(r"(?<=[\s,;])(?:[#＃](?!\d)|//)")
_MOST_COMMENT_MARKS = 3
# Published ids side by side, as deck sites' data has them. No count is so long.
_IDS = re.compile(r'[\[{(]? ?"?\d{5,9}"?(?:[,; ]+"?\d{5,9}"?)+[,;]? ?[\]})]?')
_COUNT = Column("count", "copies|quantity|qty|amount|장수|수량|매수|개수", "number")
_NAME_HEADERS, _COUNT_HEADERS = NAME.headers(), _COUNT.headers()


def _patterns(*patterns: str) -> list[re.Pattern[str]]:
    return [
        re.compile(each.replace("N", r"(?P<count>\d{1,6})").replace("…", "(?P<name>.+?)"), re.I) for each in patterns
    ]


_USUAL = _patterns(
    r"N(?:[x×*] ?| [x×*] | ?장 )…", r"N(?:\.0{1,2})?[ ,;]+…", r"… [x×*] ?N", r"… ?\([x×]?N장?\)", r"… ?N ?장"
)
# Tried only if no usual form names a card, since “Mark 2” and “2 Xenon” would fit them too.
_LOOSE = _patterns(
    r"N ?(?:[x×*]|장) ?…", r"[x×]N …", r"…[x×*] ?N", r"…[ ,;]+N(?:\.0{1,2})?", r"N[.,]0{1,2}[ ,;]+…", r"…[ ;]+N,0{1,2}"
)

Reading = tuple[str, int]


@dataclass(frozen=True)
class TypedLine:
    text: str
    # Names with counts. A later group is tried only if no earlier one names a card.
    readings: Sequence[Sequence[Reading]]
    likeliest_name: str = ""
    # It is skipped unless a card has this name.
    is_optional: bool = False
    fault: Text | None = None
    # The line up to each mark that may start a comment, longest first.
    uncommented: Sequence["TypedLine"] = ()
    # On one of those: the mark that it was cut at, and the next character.
    comment_start: str = ""


class _Header(NamedTuple):
    separator: str
    name: int
    copies: int


def read_list_file(path: Path) -> str:
    """The text of a deck list file. A workbook gives the text that copying its cells would."""
    data = read_bytes(path, _MOST_BYTES)
    if not is_workbook(data):
        return decoded(data, path)
    sheets = [sheet for sheet in worksheets(data, path) if any(sheet.grid)]
    if len(sheets) > 1:
        en, ko = "A deck list has one worksheet, and this has {n}.", "덱 목록은 시트가 하나여야 하는데 {n}개입니다."
        raise unreadable(path, en, ko, n=len(sheets))
    text = io.StringIO()
    for sheet in sheets:
        for number, row in enumerate(sheet.grid):
            # Whatever a spreadsheet's language calls an error, it must not pass for a comment.
            cells = [
                "#N/A" if sheet.kinds.get((number, at)) == "error" and not SPREADSHEET_ERROR.match(cell) else cell
                for at, cell in enumerate(row)
            ]
            csv.writer(text, delimiter="\t").writerow([" ".join(cell.split()) for cell in cells])
    return text.getvalue()


def typed_lines(text: str) -> Iterator[tuple[int, TypedLine]]:
    """Each line that may name a card, with its number."""
    header = None
    for number, raw in enumerate(text.splitlines(), 1):
        typed = plain(raw)
        if not typed.strip(',; "') or _DECORATION.fullmatch(typed) or (number == 1 and SEPARATOR_LINE.match(typed)):
            continue
        if typed.startswith(("#", "//")) and not SPREADSHEET_ERROR.match(typed):
            # “#1 Fan” may be a card, but “# 1 Fan” is a line that was turned off.
            if re.match(r"(#|//)[^\s#/]", typed):
                yield number, replace(_line(raw, header), is_optional=True)
        elif found := _header(raw):
            header = found
        elif _IDS.fullmatch(typed):
            yield from ((number, typed_line(card_id)) for card_id in re.findall(r"\d+", typed))
        else:
            yield number, _line(raw, header)


def _line(raw: str, header: _Header | None) -> TypedLine:
    def read(part: str) -> TypedLine:
        return (header and _row(part, header)) or typed_line(part)

    marks = list(islice(_COMMENT.finditer(raw), _MOST_COMMENT_MARKS))
    cuts = [
        replace(read(raw[: mark.start()]), comment_start=raw[mark.start() : mark.end() + 1])
        for mark in reversed(marks)
        if plain(raw[: mark.start()]).strip(',; "') and not SPREADSHEET_ERROR.match(raw, mark.start())
    ]
    return replace(read(raw), uncommented=cuts)


def _header(raw: str) -> _Header | None:
    for separator in (each for each in SEPARATORS if each in raw):
        keys = [header_key(cell) for cell in next(rows_of(raw[:_LONGEST_LINE], separator))]
        names, counts = ([at for at, key in enumerate(keys) if key in each] for each in (_NAME_HEADERS, _COUNT_HEADERS))
        if names and len(counts) == 1:
            return _Header(separator, names[0], counts[0])
    return None


def _row(raw: str, header: _Header) -> TypedLine | None:
    cells = [plain(cell) for cell in next(rows_of(raw, header.separator))]
    if len(cells) <= max(header.name, header.copies):
        return None
    name, copies = cells[header.name], cells[header.copies]
    if not name:
        return TypedLine(raw, (), fault=localized("The card has no name.", "카드에 이름이 없습니다."))
    try:
        count = _COUNT.number(re.sub("^[x×]|[x×장]$", "", copies))
    except Error as error:
        return TypedLine(raw, (), fault=error.text)
    if count is None:
        en, ko = "“{name}” has no count.", "“{name}”의 장수가 비어 있습니다."
        return TypedLine(raw, (), fault=localized(en, ko, name=clipped(name)))
    return TypedLine(raw, [[(name, count)], [(_PREFIX.sub("", name), count)]], name)


def typed_line(text: str) -> TypedLine:
    typed = plain(text)[:_LONGEST_LINE]
    unquoted = typed.strip(",;").removeprefix('"').removesuffix('"') if typed[:1] == '"' else typed.strip(",;")
    bare = _PREFIX.sub("", unquoted)
    # A spreadsheet may have quoted each cell, as it must a name with a comma.
    rows = (next(rows_of(typed, mark)) for mark in (",; " if '"' in typed else ""))
    lines = dict.fromkeys([bare, unquoted, *(_PREFIX.sub("", " ".join(cells).strip()) for cells in rows)])
    usual, loose = (
        [(found["name"], int(found["count"])) for line in lines for each in patterns if (found := each.fullmatch(line))]
        for patterns in (_USUAL, _LOOSE)
    )
    whole = [(typed, 1), (bare, 1)]
    # There is one leader, so “Leader: 2 Fists” is no count.
    groups = [whole, usual, loose] if bare != unquoted else [whole + usual, loose]
    name = next((name for name, _ in usual + loose), bare)
    return TypedLine(typed, groups, name, is_optional=not bare or header_key(bare) in _NAME_HEADERS)
