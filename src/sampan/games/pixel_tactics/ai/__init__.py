"""What the bots know of Pixel Tactics.

- strategy, mode_strategies: the entry for the base game, and for each mode
- evaluation, side_summary, card_values: the features of a position
- observation: a seat's view as numbers, for learning agents
"""
