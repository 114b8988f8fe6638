import json
import re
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


def in_other_words(wording):
    return "please " + " and so ".join(re.findall(r"\{.*?\}", wording))


@pytest.mark.parametrize("name", CORPUS["matches"])
def test_a_released_record_gives_what_it_gave_and_so_does_its_record_in_todays_format(name):
    again = gives_what_it_gave(name, CORPUS["matches"][name]["record"]).record()
    assert again["format"] == 2
    gives_what_it_gave(name, json.loads(json.dumps(again)))


@pytest.mark.parametrize("name", stored("records-2"))
def test_a_released_format_2_record_gives_what_it_gave(name):
    gives_what_it_gave(name, stored("records-2")[name])


@pytest.mark.parametrize("name", stored("records-2"))
def test_no_record_needs_todays_wordings_idioms_categories_or_parser(name, monkeypatch):
    first = CORPUS["matches"][name]["record"]
    second, game_id = stored("records-2")[name], first["game"]
    table = spec_of(game_id).table
    reworded = {
        category: [replace(word, en=f"new {word.en}", ko=f"새 {word.ko}") for word in words]
        for category, words in table.vocabulary.items()
    }
    monkeypatch.setattr(spec_of(game_id), "table", replace(table, vocabulary=reworded, idioms=(), includes={}))
    for phrase in table.phrases:
        monkeypatch.setattr(phrase, "en", tuple(map(in_other_words, phrase.en)))
        monkeypatch.setattr(phrase, "needs", (*phrase.needs, "something new"))
    monkeypatch.delattr(card_language, "parse")
    # The printer has the parser read the words that a wording leaves out.
    monkeypatch.setattr(grammar, "parse", None)
    monkeypatch.setattr("sampan.cards.language.printer.Printer.print", lambda *_: "Anything.")
    monkeypatch.setattr(records, "described_game", records.described_game.__wrapped__)
    for record in (first, second):
        gives_what_it_gave(name, record)
