"""The SQL for imported packs, saved packs and their pictures."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple, NotRequired

import sqlalchemy as sa

from sampan.cards.programs.readings import Reading
from sampan.server.db.sql_tables import IMPORTED_PACKS, PICTURES, SAVED_PACKS
from sampan.server.db.storage import ID, Storage, has_row
from sampan.server.packs.schema import ImportReport, UnsupportedCard

_DIGEST = re.compile(r"[0-9a-f]{64}")


class StoredReport(ImportReport):
    # As a saved pack keeps them. The first release kept none.
    readings: NotRequired[dict[str, Reading]]
    # Nor did it keep these.
    idle: NotRequired[list[UnsupportedCard]]
    unstaged: NotRequired[int]
    reworded: NotRequired[list[UnsupportedCard]]


@dataclass(frozen=True)
class ImportedPack:
    game: str
    report: StoredReport
    # An ordinary pack folder's, by their paths within it.
    files: dict[str, str]


@dataclass(frozen=True)
class PackRow:
    token_hash: str
    revision: int
    size: int
    content: dict[str, Any]


@dataclass(frozen=True)
class StoredPicture:
    digest: str
    media_type: str
    data: bytes


class ListedPicture(NamedTuple):
    digest: str
    size: int


# By their paths within the pack's folder.
Pictures = Mapping[str, StoredPicture]


def add_imported_pack(storage: Storage, pack_id: str, pack: ImportedPack) -> None:
    storage.insert(IMPORTED_PACKS, pack_id, **vars(pack))


def imported_pack(storage: Storage, pack_id: str) -> ImportedPack | None:
    row = storage.row(IMPORTED_PACKS, pack_id)
    return row and ImportedPack(row.game, row.report, row.files)


def has_imported_pack(storage: Storage, pack_id: str) -> bool:
    if not ID.fullmatch(pack_id):
        return False
    with storage.engine.connect() as connection:
        return bool(connection.scalar(sa.select(has_row(IMPORTED_PACKS, id=pack_id))))


def count_imported_packs(storage: Storage) -> int:
    with storage.engine.connect() as connection:
        return connection.execute(sa.select(sa.func.count()).select_from(IMPORTED_PACKS)).scalar_one()


def add_saved_pack(storage: Storage, pack_id: str, pack: PackRow, pictures: Pictures) -> None:
    with storage.writing(lambda: has_row(SAVED_PACKS, id=pack_id)) as connection:
        connection.execute(SAVED_PACKS.insert(), {"id": pack_id, "created": datetime.now(UTC), **vars(pack)})
        _put_pictures(connection, pack_id, pictures, ())


def saved_pack(storage: Storage, pack_id: str) -> PackRow | None:
    row = storage.row(SAVED_PACKS, pack_id)
    return row and PackRow(row.token_hash, row.revision, row.size, row.content)


def saved_pack_revision(storage: Storage, pack_id: str) -> int | None:
    if not ID.fullmatch(pack_id):
        return None
    with storage.engine.connect() as connection:
        wanted = sa.select(SAVED_PACKS.c.revision).where(SAVED_PACKS.c.id == pack_id)
        return connection.execute(wanted).scalar_one_or_none()


def replace_saved_pack(
    storage: Storage, pack_id: str, pack: PackRow, pictures: Pictures, dropped: Sequence[str]
) -> bool:
    """Store a pack's next revision. False if the stored pack is not at the revision before this one."""
    unchanged = SAVED_PACKS.update().where(SAVED_PACKS.c.id == pack_id, SAVED_PACKS.c.revision == pack.revision - 1)
    with storage.writing(lambda: ~has_row(SAVED_PACKS, id=pack_id, revision=pack.revision - 1)) as connection:
        if is_replaced := connection.execute(unchanged.values(**vars(pack))).rowcount == 1:
            _put_pictures(connection, pack_id, pictures, dropped)
        return is_replaced


def amend_saved_pack(storage: Storage, pack_id: str, pack: PackRow) -> None:
    """Store a pack without a new revision, unless it has changed. Use it for what can be worked out again."""
    unchanged = SAVED_PACKS.update().where(SAVED_PACKS.c.id == pack_id, SAVED_PACKS.c.revision == pack.revision)
    with storage.writing(sa.true) as connection:
        connection.execute(unchanged.values(**vars(pack)))


def delete_saved_pack(storage: Storage, pack_id: str) -> None:
    with storage.writing(lambda: ~has_row(SAVED_PACKS, id=pack_id)) as connection:
        connection.execute(SAVED_PACKS.delete().where(SAVED_PACKS.c.id == pack_id))


def saved_pack_totals(storage: Storage) -> tuple[int, int]:
    """The number of saved packs, and their size in bytes with their pictures."""
    with storage.engine.connect() as connection:
        count, size = connection.execute(sa.select(sa.func.count(), sa.func.sum(SAVED_PACKS.c.size))).one()
        return count, (size or 0) + (connection.scalar(sa.select(sa.func.sum(PICTURES.c.size))) or 0)


def put_pictures(storage: Storage, pack_id: str, pictures: Pictures, dropped: Sequence[str]) -> None:
    def are_put() -> sa.ColumnElement[bool]:
        kept = [has_row(PICTURES, pack_id=pack_id, name=name, digest=new.digest) for name, new in pictures.items()]
        gone = [~has_row(PICTURES, pack_id=pack_id, name=name) for name in dropped if name not in pictures]
        return sa.and_(sa.true(), *kept, *gone)

    with storage.writing(are_put) as connection:
        _put_pictures(connection, pack_id, pictures, dropped)


def picture_list(storage: Storage, pack_id: str) -> dict[str, ListedPicture]:
    wanted = sa.select(*PICTURES.c["name", "digest", "size"]).where(PICTURES.c.pack_id == pack_id)
    with storage.engine.connect() as connection:
        return {name: ListedPicture(digest, size) for name, digest, size in sorted(connection.execute(wanted))}


def pictures_of(storage: Storage, pack_id: str) -> Pictures:
    with storage.engine.connect() as connection:
        rows = connection.execute(PICTURES.select().where(PICTURES.c.pack_id == pack_id))
        return {row.name: StoredPicture(row.digest, row.media_type, row.data) for row in rows}


def picture(storage: Storage, digest: str) -> StoredPicture | None:
    if not _DIGEST.fullmatch(digest):
        return None
    with storage.engine.connect() as connection:
        row = connection.execute(PICTURES.select().where(PICTURES.c.digest == digest).limit(1)).first()
    return StoredPicture(row.digest, row.media_type, row.data) if row else None


def _put_pictures(connection: sa.Connection, pack_id: str, pictures: Pictures, dropped: Sequence[str]) -> None:
    if gone := [{"gone": name} for name in (*dropped, *pictures)]:
        named = PICTURES.delete().where(PICTURES.c.pack_id == pack_id, PICTURES.c.name == sa.bindparam("gone"))
        connection.execute(named, gone)
    if rows := [
        {"pack_id": pack_id, "name": name, "size": len(new.data), **vars(new)} for name, new in pictures.items()
    ]:
        connection.execute(PICTURES.insert(), rows)
