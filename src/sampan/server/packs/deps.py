"""What the routes of packs are given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends

from sampan.server.catalog import deps as catalog_deps
from sampan.server.http.deps import services_of
from sampan.server.packs import store as pack_store
from sampan.server.packs.checks import PackChecker
from sampan.server.packs.store import StoredPack
from sampan.server.sessions.deps import TokenHash
from sampan.server.workers.pool import WorkerPool


@dataclass(frozen=True, kw_only=True)
class Services(catalog_deps.Services):
    checker: PackChecker
    background_workers: WorkerPool


Server = Annotated[Services, Depends(services_of)]


def _any_pack(pack_id: str, server: Server) -> StoredPack:
    return pack_store.stored_pack(server.storage, pack_id)


def _own_pack(pack_id: str, known: TokenHash, server: Server) -> StoredPack:
    return pack_store.own_pack(server.storage, pack_id, known)


ThePack = Annotated[StoredPack, Depends(_any_pack)]
OwnPack = Annotated[StoredPack, Depends(_own_pack)]
