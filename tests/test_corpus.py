import json
from dataclasses import replace

import pytest

import sampan
from sampan.cards.language import card_language, grammar
from sampan.games import records
from sampan.games.catalog import spec_of
from tests.corpus import stored
from tests.corpus.digest import digests

CORPUS = stored("records-1")


def gives_what_it_gave(name, record):
    gives = CORPUS["matches"][name]["gives"]
    state = sampan.replay(record)
    assert digests(state, len(gives) - 1, CORPUS["keys"][record["game"]]) == gives
    return state


@pytest.mark.parametrize("name", CORPUS["matches"])
def test_a_released_record_gives_what_it_gave_and_so_does_its_record_in_todays_format(name):
    again = gives_what_it_gave(name, CORPUS["matches"][name]["record"]).record()
    assert again["format"] == 2
    gives_what_it_gave(name, json.loads(json.dumps(again)))


@pytest.mark.parametrize("name", stored("records-2"))
def test_a_released_format_2_record_gives_what_it_gave(name):
    gives_what_it_gave(name, stored("records-2")[name])


@pytest.mark.parametrize("game_id", ["gwent", "gwent-beta", "pixel-tactics", "one-punch"])
def test_no_record_needs_todays_wordings_idioms_categories_or_parser(game_id, monkeypatch):
    name = f"{game_id}/misread/0"
    first = CORPUS["matches"][name]["record"]
    second = sampan.replay(first).record()
    table = spec_of(game_id).table
    reworded = {
        category: [replace(word, en=f"new {word.en}", ko=f"새 {word.ko}") for word in words]
        for category, words in table.vocabulary.items()
    }
    monkeypatch.setattr(spec_of(game_id), "table", replace(table, vocabulary=reworded, idioms=(), includes={}))
    for phrase in table.phrases:
        monkeypatch.setattr(phrase, "en", tuple(f"{wording} please" for wording in phrase.en))
        monkeypatch.setattr(phrase, "needs", ("something new",))
    monkeypatch.delattr(card_language, "parse")
    # The printer has the parser read the words that a wording leaves out.
    monkeypatch.setattr(grammar, "parse", None)
    monkeypatch.setattr("sampan.cards.language.printer.Printer.print", lambda *_: "Anything.")
    monkeypatch.setattr(records, "described_game", records.described_game.__wrapped__)
    for record in (first, second):
        gives_what_it_gave(name, record)
