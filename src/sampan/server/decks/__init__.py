"""Saved decks, and the deck builder.

- public_routes, store, queries: saving and reading a deck
- routes, checks: what the builder asks about cards and a draft
- schema: their JSON
"""
