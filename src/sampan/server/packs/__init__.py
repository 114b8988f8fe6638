"""Saved and imported packs.

- routes, schema, deps, store, content: storing a saved pack
- loading, checks, rereading: its playable cards, its faults, and the texts that are now read differently
- keywords: those that its pack.toml defines
- uploads, downloads, pictures: its files
- decks, renames, replacing: its decks, and keeping them whole when cards are renamed or a file replaces the pack
- import_routes, imports: packs made from published cards
- queries, stored_packs: the SQL for both kinds, and loading either for a game
"""
