from sampan.server.tables import commands
from tests.server.conftest import at_first_turn, open_table
from tests.server.db.test_storage import execute


def take_back(seat):
    return seat.ask("takeback", decision=seat.table()["decision"])


def company(seat):
    return seat.first_push()["company"]


def words(line):
    return "".join(part["text"] for part in line["en"])


def outcome(seat):
    last = company(seat)["last_takeback"]
    return last["ending"], last["ended_by"]


def play_a_card(seat):
    """Step by step, and then End turn if the rules wait for that. Gives the kinds of its actions."""
    kinds = []
    while kinds[-1:] != ["end"] and (actions := seat.table()["actions"]):
        action = next((each for each in actions if each.startswith(("play", "end"))), actions[0])
        kinds.append(action.split()[0])
        seat.act(action)
    return kinds


def test_undo_against_the_computer_restores_the_table_but_never_the_decision(start):
    with start() as client:
        (seat,) = open_table(client, players=("human", "random"))
        assert take_back(seat).status_code == 409
        seat.act("keep")
        before = seat.next_turn()
        seat.act("pass")
        # The bot plays out the round, and the next one's mulligan comes.
        decision = seat.next_turn()["decision"]
        assert [seat.ask("takeback", decision=decision).status_code for _ in range(2)] == [200, 409]
        assert seat.table() == before | {"decision": decision + 1}
        assert seat.act("pass", decision=before["decision"]).json()["view"] == before["view"]
    with start() as seat.client:
        assert seat.table() == before | {"decision": decision + 1}


def test_a_takeback_between_people_needs_the_other_to_agree(client):
    mover, other = at_first_turn(client)
    before = mover.table()["view"]
    passed = mover.act("pass").json()["view"]
    take_back(mover)
    mover.ask("reply", agrees=True)
    asked = company(other)["takeback"]
    assert (asked["asker"], asked["awaited"], asked["others"]) == (mover.number, [other.number], [])
    assert (words(asked["undoes"]), words(company(mover)["takeback"]["undoes"])) == (
        "The opponent passes.",
        "You pass.",
    )
    other.ask("reply", agrees=False)
    assert outcome(mover) == outcome(other) == ("refused", other.number)
    other.ask("reply", agrees=True)
    assert mover.table()["view"] == passed
    take_back(mover)
    decision = other.table()["decision"]
    other.ask("reply", agrees=True)
    assert mover.table()["view"] == before
    assert outcome(mover) == outcome(other) == ("agreed", other.number)
    assert words(company(other)["last_takeback"]["undoes"]) == "The opponent passes."
    assert other.act("pass", decision=decision).status_code == 409


def test_a_takeback_undoes_a_whole_move_and_not_just_its_end(client):
    mover, other = at_first_turn(client, decks=["monsters-value"] * 2)
    before = mover.table()["view"]
    kinds = play_a_card(mover)
    assert (kinds[0], kinds[-1], len(kinds) > 2) == ("play", "end", True)
    take_back(mover)
    assert words(company(other)["takeback"]["undoes"]).startswith("The opponent plays ")
    other.ask("reply", agrees=True)
    assert mover.table()["view"] == before
    assert (company(mover)["is_restored"], company(other)["is_restored"]) == (True, False)
    mover.act("pass")
    assert not company(mover)["is_restored"]


def test_an_open_takeback_names_whose_moves_go_too_also_after_a_restart(start):
    with start() as client:
        mover, other = at_first_turn(client)
        play_a_card(mover)
        play_a_card(other)
        take_back(mover)
        asked = company(other)["takeback"]
        assert asked["others"] == [other.number]
    with start() as other.client:
        mover.client = other.client
        assert company(other)["takeback"] == asked
        mover.ask("reply", agrees=False)
        assert outcome(other) == ("withdrawn", mover.number)


def test_the_computer_agrees_for_a_seat_that_it_has_taken_over(client, monkeypatch):
    monkeypatch.setattr(commands, "STAND_IN_LEVEL", "random")
    mover, other = at_first_turn(client)
    before = mover.table()["view"]
    other.ask("hand-over", seat=other.number)
    play_a_card(mover)
    mover.next_turn()
    take_back(mover)
    assert (mover.table()["view"], outcome(other)) == (before, ("agreed", mover.number))


def test_nobody_takes_back_the_move_of_one_who_has_stepped_away(client, monkeypatch):
    monkeypatch.setattr(commands, "STAND_IN_LEVEL", "random")
    mover, other = at_first_turn(client)
    play_a_card(mover)
    play_a_card(other)
    take_back(mover)
    other.ask("hand-over", seat=other.number)
    assert outcome(mover) == ("seat_changed", other.number)
    assert (company(mover)["may_take_back"], take_back(mover).status_code) == (False, 409)


def test_a_takeback_stored_without_its_awaited_seats_still_awaits_all_others(start, tmp_path):
    with start() as client:
        mover, other = at_first_turn(client)
        passed = mover.act("pass").json()["view"]
        take_back(mover)
    execute(tmp_path, "UPDATE journal SET data = json_remove(data, '$.awaited', '$.turn')")
    with start() as mover.client:
        assert (company(mover)["takeback"]["awaited"], mover.table()["view"]) == ([other.number], passed)


def test_playing_on_refuses_a_takeback(client):
    mover, other = at_first_turn(client)
    mover.act("pass")
    take_back(mover)
    played = other.act("pass").json()["view"]
    assert other.ask("reply", agrees=True).status_code == 200
    assert (other.table()["view"], outcome(mover)) == (played, ("played_on", other.number))


def test_a_forced_move_refuses_a_takeback_like_any_other(client):
    """Else the asker would learn that the other had no choice."""
    asker, other = at_first_turn(client, decks=["monsters-value"] * 2)
    asker.act("pass")
    while len(actions := other.table()["actions"]) > 1:
        other.act(actions[0])
    take_back(asker)
    other.act(actions[0])
    assert asker.first_push()["company"]["takeback"] is None
