"""Pixel Tactics' rules, which the modes build on.

- turn_flow: leaders, turns, waves and rounds. actions: what a turn allows
- field, position: the units as they stand, and what can happen to them
- declarations: attacks, spells and orders, which may be interrupted
- plain_auras: a quick way to apply the usual lasting abilities
- damage_modifiers, copied_leaders: what some lasting abilities make of damage, and of a leader
- cards, side, stats: its parts
"""
