"""What the games whose cards fight have in common.

- position: cards with stats, and what lasting abilities and grants make of them
- given: the abilities that they have been given
- phrases: attacks, and bonuses that stay
- perks, triggers, interrupts: further phrases, for a game whose rules enforce them
"""
