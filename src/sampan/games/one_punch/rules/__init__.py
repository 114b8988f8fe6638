"""The One-Punch Man TCG's rules.

- turn_flow: phases, actions and responses
- position: the battlefield, and what can happen on it
- cards, squares, action_kinds: its parts
- summoning, attacks: bringing a unit in, and attacking
"""
