"""Saved packs: storing them, their decks, their files and their pictures."""

import asyncio
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Request, Response

from sampan.games.catalog import spec_of
from sampan.games.loaded_game import LoadedGame
from sampan.server.catalog.schema import TableSetup
from sampan.server.decks.checks import CheckedDraft
from sampan.server.errors import Refused
from sampan.server.http.deps import limited
from sampan.server.http.rate_limits import DOWNLOADS, PACK_CHANGES, PACKS, PICTURES, UPLOADS
from sampan.server.packs import decks, pictures, replacing, uploads
from sampan.server.packs import downloads as pack_downloads
from sampan.server.packs import queries as pack_queries
from sampan.server.packs import schema as pack_schema
from sampan.server.packs import store as pack_store
from sampan.server.packs.content import PackContent
from sampan.server.packs.deps import OwnPack, Server, Services, ThePack
from sampan.server.packs.store import StoredPack
from sampan.server.sessions.deps import proven_hash

router = APIRouter()
_PACK = "/saved-packs/{pack_id}"


@router.get("/games/{game_id}/rows")
def built_in_rows(game_id: str) -> list[dict[str, str]]:
    return uploads.built_in_rows(spec_of(game_id).cards_id)


@router.post("/saved-packs", dependencies=limited(PACKS))
def save_pack(draft: pack_schema.PackDraft, server: Server) -> pack_schema.PackKey:
    content = PackContent(spec_of(draft.game).cards_id, draft.name, draft.rows)
    return pack_store.add_pack(server.storage, content, {})


@router.get(_PACK)
def show_pack(pack: ThePack, server: Server) -> pack_schema.SavedPack:
    return pack_store.shown(server.storage, pack)


@router.put(_PACK, dependencies=limited(PACK_CHANGES))
def change_pack(change: pack_schema.PackChange, pack: OwnPack, server: Server) -> pack_schema.PackRevision:
    content = pack_store.changed(pack.content, change)
    restored = pack_store.restored_pictures(server.storage, pack.id, change)
    return {"revision": pack_store.change_pack(server.storage, pack, content, change.revision, restored)}


@router.put(_PACK + "/decks", dependencies=limited(PACK_CHANGES))
def change_built_decks(change: pack_schema.BuiltDecksChange, pack: OwnPack, request: Request, server: Server) -> None:
    decks.change_decks(server.storage, pack, change, partial(proven_hash, request))


@router.get(_PACK + "/decks")
def built_decks(pack: OwnPack, server: Server) -> list[pack_schema.BuiltDeck]:
    listed: list[pack_schema.BuiltDeck] = []
    for deck_id, deck in decks.built_decks(server.storage, pack).items():
        checked = CheckedDraft(game := _game_with(pack, server), deck.matched_to(game))
        listed.append(
            {"id": deck_id, "game": deck.draft.game, "title": checked.title(), "is_legal": not checked.problems()}
        )
    return listed


def _game_with(pack: StoredPack, server: Services) -> LoadedGame:
    """The game with this pack, or without it if it does not load, so that its decks can still be listed."""
    return server.loader.nearest_game(TableSetup.model_construct(game=pack.content.game, players=[], pack=pack.id))


def _with_lists(pack: StoredPack, server: Services) -> PackContent:
    if not pack.content.built:
        return pack.content
    return decks.with_decks_as_lists(server.storage, pack, _game_with(pack, server))


@router.delete(_PACK)
def delete_pack(pack: OwnPack, server: Server) -> None:
    pack_queries.delete_saved_pack(server.storage, pack.id)


@router.post(_PACK + "/copy", dependencies=limited(PACKS))
def copy_pack(change: pack_schema.PackChange, pack: ThePack, server: Server) -> pack_schema.PackKey:
    content = _with_lists(replace(pack, content=pack_store.changed(pack.content, change)), server)
    held = pack_store.wanted_pictures(server.storage, pack.id, content)
    restored = pack_store.restored_pictures(server.storage, pack.id, change)
    return pack_store.add_pack(server.storage, content, {name: restored.get(name, held[name]) for name in held})


