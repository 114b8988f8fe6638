import pytest

from sampan.cards.language.unreadable import UnreadableText
from sampan.games.public import unwrap_game
from sampan.i18n.korean import choose_particles, conjugate
from tests.support import load_with

UNIT_CONTEXT = ("self", "printed", "board", "unit")


def unit(name, text="", **more):
    return {
        "name": name,
        "faction": "Neutral",
        "color": "bronze",
        "type": "unit",
        "power": 2,
        "provisions": 4,
        "text": text,
    } | more


@pytest.fixture(scope="module")
def language():
    cards = [
        unit("Ash Wolf", name_ko="잿빛 늑대"),
        unit("Ash Wolves"),
        unit("Imp", tags="Moth Folk, Enemy"),
        unit("Dr. Éclair: the 2nd"),
        unit("반딧불"),
        unit("Crow"),
        unit("Two Crows"),
    ]
    return unwrap_game(load_with("gwent", cards)).pool.language


def printed(language, text):
    return language.print(language.read(text, "text", UNIT_CONTEXT))


def message(language, text, context=UNIT_CONTEXT):
    with pytest.raises(UnreadableText) as error:
        language.read(text, "text", context)
    return error.value.text


@pytest.mark.parametrize(
    "typed",
    [
        "Deploy: Damage an enemy unit by 3.",
        "deploy: damage a enemy units by three",
        "DEPLOY:DEAL 3 DAMAGE TO ONE ENEMY.",
        "Deploy:\u00a0Damage  1 enemy unit\nby ３.\r\n",
        "배치: 적 유닛 하나에게 3만큼 피해를 준다.",
        "배치:적유닛 1개에게 3 피해를준다",
    ],
)
def test_loose_typing_reads_the_same(language, typed):
    assert printed(language, typed) == {
        "en": "Deploy: Damage an enemy unit by 3.",
        "ko": "배치: 적 유닛 하나에게 3만큼 피해를 준다.",
    }


@pytest.mark.parametrize(
    ("en", "ko"),
    [
        ("Deploy: Spawn an Imp on this row.", "배치: 이 전열에 Imp 하나를 생성한다."),
        (
            "Deploy: Draw 2 cards, then discard a card from your hand.",
            "배치: 카드를 두 장 뽑은 후, 내 손에서 카드 한 장을 버린다.",
        ),
        ("Order: Lock an enemy unit and gain Shield.", "명령: 적 유닛 하나를 구속하고 보호막을 획득한다."),
        ("Deploy: You may draw a card.", "배치: 카드를 한 장 뽑을 수 있다."),
        ("Deploy: Give an allied Elf Vitality 3.", "배치: 아군 엘프 하나에게 활력 3을 준다."),
        ("Deploy: Give 2 allied Elves Vitality 2.", "배치: 아군 엘프 2개에게 활력 2를 준다."),
        ("Deploy: Boost another Moth Folk by 1.", "배치: 다른 Moth Folk 하나를 1만큼 증폭한다."),
        (
            "Deploy: Reset each boosted enemy unit with 5 or more power.",
            "배치: 전력이 5 이상인 증폭된 모든 적 유닛을 초기화한다.",
        ),
        ("Deploy: Destroy each damaged enemy unit.", "배치: 피해를 입은 모든 적 유닛을 파괴한다."),
        ("Deploy: Destroy a random locked enemy unit.", "배치: 구속된 무작위 적 유닛 하나를 파괴한다."),
        ("Deploy: Destroy a damaged enemy unit.", "배치: 피해를 입은 적 유닛 하나를 파괴한다."),
    ],
)
def test_each_language_prints_as_the_other(language, en, ko):
    assert printed(language, en) == printed(language, ko) == {"en": en, "ko": ko}


def test_a_participle_may_also_follow_the_quantifier(language):
    typed = "배치: 모든 피해를 입은 적 유닛을 파괴한다."
    assert printed(language, typed)["ko"] == "배치: 피해를 입은 모든 적 유닛을 파괴한다."


def test_either_particle_is_accepted_and_the_right_one_printed(language):
    assert printed(language, "배치: 자신를 1만큼 증폭한다")["ko"] == "배치: 자신을 1만큼 증폭한다."


