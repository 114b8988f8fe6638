"""`sampan cards check`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from sampan.cards.editor.advice.adviser import Advice, advice_on
from sampan.cards.editor.cell import Cell
from sampan.cards.packs.progress import counted
from sampan.cards.problems import Problem
from sampan.cli.card_table import described, show_table
from sampan.cli.common import WRONG, GameId, Json, Lang, local, placed, show, show_json
from sampan.engine.api.options import settle_options
from sampan.games.catalog import Loaded, family_ids, load_cards, spec_of
from sampan.i18n.text import bilingual, localized

# Advice reads a text several times, and a pack of faults must stay quick to check.
_MOST_ADVISED = 300


def check_cards(
    game_id: GameId,
    pack: Annotated[Path, typer.Argument(help="A card sheet, pack folder or zip.")],
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Read a pack, and show how each card was understood. Exits with 1 if any was not.

    Example: sampan cards check gwent my-cards.xlsx
    """
    # It brings in Pillow, which no other command should pay for.
    from sampan.cards.packs.pictures import picture_faults

    spec = spec_of(game_id)
    loaded = load_cards(spec, [pack], settle_options(spec.options, {}))
    problems, notes = loaded.problems, [*loaded.packs[0].notes, *picture_faults(loaded.packs[0].cards)]
    faulty = {(problem.file, problem.row) for problem in problems}
    cards = [card for card in loaded.packs[0].cards if (card.file, card.row) not in faulty]
    advised = list(_with_advice(problems, loaded))
    if as_json:
        reports = placed(problem for problem, _ in advised)
        reports = [report | {"suggestions": texts} for report, (_, texts) in zip(reports, advised, strict=True)]
        show_json({"cards": described(loaded.pool, cards), "problems": reports, "notes": placed(notes)})
    else:
        if cards:
            show_table(loaded.pool, cards)
        for note in notes:
            show(localized("Note: {note}", "참고: {note}", note=note.located()))
        for problem, suggestions in advised:
            show(problem.located())
            _show_suggestions(suggestions)
        show(
            localized(
                "Cards read: {n}. Problems: {bad}.", "읽은 카드 {n}장, 문제 {bad}건.", n=len(cards), bad=len(problems)
            )
        )
    raise typer.Exit(WRONG if problems else 0)


def _with_advice(problems: Sequence[Problem], loaded: Loaded) -> Iterator[tuple[Problem, Sequence[str]]]:
    """Each problem with its cause, and its suggestions."""
    pool = loaded.pool
    rows = {(card.file, card.row): card for card in loaded.packs[0].cards}
    cells = {
        problem_number: Cell(pool, card, problem.column)
        for problem_number, problem in enumerate(problems)
        if (card := rows.get((problem.file, problem.row))) and problem.column and problem.column in card.programs
    }
    games = list(map(spec_of, family_ids())) if cells else []
    advice = {number: advice_on(cells[number], pool, games) for number in counted(list(cells)[:_MOST_ADVISED])}
    for number, problem in enumerate(problems):
        cause, suggestions = advice.get(number, Advice())
        yield replace(problem, text=cause) if cause else problem, suggestions


def _show_suggestions(suggestions: Sequence[str]) -> None:
    if suggestions:
        one, several = ("Did you mean:", "혹시 이런 뜻인가요?"), ("Which do you mean?", "어느 뜻인가요?")
        show("  " + local(bilingual(*(several if len(suggestions) > 1 else one))))
    for text in suggestions:
        show("  - " + text.replace("\n", "\n    "))
