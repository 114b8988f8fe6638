"""Decks.

- list_parser, headings: the possible readings of each line of a deck list
- deck: the public `Deck`, and the cards that a list names
- deck_builder: filters, limits and finishing a deck, which each game fills in
"""
