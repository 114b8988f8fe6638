"""What the tests share."""

import csv
import tempfile
from pathlib import Path

import pytest

import sampan
from sampan.engine.state import unwrap_state

# @rule("PT-18") ties a test to a rule. test_docs.py checks that every rule has one.
rule = pytest.mark.rule


def write_sheet(path, cards):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(column for card in cards for column in card)))
        writer.writeheader()
        writer.writerows(cards)
    return path


def load_with(game_id, cards, **options):
    """A game with more cards, each a dict of a sheet's columns."""
    with tempfile.TemporaryDirectory() as folder:
        return sampan.load(game_id, [write_sheet(Path(folder, "cards.csv"), cards)] if cards else [], **options)


def notations(state, seat=None):
    return [state.notation(action) for action in state.legal_actions(seat)]


def moves_of(bot, state, seat):
    """Let a bot play for as long as it is its seat's move."""
    moves = []
    while state.to_move == seat:
        moves.append(state.notation(bot.choose(state)))
        state.apply(moves[-1])
    return moves


def seeded_bots(*levels):
    """Bots of these levels on several seeds. `hard` has a part of its budget, enough to try replies."""
    budgets = {"hard": 1200}
    return [sampan.bot(level, seed=seed, iterations=budgets.get(level)) for level in levels for seed in range(3)]


def refused(state, action, seat=None):
    """The rule against an action."""
    with pytest.raises(sampan.IllegalAction) as refusal:
        state.apply(action, seat)
    return refusal.value.rule


def resume(state):
    """Go on after a test has arranged the position by hand."""
    unwrap_state(state)._legal_seat = -1
    unwrap_state(state).rules.settle(unwrap_state(state).position)
