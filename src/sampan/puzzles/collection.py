"""A game's stored puzzles.

The file holds one copy of the cards, as a record does, so a change to the built-in cards or to the bots alters no
puzzle. A puzzle is a seed, two decks and the actions that lead to its position.
"""

import gzip
import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

from sampan.cards.decks.deck import DeckList
from sampan.cards.programs.stored_cards import stored_cards
from sampan.engine.api.errors import Unreadable
from sampan.engine.match_state import MatchState
from sampan.engine.position import AnyPosition, lowest_seat
from sampan.games.loaded_game import LoadedGame, origin_of
from sampan.games.records import replay_record
from sampan.games.registry import FAMILIES, import_part
from sampan.i18n.text import localized
from sampan.puzzles.goal import Goal
from sampan.puzzles.tree import Tree

PUZZLE_FORMAT = 1
GRADES = ("easy", "medium", "hard")
DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Puzzle:
    seed: int
    decks: Sequence[str]
    # Each is a place among the legal actions of the first waiting seat.
    actions: Sequence[int]
    # Both seats' notations, with the cards as they lay in the match and an opponent who does nothing.
    solution: Sequence[str]
    # How many of the miner's random tries won.
    random_wins: int

    @property
    def id(self) -> str:
        return hashlib.sha256(json.dumps([self.seed, self.decks, self.actions]).encode()).hexdigest()[:8]


class Collection:
    """`cards` is what `frozen_cards` gave."""

    def __init__(self, cards: dict[str, Any], puzzles: Sequence[Puzzle]) -> None:
        self.cards = cards
        self.puzzles = {puzzle.id: puzzle for puzzle in puzzles}
        game = origin_of(replay_record(cards["record"])).game
        decks = {
            name: (deck["title"], DeckList(game.spec.cards_id, tuple(deck["cards"].items()), ""))
            for name, deck in cards["decks"].items()
        }
        self.game = LoadedGame(game.pool, game.options, decks, game.limits)
        self.goal: Goal[Any] = import_part(FAMILIES[game.id].puzzle_goal)()

    def grades(self) -> dict[str, str]:
        """By id. Each grade has a third of the puzzles: harder ones are won less often at random, or are longer."""
        ranked = sorted(self.puzzles.values(), key=lambda puzzle: (-puzzle.random_wins, len(puzzle.solution)))
        return {puzzle.id: GRADES[len(GRADES) * rank // len(ranked)] for rank, puzzle in enumerate(ranked)}

    def start(self, puzzle: Puzzle) -> MatchState:
        """The puzzle's position, with an empty log."""
        state = self.game.new(puzzle.seed, puzzle.decks)
        position, rules = state.position, self.game.rules
        for place in puzzle.actions:
            rules.act(position, rules.legal(position, lowest_seat(position.waiting))[place])
        turn_graves_up(position)
        position.log = ()
        return state

    def tree(self, start: AnyPosition, budget: int) -> Tree:
        return Tree(self.game.rules, self.goal, start, budget)

    def write(self, path: Path) -> None:
        stored = {"format": PUZZLE_FORMAT, **self.cards, "puzzles": list(map(asdict, self.puzzles.values()))}
        path.write_bytes(gzip.compress(json.dumps(stored, separators=(",", ":")).encode(), mtime=0))


def turn_graves_up(position: AnyPosition) -> None:
    """One-Punch's retire zones lie face down, but one who had played the match could remember what is in them."""
    for side in position.sides:
        for card in side.grave:
            position.reveal(card)


def frozen_cards(game: LoadedGame) -> dict[str, Any]:
    """The starter decks, and the record of a match with no actions that holds all their cards."""
    ids = [card_id for deck in game.decks.values() for card_id, _ in deck.counts]
    return {
        "record": game.new(0).record() | stored_cards(game.pool, ids),
        "decks": {name: {"title": title, "cards": dict(deck.counts)} for name, (title, deck) in game.starters.items()},
    }


def path_of(game_id: str) -> Path:
    return DATA / f"{game_id}.json.gz"


def read_collection(path: Path) -> Collection:
    stored = json.loads(gzip.decompress(path.read_bytes()))
    if stored["format"] != PUZZLE_FORMAT:
        en = "{file} has format {found}, and this Sampan reads puzzles of format {known}."
        ko = "{file}의 형식이 {found}입니다. 이 삼판은 형식 {known}의 퍼즐을 읽습니다."
        raise Unreadable(localized(en, ko, file=path.name, found=stored["format"], known=PUZZLE_FORMAT))
    return Collection({key: stored[key] for key in ("record", "decks")}, [Puzzle(**each) for each in stored["puzzles"]])


@cache
def shipped(game_id: str) -> Collection:
    return read_collection(path_of(game_id))
