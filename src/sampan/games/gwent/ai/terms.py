"""The terms of a Gwent position: the rounds, the score, and what each side would have left for the next."""

import math
from typing import Final

from sampan.engine.encoder import BAD, EITHER, GOOD, Encoded
from sampan.games.gwent.ai.side_summary import SideSummary
from sampan.games.gwent.rules.side import GwentSide

# A phase is one of these, for each count of rounds won.
_OPEN: Final = 0
_I_PASSED: Final = 1
_THEY_PASSED: Final = 2
_BETWEEN_ROUNDS: Final = 3
PHASES: Final = 16

# Being a round up is worth about the card that the opponent must spend on a dry pass. Both are in usual cards.
_ROUND_LEAD: Final = 1.0
_NEXT_ROUND_SPREAD: Final = 1.4


def phase_of(me: GwentSide, them: GwentSide, is_between_rounds: bool) -> int:
    stage = _BETWEEN_ROUNDS if is_between_rounds else _I_PASSED if me.passed else _THEY_PASSED if them.passed else _OPEN
    return 4 * (2 * me.wins + them.wins) + stage


def add_terms(
    mine: SideSummary, theirs: SideSummary, turns_left: int, plays_next: bool, is_acting: bool, encoded: Encoded
) -> None:
    _describe_prospects(mine, theirs, plays_next, encoded)

    # A point counts for less the more cards are yet to come.
    draws = 0 if mine.wins and theirs.wins else mine.next_draw
    point = 1.0 / _spread(mine.usual, mine.cards + theirs.cards + 2 * draws)
    card = mine.usual * point
    encoded.term("score", GOOD, 0.15, point * (mine.score - theirs.score))
    encoded.term("lead", GOOD, 0.0, float(mine.score > theirs.score) - float(mine.score < theirs.score))
    encoded.term("engines", GOOD, 0.1, point * turns_left * (mine.engines - theirs.engines))
    encoded.term("engines now", GOOD, 0.0, point * (mine.engines - theirs.engines))
    encoded.term("stored", GOOD, 0.1, point * (mine.stored - theirs.stored))
    encoded.term("vitality", GOOD, 0.13, point * (mine.statuses - theirs.statuses))
    encoded.term("weather", GOOD, 0.13, point * (mine.weather - theirs.weather))
    encoded.term("units", EITHER, 0.0, point * min(turns_left, 4) * (mine.units - theirs.units))
    encoded.term("tallest unit", EITHER, 0.0, point * (mine.tallest * _share(theirs) - theirs.tallest * _share(mine)))
    encoded.term("armor", GOOD, 0.1, point * (mine.armor - theirs.armor))
    encoded.term("poisoned power", BAD, -0.2, point * (mine.poisoned - theirs.poisoned))
    encoded.term("resilience", GOOD, 0.0, point * (mine.staying - theirs.staying))
    encoded.term("cards", GOOD, 0.0, card * (mine.cards - theirs.cards))
    encoded.term("hand", GOOD, 0.15, point * (mine.to_come(draws) - theirs.to_come(draws)))
    encoded.term("leader", GOOD, 0.18, point * (mine.leader - theirs.leader))
    encoded.term("leader for later", GOOD, 0.0, point * (mine.leader * _share(mine) - theirs.leader * _share(theirs)))
    encoded.term("coins", GOOD, 0.08, point * (mine.coins * _share(mine) - theirs.coins * _share(theirs)))
    encoded.term("last say", GOOD, 0.0, 1.0 if mine.cards > theirs.cards - int(not plays_next) else -1.0)
    encoded.term("plays next", EITHER, 0.0, 1.0 if plays_next else -1.0)
    encoded.term("is acting", EITHER, 0.0, 1.0 if is_acting else -1.0)
    encoded.term("cards in all", EITHER, 0.0, 0.1 * (mine.cards + theirs.cards))
    encoded.term("constant", EITHER, 0.0, 1.0)


