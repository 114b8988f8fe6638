import json
import random

import pytest

import sampan
from sampan.cards.programs import signature, upgrades
from sampan.cards.programs.binding import binding_of
from sampan.cards.programs.program import DEEPEST, MOST_ITEMS, flattened, program_of, rewritten, unflattened
from sampan.cards.programs.stored_cards import stored_cards, stored_pool
from sampan.games.catalog import load_game, spec_of
from tests.programs import PLACES, ProgramGenerator

UNIT = {"id": "ox", "name": "Ox", "faction": "neutral", "color": "token", "type": "unit", "power": "1", "tags": "Beast"}
DRAW = [["draw", "count"], 1]
ANY_UNIT = [["chosen", "n", "noun"], 1, ["unit"]]


def deploy(*body):
    return [["deploy", "body", "row"], *body, "anywhere"]


def destroy(*target):
    return deploy(["destroy", "target"], *target)


def pool_with(items, column="text", row=UNIT, more=(), tags=()):
    programs = {each["id"]: {} for each in more} | {"ox": {column: items}}
    return stored_pool(spec_of("gwent"), {"language": 1, "cards": [*more, row], "programs": programs, "tags": tags})


def printed(pool):
    return pool.cells(pool.cards["ox"])["text"]


def test_a_program_is_played_and_the_text_beside_it_is_not_read():
    assert printed(pool_with(deploy(*DRAW), row=UNIT | {"text": "Serve tea. " * 999})) == "Deploy: Draw a card."


@pytest.mark.parametrize(
    ("items", "said"),
    [
        ("Deploy: Draw a card.", "list of 1 to 4,000 items"),
        ([], "list of 1 to 4,000 items"),
        ([1] * (MOST_ITEMS + 1), "list of 1 to 4,000 items"),
        ([7], "Item 1 of the program cannot be 7"),
        (deploy(*DRAW)[:-1], "stops short"),
        ([*deploy(*DRAW), 1], "Item 5"),
        (deploy(["draw", "count"], True), "Item 3"),
        (deploy(["draw", "count"], 1.0), "Item 3"),
        (deploy(["draw", "count", "count"], 1, 1), "Item 2"),
        (deploy(["draw", 1], 1), "Item 2"),
        (deploy(["serve_tea"]), "no phrase “serve_tea”"),
        (deploy(["os:system"]), "package that added it"),
        (DRAW, "“draw” cannot be this text"),
        (deploy(["draw"]), "“draw” has these slots: count"),
        (deploy(["draw", "count", "run"], 1, 1), "“draw” has these slots: count"),
        (deploy(["draw", "count"], 0), "“count” of “draw” cannot be “0”"),
        (deploy(["draw", "count"], 1000), "“count” of “draw” cannot be “1000”"),
        (deploy(["draw", "count"], "1"), "“count” of “draw”"),
        (deploy(*ANY_UNIT), "“body” of “deploy” cannot be “chosen”"),
        ([["deploy", "body", "row"], *DRAW, 0], "“row” of “deploy” cannot be “0”"),
        ([["deploy", "body", "row"], *DRAW, "attic"], "“row” of “deploy” cannot be “attic”"),
        ([["deploy", "body", "row"], *DRAW, "siege"], "no siege row"),
        (destroy(["chosen", "n", "noun"], 1, ["tagged", "tag"], "Moth"), "“tag” of “tagged” cannot be “Moth”"),
        (destroy(["by_name", "name"], ["unit_name", "card"], "yak"), "“card” of “unit_name” cannot be “yak”"),
        (destroy(["by_name", "name"], ["special_name", "special"], "ox"), "“special” of “special_name”"),
        (destroy(["chosen", "n", "noun"], 1, ["enemy", "noun"], ["enemy", "noun"], ["unit"]), "“noun” of “enemy”"),
        (destroy(["it"]), "“it” refers to “it”, which nothing before it gives"),
        ([["abilities", "ability", "text"], ["zeal"]] * DEEPEST + [["zeal"]], "nests over 340 deep"),
    ],
)
def test_a_bad_program_is_refused_with_its_card_and_cause(items, said):
    with pytest.raises(sampan.Error, match=f"row 1, column text: .*{said}"):
        pool_with(items)


