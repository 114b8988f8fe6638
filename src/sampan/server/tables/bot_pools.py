"""Where bots think. Each kind of table has its own workers, so none waits behind a less urgent kind."""

from sampan.lab.workers import cores
from sampan.server.workers.pool import WorkerPool

# A bot thinks for 2 seconds, but may first have to read the match's cards and replay it.
DEADLINE_S = 10
_MEGABYTES = 1000


class BotPools:
    def __init__(self) -> None:
        few = 2 if cores() >= 4 else 1
        self.with_people = WorkerPool(4, 0, DEADLINE_S, _MEGABYTES)
        # These get only the processor time that is left over, so the same work may take them longer.
        self.watched = WorkerPool(few, 10, 3 * DEADLINE_S, _MEGABYTES)
        self.unwatched = WorkerPool(few, 19, 6 * DEADLINE_S, _MEGABYTES)

    def close(self) -> None:
        for pool in (self.with_people, self.watched, self.unwatched):
            pool.close()
