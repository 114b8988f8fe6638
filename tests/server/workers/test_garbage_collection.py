import gc
import weakref

from sampan.server.workers import garbage_collection
from tests.server.conftest import eventually, open_table, play


class Cycle:
    def __init__(self):
        self.itself = self


def test_moves_alone_lead_to_a_collection_of_old_cycles(client, monkeypatch):
    """A busy server collects so often that the interpreter never starts a collection of its own."""
    monkeypatch.setattr(garbage_collection, "_YOUNG_COLLECTIONS_PER_FULL", 5)
    seats, cycle = open_table(client), Cycle()
    gc.disable()
    try:
        gc.collect()
        watched = weakref.ref(cycle)
        del cycle
        play(seats, 2)
        assert watched()
        play(seats, 5)
        eventually(lambda: not watched())
    finally:
        gc.enable()
