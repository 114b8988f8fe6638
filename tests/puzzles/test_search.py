"""The solver, the defence and the obvious move, in small positions with invented cards."""

from itertools import combinations

import pytest

from sampan.engine.state import unwrap_state
from sampan.puzzles import variations
from sampan.puzzles.defence import LUCKS, best_defence
from sampan.puzzles.obvious import obvious_moves, still_wins
from sampan.puzzles.one_punch import PunchGoal
from sampan.puzzles.pixel_tactics import PixelGoal
from sampan.puzzles.solver import Prover, Solver
from sampan.puzzles.tree import OutOfBudgetError, Tree
from sampan.puzzles.variations import Deals
from tests.games.one_punch import table as punch
from tests.games.pixel_tactics.table import LEADER, battle, held, hero, leader


class Search:
    def __init__(self, table, goal, budget=50_000):
        self.state = unwrap_state(table.state)
        self.start = self.state.position
        self.tree = Tree(self.state.rules, goal, self.start, budget)

    def notation(self, position, action):
        return self.state.presenter.describe(position, action).notation

    def proof(self):
        line = Prover(self.tree).solution(self.start, self.tree.quiet_outcome)
        return [self.notation(position, action) for position, action, _ in line]

    def wins_as_the_cards_lie(self, step):
        return Solver(self.tree, 0, False).wins_by(self.start, self.state.resolve(step, 0))

    def can_win_after_the_defence(self, step):
        outcome = best_defence(Solver(self.tree, LUCKS, True), self.start, self.state.resolve(step, 0))
        return Solver(self.tree, 0, False).wins(outcome.position)


def last_turn_of_the_wave(mine, needed, theirs=(), **piles):
    """The enemy leader falls after so much more damage."""
    table = battle(mine, {LEADER: leader(life=20, damage=21 - needed), **dict(theirs)}, **piles)
    unwrap_state(table.state).position.first = 1
    return Search(table, PixelGoal())


ATTACK = "attack vanguard-left flank-center"
TWO_ATTACKERS = {"vanguard-left": hero(attack=3), "vanguard-right": hero(attack=3)}
BOLTS = [held(name, "Order: Deal 3 damage to the enemy leader.") for name in ("bolt", "flash")]
DUD = held("dud", "Trap: When an enemy hero is recruited, deal 1 damage to it.")
WALL = held("wall", "Trap: When your leader is attacked, cancel that attack.")


def test_a_solution_avoids_the_trap_that_a_face_down_card_might_be():
    search = last_turn_of_the_wave(TWO_ATTACKERS, 6, hand=BOLTS, their_reserve=[DUD], their_deck=[WALL])
    assert search.wins_as_the_cards_lie(ATTACK)
    assert sorted(search.proof()) == ["order bolt", "order flash"]
    assert not search.can_win_after_the_defence(ATTACK)
    assert search.can_win_after_the_defence("order bolt")


def test_a_face_down_card_that_can_be_nothing_harmful_stops_nothing():
    assert ATTACK in last_turn_of_the_wave(TWO_ATTACKERS, 6, their_reserve=[DUD]).proof()
    assert last_turn_of_the_wave(TWO_ATTACKERS, 6, their_reserve=[DUD], their_deck=[WALL]).proof() == []


def test_a_win_that_needs_luck_is_not_proved_and_the_defence_has_the_luck():
    gamble = held("gamble", "Order: Deal 5 damage to a random enemy.")
    outcomes = set()
    for luck in range(1, 7):
        search = last_turn_of_the_wave({}, 5, {"rear-left": hero()}, hand=[gamble])
        variations.apply_luck(luck, search.start, 0)
        outcomes.add(search.wins_as_the_cards_lie("order gamble"))
        assert search.proof() == []
        assert not search.can_win_after_the_defence("order gamble")
    assert outcomes == {True, False}


def test_a_win_that_needs_the_top_card_is_not_proved():
    search = last_turn_of_the_wave({}, 3, hand=[held("study", "Order: Draw a card.")], my_deck=BOLTS[:1])
    deck = search.start.sides[0].deck
    deck.sort(key=lambda card: card.face.id == "bolt")
    assert search.wins_as_the_cards_lie("order study")
    assert search.proof() == []
    assert not search.can_win_after_the_defence("order study")


def test_the_obvious_move_is_the_greatest_gain_at_once():
    rally = held("rally", "Order: Your heroes have +4 attack this wave.")
    search = last_turn_of_the_wave({"vanguard-left": hero(attack=3)}, 7, hand=[rally])
    [obvious] = obvious_moves(search.tree, search.start)
    assert search.notation(search.start, obvious.actions[0]) == ATTACK
    assert not still_wins(Solver(search.tree, 0, False), search.start, obvious)
    assert search.proof() == ["order rally", ATTACK]


def test_a_win_in_a_later_turn_does_not_count():
    search = last_turn_of_the_wave(TWO_ATTACKERS, 6)
    assert len(search.proof()) == 2
    search.start.first = 0
    assert search.proof() == []


GUARD = punch.unit("Taunt.", name="Guard")
IDLER = punch.unit(name="Idler")


def one_step_from_the_nexus(hand, deck, **budget):
    theirs = punch.side(hand=hand, deck=deck, base=punch.nexus(health=2), deploy=1)
    return Search(punch.battle({"c3": punch.unit(speed=1)}, theirs), PunchGoal(), **budget)


def test_the_opponent_responds_with_whatever_its_hand_might_hold():
    assert one_step_from_the_nexus([IDLER], [IDLER]).proof() == ["move A c4", "attack A c5"]
    search = one_step_from_the_nexus([IDLER], [GUARD])
    assert search.wins_as_the_cards_lie("move A c4")
    assert search.proof() == []
    assert not search.can_win_after_the_defence("move A c4")


def test_a_search_stops_at_its_budget():
    with pytest.raises(OutOfBudgetError):
        one_step_from_the_nexus([IDLER], [GUARD], budget=3).proof()


def test_the_deals_are_every_hand_once_and_look_alike_to_the_player():
    a, b, c, d = (punch.unit(name=name) for name in "abcd")
    search = one_step_from_the_nexus([a, b, c], [a, b, b, d])
    deals, keys, hands = Deals(search.start, 0), Prover(search.tree).keys, []
    for number in range(1, deals.count + 1):
        twin = search.start.copy()
        deals.apply(number, twin)
        side = twin.sides[1]
        hands.append(tuple(sorted(card.face.name for card in side.hand)))
        assert sorted(card.face.name for card in side.hand + side.deck) == list("aabbbcd")
        assert search.state.presenter.view(twin, 0) == search.state.view(0)
        assert keys.of(twin) == keys.of(search.start)
    assert sorted(hands) == sorted(set(combinations("aabbbcd", 3)))


def test_nothing_is_proved_where_the_deals_are_too_many_to_list():
    others = [punch.unit(name=f"Other {letter}", cost=9) for letter in "abcdefghijkl"]
    assert one_step_from_the_nexus(others[:1], others[1:]).proof() != []
    assert one_step_from_the_nexus(others[:6], others[6:]).proof() == []
