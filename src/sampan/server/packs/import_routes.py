"""Importing published cards. Whoever has a pack's id may use it, and no table tells that id."""

import asyncio

from fastapi import APIRouter, Request, Response

from sampan.cards.packs.archives import zipped
from sampan.server.db.storage import new_id
from sampan.server.http.deps import limited
from sampan.server.http.rate_limits import UPLOADS
from sampan.server.packs import imports
from sampan.server.packs import queries as pack_queries
from sampan.server.packs.deps import Server
from sampan.server.packs.schema import PackReport
from sampan.server.schema import Created

router = APIRouter(prefix="/packs")


@router.post("", dependencies=limited(UPLOADS))
async def import_pack(game: str, file_name: str, request: Request, server: Server) -> Created:
    await asyncio.to_thread(imports.check_room_for_pack, server.storage)
    pack = await server.background_workers.run(imports.compile_pack, game, await request.body(), file_name)
    pack_id = new_id()
    await asyncio.to_thread(pack_queries.add_imported_pack, server.storage, pack_id, pack)
    return {"id": pack_id}


@router.get("/{pack_id}")
def report(pack_id: str, server: Server) -> PackReport:
    return imports.report_of(pack_id, imports.imported_pack(server.storage, pack_id), server.checker)


@router.get("/{pack_id}/zip")
def download(pack_id: str, server: Server) -> Response:
    pack = imports.imported_pack(server.storage, pack_id)
    name = f"{pack.game}-imported"
    headers = {"Content-Disposition": f'attachment; filename="{name}.zip"'}
    return Response(zipped(pack.files, name), media_type="application/zip", headers=headers)
