"""Who a route is told that its request is from."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Header, Response
from fastapi.requests import HTTPConnection

from sampan.server.db.storage import Storage
from sampan.server.http import deps as http_deps
from sampan.server.sessions import holdings
from sampan.server.sessions.cookies import check_same_origin
from sampan.server.sessions.queries import Session, no_session, session_with
from sampan.server.sessions.watch import SessionWatch
from sampan.server.tokens import token_hash


@dataclass(frozen=True, kw_only=True)
class Services(http_deps.Services):
    storage: Storage
    wall: Callable[[], float]
    session_cookie: str
    session_watch: SessionWatch


def _session(connection: HTTPConnection) -> Session | None:
    server: Services = connection.app.state.services
    check_same_origin(connection)
    token = connection.cookies.get(server.session_cookie)
    return session_with(server.storage, token, server.wall()) if token else None


async def optional_session(connection: HTTPConnection) -> Session | None:
    return await asyncio.to_thread(_session, connection)


async def required_session(connection: HTTPConnection) -> Session:
    session = await optional_session(connection)
    if session is None:
        raise no_session()
    return session


def _any_session(connection: HTTPConnection, response: Response) -> Session | None:
    # The answer depends on a cookie, so no proxy may give it to someone else.
    response.headers["Cache-Control"] = "no-store"
    return _session(connection)


AnySession = Annotated[Session | None, Depends(_any_session)]


async def _own_session(session: AnySession) -> Session:
    if session is None:
        raise no_session()
    return session


OwnSession = Annotated[Session, Depends(_own_session)]


def proven_hash(connection: HTTPConnection, token: str) -> str:
    """The hash that a token proves, or a handle together with this request's cookie. It blocks."""
    session = _session(connection) if holdings.is_handle(token) else None
    if session is None:
        return token_hash(token)
    server: Services = connection.app.state.services
    with server.storage.reading() as reading:
        return holdings.hash_proven(reading, session.profile_id, token)


async def hash_of(connection: HTTPConnection, token: str) -> str:
    return await asyncio.to_thread(proven_hash, connection, token) if holdings.is_handle(token) else token_hash(token)


Authorization = Annotated[str | None, Header()]


async def hash_in(connection: HTTPConnection, authorization: Authorization = None) -> str | None:
    if authorization is None:
        return None
    scheme, _, token = authorization.partition(" ")
    return await hash_of(connection, token.strip() if scheme.lower() == "bearer" else "")


TokenHash = Annotated[str | None, Depends(hash_in)]
