"""What the bots know of Gwent.

- strategy: the entry, with the moves worth searching and those that need no search
- evaluation, side_summary: the features of a position
- card_values, card_rating_playouts: a card's points, from its text and from playing it
- observation: a seat's view as numbers, for learning agents
"""
