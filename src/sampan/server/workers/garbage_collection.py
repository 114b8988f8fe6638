"""When the server's process collects garbage. A collection stops every table, and moves leave no cycles to collect."""

import gc

# Left to itself, the collector would mostly run in mid-move, and go through snapshots and views that are about to be
# freed. So it does so only after this many more allocations than frees.
_MOST_YOUNG_OBJECTS = 10_000
# Closed sockets leave cycles among the old objects. To find them takes long, so it is done once in so many collections.
_YOUNG_COLLECTIONS_PER_FULL = 10_000


def tune_collector() -> None:
    """Call it once the server is built, since all that exists by then is never looked at again."""
    gc.freeze()
    gc.set_threshold(_MOST_YOUNG_OBJECTS, 0, _YOUNG_COLLECTIONS_PER_FULL)


def collect_between_moves() -> None:
    """Call it just after moves are pushed. Little of them is left then, and that is still in the processor's cache."""
    _, _, young_collections = gc.get_count()
    gc.collect(2 if young_collections >= _YOUNG_COLLECTIONS_PER_FULL else 1)
