"""The One-Punch Man TCG's card text.

- abilities, triggers: when
- effects, moves, tokens, stats, interrupts: what happens
- perks, costs: what lasts
- nouns, places, tallies: to which cards, and how many
"""
