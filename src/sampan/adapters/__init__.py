"""Sampan's games for other libraries. docs/research.md describes the public ones.

- encoding, pettingzoo, gymnasium, batch, openspiel: public
- card_matrix, information_state: what each card prints as numbers, and a seat's history as text
- episodes, farama: what all the environments share, and what PettingZoo's and Gymnasium's share
"""
