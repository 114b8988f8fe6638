"""Gwent's rules.

- turn_flow: turns and rounds. open_beta: where that edition differs. config: the constants of an edition
- board, position: the table as data, and what can happen on it
- cards, side, places, events, action_kinds: its parts
- installing, modifiers: adding abilities to a face, and applying what cards are given or lent
- notes, player_rules: the numbers that a card keeps about itself, and the rules that it changes for a player
- playing, mulligans: playing a card, and swapping one
- ratings: the card values that a bot notes on its own copy of a position
"""
