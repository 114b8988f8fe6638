"""What the games whose cards fight have in common.

- position: cards with stats, and the auras and grants that modify them
- phrases: damage, healing, modifiers and attacks
"""
