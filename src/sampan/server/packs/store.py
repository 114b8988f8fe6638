"""Keeping packs. Whoever has a pack's id may read and play it, and only the holder of its token may change it."""

import json
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from sampan.cards.programs.readings import Reading
from sampan.cards.sheets.files import MOST_BYTES
from sampan.engine.api.errors import Error
from sampan.i18n.text import localized
from sampan.server.db.storage import Storage, new_id
from sampan.server.errors import Refused, conflict
from sampan.server.packs import queries as pack_queries
from sampan.server.packs.content import PackContent
from sampan.server.packs.keywords import with_keywords
from sampan.server.packs.pictures import address_of
from sampan.server.packs.queries import PackRow, Pictures, StoredPicture
from sampan.server.packs.schema import PackChange, PackKey, SavedPack
from sampan.server.tokens import token_hash

MOST_SAVED_PACKS = 10_000
MOST_STORED_BYTES = 2_000_000_000
# What a zip needs to list a file, so that the download of a full pack can be uploaded again.
_ENTRY_BYTES = 300


@dataclass(frozen=True)
class StoredPack:
    id: str
    token_hash: str
    # It leaves out `deck_changes`, so that building a deck is no conflict for an editor that is open.
    revision: int
    content: PackContent
    # How often `content.built` has changed.
    deck_changes: int = 0


def stored_pack(storage: Storage, pack_id: str) -> StoredPack:
    row = pack_queries.saved_pack(storage, pack_id)
    if row is None:
        raise Refused(404, "There is no such pack. It may have been deleted.", "없는 팩입니다. 삭제되었을 수 있습니다.")
    deck_changes = row.content.get("deck_changes", 0)
    return StoredPack(pack_id, row.token_hash, row.revision - deck_changes, PackContent.read(row.content), deck_changes)


def own_pack(storage: Storage, pack_id: str, known_hash: str | None) -> StoredPack:
    pack = stored_pack(storage, pack_id)
    if not secrets.compare_digest(pack.token_hash, known_hash or ""):
        en = "Changing a pack needs its token. Make a copy of it instead."
        raise Refused(401, en, "팩을 고치려면 그 팩의 토큰이 필요합니다. 대신 사본을 만드세요.")
    return pack


def shown(storage: Storage, pack: StoredPack) -> SavedPack:
    content = pack.content
    return {
        "id": pack.id,
        "revision": pack.revision,
        "game": content.game,
        "name": content.name,
        "rows": content.rows,
        "pictures": {
            name: address_of(each.digest) for name, each in pack_queries.picture_list(storage, pack.id).items()
        },
        "decks": content.decks,
        "drafts": content.drafts,
    }


def wanted_pictures(storage: Storage, pack_id: str, content: PackContent) -> Pictures:
    pictures = pack_queries.pictures_of(storage, pack_id)
    return {name: pictures[name] for name in content.wanted(list(pictures))}


def picture_files(storage: Storage, pack: StoredPack) -> dict[str, bytes]:
    return {name: picture.data for name, picture in wanted_pictures(storage, pack.id, pack.content).items()}


def changed(content: PackContent, change: PackChange) -> PackContent:
    parts = {
        key: value for key, value in change if key not in ("revision", "pictures", "keywords") and value is not None
    }
    content = replace(content, **parts)
    return content if change.keywords is None else with_keywords(content, change.keywords)


def restored_pictures(storage: Storage, pack_id: str, change: PackChange) -> Pictures:
    """The pictures that a change puts back, unless they are back already."""
    held = pack_queries.pictures_of(storage, pack_id) if change.pictures else {}
    pairs = [(name, spare) for name, spare in (change.pictures or {}).items() if name in held and spare in held]
    return {name: held[spare] for name, spare in pairs if held[name].digest != held[spare].digest}


def add_pack(storage: Storage, content: PackContent, pictures: Pictures) -> PackKey:
    content = content.checked()
    size = _size_of(content)
    _check_size(size + _bytes_in(_sizes(pictures)))
    _check_room(storage, 1, size + sum(_sizes(pictures).values()))
    key: PackKey = {"id": new_id(), "token": secrets.token_urlsafe(32), "revision": 1}
    row = PackRow(token_hash(key["token"]), key["revision"], size, content.written())
    pack_queries.add_saved_pack(storage, key["id"], row, pictures)
    return key