def test_a_line_break_ends_a_sentence(language):
    assert printed(language, "Zeal\nOrder: Draw a card\nCharges: 2")["en"] == "Zeal. Order: Draw a card. Charges: 2."


def test_filters_may_come_in_any_order(language):
    one, other = (f"Deploy: Destroy a {words} unit" for words in ("bronze damaged enemy", "enemy damaged bronze"))
    assert printed(language, one) == printed(language, other)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("an Ash Wolf", "ash-wolf"),
        ("an Ash Wolves", "ash-wolves"),
        ("a 잿빛늑대", "ash-wolf"),
        ("a dr. eclair: the 2nd", "dr-eclair-the-2nd"),
        ("2 반딧불", "반딧불"),
    ],
)
def test_text_names_cards_in_either_language(language, typed, name):
    tree = language.read(f"Deploy: Spawn {typed} on this row.", "text", UNIT_CONTEXT)
    assert [word.value for category, word in language.words_in(tree) if category == "card"] == [name]


def test_a_plural_that_is_another_cards_name_is_not_printed(language):
    tree = language.read("배치: 이 전열에 잿빛 늑대 두 개를 생성한다.", "text", UNIT_CONTEXT)
    assert language.read(language.print(tree)["en"], "text", UNIT_CONTEXT) == tree


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Deploy: Damag an enemy unit by 2.", ["“Damag an enemy unit by 2”", "character 9"]),
        ("Deploy: Damage an enemy unit by 2 slowly.", ["“slowly”"]),
        ("Deploy: Damage an enemy unit.", ["stops short"]),
        ("Deploy: Spawn a Nobody on this row.", ["“Nobody on this row”"]),
        ("Deploy: Boost self by 1000.", ["1000 is too large"]),
        ("Damage an enemy unit by 2.", ["does not say when", "Deploy: …"]),
        ("Deploy: Destroy it.", ["nothing to refer to"]),
        ("Deploy: Draw a card and gain Shield if you control an Elf.", ["you control an Elf”"]),
        ("Deploy: Spawn two Crows on this row.", ["two ways", "Spawn 2 Crows", "Spawn a Two Crows"]),
        ("배치: 적 유닛 하나에게 2만큼 피해를 준디.", ["“준디”"]),
        ("?", ["“?”"]),
        (",", ["“,”"]),
    ],
)
def test_unreadable_text_is_pointed_at(language, typed, said):
    text = message(language, typed)
    assert all(words in text["en"] for words in said), text
    assert text["ko"] != text["en"]


def test_a_phrase_must_suit_its_card(language):
    assert "leader" in message(language, "Deploy: Draw a card.", context=("self", "printed"))["en"]


@pytest.mark.parametrize("text", ["Zeal." * 200, "열의." * 333, "Deploy: " + "draw a card and " * 60 + "draw a card."])
def test_the_longest_texts_are_read(text):
    pool = unwrap_game(load_with("gwent", [unit("Long", text)])).pool
    assert len(pool.info(pool.cards["long"])["text"]["en"]) >= 950


@pytest.mark.parametrize(
    ("written", "settled"),
    [
        ("늑대을/를 곰을/를", "늑대를 곰을"),
        ("1이/가 2이/가 10이/가", "1이 2가 10이"),
        ("칼(으)로 창(으)로 활(으)로 7(으)로 3(으)로", "칼로 창으로 활로 7로 3으로"),
        ("기사와/과 왕와/과", "기사와 왕과"),
        ("Troll은/는 Witch은/는 “Queen”은/는", "Troll은 Witch는 “Queen”은"),
    ],
)
def test_particles(written, settled):
    assert choose_particles(written) == settled


@pytest.mark.parametrize(
    ("verb", "forms"),
    [("준다", "주고 준 줄 주면"), ("뽑는다", "뽑고 뽑은 뽑을 뽑으면"), ("만든다", "만들고 만든 만들 만들면")],
)
def test_verb_forms(verb, forms):
    assert [conjugate(verb, form)[0] for form in ("and", "then", "can", "when")] == forms.split()
