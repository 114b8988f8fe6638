"""How Pixel Tactics is put to people.

- presenter: the entry, with notation and prompts
- view, view_types, svg: what a seat sees, its JSON, and its picture for notebooks
- log_text: the sentence for each event
- illegal_moves: why a move is refused
- statuses: modifiers in words
- draft, siege, teams: the modes' presenters
"""
