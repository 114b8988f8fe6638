"""The One-Punch Man TCG's card text.

- abilities, prices, triggers: when, and for what
- effects, moves, tokens, stats, interrupts: what happens
- perks, costs: what lasts
- nouns, places, tallies: to which cards, and how many
"""
