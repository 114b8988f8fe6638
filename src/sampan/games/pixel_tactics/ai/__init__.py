"""What the bots know of Pixel Tactics.

- strategy: the entry. draft, modes, siege, duel, kings: where each mode's differs
- encoder, terms, side_summary: a position in numbers
- observation: a seat's view as numbers, for learning agents
"""
