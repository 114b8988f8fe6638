"""A profile's name, by which it signs in and is on the leaderboards."""

import re
import unicodedata

import sqlalchemy as sa

from sampan.server.errors import Refused, conflict
from sampan.server.profiles import queries as profile_queries
from sampan.server.profiles.queries import Profile
from sampan.server.schema import one_line

_NAME = re.compile(r"\w[\w .-]{1,23}")
# Unicode counts the Hangul fillers as letters, but they show nothing.
_FILLERS = re.compile("[\u115f\u1160]")


def _tidied(typed: str) -> str:
    return one_line(unicodedata.normalize("NFKC", typed))


def named(connection: sa.Connection, typed: str) -> Profile | None:
    """Case, width and the way that Hangul is composed make no difference."""
    return profile_queries.find(connection, name_key=_tidied(typed).casefold())


def rename(connection: sa.Connection, profile: Profile, typed: str) -> None:
    name = _tidied(typed)
    if not name and profile.password_hash:
        en = "A profile with a password needs a name to sign in by."
        raise Refused(422, en, "비밀번호가 있는 프로필에는 로그인할 이름이 필요합니다.")
    if name and (not _NAME.fullmatch(name) or _FILLERS.search(name)):
        en = "A name has 2 to 24 letters or digits. After the first, it may also have spaces, dots and hyphens."
        ko = "이름은 글자나 숫자로 2~24자입니다. 첫 글자 뒤에는 빈칸, 마침표, 붙임표도 쓸 수 있습니다."
        raise Refused(422, en, ko)
    if (holder := named(connection, name)) and holder.id != profile.id:
        raise conflict("Someone else has that name.", "이미 다른 사람이 쓰는 이름입니다.")
    profile_queries.update(connection, profile.id, name=name or None, name_key=name.casefold() or None)
