import pytest

import sampan
from tests.golden import RECORDS, playthrough

pytestmark = pytest.mark.quick


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.stem)
def test_a_stored_record_plays_as_it_always_has(record):
    assert playthrough(record).splitlines() == record.with_suffix(".txt").read_text("utf-8").splitlines()


def test_every_game_has_one():
    assert {record.stem.rpartition("-")[0] for record in RECORDS} == set(sampan.game_ids())
