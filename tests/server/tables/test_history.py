import json
import pickle

import sampan
from sampan.server.catalog.schema import TableSetup
from sampan.server.db.journal_writer import JournalEntry
from sampan.server.tables.history import TableHistory


def test_a_record_goes_to_a_worker_unparsed_and_is_whole_there(monkeypatch):
    state = sampan.load("gwent").new(1)
    history = TableHistory("id", TableSetup(game="gwent", players=["human", "easy"]), state.record())
    history.add(JournalEntry("move", 0, {"steps": ["keep"]}))
    state.apply("keep", 0)
    with monkeypatch.context() as patch:
        patch.delattr(json, "loads")
        record = pickle.loads(pickle.dumps(history.record()))
        assert record["actions"] == [(0, "keep")]
    assert sampan.replay(record).record() == state.record()
