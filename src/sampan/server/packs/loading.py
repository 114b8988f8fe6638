"""Loading a saved pack, which may be a draft: whatever of it is at fault is left out."""

from dataclasses import dataclass, field, replace

from sampan.cards.game_spec import CardDefinition
from sampan.cards.packs.archives import renamed_in
from sampan.cards.packs.pack_reader import TEXT_FOLDER, TextPack
from sampan.cards.problems import Invalid
from sampan.engine.api.errors import Error
from sampan.games.loaded_game import LoadedGame
from sampan.server.catalog.game_loader import LoadWith
from sampan.server.catalog.schema import PackProblem
from sampan.server.packs.content import FIRST_ROW, SHEET, PackContent, deck_path

_SHEET_FILE = str(TEXT_FOLDER / SHEET)


@dataclass(frozen=True)
class Faults:
    problems: list[PackProblem] = field(default_factory=list)
    # What to leave out: rows by their indexes, and deck lists by name.
    rows: frozenset[int] = frozenset()
    decks: frozenset[str] = frozenset()


def _playable(content: PackContent, faults: Faults) -> PackContent:
    """The content less its faults and pictures. A faulty row is left blank, so that the others keep their numbers."""
    rows = [{} if index in faults.rows else {**row, "picture": ""} for index, row in enumerate(content.rows)]
    decks = {name: text for name, text in content.decks.items() if name not in faults.decks}
    return replace(content, rows=rows, decks=decks, drafts={})


def load_playable(
    content: PackContent, load: LoadWith, faults: Faults
) -> tuple[LoadedGame, dict[int, CardDefinition], Faults]:
    """Gives the game, the pack's cards by their rows' indexes, and `faults` with those found here.

    One pass does, unless it finds new faults: a card that names a faulty one shows its own fault only without it.
    """
    while True:
        try:
            game = load(TextPack(_playable(content, faults).files()))
        except Error as error:
            more = _faults_in(error, content, faults)
            if (more.rows, more.decks) == (faults.rows, faults.decks):
                raise Error(renamed_in(error.text, TEXT_FOLDER, content.name or "pack"), error.rule) from None
            faults = more
        else:
            return game, cards_by_row(game), faults


def cards_by_row(game: LoadedGame) -> dict[int, CardDefinition]:
    """The cards of the stored pack that a game was loaded with, by their rows' indexes."""
    return {card.row - FIRST_ROW: card for card in game.pool.cards.values() if card.file == _SHEET_FILE and card.row}


def _faults_in(error: Error, content: PackContent, known: Faults) -> Faults:
    problems, rows, decks = list(known.problems), set(known.rows), set(known.decks)
    deck_names = {str(TEXT_FOLDER / deck_path(name)): name for name in content.decks}
    for problem in error.problems if isinstance(error, Invalid) else ():
        if problem.file == _SHEET_FILE and problem.row and problem.row >= FIRST_ROW:
            rows.add(problem.row - FIRST_ROW)
            problems.append({"row": problem.row - FIRST_ROW, "column": problem.column, "text": problem.text})
        elif problem.file in deck_names:
            decks.add(deck_names[problem.file])
            text = replace(problem, file=deck_path(deck_names[problem.file])).located()
            problems.append({"row": None, "column": None, "text": text})
    return Faults(problems, frozenset(rows), frozenset(decks))
