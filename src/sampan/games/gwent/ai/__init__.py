"""What the bots know of Gwent.

- strategy: the entry, with the moves worth searching and the position's hash
- encoder, terms, side_summary: a position in numbers
- card_values, card_rating_playouts: a card's points, from its text and from playing it
- observation: a seat's view as numbers, for learning agents
"""
