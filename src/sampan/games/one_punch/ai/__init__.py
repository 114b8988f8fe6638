"""What the bots know of the One-Punch Man TCG.

- strategy: the entry
- pruning, useless_abilities: the moves worth searching
- encoder, terms, team, threats, card_values: a position in numbers
- observation: a seat's view as numbers, for learning agents
"""
