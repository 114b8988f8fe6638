"""The WebSocket."""

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError

from sampan.engine.errors import Error
from sampan.server import schema
from sampan.server.audience import Listener
from sampan.server.routes.context import Server
from sampan.server.table import token_hash

_GREETING_S = 10
# Close codes: 4000 plus an HTTP status, and the standard one that asks a client to try again.
_CLOSE_BASE = 4000
_TRY_AGAIN = 1013

router = APIRouter()


@router.websocket("/tables/{table_id}/socket")
async def push(socket: WebSocket, table_id: str, server: Server) -> None:
    """The token comes in the first message, so that it is in no URL and no log."""
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            greeting = schema.Greeting.model_validate_json(await asyncio.wait_for(socket.receive_text(), _GREETING_S))
            audience = server.hall.audience(await server.hall.table(table_id))
            listener = audience.admit(None if greeting.token is None else token_hash(greeting.token))
        except (ValidationError, KeyError, TimeoutError):
            await socket.close(_CLOSE_BASE + 400)
        except Error as error:
            await socket.close(_CLOSE_BASE + getattr(error, "status", 422))
        except SQLAlchemyError:
            await socket.close(_TRY_AGAIN)
        else:
            try:
                await _relay(socket, listener)
            finally:
                audience.listeners.discard(listener)


async def _relay(socket: WebSocket, listener: Listener) -> None:
    async def send() -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while message := await listener.pushes.get():
                await socket.send_text(message)
            await socket.close(_TRY_AGAIN)

    sending = asyncio.create_task(send())
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        sending.cancel()
