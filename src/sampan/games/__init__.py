"""Private: the three games, and loading one with its cards.

- registry: the one list of games
- catalog, loaded_game, records: loading a game, starting its matches, and replaying a record
- pickling, position_pickles: pickling games and states
- public: the faces that users get, `Game`, `Deck`, `load` and `replay`
- deck_builders, importing, staging: a game's deck builder, its importer, and staging its cards

Every game has these folders, and each imports only those below it. The last three are compiled.

- spec/: sheet columns, options, deck rules and the deck builder
- ui/: views, notation, refusals and the log
- language/: the phrase table, words, idioms and glossary
- ai/: what the bots know, and the observation for learning agents
- phrases/: the game's own card text, with its behaviour
- rules/: the position and the turn flow

Its data/ has the built-in packs and the bots' network.
"""
