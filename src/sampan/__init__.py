"""Sampan (삼판): Gwent, Pixel Tactics and the One-Punch Man TCG, with every rule enforced.

The names in `__all__`, and their members that have no leading underscore, are the public interface.
Every submodule is private, except what the manual describes of `adapters`, `lab` and `phrases`.
"""

from sampan.bots.levels import bot
from sampan.bots.search.bot import Bot
from sampan.engine.api.build import COMPILED
from sampan.engine.api.errors import Error, IllegalAction
from sampan.engine.state import State
from sampan.games.catalog import game_ids
from sampan.games.public import Deck, Game, load, replay

__all__ = ["COMPILED", "Bot", "Deck", "Error", "Game", "IllegalAction", "State", "bot", "game_ids", "load", "replay"]
