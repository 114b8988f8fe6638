"""Text that the language accepts and that can never act is reported, and its living twin is not."""

import pytest

from sampan.cards.packs.pack_reader import TextPack
from sampan.cards.sheets.export import as_csv
from sampan.games.catalog import load_game
from sampan.games.staging import staging_for

GWENT = {"faction": "Neutral", "color": "bronze", "type": "unit", "power": "3", "provisions": "4"}
PIXEL = dict.fromkeys(("vanguard", "flank", "rear", "hand", "leader_text"), "")
PIXEL |= {"attack": "2", "life": "4", "leader_name": "Chief", "leader_attack": "3", "leader_life": "15"}
PUNCH = {"type": "unit", "cost": "1", "health": "4", "attack": "2", "speed": "2"}
ROWS = {"gwent": GWENT, "pixel-tactics": PIXEL, "one-punch": PUNCH}
# Enough for the living cards here, and soon spent on the others.
WORK = 40_000


def staged(game, column, text, settings="", seed=0):
    row = {"name": "Probe", **ROWS[game], column: text}
    pool = load_game(game, [TextPack({"cards.csv": as_csv(list(row), [row]), "pack.toml": settings})]).pool
    return staging_for(pool).stage(pool.cards["probe"], seed, WORK)


def idle(*card, **more):
    """The idle abilities, or the idle part of each."""
    return [(each.part or each.ability)["en"] for each in staged(*card, **more).idle]


@pytest.mark.parametrize(
    ("game", "column", "text", "dead", "alive"),
    [
        # Steps
        ("gwent", "text", "Deploy: Destroy each enemy unit. {}", "Lock an enemy unit.", "Lock an allied unit."),
        ("gwent", "text", "Deploy: Draw a card. {}", "Heal a boosted unit.", "Heal a damaged unit."),
        ("one-punch", "text", "Special (1): Fully heal this unit. {}", "Heal this unit by 2.", "Draw a card."),
        ("pixel-tactics", "hand", "Order: Discard your hand. {}", "Discard a card.", "Draw a card."),
        # Triggers
        ("gwent", "text", "Deploy: Draw a card.\n{}", "Deathblow: Draw a card.", "Deathwish: Draw a card."),
        (
            "one-punch",
            "text",
            "This unit takes no damage.\n{}",
            "When this unit takes damage, draw a card.",
            "When this unit is attacked, draw a card.",
        ),
        (
            "pixel-tactics",
            "hand",
            "{}",
            "Trap: When an enemy hero with 2 or less attack with 3 or more attack attacks, cancel that attack.",
            "Trap: When an enemy hero with 3 or more attack attacks, cancel that attack.",
        ),
        (
            "pixel-tactics",
            "leader_text",
            "Action: Fully heal this hero. {}",
            "Heal 2 damage from this hero.",
            "Draw a card.",
        ),
        # Lasting abilities and replacements
        ("gwent", "text", "{}", "Each boosted damaged unit has +1 power.", "Each boosted unit has +1 power."),
        (
            "pixel-tactics",
            "hand",
            "Operation: You can recruit to any row. {}",
            "Each allied hero with 2 or less attack with 3 or more attack has +1 life.",
            "Each allied hero with 3 or more attack has +1 life.",
        ),
        (
            "gwent",
            "text",
            "{}",
            "If a boosted unit would be healed, draw a card instead.",
            "If a damaged unit would be healed, draw a card instead.",
        ),
    ],
)
def test_dead_words_are_reported_and_living_ones_are_not(game, column, text, dead, alive):
    assert idle(game, column, text.format(alive)) == []
    assert idle(game, column, text.format(dead)) == [dead]


def test_a_dead_branch_is_told_within_its_ability_in_both_languages():
    (found,) = staged(
        "gwent", "text", "Deploy: If your coins are at least 10, draw a card. Otherwise, gain 1 coin."
    ).idle
    assert found.ability["en"].startswith("Deploy: If ")
    assert found.part == {"en": "Draw a card.", "ko": "카드를 한 장 뽑는다."}
    assert "“카드를 한 장 뽑는다.” 부분" in found.sentence()["ko"]


def test_a_raised_amount_that_is_never_raised_is_reported():
    text = "Deploy: Boost self by 2. If your coins are at least {}, double that amount."
    assert idle("gwent", "text", text.format(9)) == []
    (found,) = staged("gwent", "text", text.format(10)).idle
    assert "double that amount" in found.part["en"]


def test_a_step_that_starts_nothing_is_idle():
    assert idle("pixel-tactics", "rear", "Spell: This hero makes an attack.") == []
    assert idle("pixel-tactics", "rear", "This hero cannot attack.\nSpell: This hero makes an attack.") != []


@pytest.mark.parametrize(
    ("game", "column", "turns"), [("gwent", "text", 7), ("pixel-tactics", "rear", 12), ("one-punch", "text", 12)]
)
def test_a_long_timer_is_waited_for(game, column, turns):
    assert idle(game, column, f"Timer {turns}: Draw a card.") == []


def test_a_given_ability_must_act_too():
    text = 'Deploy: Give an allied unit "At the end of your turn, heal a {} unit."'
    assert idle("gwent", "text", text.format("damaged")) == []
    assert idle("gwent", "text", text.format("boosted")) == ["Heal a boosted unit."]


def test_a_packs_keyword_is_staged_as_one_ability_and_a_mere_mark_is_not():
    settings = """
        keywords = [
            { en = "Mending", ko = "수선", ability = "At the end of your turn, heal a damaged unit." },
            { en = "Futile", ko = "헛수고", ability = "At the end of your turn, heal a boosted unit." },
            { en = "Marked", ko = "낙인" },
        ]
    """
    assert idle("gwent", "text", "Mending. Futile. Marked.", settings=settings) == ["Futile."]


def test_staging_repeats_stops_early_and_keeps_to_its_work():
    dead, alive = "Deploy: Heal a boosted unit.", "Deploy: Draw a card."
    once, again, other = (staged("gwent", "text", dead, seed=seed) for seed in (1, 1, 2))
    assert once == again and once.work != other.work
    assert WORK <= once.work < 1.2 * WORK
    assert staged("gwent", "text", alive).positions < once.positions / 5


def test_a_runaway_card_is_staged_within_its_work():
    text = "Deploy: Boost self by 1.\nWhen this unit is boosted, boost self by 1. Heal a boosted unit."
    result = staged("gwent", "text", text)
    assert [each.part["en"] for each in result.idle] == ["Heal a boosted unit."] and result.work < 1.2 * WORK
