"""Loading a saved pack, which may be a draft: whatever of it is at fault is left out."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sampan.cards.game_spec import CardDefinition
from sampan.cards.packs.archives import renamed_in
from sampan.cards.packs.pack_reader import TEXT_FOLDER, DraftPack
from sampan.cards.problems import Invalid, Problem
from sampan.engine.api.errors import Error
from sampan.games.loaded_game import LoadedGame
from sampan.server.catalog.game_loader import LoadWith
from sampan.server.catalog.schema import PackProblem
from sampan.server.packs.content import FIRST_ROW, SHEET, PackContent, deck_path

_SHEET_FILE = str(TEXT_FOLDER / SHEET)


@dataclass(frozen=True)
class Faults:
    problems: list[PackProblem] = field(default_factory=list)
    # What is left out: rows by their indexes, and deck lists by name.
    rows: frozenset[int] = frozenset()
    decks: frozenset[str] = frozenset()


def load_playable(
    content: PackContent, load: LoadWith, known: Faults
) -> tuple[LoadedGame, dict[int, CardDefinition], Faults]:
    """The game, the pack's cards by their rows' indexes, and its faults. Those that are known are not sought again."""
    rows = [{**row, "picture": ""} for row in content.rows]
    decks = {name: text for name, text in content.decks.items() if name not in known.decks}
    files = replace(content, rows=rows, decks=decks, drafts={}).files()
    try:
        game = load(DraftPack(files, frozenset(index + FIRST_ROW for index in known.rows)))
        return game, cards_by_row(game), _faults_in(game.left_out, content, known)
    except Error as error:
        raise Error(renamed_in(error.text, TEXT_FOLDER, content.name or "pack"), error.rule) from None


def cards_by_row(game: LoadedGame) -> dict[int, CardDefinition]:
    """The cards of the stored pack that a game was loaded with, by their rows' indexes."""
    return {card.row - FIRST_ROW: card for card in game.pool.cards.values() if card.file == _SHEET_FILE and card.row}


def _faults_in(found: Sequence[Problem], content: PackContent, known: Faults) -> Faults:
    """Raises for a problem that lies in no one card or deck, such as a faulty header."""
    problems, rows, decks, others = list(known.problems), set(known.rows), set(known.decks), []
    deck_names = {str(TEXT_FOLDER / deck_path(name)): name for name in content.decks}
    for problem in found:
        if problem.file == _SHEET_FILE and problem.row and problem.row >= FIRST_ROW:
            if (index := problem.row - FIRST_ROW) not in known.rows:
                rows.add(index)
                problems.append({"row": index, "column": problem.column, "text": problem.text})
        elif problem.file in deck_names:
            decks.add(deck_names[problem.file])
            text = replace(problem, file=deck_path(deck_names[problem.file])).located()
            problems.append({"row": None, "column": None, "text": text})
        else:
            others.append(problem)
    if others:
        raise Invalid(others)
    return Faults(problems, frozenset(rows), frozenset(decks))
