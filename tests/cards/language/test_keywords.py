"""Keywords that a pack defines."""

import json

import pytest

import sampan
from sampan.engine.state import unwrap_state
from sampan.games.public import unwrap_game
from tests.games.gwent.table import sheet_row
from tests.support import write_sheet

KEYWORDS = [
    {"en": "Study", "ko": "공부", "ability": "At the end of your turn, boost self by {n}."},
    {"en": "Alone", "ko": "고독", "condition": "내 전장에 다른 유닛이 없다면"},
    {"en": "Cheered", "ko": "환호", "trigger": "When this unit is boosted"},
    {"en": "Marked", "ko": "표식"},
]


def load(tmp_path, text, keywords=KEYWORDS):
    write_sheet(tmp_path / "cards.csv", [sheet_row("Scholar", text)])
    rows = ("\n".join(f"{key} = {json.dumps(value)}" for key, value in row.items()) for row in keywords)
    (tmp_path / "pack.toml").write_text(
        'format = 1\ngame = "gwent"\n' + "".join(f"[[keywords]]\n{row}\n" for row in rows)
    )
    return sampan.load("gwent", [tmp_path])


def played(game):
    """A match in which the first player has played a Scholar, and ended the turn."""
    deck = game.parse_deck(str(game.decks["monsters-value"]))
    state = game.new(1, [deck, deck])
    for _ in range(2):
        state.apply("keep", state.waiting[0])
    position = unwrap_state(state).position
    card = position.sides[state.to_move].hand[0]
    card.face = unwrap_game(game).pool.faces["scholar"]
    card.reset()
    unwrap_state(state)._legal_seat = -1
    for move in ("play scholar", "place melee-1", "end"):
        state.apply(move)
    return state, card


@pytest.mark.parametrize(
    "text",
    [
        "Study 2. Marked.\nDeploy, Alone: Boost each unit with Marked by 4.\nCheered: Gain 1 Armor.",
        "공부 2. 표식.\n배치, 고독: 표식이 있는 모든 유닛을 4만큼 증폭한다.\n환호: 방어구를 1 얻는다.",
    ],
)
def test_each_kind_of_keyword_plays_its_meaning_and_is_explained(tmp_path, text):
    game = load(tmp_path, text)
    _, card = played(game)
    assert (card.power, card.armor) == (3 + 4 + 2, 2)
    pool = unwrap_game(game).pool
    tips = {each["name"]["ko"]: each["text"]["en"] for each in pool.info(pool.cards["scholar"])["keywords"]}
    assert tips["공부"] == "At the end of your turn, boost self by 2."


def test_a_record_opens_without_the_pack_that_defined_its_keywords(tmp_path):
    game = load(tmp_path, "Study 2.")
    deck = game.parse_deck(str(game.decks["monsters-value"]).replace("Sluice Lurker", "Scholar"))
    again = sampan.replay(json.loads(json.dumps(game.new(1, [deck, deck]).record())))
    assert "Study 2." in [card.get("text") for card in again.record()["cards"]]


@pytest.mark.parametrize(
    ("text", "keywords", "said"),
    [
        ("Study.", KEYWORDS, "needs a number"),
        ("Marked 2.", KEYWORDS, "takes no number"),
        ("", [{"en": "Zeal", "ability": "Shield."}], "already means something"),
        ("", [{"en": "Thrive", "ability": "Shield."}], "already means something"),
        ("", [{"en": "Loop", "ability": "Loop."}], "for each other"),
        ("", [{"en": "Odd", "ability": "Fly away."}], "In the keyword “Odd”: Cannot read"),
        ("", [{"en": "Twin"}, {"en": "twin"}], "Two keywords"),
        ("", [{"en": "<b>"}], "up to 30 letters"),
        ("", [{"en": "Both", "ability": "Shield.", "trigger": "When you pass"}], "must look like"),
    ],
)
def test_a_faulty_keyword_is_named(tmp_path, text, keywords, said):
    with pytest.raises(sampan.Error, match=said):
        load(tmp_path, text, keywords)
