"""Private: cards, from a file to a deck. Each part imports only those below it.

- editor/: completions and suggestions while a card is typed
- decks/: deck lists, and what a deck builder needs
- programs/: compiled text as records store it
- staging/: playing a card in made-up positions, to find words that never take effect
- card_features: what a card prints, in numbers, for the bots and for learning agents
- packs/: a folder of sheets as loaded, compiled cards
- game_spec: what a game says about its columns, options and deck rules
- sheets/: CSV files and workbooks as rows
- language/: parsing and printing card text
- problems: faults, each with its place
"""
