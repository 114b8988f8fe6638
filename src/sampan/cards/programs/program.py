"""A program by the stable names of its phrases, slots and words."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from sampan.engine.api.errors import Error
from sampan.i18n.text import Filling, clipped, localized

# Both are above what a text of the greatest length gives. The depth also keeps recursion within Python's limit.
MOST_ITEMS = 4000
DEEPEST = 340


class Program(NamedTuple):
    """A slot holds a program, a number, or a name: of a word, a tag, or a card's id."""

    phrase: str
    parts: "tuple[tuple[str, Part], ...]"

    def walk(self) -> "Iterator[Program]":
        pending = [self]
        while pending:
            program = pending.pop()
            yield program
            pending += [part for _, part in reversed(program.parts) if isinstance(part, Program)]


Part = Program | int | str


class BadProgram(Error):
    """A stored program that no card text gives."""


def bad_program(en: str, ko: str, /, **fillings: Filling) -> BadProgram:
    return BadProgram(localized(en, ko, **fillings))


def program_of(phrase: str, parts: Mapping[str, Part]) -> Program:
    return Program(phrase, tuple(sorted(parts.items())))


def rewritten(program: Program, change: Callable[[Program], Program]) -> Program:
    """The program with each phrase changed, its parts first."""
    parts = []
    for slot, part in program.parts:
        parts.append((slot, rewritten(part, change) if isinstance(part, Program) else part))
    return change(Program(program.phrase, tuple(parts)))


def flattened(program: Program) -> list[Any]:
    """For JSON: `[phrase, slot, ...]`, then each slot's value in turn. Nested, it would be too deep to read."""
    items: list[Any] = []
    pending: list[Part] = [program]
    while pending:
        part = pending.pop()
        if isinstance(part, Program):
            items.append([part.phrase, *(slot for slot, _ in part.parts)])
            pending += [value for _, value in reversed(part.parts)]
        else:
            items.append(part)
    return items


def unflattened(items: Any) -> Program:
    """The program in untrusted JSON. Only its shape is checked."""
    if not isinstance(items, list) or not 0 < len(items) <= MOST_ITEMS:
        en, ko = "A program is a list of 1 to {most} items.", "프로그램은 항목이 1~{most}개인 목록이어야 합니다."
        raise bad_program(en, ko, most=f"{MOST_ITEMS:,}")
    numbered = enumerate(items, 1)
    program = _next_part(numbered, 1)
    if not isinstance(program, Program):
        raise _misplaced(1, program)
    if extra := next(numbered, None):
        raise _misplaced(*extra)
    return program


def _next_part(numbered: Iterator[tuple[int, Any]], depth: int) -> Part:
    number, item = next(numbered, (0, None))
    if not number:
        raise bad_program("The program stops short.", "프로그램이 중간에 끝납니다.")
    if type(item) is int or type(item) is str:
        return item
    if not (isinstance(item, list) and item and all(isinstance(name, str) for name in item)):
        raise _misplaced(number, item)
    if len(set(item[1:])) < len(item[1:]):
        raise _misplaced(number, item)
    if depth > DEEPEST:
        raise bad_program("The program nests over {most} deep.", "프로그램이 {most}단계보다 깊습니다.", most=DEEPEST)
    parts = {}
    for slot in item[1:]:
        parts[slot] = _next_part(numbered, depth + 1)
    return program_of(item[0], parts)


def _misplaced(number: int, item: Any) -> BadProgram:
    en, ko = "Item {number} of the program cannot be {item}.", "프로그램의 {number}번째 항목이 잘못되었습니다: {item}"
    return bad_program(en, ko, number=number, item=clipped(item))
