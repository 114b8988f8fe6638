"""The phrases that only Pixel Tactics has, each with its wordings and its behaviour. The general ones are in effects/.

- when: abilities, triggers, conditions
- what: effects, piles, interrupts, stat_modifiers, rule_modifiers
- and by topic: attacks, damage_modifiers, moved_damage, orders, formation, deck_order
- to which cards: nouns, placement, choosers
"""
