"""Turning the community's cards.json into a pack. docs/importing.md describes it.

- packing: the entry, from the file's bytes to a pack's files
- source, rows, compiling, decks, staging: the steps, in order
- conventions: what published text leaves unsaid
"""
