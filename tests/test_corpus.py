import pytest

import sampan
from tests.corpus import stored
from tests.corpus.digest import digests

CORPUS = stored("records-1")


@pytest.mark.parametrize("name", CORPUS["matches"])
def test_a_released_record_gives_what_it_gave(name):
    record, gives = CORPUS["matches"][name]["record"], CORPUS["matches"][name]["gives"]
    assert digests(sampan.replay(record), len(gives) - 1, CORPUS["keys"][record["game"]]) == gives
