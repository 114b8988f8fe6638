"""What the games whose cards fight have in common.

- position: cards with stats, and what lasting abilities and grants make of them
- phrases: attacks, and bonuses that stay
"""
