"""Private: the computer's play, the same for every game. What it knows of a game is in that game's ai/.

- levels: the bot for each level
- registry: finding a bot by name, also in an installed package
- search/: the bots themselves, which are compiled
"""
