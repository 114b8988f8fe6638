"""What the bots know of the One-Punch Man TCG.

- strategy: the entry
- pruning, useless_abilities: the moves worth searching
- evaluation, threats, card_values: the features of a position
- observation: a seat's view as numbers, for learning agents
"""
