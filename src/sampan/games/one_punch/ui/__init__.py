"""How the One-Punch Man TCG is put to people.

- presenter: the entry, with notation and prompts
- view, view_types, svg: what a seat sees, its JSON, and its picture for notebooks
- statuses: what a piece has been given, in words
- log_text: the sentence for each event
- illegal_moves: why a move is refused
"""
