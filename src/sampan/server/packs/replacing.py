"""Putting an uploaded file into a pack. While it has room, only its cards are dropped, and all can be undone."""

import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sampan.i18n.text import Text, bilingual, clipped, localized
from sampan.server.db.storage import Storage
from sampan.server.packs import queries as pack_queries
from sampan.server.packs import store as pack_store
from sampan.server.packs.content import PackContent, file_key
from sampan.server.packs.renames import with_identities
from sampan.server.packs.schema import ReplacedParts
from sampan.server.packs.store import StoredPack
from sampan.server.packs.uploads import Upload

_MOST_NAMED = 5


def replace_from(
    storage: Storage, pack: StoredPack, upload: Upload, edited: int | None, listed: PackContent
) -> tuple[ReplacedParts, list[Text]]:
    """Gives what undoes it, and notes for the uploader. `listed` is the pack with its built decks as lists."""
    old, held = pack.content, pack_queries.pictures_of(storage, pack.id)
    # A cell names a picture in any case, so a new picture takes the name of the one that it replaces.
    names = {file_key(name): name for name in held}
    pictures = {names.get(file_key(name), name): picture for name, picture in upload.pictures.items()}
    overwritten = [name for name, picture in pictures.items() if name in held and held[name].digest != picture.digest]
    spares = {name: f"replaced/{held[name].digest}{posixpath.splitext(name)[1]}" for name in overwritten}
    new = upload.content
    decks, drafts = _added(new.decks, old.decks, listed.decks), _added(new.drafts, old.drafts, listed.drafts)
    content = replace(
        old,
        rows=with_identities(new.rows, old.rows),
        columns=new.columns,
        decks=_merged(old.decks, decks),
        drafts=_merged(old.drafts, drafts),
        settings=new.settings or old.settings,
        brought=list(dict.fromkeys([*old.brought, *pictures])),
    )
    if not pack_store.fits(content, {**held, **pictures}, {}):
        used = {*content.pictures_among(held).values(), *pictures}
        content = replace(content, brought=[name for name in content.brought if name in used])
    kept = {spare: held[name] for name, spare in spares.items()}
    notes = []
    if kept and not pack_store.fits(content, {**held, **pictures}, kept):
        kept, spares = {}, {}
        en = "The pack has no room to keep the pictures that the file has replaced, so Undo will not bring them back."
        notes.append(bilingual(en, "팩에 공간이 없어서, 파일이 덮어쓴 그림은 되돌리기로 되살릴 수 없습니다."))
    pack_store.change_pack(storage, pack, content, edited, {**pictures, **kept})
    left = pack_queries.picture_list(storage, pack.id)
    if dropped := [name for name in old.wanted(list(held)) if name not in left]:
        notes.append(_dropped_note(dropped))
    replaced: ReplacedParts = {
        "decks": old.decks,
        "drafts": old.drafts,
        "columns": old.columns,
        "settings": old.settings,
        "brought": old.brought,
        "pictures": spares,
    }
    return replaced, notes


def _dropped_note(names: Sequence[str]) -> Text:
    en = "To make room, old pictures that no card uses were dropped ({count}): {names}. Undo will not bring them back."
    ko = "공간이 모자라 카드에 쓰이지 않는 예전 그림 {count}개를 지웠습니다: {names}. 되돌리기로 되살릴 수 없습니다."
    shown = [*map(clipped, names[:_MOST_NAMED]), *(["…"] if len(names) > _MOST_NAMED else [])]
    return localized(en, ko, count=len(names), names=", ".join(shown))


def _added(new: Mapping[str, str], old: Mapping[str, str], listed: Mapping[str, str]) -> dict[str, str]:
    """The lists, less those of built decks that have come back as they were downloaded."""
    return {name: text for name, text in new.items() if name in old or listed.get(name) != text}


def _merged(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    taken = set(map(file_key, new))
    return {name: text for name, text in old.items() if file_key(name) not in taken} | dict(new)