def test_only_a_text_column_holds_a_program():
    with pytest.raises(sampan.Error, match=r"row 1, column power: .*no ability"):
        pool_with(deploy(*DRAW), "power")


def test_the_deepest_program_loads_prints_and_is_stored_again():
    items = deploy(*[["sentences", "body", "sentence"]] * (DEEPEST - 2), *DRAW * (DEEPEST - 1))
    pool = pool_with(items)
    assert printed(pool).count("Draw a card.") == DEEPEST - 1
    today = flattened(upgrades.upgraded(unflattened(items), "gwent", 1))
    assert stored_cards(pool, ["ox"])["programs"] == {"ox": {"text": today}}


def test_tags_that_a_record_tells_apart_stay_apart():
    pool = pool_with(deploy(*DRAW), row=UNIT | {"tags": "Beasts, 야수, Beast"})
    assert pool.faces["ox"].tags == {"Beasts", "야수", "Beast"}
    assert pool.tag_names(pool.cards["ox"])[2] == {"en": "Beast", "ko": "야수"}


@pytest.mark.parametrize("game_id", PLACES)
def test_every_program_that_text_can_give_is_valid_and_comes_back_the_same(game_id):
    generator, rng, spec = ProgramGenerator(game_id), random.Random(2), spec_of(game_id)
    names = {category: {word.value for word in words} for category, words in generator.language.lexicon.items()}
    checker = signature.ProgramChecker(signature.live_signature(spec), names)
    for _ in range(1000):
        column, row = rng.choice(PLACES[game_id])
        tree = generator.program(rng, column, row)
        program = unflattened(json.loads(json.dumps(flattened(binding_of(spec.table).program(tree)))))
        checker.check(program, f"{game_id} {row.get('type', 'card')} {column}")
        assert binding_of(spec.table).tree(program) == tree


@pytest.mark.parametrize("game_id", PLACES)
def test_a_tampered_program_is_refused_or_prints(game_id):
    game, rng = load_game(game_id, [], None, {}), random.Random(3)
    whole = stored_cards(game.pool, game.pool.cards)
    donors = [unflattened(items) for columns in whole["programs"].values() for items in columns.values()]
    pieces = [part for donor in donors for inner in donor.walk() for _, part in inner.parts]
    outcomes = set()
    for _ in range(300):
        card_id = rng.choice([card_id for card_id, columns in whole["programs"].items() if columns])
        stored = stored_cards(game.pool, [card_id])
        column, items = rng.choice(sorted(stored["programs"][card_id].items()))
        stored["programs"][card_id][column] = flattened(_grafted(unflattened(items), rng.choice(pieces), rng))
        try:
            pool = stored_pool(game.spec, stored)
            outcomes.add(bool(pool.info(pool.cards[card_id])["text"]["ko"]))
        except sampan.Error:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


def _grafted(program, piece, rng):
    if not getattr(program, "parts", ()) or rng.random() < 0.2:
        return piece if hasattr(piece, "parts") else program
    slot, part = rng.choice(program.parts)
    return program_of(program.phrase, dict(program.parts) | {slot: _grafted(part, piece, rng)})


def test_an_old_program_goes_through_each_later_step(monkeypatch):
    def draw(count):
        return program_of("draw", {"count": count, "player": "you"})

    def twice_as_many(family, program):
        return rewritten(program, lambda each: draw(2 * each.parts[0][1]) if each.phrase == "draw" else each)

    def no_destroying(family, program):
        return rewritten(program, lambda each: draw(5) if (family, each.phrase) == ("gwent", "destroy") else each)

    monkeypatch.setattr(upgrades, "STEPS", [*upgrades.STEPS, no_destroying, twice_as_many])
    pool = pool_with(destroy(*ANY_UNIT))
    assert printed(pool) == "Deploy: Draw 10 cards."
    assert stored_cards(pool, ["ox"])["language"] == len(upgrades.STEPS) + 1