@router.get(_PACK + "/check")
def check_pack(pack: ThePack, server: Server, alone: bool = False) -> pack_schema.PackCheck:
    check = server.checker.check(pack, alone, list(pack_queries.picture_list(server.storage, pack.id)))
    pack_store.keep_readings(server.storage, pack, server.checker.new_readings(pack, alone))
    return check


@router.post("/saved-packs/upload", dependencies=[*limited(UPLOADS), *limited(PACKS)])
async def upload_pack(
    file_name: str, request: Request, server: Server, game: str | None = None
) -> pack_schema.PackUpload:
    upload = await server.background_workers.run(uploads.read_upload, await request.body(), file_name, game)
    key = await asyncio.to_thread(pack_store.add_pack, server.storage, upload.content, upload.pictures)
    return await asyncio.to_thread(_report, upload, key["id"], key["token"], None, server)


@router.post(_PACK + "/upload", dependencies=limited(UPLOADS))
async def upload_into_pack(
    file_name: str, request: Request, pack: OwnPack, server: Server, revision: int | None = None
) -> pack_schema.PackUpload:
    upload = await server.background_workers.run(
        uploads.read_upload, await request.body(), file_name, pack.content.game
    )
    listed = await asyncio.to_thread(_with_lists, pack, server)
    replaced, notes = await asyncio.to_thread(replacing.replace_from, server.storage, pack, upload, revision, listed)
    upload = replace(upload, notes=[*upload.notes, *notes])
    return await asyncio.to_thread(_report, upload, pack.id, None, replaced, server)


def _report(
    upload: uploads.Upload,
    pack_id: str,
    token: str | None,
    replaced: pack_schema.ReplacedParts | None,
    server: Services,
) -> pack_schema.PackUpload:
    pack = pack_store.shown(server.storage, pack_store.stored_pack(server.storage, pack_id))
    return {"pack": pack, "token": token, "sheet_rows": upload.sheet_rows, "notes": upload.notes, "replaced": replaced}


@router.get(_PACK + "/downloads")
def downloads(pack: ThePack, server: Server) -> list[pack_schema.PackDownload]:
    names = list(pack_queries.picture_list(server.storage, pack.id))
    return [
        {
            "kind": kind,
            "address": f"/api/client/saved-packs/{pack.id}/downloads/{kind}",
            "lacks": pack_downloads.lacks(pack.content, kind, names),
        }
        for kind in pack_downloads.MEDIA_TYPES
    ]


@router.get(_PACK + "/downloads/{kind}", dependencies=limited(DOWNLOADS))
async def download(kind: pack_schema.FileKind, pack: ThePack, server: Server) -> Response:
    headers = {"Content-Disposition": pack_downloads.disposition(pack.content, kind), "Cache-Control": "no-store"}
    return Response(await file_of(pack, kind, server), media_type=pack_downloads.MEDIA_TYPES[kind], headers=headers)


async def file_of(pack: StoredPack, kind: pack_schema.FileKind, server: Services) -> bytes:
    content = pack.content
    held: dict[str, bytes] = {}
    if kind == "zip":
        content = await asyncio.to_thread(_with_lists, pack, server)
        held = await asyncio.to_thread(pack_store.picture_files, server.storage, pack)
    return await server.background_workers.run(pack_downloads.as_file, content, kind, held)


@router.post(_PACK + "/pictures", dependencies=limited(PICTURES))
async def add_picture(file_name: str, request: Request, pack: OwnPack, server: Server) -> pack_schema.PackPicture:
    name, picture = await server.background_workers.run(pictures.fitted, await request.body(), file_name)
    await asyncio.to_thread(pack_store.add_picture, server.storage, pack, name, picture)
    return {"name": name, "address": pictures.address_of(picture.digest)}


@router.get("/pictures/{digest}")
def picture(digest: str, server: Server) -> Response:
    found = pack_queries.picture(server.storage, digest)
    if found is None:
        raise Refused(404, "There is no such picture.", "없는 그림입니다.")
    headers = {
        "Cache-Control": "private, max-age=31536000, immutable",
        "Content-Security-Policy": "sandbox",
        "Cross-Origin-Resource-Policy": "same-origin",
    }
    return Response(found.data, media_type=found.media_type, headers=headers)
