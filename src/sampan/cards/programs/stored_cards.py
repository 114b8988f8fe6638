"""A set of cards as a record holds it: sheet rows, their programs, and the tags that those name."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from sampan.cards.game_spec import CardDefinition, GameSpec
from sampan.cards.language.tree import Tree
from sampan.cards.packs.card_definition import definition_of
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.problems import Invalid, Problem
from sampan.cards.programs.binding import binding_of, comparable
from sampan.cards.programs.first_grammar.reader import FirstReader
from sampan.cards.programs.program import BadProgram, Program, bad_program, flattened, unflattened
from sampan.cards.programs.signature import (
    ProgramChecker,
    Signature,
    kept_signature,
    kind_of,
    live_signature,
    place_of,
    text_columns,
)
from sampan.cards.programs.upgrades import current_version, upgraded
from sampan.cards.sheets.rows import Row
from sampan.i18n.text import clipped, localized

# Of a format 1 record, which holds the printed text. That may be longer than what was typed.
_LONGEST_PRINTED_TEXT = 4000
# Every new table needs its cards' programs, and working them out takes far longer than the deal.
_PROGRAMS: WeakKeyDictionary[CardPool, dict[str, str]] = WeakKeyDictionary()


def stored_cards(pool: CardPool, ids: Iterable[str]) -> dict[str, Any]:
    """A record's keys for these cards, and for all that they can bring into a match."""
    cards, tags = pool.needed_by(ids)
    return {
        "language": current_version(),
        "cards": [pool.cells(card) for card in cards],
        "programs": {card.id: json.loads(_programs_json(pool, card)) for card in cards},
        "tags": tags,
    }


def _programs_json(pool: CardPool, card: CardDefinition) -> str:
    """Kept as text, so that a caller who edits one record changes no other."""
    known = _PROGRAMS.setdefault(pool, {})
    if card.id not in known:
        binding = binding_of(pool.spec.table)
        known[card.id] = json.dumps(
            {column: flattened(binding.program(tree)) for column, tree in card.programs.items() if tree}
        )
    return known[card.id]


def with_programs(spec: GameSpec, stored: Mapping[str, Any]) -> dict[str, Any]:
    """The `cards` and `tags` of a format 1 record, as `stored_cards` would give them in the language's version 1."""
    cards = _definitions(spec, stored["cards"])
    used = set(spec.first_release_cards(cards))
    reader = FirstReader(spec, cards, stored["tags"])
    programs: dict[str, dict[str, Any]] = {card.id: {} for card in cards if card in used}
    problems = []
    for card in {card.id: card for card in cards if card in used}.values():
        for column in text_columns(spec):
            try:
                if program := reader.read(card, column):
                    programs[card.id][column] = flattened(program)
            except BadProgram as error:
                problems.append(card.problem(column, error.text))
    if problems:
        raise Invalid(problems)
    rows = [
        {**row, "tags": ", ".join(map(reader.tag, card["tags"]))} if "tags" in card.values else row
        for row, card in zip(stored["cards"], cards, strict=True)
        if card in used
    ]
    return {"language": 1, "cards": rows, "programs": programs, "tags": reader.tags}


def stored_pool(spec: GameSpec, stored: Mapping[str, Any]) -> CardPool:
    """The compiled cards, from what `stored_cards` gave in any version. Their text is not read."""
    columns = text_columns(spec)
    cards = _definitions(spec, [{**row, **dict.fromkeys(columns, "")} for row in stored["cards"]])
    pool = CardPool(spec, cards, stored["tags"], exact_tags=True)
    loader = _ProgramLoader(pool, stored["language"], stored["tags"])
    problems = []
    for card_id in stored["programs"].keys() - pool.cards.keys():
        en, ko = "There is no card “{card}” in the record.", "기록에 “{card}” 카드가 없습니다."
        problems.append(Problem(localized(en, ko, card=clipped(card_id)), "record: programs"))
    for card in pool.cards.values():
        card.programs = dict.fromkeys(columns)
        if card.id not in stored["programs"]:
            en, ko = "The record's “programs” has nothing for this card.", "기록의 “programs”에 이 카드가 없습니다."
            problems.append(card.problem("id", localized(en, ko)))
        for column, items in stored["programs"].get(card.id, {}).items():
            try:
                card.programs[column] = loader.tree(card, column, items)
            except BadProgram as error:
                problems.append(card.problem(clipped(column), error.text))
    if problems := problems or pool.compile():
        raise Invalid(problems)
    return pool


def is_same_card(card_id: str, pool: CardPool, other: CardPool) -> bool:
    """Whether `other` has this card of `pool`, with the same cells and programs. Wordings make no difference."""
    return card_id in other.cards and _fingerprint(pool, card_id) == _fingerprint(other, card_id)


def _fingerprint(pool: CardPool, card_id: str) -> list[object]:
    card = pool.cards[card_id]
    cells = {column: cell for column, cell in pool.cells(card).items() if column not in card.programs}
    return [cells, {column: comparable(tree) for column, tree in card.programs.items()}]


def _definitions(spec: GameSpec, rows: Sequence[dict[str, str]]) -> list[CardDefinition]:
    problems: list[Problem] = []
    cards = [
        definition_of(Row("record: cards", number, cells), spec, _LONGEST_PRINTED_TEXT, problems)
        for number, cells in enumerate(rows, 1)
    ]
    if problems:
        raise Invalid(problems)
    return [card for card in cards if card]


class _ProgramLoader:
    def __init__(self, pool: CardPool, version: int, tags: Sequence[str]) -> None:
        self._spec = pool.spec
        self._cards = pool.cards.values()
        self._version = version
        self._tags = {*tags, *(tag for card in self._cards for tag in card.values.get("tags", ()))}
        self._kept = self._checker(kept_signature(self._spec.table, self._spec.family, version))
        self._live: ProgramChecker | None = None

    def tree(self, card: CardDefinition, column: str, items: Any) -> Tree:
        if column not in card.programs:
            raise bad_program("This column holds no ability.", "이 열에는 능력을 둘 수 없습니다.")
        program = unflattened(items)
        self._check(program, place_of(self._spec, card, column))
        return binding_of(self._spec.table).tree(upgraded(program, self._spec.family, self._version))

    def _check(self, program: Program, place: str) -> None:
        try:
            self._kept.check(program, place)
        except BadProgram:
            if self._version < current_version():
                raise
            # A phrase that is still being written is not in the kept signature yet.
            self._live = self._live or self._checker(live_signature(self._spec))
            self._live.check(program, place)

    def _checker(self, signature: Signature) -> ProgramChecker:
        names = {"tag": self._tags}
        for card in self._cards:
            if category := signature["named_as"].get(kind_of(self._spec, card)):
                names.setdefault(category, set()).add(card.id)
        return ProgramChecker(signature, names)
