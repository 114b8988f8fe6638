import gzip
import json
import lzma
from pathlib import Path

import pytest

from sampan.server.db.storage import Storage
from sampan.server.replays import queries as replay_queries
from sampan.server.replays.queries import StoredReplay

expect = pytest.importorskip("playwright.sync_api").expect

# For each game id, the opening of a match as a release stored it. Never make these again.
SAMPLES = sorted(Path(__file__).with_name("samples").glob("replays-*.json.xz"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_the_replays_that_a_release_stored_are_still_drawn(visit, server, sample):
    page = visit().page
    storage = Storage(server.database)
    for game, stored in json.loads(lzma.decompress(sample.read_bytes())).items():
        rendered, replay_id = stored["reel"], f"{sample.name.split('.')[0]}-{game}"
        replay_queries.add_replay(
            storage, replay_id, StoredReplay(stored["record"], gzip.compress(json.dumps(rendered).encode()))
        )
        # Loading the client again would cost more than all the rest.
        page.evaluate("(path) => history.pushState(null, '', path)", f"/replay/{replay_id}")
        expect(page.locator(".table-page")).to_have_attribute("data-frame", "0")
        last = len(rendered["frames"]) - 1
        for frame in (last // 2, last):
            page.get_by_label("Step", exact=True).fill(str(frame))
            expect(page.locator(".table-page")).to_have_attribute("data-frame", str(frame))
            expect(page.locator(".spot[data-handle]").first).to_be_visible()
        page.locator("[data-menu=log]").dispatch_event("click")
        last_line = "".join(part["text"] for part in rendered["frames"][last]["lines"][0][-1]["en"])
        expect(page.locator(".modal .log li").last).to_have_text(last_line)
    storage.close()
