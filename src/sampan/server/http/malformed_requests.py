"""What FastAPI and pydantic say of a bad request, with its Korean."""

from collections.abc import Mapping, Sequence
from typing import Any

from sampan.i18n.text import Text, bilingual, clipped, joined, localized

_MOST_FAULTS = 5
# By pydantic's type of error, or else that type's first word.
_FAULTS = {
    "missing": "꼭 있어야 합니다",
    "extra_forbidden": "없는 항목입니다",
    "json_invalid": "올바른 JSON이 아닙니다",
    "string_too_long": "{max_length}자까지 쓸 수 있습니다",
    "string_pattern_mismatch": "쓸 수 없는 내용입니다",
    "too_long": "{max_length}개까지 넣을 수 있습니다",
    "greater_than_equal": "{ge} 이상이어야 합니다",
    "less_than_equal": "{le} 이하여야 합니다",
    "literal_error": "가능한 값은 {expected}입니다",
    "string": "문자열이어야 합니다",
    "int": "정수여야 합니다",
    "bool": "true나 false여야 합니다",
    "list": "배열이어야 합니다",
    "dict": "객체여야 합니다",
    "model": "객체여야 합니다",
}
_STATUSES = {400: "요청 본문을 읽을 수 없습니다.", 405: "이 주소에는 그 메서드를 쓸 수 없습니다."}


def _fault(fault: Mapping[str, Any]) -> Text:
    kind, place = fault["type"], clipped(".".join(map(str, fault["loc"])))
    korean = _FAULTS.get(kind) or _FAULTS.get(kind.partition("_")[0], "쓸 수 없는 값입니다")
    korean = korean.format_map(fault.get("ctx", {})).replace("' or '", "', '")
    return bilingual(f"{place}: {fault['msg']}", f"{place}: {korean}")


def malformed(faults: Sequence[Mapping[str, Any]]) -> Text:
    told = joined([_fault(fault) for fault in faults[:_MOST_FAULTS]], "; ")
    return localized("The request is malformed. {faults}.", "요청 형식이 잘못되었습니다. {faults}.", faults=told)


def turned_down(status: int, detail: str) -> Text:
    return bilingual(f"{detail}.", _STATUSES.get(status, f"요청을 처리할 수 없습니다(HTTP {status})."))
