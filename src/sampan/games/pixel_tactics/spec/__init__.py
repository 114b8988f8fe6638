"""Pixel Tactics as games to load.

- base, modes: the sheet, options and deck rules of the base game, and of each mode
- compile_face: from a card's parsed text to its two faces
- arranger: positions for staging
- bans, deck_builder: the ban list, and building a deck
- card_features: what a card prints, in numbers
"""
