"""How a match is put to people.

- presenter: the base of each game's views, notation, prompts and refusals
- view_types: the JSON that every game shares
- view_patches: the difference between two views
- narration: events as sentences
- svg: the shapes of a notebook's picture
"""
