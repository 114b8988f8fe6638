"""Texts whose words a wording matches with another meaning than a reader gives them. Each is played."""

import pytest

from sampan.effects.stats import ATTACK
from sampan.games.public import unwrap_game
from tests.cards.language.test_loose import GAMES, GWENT, PIXEL, PUNCH, pool_of, read, refusal
from tests.effects.scene import Scene, in_words_of
from tests.programs import PLACES
from tests.support import load_with

HERO = {GWENT: "unit", PIXEL: "hero", PUNCH: "unit"}


def attacks(scene):
    scene.position.refresh()
    return {name: scene.position.stat(card, ATTACK) for name, card in scene.cards.items()}


def gains(game, text):
    """What a lasting ability adds to each card's attack."""
    plain, lent = attacks(Scene(game, "")), attacks(Scene(game, text.replace("UNIT", HERO[game])))
    return {name: lent[name] - plain[name] for name in plain if lent[name] != plain[name]}


@pytest.mark.parametrize("game", GAMES)
def test_a_bonus_counts_around_each_card_that_has_it(game):
    # The two enemies stand next to each other, and next to no card of mine.
    assert gains(game, "Each enemy UNIT has +1 POWER for each enemy UNIT next to it.") == {"weak": 1, "strong": 1}
    assert gains(game, "Each enemy UNIT has +2 POWER for each allied UNIT next to it.") == {}
    assert gains(game, "Each enemy UNIT has +2 POWER for each allied UNIT next to this card.") == {
        "weak": 2,
        "strong": 2,
    }


@pytest.mark.parametrize("game", GAMES)
def test_adjacent_to_whom_is_asked_when_other_cards_have_the_bonus(game):
    text = in_words_of(game, "Each ally has +1 POWER for each adjacent ally.")
    assert "next to it” or “" in refusal(game, text).text["en"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("words", ["이 카드와 인접한 아군", "자신과 인접한 아군들", "이 카드에 인접한 아군"])
def test_korean_adjacent_to_this_card_leaves_this_card_out(game, words):
    assert gains(game, words + "은 POWER +1을 얻는다.") == {"ally": 1}


@pytest.mark.parametrize("game", GAMES)
def test_this_card_and_adjacent_ones_are_printed_apart_from_that(game):
    tree = read(game, in_words_of(game, "This card and adjacent allies have +1 POWER."))
    printed = pool_of(game).language.print(tree)
    assert " have +1 " in printed["en"]
    assert gains(game, printed["ko"]) == {"self": 1, "ally": 1}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("text", "mine", "theirs"),
    [
        ("@ Both players discard their hands and draw 3 cards.", 3, 3),
        ("@ Opponent discards their hand, then draws 3 cards.", 0, 3),
        ("@ 각 플레이어는 카드를 1장 뽑고 2장 뽑는다.", 3, 3),
        ("@ 상대는 무작위 카드를 한 장 버리고 카드를 3장 뽑는다.", 0, 3),
        ("@ Your opponent discards a random card and you draw 3 cards.", 3, 0),
    ],
)
def test_a_subject_holds_for_the_next_verb(game, text, mine, theirs):
    changes = Scene(game, text).play().changes()
    assert (changes.get("my deck", 0), changes.get("their deck", 0)) == (-mine, -theirs)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("text", ["@ Draw 2 cards, then discard 1.", "@ 카드를 2장 뽑은 다음 1장을 버린다."])
def test_what_is_discarded_after_drawing_is_any_card_of_the_hand(game, text):
    scene = Scene(game, text)
    scene.state.apply(scene.use)
    assert len(scene.position.question.options) == 4


@pytest.mark.parametrize("game", GAMES)
def test_a_card_that_is_kept_goes_to_the_hand(game):
    scene = Scene(game, "@ Look at the top 3 cards of your deck and keep one.").play("first")
    assert scene.changes() == {"my hand": 1, "my deck": -1}


@pytest.mark.parametrize("game", [GWENT, PUNCH])
def test_several_different_cards_may_have_any_names(game):
    scene = Scene(game, "@ Deal 1 damage to 2 different allied units.").play("self", "ally")
    assert scene.changes().keys() == {"self", "ally"}


