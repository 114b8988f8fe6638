"""Puzzles: positions from bot matches in which one player can force a win in this turn, or in Gwent's last round.

- collection: a game's stored puzzles, in `data/`
- mining, matches, obvious: finding puzzles, the bot matches that they come from, and the move that must fail in each
- defence: the opponent's best answer to a move
- solver: the search for a sure win
- tree: all that can come of one action
- variations, position_keys: other hidden cards and other luck, and telling when two positions are the same
- goal, and gwent, pixel_tactics, one_punch: what each game tells the search

The *player* is the seat that must win. Only `matches` uses bots, and no proof rests on them.
"""