def change_pack(
    storage: Storage, pack: StoredPack, content: PackContent, edited: int | None, pictures: Pictures
) -> int:
    """Store a change and return the new revision. A repeat is no conflict: its first answer may have been lost."""
    content = content.checked()
    if content == pack.content and not pictures:
        return pack.revision
    size = _size_of(content)
    spare = _make_room(storage, pack, content, size, pictures)
    edited = pack.revision if edited is None else edited
    while pack.revision == edited:
        content = replace(content, built=pack.content.built, readings=pack.content.readings)
        new = replace(pack, revision=edited + 1, content=content)
        if pack_queries.replace_saved_pack(storage, pack.id, _row_of(new, size), pictures, spare):
            return new.revision
        pack = stored_pack(storage, pack.id)
    en = "This pack has been changed somewhere else in the meantime."
    raise conflict(en, "그사이 다른 곳에서 이 팩을 고쳤습니다.")


def change_built(storage: Storage, pack: StoredPack, change: Callable[[list[str]], list[str]]) -> StoredPack:
    while (built := change(pack.content.built)) != pack.content.built:
        new = replace(pack, content=replace(pack.content, built=built).checked(), deck_changes=pack.deck_changes + 1)
        if pack_queries.replace_saved_pack(storage, pack.id, _row_of(new, _size_of(new.content)), {}, ()):
            return new
        pack = stored_pack(storage, pack.id)
    return pack


def keep_readings(storage: Storage, pack: StoredPack, readings: Mapping[str, Reading]) -> None:
    """Store how the pack's texts were read. If the pack has changed meanwhile, its next check stores them."""
    if new := {key: reading for key, reading in readings.items() if pack.content.readings.get(key) is None}:
        content = replace(pack.content, readings={**pack.content.readings, **new})
        pack_queries.amend_saved_pack(storage, pack.id, _row_of(replace(pack, content=content), _size_of(content)))


def _row_of(pack: StoredPack, size: int) -> PackRow:
    written = pack.content.written() | {"deck_changes": pack.deck_changes}
    # The readings take the server's room, though none of the pack's own.
    size += len(json.dumps(written["readings"]))
    return PackRow(pack.token_hash, pack.revision + pack.deck_changes, size, written)


def add_picture(storage: Storage, pack: StoredPack, name: str, picture: StoredPicture) -> None:
    """Add a picture to a pack. No card has it yet, so the pack's revision stays."""
    spare = _make_room(storage, pack, pack.content, _size_of(pack.content), {name: picture})
    pack_queries.put_pictures(storage, pack.id, {name: picture}, spare)


def fits(content: PackContent, pictures: Pictures, spares: Pictures) -> bool:
    wanted = {name: pictures[name] for name in content.wanted(list(pictures))}
    return _size_of(content) + _bytes_in(_sizes({**wanted, **spares})) <= MOST_BYTES


def _make_room(storage: Storage, pack: StoredPack, content: PackContent, size: int, new: Pictures) -> list[str]:
    """The pictures to drop. One that no card has any longer stays while it fits, in case the change is undone."""
    held = {name: each.size for name, each in pack_queries.picture_list(storage, pack.id).items()}
    kept = held | _sizes(new)
    if size + _bytes_in(kept) > MOST_BYTES:
        kept = {name: kept[name] for name in (*content.wanted(list(kept)), *new)}
    _check_size(size + _bytes_in(kept))
    before = size if content is pack.content else _size_of(pack.content)
    _check_room(storage, 0, size - before + sum(kept.values()) - sum(held.values()))
    return [name for name in held if name not in kept]


def _sizes(pictures: Pictures) -> dict[str, int]:
    return {name: len(picture.data) for name, picture in pictures.items()}


def _bytes_in(sizes: Mapping[str, int]) -> int:
    return sum(sizes.values()) + _ENTRY_BYTES * len(sizes)


def _size_of(content: PackContent) -> int:
    return _bytes_in({name: len(text.encode()) for name, text in content.files().items()})


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        en = "The pack would have {size} MB with its pictures; the limit is {most} MB."
        ko = "팩이 그림까지 합쳐 {size}MB가 됩니다. {most}MB까지 저장할 수 있습니다."
        raise Error(localized(en, ko, size=f"{size / 1e6:.2f}", most=MOST_BYTES // 1_000_000))


def _check_room(storage: Storage, more_packs: int, more_bytes: int) -> None:
    """Refuse growth past the server's limits. A full server still lets a pack shrink."""
    if more_bytes > 0:
        count, size = pack_queries.saved_pack_totals(storage)
        if count + more_packs > MOST_SAVED_PACKS or size + more_bytes > MOST_STORED_BYTES:
            en = "This server has no more room for packs. Delete one that you no longer need."
            raise Refused(429, en, "이 서버에는 팩을 더 저장할 공간이 없습니다. 쓰지 않는 팩을 삭제해 주세요.")
