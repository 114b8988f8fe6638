"""“Download everything”: a zip of a profile's data, with decks, packs and records in the forms that Sampan opens."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from sampan.engine.api.errors import Error
from sampan.server.db.sql_tables import DECKS, SAVED_PACKS
from sampan.server.db.storage import Storage
from sampan.server.decks.public_routes import show_deck
from sampan.server.packs.routes import file_of
from sampan.server.packs.store import stored_pack
from sampan.server.profiles import queries as profile_queries
from sampan.server.profiles.sync import profile_info
from sampan.server.ratings import queries as rating_queries
from sampan.server.ratings.progress import rated_match
from sampan.server.results.deps import Services
from sampan.server.sessions import queries as session_queries
from sampan.server.sessions.queries import Session
from sampan.server.tables import queries as table_queries
from sampan.server.tournaments import queries as tournament_queries
from sampan.server.tournaments.view import summary_of


@dataclass(frozen=True)
class _Contents:
    profile: dict[str, Any]
    decks: Sequence[str]
    packs: Sequence[str]
    tables: Sequence[str]


async def write_export(file: IO[bytes], session: Session, server: Services) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        async for name, data in _files(session, server):
            await asyncio.to_thread(archive.writestr, name, data)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=1)


async def _files(session: Session, server: Services) -> AsyncIterator[tuple[str, str | bytes]]:
    contents = await asyncio.to_thread(_contents, server.storage, session)
    for deck_id in contents.decks:
        deck = await asyncio.to_thread(show_deck, deck_id, server)
        yield f"decks/{deck_id}.json", _json(deck)
        yield f"decks/{deck_id}.txt", deck["lists"]["en"]
    for pack_id in contents.packs:
        pack = await asyncio.to_thread(stored_pack, server.storage, pack_id)
        yield f"packs/{pack_id}.zip", await file_of(pack, "zip", server)
    matches = []
    for table_id in contents.tables:
        if history := await asyncio.to_thread(table_queries.history_of, server.storage, table_id):
            record = await _record(table_id, server)
            if record:
                yield f"matches/{table_id}.json", await asyncio.to_thread(json.dumps, record)
            about = {"game": history.setup.game, "players": history.players, "names": history.names}
            matches.append({"id": table_id, **about, "chat": history.chat, "has_record": record is not None})
    yield "profile.json", _json({**contents.profile, "matches": matches})


async def _record(table_id: str, server: Services) -> dict[str, Any] | None:
    """None for a match that is not over, whose record would show every hand."""
    replay = await server.replay_store.find(table_id)
    if replay is None:
        table = None
        # This release may be unable to play an old match, which then has no record to give.
        with suppress(Error):
            table = await server.manager.table(table_id)
        if table and table.over:
            replay = await server.replay_store.save_match(table)
    return replay.record if replay else None


def _contents(storage: Storage, session: Session) -> _Contents:
    profile_id = session.profile_id
    with storage.reading() as connection:
        sessions = session_queries.sessions_of(connection, profile_id)
        results = rating_queries.results(connection, profile_id=profile_id)
        profile = {
            **profile_info(connection, profile_queries.profile_of(connection, session)),
            "sessions": [{"device": each.device, "created": each.created, "seen": each.seen} for each in sessions],
            "results": [{"game": each.game, **rated_match(each)} for each in results],
            "imported_packs": profile_queries.held_ids(connection, profile_id, "import"),
            "tournaments": list(map(summary_of, tournament_queries.outlines_for(connection, profile_id))),
        }
        return _Contents(
            profile,
            profile_queries.owned_ids(connection, profile_id, DECKS),
            profile_queries.owned_ids(connection, profile_id, SAVED_PACKS),
            profile_queries.held_ids(connection, profile_id, "table"),
        )
