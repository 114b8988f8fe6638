"""Gwent's card text, each phrase with its wordings and its behaviour.

- when: abilities, keywords, passives, triggers, conditions, flow
- what: power, statuses, coins, removal, summoning, movement, zone_effects, weather, and their base in effects
- to which cards, and how much: selectors, nouns, piles, rows, card_sources, amounts
"""
