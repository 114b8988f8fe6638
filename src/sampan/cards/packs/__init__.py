"""Packs. The reader turns each row of a pack's sheets into a card definition, and the pool compiles their text.

- pack_reader, archives: a pack as a file, a folder or a zip
- card_definition: from a row to a card's values
- card_pool, progress: a game's loaded cards, and how far compiling has come
- draft_pool: the same for a saved pack, less its faulty cards and those that depend on them
- imported: the pack that a game's importer makes of published cards
- pictures, png, emblems: a card's art
"""
