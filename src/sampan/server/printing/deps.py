"""What the routes of printing are given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends

from sampan.server.catalog import deps as catalog_deps
from sampan.server.http.deps import services_of
from sampan.server.workers.pool import WorkerPool


@dataclass(frozen=True, kw_only=True)
class Services(catalog_deps.Services):
    printers: WorkerPool


Server = Annotated[Services, Depends(services_of)]
