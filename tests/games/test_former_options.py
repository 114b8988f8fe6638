"""A match that was stored before an option existed keeps the rule that it was played by."""

import pytest

import sampan

FORMER = {
    "gwent": {"choose_after_pass": True},
    "gwent-beta": {"choose_after_pass": True},
    "one-punch": {"repeat_abilities": False, "first_turn_truce": True, "retire_new_arrivals": False},
}


@pytest.mark.parametrize(("game", "former"), FORMER.items())
def test_a_record_without_an_option_has_its_former_value_and_a_new_match_the_other(game, former):
    record = sampan.load(game).new(1).record()
    assert sampan.replay(record).record()["options"] == record["options"]
    assert {name: not record["options"].pop(name) for name in former} == former
    assert sampan.replay(record).record()["options"] == record["options"] | former
