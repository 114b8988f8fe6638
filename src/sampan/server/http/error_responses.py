"""The status and the body with which any failure is answered, over HTTP or a socket."""

import logging

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException

from sampan.engine.api.errors import Error
from sampan.i18n.text import bilingual, localized
from sampan.server.db.transactions import Unconfirmed
from sampan.server.http.errors import problem_of
from sampan.server.http.malformed_requests import malformed, turned_down
from sampan.server.schema import Problem
from sampan.server.workers.requester import requester

_log = logging.getLogger(__name__)


def status_and_problem(error: Exception) -> tuple[int, Problem]:
    status = getattr(error, "status", None) or getattr(error, "status_code", 422)
    if isinstance(error, RequestValidationError | ValidationError):
        error = Error(malformed(error.errors()))
    elif isinstance(error, HTTPException) and status == 413:
        en, ko = "That is too large: the limit is {most} bytes.", "너무 큽니다. {most}바이트까지 보낼 수 있습니다."
        error = Error(localized(en, ko, most=error.detail))
    elif isinstance(error, HTTPException):
        error = Error(turned_down(status, error.detail))
    elif isinstance(error, SQLAlchemyError):
        _log.error("The database failed: %s", getattr(error, "orig", type(error).__name__))
        en, ko = "The database failed, so nothing has changed.", "데이터베이스 오류로 아무것도 바뀌지 않았습니다."
        # A request may fail in a read or a second write, after its first write was stored.
        status, error = (504, Unconfirmed()) if requester().has_stored else (503, Error(bilingual(en, ko)))
    assert isinstance(error, Error)
    return status, problem_of(error)
