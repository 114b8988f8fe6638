"""How the general phrases are put to people, in every game.

- presenter: the base of each game's presenter, with the questions that these phrases ask
- statuses: what a card has been given, in words
- log_text: the sentence for each of their events
"""
