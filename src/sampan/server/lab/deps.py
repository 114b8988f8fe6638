"""What the routes of the lab are given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends

from sampan.server.http.deps import services_of
from sampan.server.lab.queue import LabQueue
from sampan.server.packs import deps as packs_deps


@dataclass(frozen=True, kw_only=True)
class Services(packs_deps.Services):
    lab_queue: LabQueue


Server = Annotated[Services, Depends(services_of)]
