"""Keeping a browser's lists of matches, decks and packs in step with its profile."""

from collections.abc import Callable
from dataclasses import replace

import sqlalchemy as sa

from sampan.server.db.sql_tables import DECKS, IMPORTED_PACKS, SAVED_PACKS
from sampan.server.db.storage import ID
from sampan.server.profiles.queries import Profile
from sampan.server.profiles.schema import HoldingChange, HoldingInfo, ProfileInfo, Synced, SyncRequest
from sampan.server.ratings.progress import own_ratings
from sampan.server.sessions import holdings
from sampan.server.sessions.holdings import Holding
from sampan.server.tables import queries as table_queries
from sampan.server.tokens import token_hash

PAGE = 500
# Two tabs may each be given a new profile at the same moment, and the browser keeps one cookie. So it keeps its
# tokens for this long, and can still bring them to the profile that it is left with.
SETTLING_S = 10.0
NOTHING: Synced = {"profile": None, "holdings": [], "since": 0, "has_more": False, "is_settled": False}


def proven(connection: sa.Connection, profile_id: str | None, change: HoldingChange) -> Holding | None:
    """The holding that a change asks for, if the thing is on this server and each of the tokens is its own."""
    if change.note is None or not change.tokens or not ID.fullmatch(change.id):
        return None
    hashes = [holdings.hash_proven(connection, profile_id, token) for token in change.tokens]
    if change.kind == "table":
        right = table_queries.seated_hashes(connection, change.id)
    elif change.kind == "import":
        # Nobody can change an imported pack, so its id is all that there is to hold.
        right = set(map(token_hash, connection.scalars(sa.select(IMPORTED_PACKS.c.id).filter_by(id=change.id))))
    else:
        table = DECKS if change.kind == "deck" else SAVED_PACKS
        right = set(connection.scalars(sa.select(table.c.token_hash).filter_by(id=change.id)))
    return Holding(change.kind, change.id, hashes, change.note) if right.issuperset(hashes) else None


def apply_changes(
    connection: sa.Connection, profile_id: str, request: SyncRequest, now: float, spend: Callable[[], None]
) -> None:
    """A change that proves nothing is passed over: its tokens may be those of another database on this port.

    `spend` is called for each new holding. Any number of profiles can adopt one token, and each stores a note.
    """
    for change in request.changes:
        held = holdings.holding(connection, profile_id, change.kind, change.id) if ID.fullmatch(change.id) else None
        if new := proven(connection, profile_id, change):
            if held is None:
                spend()
            holdings.put(connection, profile_id, replace(new, outcome=held.outcome if held else None), now)
        elif held and change.note is None and request.profile == profile_id:
            # The profile still owns it, so this can be undone.
            holdings.put(connection, profile_id, replace(held, note=None), now)


def changes_for(connection: sa.Connection, profile: Profile, request: SyncRequest, now: float) -> Synced:
    since = request.since if request.profile == profile.id else 0
    changed = holdings.changed_since(connection, profile.id, since, PAGE)
    return {
        "profile": profile_info(connection, profile),
        "holdings": list(map(_holding_info, changed)),
        "since": changed[-1].revision if changed else since,
        "has_more": len(changed) == PAGE,
        "is_settled": now - profile.created >= SETTLING_S,
    }


def profile_info(connection: sa.Connection, profile: Profile) -> ProfileInfo:
    return {
        "id": profile.id,
        "name": profile.name,
        "created": profile.created,
        "has_password": profile.password_hash is not None,
        "ratings": own_ratings(connection, profile.id),
    }


def _holding_info(held: Holding) -> HoldingInfo:
    tokens = list(map(holdings.handle_of, held.token_hashes))
    return {"kind": held.kind, "id": held.item_id, "tokens": tokens, "note": held.note, "outcome": held.outcome}
