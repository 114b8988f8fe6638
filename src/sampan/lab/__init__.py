"""The balance lab: many matches between bots, and what they show. See docs/lab.md.

- simulation: the public entries
- comparing, sequential, answers: the test of one change, and its verdict
- plan, pack_plans, trial_decks, changes, sent_bots: which matches to play
- running, workers, matches, eta: playing them
- match_stats, abilities, tally: counting what happened
- results, intervals, findings: the result and its statistics
- report, formatting, fonts: the result for people
"""

from sampan.lab.report import report
from sampan.lab.simulation import compare, measure_card, simulate

__all__ = ["compare", "measure_card", "report", "simulate"]
