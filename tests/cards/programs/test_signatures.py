import copy
import json
import re

import pytest

from sampan.cards.programs.signature import signature_file
from sampan.cards.programs.upgrades import current_version
from sampan.games.catalog import family_ids, spec_of
from tools.language_signature import ADVICE, family_signature, losses


@pytest.mark.parametrize("family", family_ids())
def test_every_phrase_and_word_declares_a_stored_name_of_its_own(family):
    table = spec_of(family).table
    phrases = [vars(phrase).get("stored_as", f"missing in {phrase.__name__}") for phrase in table.phrases]
    for names in (phrases, *([word.stored_as for word in words] for words in table.vocabulary.values())):
        assert [name for name in names if not re.fullmatch("[a-z0-9_]+", name) or names.count(name) > 1] == []


@pytest.mark.parametrize("family", family_ids())
def test_the_kept_names_and_slots_are_the_live_ones(family):
    kept, live = json.loads(signature_file(family, current_version()).read_bytes()), family_signature(family)
    assert list(losses(kept, live)) == [], ADVICE
    assert kept == live, "Run: python tools/language_signature.py"


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        (lambda live: live["phrases"].pop("draw"), "the phrase draw, with the slots count"),
        (lambda live: live["phrases"]["draw"]["slots"].update(player=[]), "the phrase draw, with the slots count"),
        (lambda live: live["phrases"]["draw"]["needs"].append("it"), "some uses of the phrase draw"),
        (lambda live: live["phrases"]["may"]["slots"]["effect"].pop(), "some uses of the phrase may"),
        (lambda live: live["words"]["status"].remove("burn"), "the status burn"),
        (lambda live: live["places"].pop("one-punch nexus text"), "some programs of one-punch nexus text"),
    ],
)
def test_a_change_that_could_refuse_a_stored_program_is_noticed(change, lost):
    kept = json.loads(signature_file("one-punch", 1).read_bytes())
    change(live := copy.deepcopy(kept))
    assert list(losses(kept, live)) == [lost]