@pytest.mark.parametrize("words", ["your unit", "your heroes"])
def test_healing_up_to_so_much_from_several_heroes_is_a_total(words):
    scene = Scene(PIXEL, f"@ Heal up to 2 damage from {words}.")
    scene.cards["self"].damage = 2
    scene.play("self", "ally")
    assert (scene.cards["self"].damage, scene.cards["ally"].damage) == (1, 1)


def test_what_follows_a_price_and_a_semicolon_needs_the_payment():
    text = "@ You can discard 1 card; draw 3 cards."
    assert Scene(PUNCH, text).play("no").changes() == {}


@pytest.mark.parametrize(
    ("game", "typed", "said"),
    [
        (GWENT, "Deploy: Duel self.", "two different cards"),
        (GWENT, "Deploy: Consume this unit.", "two different cards"),
        (GWENT, "Deploy: Swap the power of self with self.", "two different cards"),
        (PUNCH, "Special (1): Push this unit 1 square.", "two different cards"),
        (PIXEL, "Spell: Switch this hero with this hero.", "two different cards"),
        (GWENT, "Each Spell has +1 power.", "can do nothing"),
        (GWENT, "Deploy: Boost an allied Spell by 2.", "can do nothing"),
        (GWENT, "Deploy: Play 2 different units from your deck.", "Cannot read"),
        (GWENT, "Deploy: Poison an enemy. If it's already poisoned, draw a card.", "Cannot read"),
        (PIXEL, "마법: 옆 영웅이랑 자리 교체", "between two cards"),
        (PUNCH, "Each ally cannot attack a unit next to it.", "in quotes"),
        (PIXEL, "마법: 상대가 무작위 카드를 한 장 버리고 카드를 한 장 뽑는다.", "who does the second"),
    ],
)
def test_what_cannot_play_as_it_reads_is_refused(game, typed, said):
    assert said in refusal(game, typed).text["en"]


@pytest.mark.parametrize(
    ("game", "typed", "plain"),
    [
        (
            PIXEL,
            "마법: 상대 영웅 1장을 대상으로 하고, 그 영웅에게 3 데미지를 준다.",
            "Spell: Choose an enemy hero and deal 3 damage to it.",
        ),
        (
            PUNCH,
            "출격 시 리타이어 존 괴인 1장 회수",
            "When this unit is deployed, move a Monster from your retire zone to your hand.",
        ),
        (PUNCH, "Enemy units get 1 Bind when deployed", "When an enemy unit is deployed, give it 1 Bind."),
        (
            PUNCH,
            "Special 1: deal its attack to the enemy nexus",
            "Special (1): Deal damage equal to this unit's attack to the enemy nexus.",
        ),
        (
            PIXEL,
            "Whenever your leader attacks, this hero makes a free ranged attack.",
            "When your leader attacks, self makes a ranged attack.",
        ),
        (PIXEL, "마법: 적 영웅 둘, 적 리더에게 3 피해", "Spell: Deal 3 damage to 2 enemy heroes and the enemy leader."),
        (PIXEL, "Spell: Discard one of your cards.", "Spell: Discard a card."),
        (PUNCH, "사거리 +2", "This unit has +2 range."),
        (
            PIXEL,
            "내 리더가 받은 피해가 10 이상이면 공격력 +4",
            "While your leader has 10 or more damage, this hero has +4 attack.",
        ),
    ],
)
def test_a_nearby_word_is_not_taken_for_the_one_that_is_meant(game, typed, plain):
    assert read(game, typed) == read(game, plain)


