"""Which card of an uploaded sheet is which card of the pack, so that a renamed one keeps its id."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import count

from sampan.cards.language.tokens import folded, tidy
from sampan.cards.packs.card_definition import FORMER_NAMES, id_of, names_in
from sampan.server.packs.content import Row

_IDENTITY = {"id", "name", "name_en", "name_ko", FORMER_NAMES.name}


def with_identities(rows: Sequence[Row], old_rows: Sequence[Row]) -> list[Row]:
    """The rows, with `id` and `former_names` filled in for each card that `old_rows` has under another name."""
    unmatched = {index: row for index, row in enumerate(rows) if _names(row)}
    old = {index: row for index, row in enumerate(old_rows) if _names(row)}
    matched = list(rows)
    for keys in (_written_id, _name_keys, _any_id, _other_cells):
        for index, old_index in _pairs(unmatched, old, keys):
            matched[index] = _carried(unmatched.pop(index), old.pop(old_index))
    taken = {_id(row) for row in matched if "id" in row and _names(row)}
    # A new card may have the name that gave a renamed one its id.
    for index, row in unmatched.items():
        if "id" not in row and _id(row) in taken:
            numbered = (f"{_id(row)}-{number}" for number in count(2))
            matched[index] = row | {"id": next(each for each in numbered if each not in taken)}
    return matched


def _pairs(
    new: dict[int, Row], old: dict[int, Row], keys: Callable[[Row], Iterable[Hashable]]
) -> list[tuple[int, int]]:
    """The rows that share a key which no third row has."""
    sharing: dict[Hashable, tuple[set[int], set[int]]] = defaultdict(lambda: (set(), set()))
    for side, rows in enumerate((new, old)):
        for index, row in rows.items():
            for key in keys(row):
                sharing[key][side].add(index)
    by_old = {min(olds): min(news) for news, olds in sharing.values() if len(news) == len(olds) == 1}
    return list({index: old_index for old_index, index in by_old.items()}.items())


def _names(row: Row) -> list[str]:
    names = names_in({column: tidy(row[column]) for column in _IDENTITY & row.keys()})
    return [name for name in dict.fromkeys((names["en"], names["ko"])) if name]


def _id(row: Row) -> str:
    name = _names(row)[0]
    return id_of(tidy(row.get("id", "")), {"en": name, "ko": name})


def _any_id(row: Row) -> list[str]:
    return [_id(row)]


def _written_id(row: Row) -> list[str]:
    return [_id(row)] if "id" in row else []


def _name_keys(row: Row) -> list[str]:
    return [folded(name) for name in _names(row)]


def _other_cells(row: Row) -> list[Hashable]:
    return [frozenset((column, tidy(cell)) for column, cell in row.items() if column not in _IDENTITY)]


def _carried(row: Row, old: Row) -> Row:
    current = set(_name_keys(row))
    known = [*(name for each in (old, row) for name in each.get(FORMER_NAMES.name, "").splitlines()), *_names(old)]
    former = "\n".join(name for name in dict.fromkeys(known) if folded(name) not in current)
    cells = {FORMER_NAMES.name: former} if former else {}
    return row | cells | ({"id": _id(old)} if "id" not in row and _id(row) != _id(old) else {})
