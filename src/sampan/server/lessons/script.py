"""Reading a lesson. A move in it is written as its notation, where `*` stands for anything."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict

from sampan.cards.decks.deck import deck_of
from sampan.cards.game_spec import DeckLine
from sampan.engine.match_state import MatchState
from sampan.games.catalog import family_ids, load_game
from sampan.games.loaded_game import GameOrigin, LoadedGame
from sampan.server.errors import Refused

LEARNER, OPPONENT = 0, 1
_FOLDER = Path(__file__).parent

Mover = Literal["you", "foe"]


def _moves(lines: str) -> list[tuple[str, str]]:
    turns = (line.partition(":") for line in lines.strip().splitlines())
    return [(mover.strip(), move.strip()) for mover, _, moves in turns for move in moves.split(",")]


class Step(BaseModel):
    model_config = ConfigDict(extra="forbid")

    en: str
    ko: str
    point: str | None = None
    """One of the `landmarks` of the game's table."""
    rule: str | None = None
    do: list[str] = []
    """What the learner is asked for. With none, they only read."""
    then: Annotated[list[tuple[Mover, str]], BeforeValidator(_moves)] = []
    """What the lesson plays afterwards, in lines such as "foe: play bog-rat, place melee-1"."""
    skip: bool = False
    """Whether those moves are made at once, and not shown one by one."""
    back: int = 0
    """Afterwards the table goes back to how it stood at the start of the step this many before."""


class _Script(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seed: int
    decks: dict[Mover, dict[str, int]]
    """Copies by card id. They hold little more than the lesson deals, so the deck rules do not apply."""
    steps: list[Step]


@dataclass(frozen=True, eq=False)
class Lesson:
    game: LoadedGame
    opening: MatchState
    steps: list[Step]


@cache
def lesson_of(game_id: str) -> Lesson:
    if game_id not in family_ids():
        raise Refused(404, "There is no such lesson.", "그런 튜토리얼은 없습니다.")
    script = _Script.model_validate(tomllib.loads((_FOLDER / game_id / "lesson.toml").read_text("utf-8")))
    game = load_game(game_id, [_FOLDER / game_id / "cards.csv"], None, {}, alone=True)
    decks = [
        deck_of(game.pool, [DeckLine(game.pool.cards[card_id], copies) for card_id, copies in deck.items()])
        for deck in (script.decks["you"], script.decks["foe"])
    ]
    origin = GameOrigin(game, script.seed, decks)
    return Lesson(
        game, MatchState(game.rules, game.strategy, game.presenter, origin.position(True), origin, ()), script.steps
    )
