"""The ways in which an owner might type a card."""

import pytest

import sampan
from sampan.cards.language.grammar import meaning_of
from sampan.cards.language.unreadable import UnreadableText
from sampan.games.pixel_tactics.language.leaders_words import in_leaders_words
from sampan.games.pixel_tactics.language.vocabulary import TABLE
from sampan.games.public import unwrap_game

ROW = ("self", "printed", "board", "unit")
# What is typed, and what it is printed as.
ROW_TEXTS = [
    ("Intercept, ranged attack.", "Intercept. Ranged attack."),
    ("+2 attack strength", "This hero has +2 attack."),
    ("Takes no damage from ranged attacks.", "This hero takes no damage from ranged attacks."),
    ("Rival heroes get -1 attack.", "Each enemy hero has -1 attack."),
    (
        "Heroes in your vanguard gain +1 attack and intercept.",
        "Each hero in your vanguard has +1 attack and intercept.",
    ),
    ("Your forerunner gets +3 life.", "This hero's forerunner has +3 life."),
    ("Damage dealt to your leader is dealt to this hero instead.", "Your leader is guarded by this hero."),
    ("Reduce damage dealt to your supporter by 2.", "This hero's supporter takes 2 less damage."),
    ("This hero's attack is equal to its damage.", "This hero has attack equal to its damage."),
    ("Spell: Target rival hero takes 3 damage.", "Spell: Deal 3 damage to an enemy hero."),
    ("Spell: Remove up to 4 damage from one of your heroes.", "Spell: Heal 4 damage from an allied hero."),
    ("Spell: Deal 2 damage to an enemy column.", "Spell: Deal 2 damage to each enemy hero in one column."),
    ("Spell: Deal 5 damage, split as you choose.", "Spell: Deal 5 damage divided among enemy heroes."),
    ("Spell: Give any hero +2 attack until end of wave.", "Spell: A hero has +2 attack this wave."),
    ("Spell: Cast this hero's forerunner's spell.", "Spell: Copy the spell of this hero's forerunner."),
    ("Spell: Destroy a wounded hero of your choice.", "Spell: Defeat a damaged hero."),
    ("Spell: Each player draws a card.", "Spell: Each player draws a card."),
    ("Whenever you recruit a hero, draw a card.", "When an allied hero is recruited, draw a card."),
    ("When defeated, deal 2 damage to the rival leader.", "When this hero falls, deal 2 damage to the enemy leader."),
    ("You may clear corpses as a free action.", "Clearing a corpse is a free action."),
    ("적 영웅은 공격력 -1을 얻는다.", "Each enemy hero has -1 attack."),
    ("내 리더가 받을 피해를 이 영웅이 대신 받는다.", "Your leader is guarded by this hero."),
    ("이 영웅은 공격할 수 없다.", "This hero cannot attack."),
    ("마법: 적 가로줄 하나에 2 피해를 준다.", "Spell: Deal 2 damage to each enemy hero in one row."),
    ("사망 시 카드를 두 장 받는다.", "When this hero falls, draw 2 cards."),
    ("Your unit has +1 attack.", "Your unit has +1 attack."),
    ("Spell: Discard a random card.", "Spell: Discard a random card from your hand."),
    ("Spell: Discard up to 2 cards.", "Spell: Discard up to 2 cards from your hand."),
    ("Spell: Discard all cards.", "Spell: Discard your hand."),
    ("마법: 카드 하나를 버린다.", "Spell: Discard a card."),
    ("마법: 무작위 카드 하나를 버린다.", "Spell: Discard a random card from your hand."),
    (
        "마법: 버린 카드 더미에서 카드 두 장을 손으로 가져온다.",
        "Spell: Return 2 cards from your discard pile to your hand.",
    ),
    (
        "마법: 아군 덱에 카드가 3장 이상 있다면 카드를 한 장 뽑는다.",
        "Spell: If your deck holds 3 or more cards, draw a card.",
    ),
    ("내 턴마다 액션을 3번 한다.", "You have 3 actions each turn."),
]


@pytest.fixture(scope="module")
def language():
    return unwrap_game(sampan.load("pixel-tactics")).pool.language


@pytest.mark.parametrize(("typed", "printed"), ROW_TEXTS)
def test_a_likely_wording_is_understood(language, typed, printed):
    assert language.print(language.read(typed, "text", ROW))["en"] == printed


def test_every_need_that_can_fail_has_an_error():
    words = [word for words in TABLE.vocabulary.values() for word in words]
    needs = {need for each in (*TABLE.phrases, *words) for need in each.needs}
    assert needs | {need for phrase in TABLE.phrases for need in phrase.forbids} <= TABLE.reference_errors.keys()


def test_every_idiom_has_one_meaning():
    assert all(meaning_of(TABLE, idiom) for idiom in TABLE.idioms)


@pytest.mark.parametrize(
    ("typed", "korean"),
    [
        ("Spell: Revive 2 corpses.", "마법: 시체 2구를 되살린다."),
        ("Spell: Defeat 2 random enemy heroes.", "마법: 무작위 적 영웅 2명을 쓰러뜨린다."),
        ("Each enemy has -1 attack.", "모든 적 영웅과 리더는 공격력이 1 감소한다."),
        ("Your opponent cannot use orders.", "상대는 주문을 사용하지 못한다."),
        ("This hero can attack in any wave.", "이 영웅은 어느 웨이브에나 공격할 수 있다."),
    ],
)
def test_printed_korean(language, typed, korean):
    assert language.print(language.read(typed, "text", ROW))["ko"] == korean


def test_a_leader_calls_itself_a_leader_except_in_what_it_gives(language):
    tree = language.read(
        'Your heroes have "This hero cannot move". When this hero attacks, heal this hero.', "text", ROW
    )
    assert in_leaders_words(language.print(tree))["ko"].splitlines() == [
        '내 영웅은 "이 영웅은 이동하지 못한다" 능력을 얻는다.',
        "이 리더가 공격하면 자신의 피해를 모두 회복한다.",
    ]


def test_every_built_in_leaders_text_as_shown_reads_back_in_both_languages():
    pool = unwrap_game(sampan.load("pixel-tactics")).pool
    for card in pool.cards.values():
        shown = pool.info(card)
        assert "이 영웅" not in shown["leader_text"]["ko"]
        for text in shown["leader_text"].values():
            assert pool.language.read(text, *pool.spec.reading(card, "leader_text")) == card.programs["leader_text"]


@pytest.mark.parametrize(
    "text",
    [
        "Your corpses can attack. (Once per round.)",
        "Spell: Move all damage from this hero to each enemy hero.",
        "When this hero attacks a hero in its row, draw a card.",
        "This hero has the same ability as the enemy leader.",
        "Spell: Deal 1 damage to the killer.",
    ],
)
def test_what_is_unclear_or_cannot_work_is_refused(language, text):
    with pytest.raises(UnreadableText):
        language.read(text, "text", ROW)


def test_a_reminder_of_the_rules_changes_nothing(language):
    reminded = language.read("Your corpses can attack. (Corpses are not heroes and do not block attacks.)", "text", ROW)
    assert reminded == language.read("Your corpses can attack.", "text", ROW)
