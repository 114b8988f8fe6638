"""The phrases that only Gwent has, each with its wordings and its behaviour. The general ones are in effects/.

- when: abilities, keywords, passives, triggers, conditions, retriggering
- what: power, statuses, coins, removal, summoning, movement, zone_effects, weather, and their base in effects
- to which cards, and how much: selectors, nouns, rows, card_sources, amounts
"""
