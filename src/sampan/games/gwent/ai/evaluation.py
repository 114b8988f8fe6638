"""What a Gwent position's worth rests on: the rounds, the score, and what each side would have left for the next."""

import math
from typing import Final

from sampan.engine.linear_model import BAD, EITHER, GOOD, Features, chance
from sampan.games.gwent.ai.side_summary import SideSummary
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import GwentSide

# A phase is one of these, for each count of rounds won.
_OPEN: Final = 0
_I_PASSED: Final = 1
_THEY_PASSED: Final = 2
_BETWEEN_ROUNDS: Final = 3

# Being a round up is worth about the card that the opponent must spend on a dry pass. Both are in usual cards.
_ROUND_LEAD: Final = 1.0
_NEXT_ROUND_SPREAD: Final = 1.4
# With a better chance than this of taking round 2, playing on wins more matches than a dry pass.
_SLIM: Final = 0.2


def add_features(position: GwentPosition, seat: int, is_between_rounds: bool, features: Features) -> None:
    me, them = position.sides[seat], position.sides[1 - seat]
    turns_left = _turns_left(me, them)
    mine = SideSummary(position, seat, seat, turns_left, _just_drawn(position, me) if is_between_rounds else 0)
    theirs = SideSummary(position, 1 - seat, seat, turns_left, 0)
    stage = _BETWEEN_ROUNDS if is_between_rounds else _I_PASSED if me.passed else _THEY_PASSED if them.passed else _OPEN
    features.phase = 4 * (2 * me.wins + them.wins) + stage
    plays_next = (position.active == seat) == (is_between_rounds or not position.used_card)
    _describe_prospects(mine, theirs, plays_next, features)

    # A point counts for less the more cards are yet to come.
    draws = 0 if me.wins and them.wins else mine.next_draw
    point = 1.0 / _spread(mine.usual, mine.cards + theirs.cards + 2 * draws)
    card = mine.usual * point
    features.add("score", GOOD, 0.1, point * (mine.score - theirs.score))
    features.add("lead", GOOD, 0.0, float(mine.score > theirs.score) - float(mine.score < theirs.score))
    features.add("engines", GOOD, 0.07, point * turns_left * (mine.engines - theirs.engines))
    features.add("engines now", GOOD, 0.0, point * (mine.engines - theirs.engines))
    features.add("stored", GOOD, 0.07, point * (mine.stored - theirs.stored))
    features.add("vitality", GOOD, 0.1, point * (mine.statuses - theirs.statuses))
    features.add("weather", GOOD, 0.1, point * (mine.weather - theirs.weather))
    features.add("units", EITHER, 0.0, point * min(turns_left, 4) * (mine.units - theirs.units))
    features.add("tallest unit", EITHER, 0.0, point * (mine.tallest * _share(theirs) - theirs.tallest * _share(mine)))
    features.add("armor", GOOD, 0.1, point * (mine.armor - theirs.armor))
    features.add("poisoned power", BAD, -0.2, point * (mine.poisoned - theirs.poisoned))
    features.add("resilience", GOOD, 0.0, point * (mine.staying - theirs.staying))
    features.add("cards", GOOD, 0.0, card * (mine.cards - theirs.cards))
    features.add("hand", GOOD, 0.1, point * (mine.to_come(draws) - theirs.to_come(draws)))
    features.add("leader", GOOD, 0.12, point * (mine.leader - theirs.leader))
    features.add("leader for later", GOOD, 0.0, point * (mine.leader * _share(mine) - theirs.leader * _share(theirs)))
    features.add("coins", GOOD, 0.05, point * (mine.coins * _share(mine) - theirs.coins * _share(theirs)))
    features.add("last say", GOOD, 0.0, 1.0 if mine.cards > theirs.cards - int(not plays_next) else -1.0)
    features.add("plays next", EITHER, 0.0, 1.0 if plays_next else -1.0)
    features.add("is acting", EITHER, 0.0, 1.0 if position.active == seat else -1.0)
    features.add("cards in all", EITHER, 0.0, 0.1 * (mine.cards + theirs.cards))
    features.add("constant", EITHER, 0.0, 1.0)


def _describe_prospects(mine: SideSummary, theirs: SideSummary, plays_next: bool, features: Features) -> None:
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
    features.add("outlook", GOOD, 0.7, _log_odds(outlook))
    features.add("all in", GOOD, 0.0, _log_odds(all_in))
    features.add("if I pass", GOOD, 0.0, 4.0 * if_i_pass)
    features.add("if they pass", GOOD, 0.0, 4.0 * if_they_pass)
    features.add("next round", GOOD, 0.0, (mine.carried(0.0) - theirs.carried(0.0)) / mine.usual)


def _turns_left(one: GwentSide, other: GwentSide) -> int:
    turns = max(0 if one.passed else len(one.hand), 0 if other.passed else len(other.hand))
    if one.passed or other.passed:
        return min(turns, 1)
    return turns if one.wins and other.wins else (turns + 1) // 2


def _just_drawn(position: GwentPosition, side: GwentSide) -> int:
    """How many cards the side drew for this round, or 0 in the first.

    A draw that a full hand refuses becomes a mulligan (HC-4).
    """
    config, number = position.config, position.round - 1
    return config.draws[number] - max(side.mulligans - config.mulligans[number], 0) if number else 0


def _share(summary: SideSummary) -> float:
    """How much play a side has left, from 0 with no cards to 1 with four or more."""
    return min(summary.cards, 4) / 4.0


def _spread(usual: float, cards: int) -> float:
    return 2.0 + 0.34 * usual * math.sqrt(float(cards))


def _log_odds(share: float) -> float:
    return math.log((share + 0.01) / (1.01 - share))


def _all_in(mine: SideSummary, theirs: SideSummary, i_play: bool, they_play: bool) -> float:
    """The chance to take this round if nothing is held back."""
    lead = mine.score + mine.promise - theirs.score - theirs.promise
    lead += (mine.in_reserve() if i_play else 0.0) - (theirs.in_reserve() if they_play else 0.0)
    return chance(lead / _spread(mine.usual, (mine.cards if i_play else 0) + (theirs.cards if they_play else 0)))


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
    return chance(lead / _NEXT_ROUND_SPREAD)


def is_time_for_a_dry_pass(position: GwentPosition, seat: int) -> bool:
    """Whether to pass at once: the seat is a round up, can hardly win this one, and would waste no draw."""
    me, them = position.sides[seat], position.sides[1 - seat]
    if me.wins <= them.wins or them.passed or me.score() or them.score():
        return False
    mine, theirs = SideSummary(position, seat, seat, 0, 0), SideSummary(position, 1 - seat, seat, 0, 0)
    return mine.cards + mine.next_draw <= mine.hand_limit and _all_in(mine, theirs, True, True) < _SLIM


def worst_to_keep(position: GwentPosition, seat: int) -> int:
    """The place of the card in hand that a mulligan improves on most, or -1 if it improves on none."""
    side, ratings = position.sides[seat], position.ratings[seat]
    least = sum([ratings.of(card.printed).worth - card.printed.deck_worth for card in side.deck], 0.0) / len(side.deck)
    worst = -1
    for place in range(len(side.hand)):
        face = side.hand[place].printed
        worth = ratings.of(face).worth - face.deck_worth + side.hand[place].power - face.power
        if worth < least:
            worst, least = place, worth
    return worst
