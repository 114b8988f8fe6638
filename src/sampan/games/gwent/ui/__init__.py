"""How Gwent is put to people.

- presenter: the entry, with notation and prompts
- view, view_types, svg: what a seat sees, its JSON, and its picture for notebooks
- modifiers, numbers: a card's state in words, and what the numbers in its text come to
- questions: the cards and the text that a question shows
- illegal_moves: the rule against each move
- log_text: the sentence for each event
"""
