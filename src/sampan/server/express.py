"""The busiest request, a move from a client that has a socket, answered before the framework routes it."""

import re
from collections.abc import Awaitable, Callable

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from sampan.engine.errors import Error
from sampan.server import schema
from sampan.server.routes.context import Parts, hash_in
from sampan.server.routes.public import store_answer

_ACTIONS = re.compile(r"/api/tables/([^/]+)/actions")


class Express:
    """It takes moves that have `Prefer: return=minimal`, and answers 204. Routing and dependencies would cost more."""

    def __init__(self, app: ASGIApp, on_error: Callable[[Request, Exception], Awaitable[Response]]) -> None:
        self._app = app
        self._on_error = on_error

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _ACTIONS.fullmatch(scope["path"])
        if not found or "return=minimal" not in (request := Request(scope, receive)).headers.get("prefer", ""):
            return await self._app(scope, receive, send)
        try:
            await _move(request, found[1])
            response = Response(status_code=204)
        except ClientDisconnect:
            return None
        except (Error, RequestValidationError, HTTPException, SQLAlchemyError) as error:
            response = await self._on_error(request, error)
        return await response(scope, receive, send)


async def _move(request: Request, table_id: str) -> None:
    server: Parts = request.app.state.parts
    body = await request.body()
    table = await server.hall.table(table_id)
    seat = table.seat_of(hash_in(request.headers.get("authorization")))
    try:
        answer = schema.Answer.model_validate_json(body)
    except ValidationError as error:
        raise RequestValidationError([{**each, "loc": ("body", *each["loc"])} for each in error.errors()]) from None
    await store_answer(answer, table, seat, server)
