"""A profile's devices: bringing one in by a link or a password, and ending its session."""

import asyncio

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response

from sampan.server.errors import Refused
from sampan.server.http.deps import limited
from sampan.server.http.links import link_to
from sampan.server.http.rate_limits import PROFILE_CHANGES, SIGN_INS
from sampan.server.profiles import names, passwords, signing_in
from sampan.server.profiles import queries as profile_queries
from sampan.server.profiles.queries import LINK_MINUTES, Profile
from sampan.server.profiles.schema import LinkCode, LinkedProfile, SessionInfo, SignIn
from sampan.server.results.deps import Server
from sampan.server.schema import Invitation
from sampan.server.sessions import queries as session_queries
from sampan.server.sessions.cookies import device_of, set_cookie
from sampan.server.sessions.deps import AnySession, OwnSession
from sampan.server.tokens import token_hash

router = APIRouter(prefix="/profile")


@router.get("/sessions")
def sessions(session: OwnSession, server: Server) -> list[SessionInfo]:
    with server.storage.reading() as connection:
        own = session_queries.sessions_of(connection, session.profile_id)
    return [
        {
            "id": each.id,
            "device": each.device,
            "created": each.created,
            "seen": each.seen,
            "is_current": each.id == session.id,
        }
        for each in sorted(own, key=lambda each: each.id != session.id)
    ]


@router.delete("/sessions/{session_id}")
async def end_session(
    session_id: str, session: OwnSession, request: Request, response: Response, server: Server
) -> None:
    def end() -> None:
        with server.storage.deciding() as connection:
            session_queries.check_live(connection, session)
            if session_id not in [each.id for each in session_queries.sessions_of(connection, session.profile_id)]:
                raise Refused(404, "Your profile has no such session.", "내 프로필에 그런 세션은 없습니다.")
            session_queries.end_sessions(connection, [session_id])

    await asyncio.to_thread(end)
    await server.session_watch.check()
    if session_id == session.id:
        set_cookie(request, response, server.session_cookie, None)


@router.post("/links", dependencies=limited(PROFILE_CHANGES))
def make_link(session: OwnSession, request: Request, server: Server) -> Invitation:
    """The code is in the link's fragment, which a browser sends to no server, and so to no log."""
    with server.storage.deciding() as connection:
        session_queries.check_live(connection, session)
        code = profile_queries.add_link(connection, session, server.wall())
    return link_to(f"link#{code}", request, server.site)


def _linked(connection: sa.Connection, link: LinkCode, now: float) -> Profile:
    profile = profile_queries.linked_profile(connection, link.code, now)
    if profile is None:
        en = f"This link works only once, within {LINK_MINUTES} minutes. Make a new one on your other device."
        ko = f"이 링크는 {LINK_MINUTES}분 안에 한 번만 쓸 수 있습니다. 다른 기기에서 새로 만드세요."
        raise Refused(404, en, ko)
    return profile


@router.post("/links/look", dependencies=limited(SIGN_INS))
def look_at_link(link: LinkCode, session: AnySession, server: Server) -> LinkedProfile:
    """Opening a link changes nothing, since it may be a stranger's, or a messenger may be previewing it."""
    with server.storage.reading() as connection:
        target = _linked(connection, link, server.wall())
        merges = signing_in.stranded(connection, session, target) is not None
    return {"name": target.name, "is_own": session is not None and session.profile_id == target.id, "merges": merges}


@router.post("/links/use", dependencies=limited(SIGN_INS))
def use_link(link: LinkCode, session: AnySession, request: Request, response: Response, server: Server) -> None:
    with server.storage.deciding() as connection:
        target = _linked(connection, link, server.wall())
        profile_queries.delete_link(connection, code_hash=token_hash(link.code))
        token = signing_in.sign_in(connection, session, target, device_of(request), server.wall())
    set_cookie(request, response, server.session_cookie, token)


@router.post("/sign-in", dependencies=limited(SIGN_INS))
async def sign_in(given: SignIn, session: AnySession, request: Request, response: Response, server: Server) -> None:
    def find() -> Profile:
        with server.storage.reading() as connection:
            profile = names.named(connection, given.name)
        if profile is None:
            raise passwords.wrong()
        return profile

    def store() -> str:
        with server.storage.deciding() as connection:
            passwords.accept(connection, target)
            return signing_in.sign_in(connection, session, target, device_of(request), server.wall())

    target = await asyncio.to_thread(find)
    await passwords.verify(server.storage, target, given.password, server.wall())
    set_cookie(request, response, server.session_cookie, await asyncio.to_thread(store))
