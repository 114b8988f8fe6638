"""Passwords. Argon2id hashes them, and the database counts the attempts, so the limit holds across processes."""

import asyncio
import math
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa
from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from sampan.server.db.storage import Storage
from sampan.server.errors import Refused
from sampan.server.profiles import queries as profile_queries
from sampan.server.profiles.queries import Profile

SHORTEST = 8
MOST_ATTEMPTS = 10
ATTEMPTS_S = 15 * 60
HASHER = PasswordHasher()
# Each hash takes 64 MB, so a crowd must queue.
_THREADS = ThreadPoolExecutor(2, "passwords")


def wrong() -> Refused:
    return Refused(403, "The name or the password is wrong.", "이름이나 비밀번호가 틀렸습니다.")


def _normalized(password: str) -> str:
    """Keyboards compose the same Hangul or accent in different ways."""
    return unicodedata.normalize("NFKC", password)


def hash_now(password: str) -> str:
    if len(_normalized(password)) < SHORTEST:
        en, ko = f"A password needs at least {SHORTEST} characters.", f"비밀번호는 {SHORTEST}자 이상이어야 합니다."
        raise Refused(422, en, ko)
    return HASHER.hash(_normalized(password))


async def hashed(password: str) -> str:
    return await asyncio.wrap_future(_THREADS.submit(hash_now, password))


async def verify(storage: Storage, profile: Profile, password: str, now: float) -> None:
    """Raises unless it is the profile's password. Call `accept` in the write that it allows."""
    if profile.password_hash is None:
        raise wrong()
    # Counted first, or many guesses at once would all be under the limit.
    await asyncio.to_thread(_count_attempt, storage, profile.id, now)
    try:
        await asyncio.wrap_future(_THREADS.submit(HASHER.verify, profile.password_hash, _normalized(password)))
    except VerifyMismatchError:
        raise wrong() from None


def accept(connection: sa.Connection, verified: Profile) -> None:
    """Forget the failed attempts. Raises if the password has changed since it was verified."""
    profile = profile_queries.find(connection, id=verified.id)
    if profile is None or profile.password_hash != verified.password_hash:
        raise wrong()
    profile_queries.update(connection, profile.id, attempts=0, attempts_since=0)


def _count_attempt(storage: Storage, profile_id: str, now: float) -> None:
    with storage.deciding() as connection:
        profile = profile_queries.find(connection, id=profile_id)
        if profile is None:
            raise wrong()
        seconds_left = profile.attempts_since + ATTEMPTS_S - now
        if seconds_left <= 0:
            profile_queries.update(connection, profile_id, attempts=1, attempts_since=now)
        elif profile.attempts < MOST_ATTEMPTS:
            profile_queries.update(connection, profile_id, attempts=profile.attempts + 1)
        else:
            minutes = math.ceil(seconds_left / 60)
            en = f"Too many wrong passwords. Try again in {minutes} min, or use a link from another of your devices."
            ko = f"비밀번호를 너무 많이 틀렸습니다. {minutes}분 뒤에 다시 하거나, 내 다른 기기에서 만든 링크를 쓰세요."
            raise Refused(429, en, ko)
