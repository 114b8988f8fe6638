"""Each operation that tools/fast_paths.h stands in for. The test runs this file both compiled and plain."""

from mypy_extensions import mypyc_attr


@mypyc_attr(acyclic=True)
class Token:
    def __init__(self, number: int) -> None:
        self.number = number


@mypyc_attr(acyclic=True)
class Coin(Token):
    def __init__(self, number: int, name: str) -> None:
        super().__init__(number)
        self.name = name


def get(items: list[object], index: int) -> object:
    return items[index]


def put(items: list[object], index: int) -> None:
    items[index] = "new"


def pop(items: list[object], index: int) -> object:
    return items.pop(index)


def pop_last(items: list[object]) -> object:
    return items.pop()


def contains(items: list[object], wanted: object) -> bool:
    return wanted in items


def remove(items: list[object], wanted: object) -> None:
    items.remove(wanted)


def append_multiples(items: list[object], step: int) -> None:
    for times in range(100):
        items.append(step * times)


def bit_length(number: int) -> int:
    return number.bit_length()


def numbers(tokens: list[Token]) -> list[int]:
    return [token.number for token in tokens if isinstance(token, Token)]


def mint(count: int) -> list[Token]:
    return [Coin(1 << number % 70, "coin") if number % 2 else Token(number) for number in range(count)]
