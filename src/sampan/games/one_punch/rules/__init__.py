"""The One-Punch Man TCG's rules.

- turn_flow: phases, actions and responses
- position: the battlefield, and what can happen on it
- cards, perks, squares, action_kinds: its parts
- secrets: what a lasting ability would give away
- summoning, costs, movement, attacks: bringing a unit in, paying for it, walking and attacking
"""
