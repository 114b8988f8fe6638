"""The games on offer.

- served_games: each game with the host's packs
- game_loader: the game and the first deal for a table's set-up
- game_info, routes: what clients are told of games and cards
"""
