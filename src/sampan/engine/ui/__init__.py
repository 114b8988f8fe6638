"""How a match is put to people. It is not compiled.

- presenter: the base of each game's views, notation, prompts and refusals
- view_types: the JSON that every game shares
- narration: events as sentences
- svg: the shapes of a notebook's picture
"""
