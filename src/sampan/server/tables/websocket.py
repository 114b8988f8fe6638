"""A table's WebSockets. The public one pushes whole views. Our client's pushes patches, and takes moves."""

import asyncio
import contextlib
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json
from sqlalchemy.exc import SQLAlchemyError

from sampan.engine.api.errors import Error
from sampan.server.http.error_responses import status_and_problem
from sampan.server.http.rate_limits import REQUESTS
from sampan.server.sessions.deps import hash_of, optional_session, required_session
from sampan.server.sessions.holdings import is_handle
from sampan.server.sessions.queries import Session, no_session
from sampan.server.tables import public_schema as schema
from sampan.server.tables.broadcast import Subscriber
from sampan.server.tables.deps import Server, Services
from sampan.server.tables.public_routes import store_answer
from sampan.server.tables.schema import BegunMove, MoveRefusal
from sampan.server.tables.table import Table
from sampan.server.workers.requester import requester

_GREETING_S = 10
# Close codes: 4000 plus an HTTP status, and the standard one that asks a client to try again.
_CLOSE_BASE = 4000
_TRY_AGAIN = 1013
_MESSAGE: TypeAdapter[schema.Answer | BegunMove] = TypeAdapter(schema.Answer | BegunMove)

router = APIRouter()


@router.websocket("/tables/{table_id}/socket")
async def public_socket(socket: WebSocket, table_id: str, server: Server) -> None:
    await _serve(socket, table_id, server, is_our_client=False)


@router.websocket("/client/tables/{table_id}/socket")
async def client_socket(socket: WebSocket, table_id: str, server: Server) -> None:
    await _serve(socket, table_id, server, is_our_client=True)


async def _serve(socket: WebSocket, table_id: str, server: Services, is_our_client: bool) -> None:
    """The token comes in the first message, so that it is in no URL and no log."""
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            greeting = schema.Greeting.model_validate_json(await asyncio.wait_for(socket.receive_text(), _GREETING_S))
            token = greeting.token
            session = await _session_behind(socket, token, is_our_client)
            known = None if token is None else await hash_of(socket, token)
            await server.manager.quota.wait()
            table = await server.manager.table(table_id)
            broadcaster = server.manager.broadcaster(table)
            subscriber = server.manager.quota.charge(broadcaster.admit, known, is_our_client)
        except (ValidationError, KeyError, TimeoutError):
            return await socket.close(_CLOSE_BASE + 400)
        except Error as error:
            return await socket.close(_CLOSE_BASE + getattr(error, "status", 422))
        except SQLAlchemyError:
            return await socket.close(_TRY_AGAIN)
        sending = asyncio.create_task(_send_pushes(socket, subscriber))
        try:
            # Waking a task goes through each coroutine that it is in, and this one is in twenty of the framework's.
            with server.session_watch.until_ended(session, partial(broadcaster.hang_up, subscriber)):
                await asyncio.create_task(_receive(socket, subscriber, table, server, is_our_client, session))
        finally:
            sending.cancel()
            broadcaster.hang_up(subscriber)


async def _session_behind(socket: WebSocket, token: str | None, is_our_client: bool) -> Session | None:
    """The session whose end closes the socket. The page that took a seat greets with its token, not yet its handle."""
    if token and is_handle(token):
        return await required_session(socket)
    return await optional_session(socket) if token and is_our_client else None


async def _send_pushes(socket: WebSocket, subscriber: Subscriber) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while (message := await subscriber.get()) is not None:
            await socket.send_text(message.decode())
        await socket.close(_TRY_AGAIN)


async def _receive(
    socket: WebSocket,
    subscriber: Subscriber,
    table: Table,
    server: Services,
    takes_moves: bool,
    session: Session | None,
) -> None:
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        if takes_moves:
            await _take_move(message.get("text") or "", socket, subscriber, table, server, session)


async def _take_move(
    text: str, socket: WebSocket, subscriber: Subscriber, table: Table, server: Services, session: Session | None
) -> None:
    decision, requester().has_stored = None, False
    try:
        try:
            message = _MESSAGE.validate_json(text)
            decision = message.decision
        finally:
            server.rates.spend(socket.scope, REQUESTS)
        if session and not await server.session_watch.is_live(session):
            raise no_session()
        seat = table.seat_of(subscriber.token_hash)
        if isinstance(message, BegunMove):
            table.begun[seat] = message.decision, message.begun
        else:
            await store_answer(message, table, seat, server)
    except Exception as error:
        # Closing the socket would only bring the same move again.
        status, problem = status_and_problem(error)
        subscriber.put(to_json(MoveRefusal(decision=decision, status=status, problem=problem)))
