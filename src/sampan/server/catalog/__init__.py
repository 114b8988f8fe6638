"""The games on offer.

- public_routes, routes, schema, deps: the list of games, their pictures, and the server's health
- game_info: what clients are told of games and cards
- served_games: each game with the host's packs
- game_loader: the game and the first deal for a table's set-up
"""
