"""What people read: the log, the board as text, and why a move is refused."""

import random

import pytest

from sampan.engine.state import unwrap_state
from sampan.engine.ui.narration import Narrator, plain_text
from sampan.games.public import unwrap_game
from tests.games.gwent.table import ME, Table, cast, game, unit
from tests.support import notations


@pytest.mark.parametrize("seed", range(4))
def test_a_move_has_a_refusal_exactly_when_it_is_illegal(seed):
    rng = random.Random(seed)
    state = game().new(seed, [game().random_deck(seed), game().random_deck(seed + 10)])
    presenter, position = unwrap_state(state).presenter, unwrap_state(state).position
    while not state.over:
        legal = state.legal_actions()
        if position.question is None:
            tried = presenter.candidate_moves(position, state.to_move)
            assert {action for action in tried if not presenter.why_illegal(position, action)} == set(legal)
        else:
            assert not {move.notation for move, _ in presenter.refusals(position, state.to_move)} & {*notations(state)}
        state.apply(rng.choice(legal))


def test_the_log_says_how_long_a_unit_bleeds():
    table = cast("Spawn a Gnawer on each enemy row and give it Bleeding 3.")
    event = next(event for event in table.state.events(ME) if event["type"] == "status")
    line = Narrator(unwrap_state(table.state).presenter, unwrap_game(game()).pool.faces, ME).line(
        {**event, "source": None}
    )
    assert plain_text(line, "en") == "Gnawer gets Bleeding 3."
    assert plain_text(line, "ko") == "갉작쥐가 출혈 3을 얻습니다."


@pytest.mark.parametrize(
    ("language", "row"),
    [("en", "melee    5 [unit 5 Shield Bleeding 2 Armor 1]"), ("ko", "근접     5 [unit 5 보호막 출혈 2 방어구 1]")],
)
def test_the_board_as_text(language, row):
    table = cast("Give each unit Bleeding 2.", enemy_melee=[unit(5, "Shield. Armor: 1.")])
    assert row in unwrap_state(table.state).presenter.as_text(table.view, language, lambda card: card["name"])


def test_a_card_that_acts_from_the_deck_does_not_show_where_it_lies():
    lurker = unit(3, "While this card is in your deck: At the end of your turn, roll a die.")
    table = Table(deck=[1, 1, lurker, 1]).idle()
    assert table.told("roll", "amount")
    assert all("known_deck" not in table.state.view(seat)["seats"][ME] for seat in (0, 1, None))
