"""A profile's own routes: its lists, its name and password, its download and its deletion."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from tempfile import TemporaryFile

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from sqlalchemy.exc import SQLAlchemyError

from sampan.engine.api.errors import Error
from sampan.server.db.sql_tables import PROFILES
from sampan.server.db.storage import has_row
from sampan.server.errors import Refused
from sampan.server.http import rate_limits
from sampan.server.http.deps import limited
from sampan.server.profiles import names, passwords, sync
from sampan.server.profiles import queries as profile_queries
from sampan.server.profiles.export import write_export
from sampan.server.profiles.queries import Profile
from sampan.server.profiles.removal import remove_profile
from sampan.server.profiles.schema import Confirmation, NameChange, PasswordChange, Synced, SyncRequest
from sampan.server.results.deps import Server, Services
from sampan.server.sessions import queries as session_queries
from sampan.server.sessions.cookies import device_of, set_cookie
from sampan.server.sessions.deps import AnySession, OwnSession
from sampan.server.sessions.queries import Session
from sampan.server.tables import commands as table_commands

# How often a session's time of last use is stored, and its cookie renewed.
_RENEWAL_S = 3600
_CHUNK_BYTES = 1 << 16

router = APIRouter(prefix="/profile")


def _new_session(request: Request, response: Response, server: Services) -> Session:
    server.rates.spend(request.scope, rate_limits.PROFILES)
    with server.storage.deciding(lambda: has_row(PROFILES, id=profile_id)) as connection:
        profile_id = session_queries.add_profile(connection, now := server.wall())
        session, token = session_queries.add_session(connection, profile_id, device_of(request), now)
    set_cookie(request, response, server.session_cookie, token)
    return session


@router.post("")
def create(session: AnySession, request: Request, response: Response, server: Server) -> None:
    """Give this browser a profile, unless it has one."""
    if session is None:
        _new_session(request, response, server)


@router.post("/sync")
def synchronise(sent: SyncRequest, session: AnySession, request: Request, response: Response, server: Server) -> Synced:
    """Take the browser's changes, and give it the profile's. The first thing that it brings makes the profile."""
    storage, now = server.storage, server.wall()
    if session is None:
        with storage.reading() as connection:
            if not any(sync.proven(connection, None, change) for change in sent.changes):
                return sync.NOTHING
        session = _new_session(request, response, server)
    elif now - session.seen > _RENEWAL_S:
        # On a full disk, people should still see what they have.
        with suppress(SQLAlchemyError):
            session_queries.note_seen(storage, session, now)
        set_cookie(request, response, server.session_cookie, request.cookies[server.session_cookie])
    if sent.changes:
        with storage.deciding() as connection:
            session_queries.check_live(connection, session)
            spend = partial(server.rates.spend, request.scope, rate_limits.HOLDINGS)
            sync.apply_changes(connection, session.profile_id, sent, now, spend)
    with storage.reading() as connection:
        return sync.changes_for(connection, profile_queries.profile_of(connection, session), sent, now)


@router.put("/name", dependencies=limited(rate_limits.PROFILE_CHANGES))
def rename(change: NameChange, session: OwnSession, server: Server) -> None:
    with server.storage.deciding() as connection:
        names.rename(connection, profile_queries.profile_of(connection, session), change.name)


async def _confirmed(confirmation: Confirmation, session: Session, server: Services) -> Profile:
    """The session's profile. If it has a password, a device that was left open is not enough."""

    def read() -> Profile:
        with server.storage.reading() as connection:
            return profile_queries.profile_of(connection, session)

    profile = await asyncio.to_thread(read)
    if profile.password_hash:
        await passwords.verify(server.storage, profile, confirmation.password, server.wall())
    return profile


@router.put("/password", dependencies=limited(rate_limits.SIGN_INS))
async def change_password(change: PasswordChange, session: OwnSession, server: Server) -> None:
    """Replacing a password ends the other sessions, since whoever knew the old one may have one."""
    profile = await _confirmed(change, session, server)
    new_hash = await passwords.hashed(change.new)

    def store() -> None:
        with server.storage.deciding(lambda: has_row(PROFILES, password_hash=new_hash)) as connection:
            if profile_queries.profile_of(connection, session).name is None:
                raise Refused(422, "Choose a name before a password.", "비밀번호보다 이름을 먼저 정하세요.")
            passwords.accept(connection, profile)
            profile_queries.update(connection, profile.id, password_hash=new_hash)
            if profile.password_hash:
                others = {each.id for each in session_queries.sessions_of(connection, profile.id)} - {session.id}
                session_queries.end_sessions(connection, others)
                profile_queries.delete_link(connection, session_id=session.id)

    await asyncio.to_thread(store)
    await server.session_watch.check()


@router.get("/export", dependencies=limited(rate_limits.EXPORTS))
async def export(session: OwnSession, server: Server) -> StreamingResponse:
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile())
        await write_export(file, session, server)
        on_failure.pop_all()

    def chunks() -> Iterator[bytes]:
        with file:
            file.seek(0)
            yield from iter(partial(file.read, _CHUNK_BYTES), b"")

    headers = {"Content-Disposition": 'attachment; filename="sampan-profile.zip"', "Cache-Control": "no-store"}
    return StreamingResponse(chunks(), media_type="application/zip", headers=headers)


@router.post("/delete", dependencies=limited(rate_limits.SIGN_INS))
async def delete(
    confirmation: Confirmation, session: OwnSession, request: Request, response: Response, server: Server
) -> None:
    profile = await _confirmed(confirmation, session, server)
    await _forfeit_matches(profile.id, server)

    def remove() -> None:
        with server.storage.deciding(lambda: ~has_row(PROFILES, id=profile.id)) as connection:
            session_queries.check_live(connection, session)
            passwords.accept(connection, profile)
            remove_profile(connection, profile.id)

    await asyncio.to_thread(remove)
    await server.session_watch.check()
    await server.manager.forget_removed()
    set_cookie(request, response, server.session_cookie, None)


async def _forfeit_matches(profile_id: str, server: Services) -> None:
    """Leave the matches that count, while the profile still has the rating that its opponents have beaten."""

    def in_play() -> list[tuple[str, str]]:
        with server.storage.reading() as connection:
            return profile_queries.seats_that_count(connection, profile_id)

    for table_id, known_hash in await asyncio.to_thread(in_play):
        # A match that cannot be played must not keep its player from leaving.
        with suppress(Error):
            table = await server.manager.table(table_id)
            await server.manager.commit(table, partial(table_commands.forfeit, table, table.seat_of(known_hash)))
            await server.recorder.record(table)
