"""`sampan cards check`."""

from pathlib import Path
from typing import Annotated

import typer

from sampan.cli.card_table import described, show_table
from sampan.cli.common import WRONG, GameId, Json, Lang, placed, show, show_json
from sampan.engine.api.options import settle_options
from sampan.games.catalog import load_cards, spec_of
from sampan.i18n.text import localized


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
    if as_json:
        show_json({"cards": described(loaded.pool, cards), "problems": placed(problems), "notes": placed(notes)})
    else:
        if cards:
            show_table(loaded.pool, cards)
        for note in notes:
            show(localized("Note: {note}", "참고: {note}", note=note.located()))
        for problem in problems:
            show(problem.located())
        show(
            localized(
                "Cards read: {n}. Problems: {bad}.", "읽은 카드 {n}장, 문제 {bad}건.", n=len(cards), bad=len(problems)
            )
        )
    raise typer.Exit(WRONG if problems else 0)
