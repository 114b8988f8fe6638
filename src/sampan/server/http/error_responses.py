"""The status and the body with which any failure is answered, over HTTP or a socket."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException

from sampan.engine.api.errors import Error
from sampan.i18n.text import Text, bilingual, clipped, joined, localized
from sampan.server.db.transactions import Unconfirmed
from sampan.server.errors import problem_of
from sampan.server.schema import Problem
from sampan.server.workers.requester import requester

_MOST_FAULTS = 5
# By pydantic's type of error, or else that type's first word.
_FAULTS = {
    "missing": "꼭 있어야 합니다",
    "extra_forbidden": "없는 항목입니다",
    "json_invalid": "올바른 JSON이 아닙니다",
    "string_too_long": "{max_length}자까지 쓸 수 있습니다",
    "string_too_short": "{min_length}자 이상이어야 합니다",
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
_log = logging.getLogger(__name__)


def status_and_problem(error: Exception) -> tuple[int, Problem]:
    status = getattr(error, "status", None) or getattr(error, "status_code", 422)
    if isinstance(error, RequestValidationError | ValidationError):
        error = Error(malformed(error.errors()))
    elif isinstance(error, HTTPException) and status == 413:
        en, ko = "That is too large: the limit is {most} bytes.", "너무 큽니다. {most}바이트까지 보낼 수 있습니다."
        error = Error(localized(en, ko, most=error.detail))
    elif isinstance(error, HTTPException):
        error = Error(_http_error_text(status, error.detail))
    elif isinstance(error, SQLAlchemyError):
        _log.error("The database failed: %s", getattr(error, "orig", type(error).__name__))
        en, ko = "The database failed, so nothing has changed.", "데이터베이스 오류로 아무것도 바뀌지 않았습니다."
        # A request may fail in a read or a second write, after its first write was stored.
        status, error = (504, Unconfirmed()) if requester().has_stored else (503, Error(bilingual(en, ko)))
    if not isinstance(error, Error):
        _log.error("A request failed", exc_info=error)
        status, error = (
            500,
            Error(bilingual("The server failed at this request.", "서버가 요청을 처리하지 못했습니다.")),
        )
    return status, problem_of(error)


def _fault(fault: Mapping[str, Any]) -> Text:
    kind, place = fault["type"], clipped(".".join(map(str, fault["loc"])))
    korean = _FAULTS.get(kind) or _FAULTS.get(kind.partition("_")[0], "쓸 수 없는 값입니다")
    korean = korean.format_map(fault.get("ctx", {})).replace("' or '", "', '")
    return bilingual(f"{place}: {fault['msg']}", f"{place}: {korean}")


def malformed(faults: Sequence[Mapping[str, Any]]) -> Text:
    """What pydantic found wrong with a request, in both languages."""
    told = joined([_fault(fault) for fault in faults[:_MOST_FAULTS]], "; ")
    return localized("The request is malformed. {faults}.", "요청 형식이 잘못되었습니다. {faults}.", faults=told)


def _http_error_text(status: int, detail: str) -> Text:
    return bilingual(f"{detail}.", _STATUSES.get(status, f"요청을 처리할 수 없습니다(HTTP {status})."))
