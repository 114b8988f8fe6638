"""What a profile holds: seats, decks and packs, each by the hashes of its tokens.

The server keeps no token, so it gives a profile's devices a *handle* in its place: `profile:` and the token's hash.
A handle goes wherever its token would, but counts only with the cookie of a profile that holds the token.
"""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa

from sampan.server.db.sql_tables import HELD_TOKENS, HOLDINGS
from sampan.server.db.storage import has_row
from sampan.server.schema import Outcome
from sampan.server.tokens import token_hash

Kind = Literal["table", "deck", "pack", "import"]
_PREFIX = "profile:"
_HANDLE = re.compile(_PREFIX + "[0-9a-f]{64}")


@dataclass(frozen=True)
class Holding:
    kind: Kind
    item_id: str
    token_hashes: Sequence[str]
    # What the client's lists say of it. None once it has been taken off them.
    note: str | None
    # Of a rated or tournament match, which may end while nobody is looking.
    outcome: Outcome | None = None
    revision: int = 0


def handle_of(known_hash: str) -> str:
    return _PREFIX + known_hash


def is_handle(token: str) -> bool:
    return _HANDLE.fullmatch(token) is not None


def hash_proven(connection: sa.Connection, profile_id: str | None, token: str) -> str:
    """The hash that a token or a handle proves. For another profile's handle, it is one that opens nothing."""
    if profile_id and is_handle(token):
        claimed = token.removeprefix(_PREFIX)
        if connection.scalar(sa.select(has_row(HELD_TOKENS, profile_id=profile_id, token_hash=claimed))):
            return claimed
    return token_hash(token)


def seat_hash(profile_id: str, table_id: str) -> str:
    """The hash for a profile's one seat in a rated or tournament match. It is not SHA-256, so no token has it."""
    return hashlib.blake2b(f"{profile_id} {table_id}".encode(), digest_size=32).hexdigest()


def holder_of(connection: sa.Connection, known_hash: str) -> str | None:
    """The profile that has a `seat_hash`. No other can adopt one."""
    holder: str | None = connection.scalar(sa.select(HELD_TOKENS.c.profile_id).filter_by(token_hash=known_hash))
    return holder


def hashes_held_by(profile_id: str) -> sa.Select[str]:
    return sa.select(HELD_TOKENS.c.token_hash).where(HELD_TOKENS.c.profile_id == profile_id)


def hold_tokens(connection: sa.Connection, profile_id: str, hashes: Iterable[str]) -> None:
    for each in hashes:
        if not connection.scalar(sa.select(has_row(HELD_TOKENS, profile_id=profile_id, token_hash=each))):
            connection.execute(HELD_TOKENS.insert(), {"profile_id": profile_id, "token_hash": each})


def holding(connection: sa.Connection, profile_id: str, kind: Kind, item_id: str) -> Holding | None:
    found = _holdings(connection, HOLDINGS.select().filter_by(profile_id=profile_id, kind=kind, item_id=item_id))
    return found[0] if found else None


def changed_since(connection: sa.Connection, profile_id: str, revision: int, most: int | None = None) -> list[Holding]:
    later = HOLDINGS.select().where(HOLDINGS.c.profile_id == profile_id, HOLDINGS.c.revision > revision)
    return _holdings(connection, later.order_by(HOLDINGS.c.revision).limit(most))


def put(connection: sa.Connection, profile_id: str, new: Holding, now: float) -> None:
    """Store a holding with the profile's next revision, so that its other devices learn of it."""
    own = HOLDINGS.c.profile_id == profile_id
    last = connection.scalar(sa.select(sa.func.max(HOLDINGS.c.revision)).where(own)) or 0
    # It follows the clock, so that it goes on rising after a backup has been restored.
    revision = max(last + 1, int(now * 1000))
    connection.execute(HOLDINGS.delete().where(own, HOLDINGS.c.kind == new.kind, HOLDINGS.c.item_id == new.item_id))
    connection.execute(HOLDINGS.insert(), {**vars(new), "profile_id": profile_id, "revision": revision})
    hold_tokens(connection, profile_id, new.token_hashes)


def _holdings(connection: sa.Connection, wanted: sa.Executable) -> list[Holding]:
    rows = connection.execute(wanted)
    return [Holding(row.kind, row.item_id, row.token_hashes, row.note, row.outcome, row.revision) for row in rows]
