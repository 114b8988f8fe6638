"""Private: the computer's play, the same for every game. What it knows of a game is in that game's ai/.

- levels, ratings: the bot for each level, and how strong it is
- registry: finding a bot by name, also in an installed package
- search/: the bots themselves, which are compiled
"""
