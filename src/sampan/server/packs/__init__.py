"""Saved and imported packs.

- routes, schema, store, content: keeping a saved pack
- loading, checks: its playable cards, and its faults
- uploads, downloads, pictures: its files
- decks, renames, replacing: its decks, and keeping them whole when cards are renamed or a file replaces the pack
- import_routes, imports: packs made from published cards
"""
