"""Staging: playing a card in many made-up positions, to find what in its text never takes effect.

- search: the search through positions, and its report
- imported_cards: a large pack, in short parts
- trial: one position, played on at random
- arranger: what a game supplies, which is the positions
- parts: the parts of a card's text that can each take effect
"""
