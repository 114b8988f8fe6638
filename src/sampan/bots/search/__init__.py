"""The bots and their search, which are compiled.

- bot, fair_bot: the public base, and the one that decides on a resample
- planning_bots: the bots that think. They plan a turn with the planner, and compare plans by rollouts
- judges: what a position is worth to a search
- quick_wins: looking for a win in this turn
- setup: mulligans, leaders and draft picks
- budget: how much they may think
- advice: the best moves with their chances, for hints and reviews
"""
