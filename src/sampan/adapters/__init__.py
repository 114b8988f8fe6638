"""Sampan's games for other libraries. docs/research.md describes the public ones.

- encoding, pettingzoo, openspiel: public
- features, information_state, episodes: cards as numbers, a seat's history as text, and the limits of a match
"""
