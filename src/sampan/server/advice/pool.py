"""The workers for hints and reviews. They are apart from the bots', and yield the processor to them."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from sampan.server.errors import Refused
from sampan.server.workers.pool import WorkerPool
from sampan.server.workers.requester import requester

MOST_WORKERS = 2
MOST_ASKING = 8
MOST_ASKING_EACH = 4
_DEADLINE_S = 30

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class AdvicePool(WorkerPool):
    """A worker pool that refuses work which would wait for more than a few seconds."""

    def __init__(self) -> None:
        super().__init__(MOST_WORKERS, niceness=10, seconds=_DEADLINE_S, megabytes=1000)
        self._asking: list[str | None] = []

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments, affinity: str | None = None) -> T:
        visitor = requester().visitor
        if len(self._asking) >= MOST_ASKING or (visitor and self._asking.count(visitor) >= MOST_ASKING_EACH):
            en = "The server is busy with other hints, reviews and puzzles. Try again in a moment."
            raise Refused(429, en, "서버가 다른 힌트, 복기, 퍼즐을 계산하고 있습니다. 잠시 뒤에 다시 하세요.")
        self._asking.append(visitor)
        try:
            return await super().run(work, *arguments, affinity=affinity)
        finally:
            self._asking.remove(visitor)
