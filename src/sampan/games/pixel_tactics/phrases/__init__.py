"""Pixel Tactics' card text, each phrase with its wordings and its behaviour.

- when: abilities, triggers, conditions
- what: effects, damage, piles, interrupts, stat_modifiers, rule_modifiers
- to which cards: nouns
"""
