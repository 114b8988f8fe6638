"""The balance lab: many matches between bots, and what they show. See docs/lab.md.

- simulation: the public entry
- plan, pack_plans, trial_decks, changes, sent_bots: which matches to play
- running, workers, matches, eta: playing them
- match_stats, abilities, tally: counting what happened
- results, intervals, findings: the result and its statistics
- report, formatting, fonts: the result for people
"""

from sampan.lab.report import report
from sampan.lab.simulation import simulate

__all__ = ["report", "simulate"]