@pytest.mark.parametrize(
    ("game", "typed", "printed"),
    [
        (PUNCH, "@ You may an ally has +1 attack this turn.", "If you wish, an allied unit has +1 attack this turn"),
        (PUNCH, "@ You may discard a card to an ally can attack again.", "so that an allied unit can attack again"),
        (PUNCH, "@ If this unit is a card with 2 or less health, draw a card.", "If this unit has 2 or less health"),
        (PIXEL, "@ If this hero is a hero or leader in melee, draw a card.", "If this hero is in melee"),
        (PIXEL, "@ Your opponent draws a card and you draw a card.", "and you draw a card"),
        (GWENT, "@ Damage an enemy by 1. Apply Frost to the row of it.", "to its row"),
        (GWENT, "@ If there is an Elf in your hand, draw a card.", "내 손에 엘프가 있다면"),
        (GWENT, "@ Lock a bronze enemy unit.", "적 브론즈 유닛 하나"),
        (GWENT, "Each enemy has -1 power.", "전력이 1 감소한다"),
        (GWENT, "명령: 내 무덤에 있는 야수 1장당 자신을 1만큼 증폭한다.", "for each Beast"),
        (
            GWENT,
            "@ Damage an enemy by 2, lock it, and move it to the other row.",
            "주고 구속하고 다른 전열로 옮긴다",
        ),
    ],
)
def test_printed_text_reads_naturally_and_gives_the_same_program(game, typed, printed):
    tree = read(game, in_words_of(game, typed))
    texts = pool_of(game).language.print(tree)
    assert printed in texts["en" if printed.isascii() else "ko"]
    assert [read(game, text) for text in texts.values()] == [tree, tree]


@pytest.mark.parametrize(("game", "centre"), [(PUNCH, "your nexus"), (PIXEL, "your leader")])
def test_cards_adjacent_to_another_have_one_reading(game, centre):
    tree = read(game, f"Allied units adjacent to {centre} take 1 less damage.")
    assert pool_of(game).language.print(tree)["en"].endswith(f" adjacent to {centre} take 1 less damage.")


def test_a_name_that_begins_with_the_takes_no_article():
    row = PLACES[GWENT][0][1] | {"name": "The Doorman", "text": ""}
    language = unwrap_game(load_with(GWENT, [row])).pool.language
    tree = read(GWENT, "Deploy: Spawn a The Doorman on this row.", language)
    assert language.print(tree)["en"] == "Deploy: Spawn The Doorman on this row."


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "text",
    [
        "@ Draw 2, then put 1 card on the bottom of your deck.",
        "@ Draw 2 cards and shuffle a card into your deck.",
        "@ 카드를 2장 뽑고 카드 1장을 내 덱 맨 위에 놓는다.",
    ],
)
def test_what_goes_to_the_deck_after_drawing_comes_from_the_hand(game, text):
    assert Scene(game, text).play("first").changes() == {"my hand": 1, "my deck": -1}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("@ Look at the top 3 cards of your deck. Put 1 card into your hand.", {"my hand": 1, "my deck": -1}),
        ("@ 덱 맨 위 카드 3장을 보고 카드 1장을 내 손에 넣는다.", {"my hand": 1, "my deck": -1}),
        ("@ Look at your opponent's hand and choose a card. They discard it.", {"their hand": -1}),
        ("@ 상대의 손을 보고 카드 1장을 고른다. 상대는 그 카드를 버린다.", {"their hand": -1}),
    ],
)
def test_a_card_after_a_look_is_one_of_those_seen(game, text, changes):
    assert Scene(game, text).play("first").changes() == changes


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "text", ["@ Shuffle a card into your deck.", "@ Look at the top 4 cards of your deck. Put 2 cards into your hand."]
)
def test_a_bare_card_is_not_taken_from_the_board(game, text):
    assert "is taken from" in refusal(game, in_words_of(game, text)).text["en"]


@pytest.mark.parametrize("game", GAMES)
def test_korean_adjacent_to_it_goes_by_the_earlier_card(game):
    scene = Scene(game, "@ 적 하나에게 2의 피해를 주고, 그와 인접한 적들에게 1의 피해를 준다.").play("weak")
    assert scene.changes() == {"weak": 1, "strong": 8}


@pytest.mark.parametrize(
    ("game", "typed"),
    [
        (PIXEL, "마법: 아군 영웅 하나를 적 부대의 빈칸으로 이동시킨다."),
        (GWENT, "Deploy: Destroy the highest unit on both sides."),
        (GWENT, "Deploy: Give Shield to units on both sides."),
        (PIXEL, "영웅 배치 시 1장 드로우"),
        (PUNCH, "괴인 출격할 때마다 그 유닛 공격력 +1"),
    ],
)
def test_a_side_is_neither_dropped_nor_guessed(game, typed):
    assert refusal(game, typed).stopped_at is not None
