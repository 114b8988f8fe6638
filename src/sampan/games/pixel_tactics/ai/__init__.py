"""What the bots know of Pixel Tactics.

- strategy: the entry. draft, siege, duel, kings: where each mode's differs
- evaluation, side_summary, card_values: the features of a position
- observation: a seat's view as numbers, for learning agents
"""
