"""Loading a saved pack, which may be a draft: whatever of it is at fault is left out."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from sampan.cards.game_spec import CardDefinition
from sampan.cards.packs.archives import renamed_in, unpacked
from sampan.cards.problems import Invalid
from sampan.engine.api.errors import Error
from sampan.games.loaded_game import LoadedGame
from sampan.server.packs.content import FIRST_ROW, SHEET, PackContent, deck_path
from sampan.server.packs.schema import PackProblem


@dataclass(frozen=True)
class Faults:
    problems: list[PackProblem] = field(default_factory=list)
    # What to leave out: rows by their indexes, and deck lists by name.
    rows: frozenset[int] = frozenset()
    decks: frozenset[str] = frozenset()


def _playable(content: PackContent, faults: Faults) -> PackContent:
    """A faulty row is left blank, so that the others keep their numbers. Pictures stay in the database."""
    rows = [{} if index in faults.rows else {**row, "picture": ""} for index, row in enumerate(content.rows)]
    decks = {name: text for name, text in content.decks.items() if name not in faults.decks}
    return replace(content, rows=rows, decks=decks, drafts={})


def load_playable(
    content: PackContent, load: Callable[[Path], LoadedGame], faults: Faults
) -> tuple[LoadedGame, dict[int, CardDefinition], Faults]:
    """Gives the game, the pack's cards by their rows' indexes, and `faults` with those found here.

    It goes round again after each find, since a card that names a faulty one cannot be played either.
    """
    while True:
        with unpacked(_playable(content, faults).files()) as folder:
            try:
                game = load(folder)
            except Error as error:
                more = _faults_in(error, folder, content, faults)
                if (more.rows, more.decks) == (faults.rows, faults.decks):
                    raise Error(renamed_in(error.text, folder, content.name or "pack"), error.rule) from None
                faults = more
                continue
        own = (card for card in game.pool.cards.values() if card.file == str(folder / SHEET))
        return game, {card.row - FIRST_ROW: card for card in own if card.row}, faults


def _faults_in(error: Error, folder: Path, content: PackContent, known: Faults) -> Faults:
    problems, rows, decks = list(known.problems), set(known.rows), set(known.decks)
    deck_names = {str(folder / deck_path(name)): name for name in content.decks}
    for problem in error.problems if isinstance(error, Invalid) else ():
        if problem.file == str(folder / SHEET) and problem.row and problem.row >= FIRST_ROW:
            rows.add(problem.row - FIRST_ROW)
            problems.append({"row": problem.row - FIRST_ROW, "column": problem.column, "text": problem.text})
        elif problem.file in deck_names:
            decks.add(deck_names[problem.file])
            text = replace(problem, file=os.path.relpath(problem.file, folder)).located()
            problems.append({"row": None, "column": None, "text": text})
    return Faults(problems, frozenset(rows), frozenset(decks))
