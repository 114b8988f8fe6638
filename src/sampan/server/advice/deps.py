"""What the routes of hints and reviews are given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends

from sampan.server.advice.pool import AdvicePool
from sampan.server.http.deps import services_of
from sampan.server.replays import deps as replays_deps


@dataclass(frozen=True, kw_only=True)
class Services(replays_deps.Services):
    advice_pool: AdvicePool


Server = Annotated[Services, Depends(services_of)]