def _describe_prospects(mine: SideSummary, theirs: SideSummary, plays_next: bool, encoded: Encoded) -> None:
    """Rough chances from the ways that the round could go."""
    all_in = _all_in(mine, theirs, not mine.passed, not theirs.passed)
    if_i_pass = 1.0 - _after_pass(theirs, mine)
    if_they_pass = _after_pass(mine, theirs)
    if mine.passed or theirs.passed:
        outlook = if_i_pass if mine.passed else if_they_pass
    elif mine.wins and theirs.wins:
        outlook = all_in
    else:
        outlook = 0.35 * (if_i_pass + if_they_pass) + 0.3 * all_in
        if mine.wins or theirs.wins:
            # Only the side that is a round up can afford to pass.
            outlook = 0.6 * if_i_pass + 0.1 + 0.3 * all_in if mine.wins else 0.6 * if_they_pass + 0.3 * all_in
        # Whoever is to play may pass instead.
        outlook = max(outlook, if_i_pass) if plays_next else min(outlook, if_they_pass)
    encoded.number("outlook", _log_odds(outlook), 2.0)
    encoded.number("chance_if_all_in", all_in, 1.0)
    encoded.number("chance_if_i_pass", if_i_pass, 1.0)
    encoded.number("chance_if_they_pass", if_they_pass, 1.0)
    encoded.term("outlook", GOOD, 0.7, _log_odds(outlook))
    encoded.term("all in", GOOD, 0.0, _log_odds(all_in))
    encoded.term("if I pass", GOOD, 0.0, 4.0 * if_i_pass)
    encoded.term("if they pass", GOOD, 0.0, 4.0 * if_they_pass)
    encoded.term("next round", GOOD, 0.0, (mine.carried(0.0) - theirs.carried(0.0)) / mine.usual)


def turns_left_in_round(one: GwentSide, other: GwentSide) -> int:
    turns = max(0 if one.passed else len(one.hand), 0 if other.passed else len(other.hand))
    if one.passed or other.passed:
        return min(turns, 1)
    return turns if one.wins and other.wins else (turns + 1) // 2


def _share(summary: SideSummary) -> float:
    """How much play a side has left, from 0 with no cards to 1 with four or more."""
    return min(summary.cards, 4) / 4.0


def _spread(usual: float, cards: int) -> float:
    return 2.0 + 0.34 * usual * math.sqrt(float(cards))


def _chance(log_odds: float) -> float:
    return 1.0 / (1.0 + math.exp(-max(-30.0, min(log_odds, 30.0))))


def _log_odds(share: float) -> float:
    return math.log((share + 0.01) / (1.01 - share))


def _all_in(mine: SideSummary, theirs: SideSummary, i_play: bool, they_play: bool) -> float:
    """The chance to take this round if nothing is held back."""
    lead = mine.score + mine.promise - theirs.score - theirs.promise
    lead += (mine.in_reserve() if i_play else 0.0) - (theirs.in_reserve() if they_play else 0.0)
    return _chance(lead / _spread(mine.usual, (mine.cards if i_play else 0) + (theirs.cards if they_play else 0)))


def _after_pass(chaser: SideSummary, passer: SideSummary) -> float:
    """The chance of the side that has not passed, which takes the round at its price or lets it go."""
    behind = passer.score - chaser.score
    if behind < 0 or (behind == 0 and chaser.wins > passer.wins):
        return _next_round(chaser, passer, 0.0, True)
    lost = _next_round(chaser, passer, 0.0, False)
    if chaser.passed:
        return lost
    # It can pick a card that is just enough, so its first goes further than a usual one.
    usual = max(chaser.hand / chaser.cards, 1.0) if chaser.cards else chaser.usual
    needed = max(1.0, 0.3 + (behind - 0.7 * chaser.stored - chaser.engines + passer.engines) / usual)
    taken = _next_round(chaser, passer, min(needed, float(chaser.cards)), True)
    return max(lost, _all_in(chaser, passer, True, False) * taken)


def _next_round(mine: SideSummary, theirs: SideSummary, cards_spent: float, won: bool) -> float:
    my_wins, their_wins = mine.wins + int(won), theirs.wins + int(not won)
    if my_wins > 1 or their_wins > 1:
        return float(won)
    lead = (mine.carried(cards_spent) - theirs.carried(0.0)) / mine.usual + _ROUND_LEAD * (my_wins - their_wins)
    return _chance(lead / _NEXT_ROUND_SPREAD)
