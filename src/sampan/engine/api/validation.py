"""The slow path of a state's checks: reading notation, and saying why something is refused."""

import operator
from typing import Any

from sampan.engine.api.errors import Error, IllegalAction
from sampan.engine.position import AnyPosition
from sampan.engine.ui.presenter import Presenter, refuse
from sampan.i18n.text import clipped, localized

_EXAMPLES = 4


def whole_number(value: Any, name: str) -> int:
    try:
        return int(operator.index(value))
    except TypeError:
        en, ko = "{name} must be a whole number, not {value}.", "{name} 값은 정수여야 합니다: {value}"
        raise Error(localized(en, ko, name=name, value=clipped(repr(value)))) from None


def number_or_none(value: Any) -> int | None:
    """A whole number of any type, such as NumPy's."""
    return int(operator.index(value)) if hasattr(value, "__index__") and not isinstance(value, bool) else None


def no_such_seat(seat: object, seats: int) -> Error:
    en, ko = "There is no seat {seat}: seats go from 0 to {last}.", "{seat}번 자리는 없습니다. 자리는 0~{last}번입니다."
    return Error(localized(en, ko, seat=clipped(seat), last=seats - 1))


def no_record() -> Error:
    return Error(localized("A resample has no record.", "다시 뽑은 상태에는 기록이 없습니다."))


def not_waiting(presenter: Presenter[Any], position: AnyPosition) -> IllegalAction:
    rule = presenter.turn_rule(position)
    if position.over:
        return refuse(rule, "The match is over.", "경기가 끝났습니다.")
    return refuse(rule, "It is not your turn to act.", "지금은 행동할 차례가 아닙니다.")


def find_or_refuse(presenter: Presenter[Any], position: AnyPosition, seat: int, legal: list[int], action: Any) -> int:
    """The legal action that a notation or a number of another type stands for."""
    if not legal:
        raise not_waiting(presenter, position)
    if isinstance(action, str):
        wanted = " ".join(action.lower().split())
        for candidate in legal:
            if presenter.describe(position, candidate).notation.lower() == wanted:
                return candidate
        for move, refusal in presenter.refusals(position, seat):
            if move.notation.lower() == wanted:
                raise refusal
    elif (number := number_or_none(action)) is not None:
        if number in legal:
            return number
        if position.question is None and number in presenter.candidate_moves(position, seat):
            raise presenter.why_illegal(position, number) or AssertionError("an illegal move has an objection")
    examples = ", ".join(presenter.describe(position, candidate).notation for candidate in legal[:_EXAMPLES])
    raise refuse(
        presenter.turn_rule(position),
        "“{action}” is not an action now. Legal actions include: {examples}.",
        "지금은 “{action}” 행동을 할 수 없습니다. 가능한 행동의 예: {examples}.",
        action=clipped(action),
        examples=examples,
    )
