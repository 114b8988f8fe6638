import random
import re

import pytest

from sampan.games.catalog import family_ids
from sampan.server.lessons.script import lesson_of
from tests.test_docs import rules_in


def show(client, game, answers, steps=()):
    return client.post(f"/api/client/lessons/{game}/table", json={"answers": answers, "steps": steps})


def tables_of(client, game, choose):
    """What each answer brings, by the number of the step that it leads to."""
    answers, tables = [], {}
    shown = show(client, game, []).json()
    while not shown["table"]["over"]:
        tables.setdefault(shown["note"]["number"], shown["table"]["view"])
        answers.append(choose(shown["table"]["actions"] or ["next"]))
        shown = show(client, game, answers[:-1], answers[-1:]).json()
    assert shown["note"]["number"] == shown["note"]["count"]
    return [*tables.values(), shown["table"]["view"]]


@pytest.mark.parametrize("game", family_ids())
def test_a_lesson_is_won_whichever_of_its_moves_are_chosen(client, game):
    for choose in (min, max, random.Random(1).choice):
        assert tables_of(client, game, choose)[-1]["winners"] == [0]


@pytest.mark.parametrize("game", family_ids())
def test_a_lesson_speaks_both_languages_and_names_real_rules(game):
    for step in lesson_of(game).steps:
        assert re.search("[가-힣]", step.ko) and not re.search("[A-Za-z]", step.ko)
        assert step.en.count("**") % 2 == step.ko.count("**") % 2 == 0
        assert step.rule in (None, *rules_in(f"{game}.md"))


def test_gwents_lesson_shows_what_it_says(client):
    views = tables_of(client, "gwent", min)
    passing, dry, after_dry, bleeding, bled = (views[step - 1]["seats"] for step in (8, 9, 10, 11, 13))
    assert [seat["score"] for seat in passing] == [31, 21]
    assert [len(seat["hand"]) for seat in after_dry] == [7, 6]
    assert bleeding == dry
    assert [card["name"] for row in bled[1]["rows"] for card in row] == ["Moss Giant", "Marsh Dragon"]


def test_pixel_tactics_lesson_saves_one_doomed_hero_and_not_the_other(client):
    views = tables_of(client, "pixel-tactics", min)

    def fighters(step, mark):
        grids = (seat["grid"] for seat in views[step - 1]["seats"])
        return [each["name"] for grid in grids for row in grid for each in row if each and each[mark]]

    assert [view["ceasefire"] for view in views[3:7]] == [True, True, True, False]
    assert fighters(7, "doomed") == ["Lancer"]
    assert fighters(9, "doomed") == ["Lancer", "Brigand"]
    assert (fighters(10, "doomed"), fighters(10, "corpse")) == ([], ["Brigand"])


def test_one_punchs_lesson_deploys_on_the_other_turn(client):
    before, after = tables_of(client, "one-punch", min)[5:7]
    assert [(view["active"], view["seats"][0]["deploy"]) for view in (before, after)] == [(1, 1), (1, 0)]
    assert list(after["seats"][1]["units"][0]["statuses"]) == ["stun"]


def test_only_the_lessons_move_is_offered_or_taken(client):
    answers = ["mulligan camp-cook", "keep"]
    table = show(client, "gwent", answers).json()["table"]
    assert table["actions"] == ["play pikeman"]
    refused = show(client, "gwent", answers, ["pass"])
    assert (refused.status_code, refused.json()["message"][:15]) == (422, "The lesson asks")

    def refusal(steps, **attempt):
        asked = {"answers": answers, "steps": steps, "attempt": attempt}
        return client.post("/api/client/lessons/gwent/preview", json=asked).json()["refusal"]

    assert refusal([], kind="pass") == refused.json()
    assert refusal(["play pikeman"], place="1:melee:0")["rule"] == "GW-9"


@pytest.mark.parametrize("game", ["gwent-beta", "chess"])
def test_a_game_without_a_lesson_says_so(client, game):
    assert show(client, game, []).status_code == 404
