"""Importing published cards. Whoever has a pack's id may use it, and no table tells that id."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from sampan.cards.packs.archives import zipped
from sampan.server.db.storage import new_id
from sampan.server.http.deps import limited
from sampan.server.http.rate_limits import STAGINGS, UPLOADS
from sampan.server.packs import imports
from sampan.server.packs import queries as pack_queries
from sampan.server.packs.deps import Server
from sampan.server.packs.schema import ImportProgress, PackReport, StagedPart
from sampan.server.schema import Created

router = APIRouter(prefix="/packs")
_MOST_FILES = 20
# The client makes it up, and asks under it how far its import has come.
ProgressKey = Annotated[str, Query(max_length=40)]


@router.post("", dependencies=limited(UPLOADS))
async def import_pack(
    game: str,
    file_name: Annotated[list[str], Query(max_length=_MOST_FILES)],
    request: Request,
    server: Server,
    size: Annotated[list[int] | None, Query()] = None,
    key: ProgressKey = "",
) -> Created:
    await asyncio.to_thread(imports.check_room_for_pack, server.storage)
    files, pack_id = imports.split_files(await request.body(), file_name, size or ()), new_id()
    progress = server.checker.progress_file(f"import {key or pack_id}")
    try:
        pack = await server.background_workers.run(imports.compile_pack, game, files, progress)
    finally:
        progress.unlink(missing_ok=True)
    await asyncio.to_thread(pack_queries.add_imported_pack, server.storage, pack_id, pack)
    return {"id": pack_id}


@router.get("/progress")
def import_progress(key: ProgressKey, server: Server) -> ImportProgress:
    return imports.progress_in(server.checker.progress_file(f"import {key}"))


@router.post("/{pack_id}/stage", dependencies=limited(STAGINGS))
async def stage_part(pack_id: str, unstaged: Annotated[int, Query(ge=1)], server: Server) -> StagedPart:
    """The client asks for one short part after another, so it cancels by not asking again."""
    pack = await asyncio.to_thread(imports.imported_pack, server.storage, pack_id)
    return await server.background_workers.run(imports.stage_part, pack, unstaged, affinity=pack_id)


@router.get("/{pack_id}")
def report(pack_id: str, server: Server) -> PackReport:
    return imports.report_of(pack_id, imports.imported_pack(server.storage, pack_id), server.checker)


@router.get("/{pack_id}/zip")
def download(pack_id: str, server: Server) -> Response:
    pack = imports.imported_pack(server.storage, pack_id)
    name = f"{pack.game}-imported"
    headers = {"Content-Disposition": f'attachment; filename="{name}.zip"'}
    return Response(zipped(pack.files, name), media_type="application/zip", headers=headers)
