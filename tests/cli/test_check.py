"""The suggestions of `sampan cards check`."""

import json

from tests.support import write_sheet

UNIT = {"type": "unit", "cost": 1, "health": 2, "attack": 1, "speed": 1}
TEXTS = ("Rnage 2.", "When this unit attacks, give it 1 Stun.", "Special (1): Draw cards.", "Mumble.")


def sheet_in(folder):
    cards = [UNIT | {"name": f"Tin {number}", "text": text} for number, text in enumerate(TEXTS)]
    return write_sheet(folder / "cards.csv", [*cards, UNIT | {"name": "Dear", "cost": "much", "text": ""}])


def test_every_problem_lists_its_suggestions(run, tmp_path):
    problems = json.loads(run("cards", "check", "one-punch", sheet_in(tmp_path), "--json")[1])["problems"]
    meanings = [f"When this unit attacks, give {words} 1 Stun." for words in ("the defender", "this unit")]
    assert [each["suggestions"] for each in problems] == [["Range 2."], meanings, [], [], []]
    assert "row 4, column text: The amount is missing" in problems[2]["message"]


def test_suggestions_stand_below_their_problem(run, tmp_path):
    _, out = run("cards", "check", "one-punch", sheet_in(tmp_path))
    assert "(character 1).\n  Did you mean:\n  - Range 2.\n" in out
    assert "Which do you mean?\n  - When this unit attacks, give the defender" in out


def test_in_a_pack_of_faults_the_later_ones_are_still_pointed_at(run, tmp_path, monkeypatch):
    monkeypatch.setattr("sampan.cli.check._MOST_ADVISED", 1)
    first, second, *_ = json.loads(run("cards", "check", "one-punch", sheet_in(tmp_path), "--json")[1])["problems"]
    assert (first["suggestions"], second["suggestions"]) == (["Range 2."], [])
    assert "“the defender”" in second["message"]
