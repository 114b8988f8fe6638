"""`sampan cards print`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from sampan.cards.decks.deck import read_lines
from sampan.cards.decks.list_parser import read_list_file
from sampan.cards.game_spec import DeckLine
from sampan.cards.problems import Invalid
from sampan.cli.common import CliLanguage, GameId, Json, Lang, Packs, local, show, show_json
from sampan.cli.compile_progress import progress_shown
from sampan.cli.match_options import Options, Preset, is_deck_file, options_of, save
from sampan.engine.api.errors import Error
from sampan.engine.api.options import unknown
from sampan.games.catalog import load_game
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import bilingual, localized


def print_cards(
    game_id: GameId,
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The PDF to write.")],
    pack: Packs = None,
    deck: Annotated[
        str | None, typer.Option(help="Print this starter deck or deck list file, with its copies and tokens.")
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the paper.")] = "a4",
    cards_only: Annotated[bool, typer.Option("--cards-only", help="Leave out the keywords and play sheet.")] = False,
    backs: Annotated[
        str | None,
        typer.Option(
            metavar="long-edge|short-edge", help="Add card backs, for a printer that turns the sheet on this edge."
        ),
    ] = None,
    option: Options = None,
    preset: Preset = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Make a PDF to print and cut out: a deck, else one of each card in the packs, else every built-in card.

    Example: sampan cards print one-punch --deck heroes --out heroes.pdf
    """
    # They bring in Typst and all three games, which no other command should pay for.
    from sampan.printing.jobs import BACKS, PAPERS, Order, deck_job, pack_job
    from sampan.printing.typesetter import typeset

    size = next((each for each in PAPERS if each == paper.lower()), None)
    if size is None:
        raise unknown(("paper", "용지"), paper, PAPERS)
    edge = next((each for each in BACKS if each == (backs or "").lower()), None)
    if backs is not None and edge is None:
        raise unknown(("edge", "넘김 방향"), backs, BACKS)
    if out.suffix.lower() != ".pdf":
        raise Error(
            localized("{file}: --out must end in .pdf.", "{file}: --out은 .pdf로 끝나야 합니다.", file=str(out))
        )
    game = load_game(game_id, pack or [], preset, options_of(option))
    order = Order(size, CliLanguage.language(), ", ".join(path.stem for path in pack or []), cards_only, backs=edge)
    if deck is None:
        job = pack_job(game, load_game(game_id, [], None, {}) if pack else None, order)
    else:
        title, lines = _deck(game, deck)
        job = deck_job(game, lines, replace(order, title=title))
    with progress_shown(bilingual("Laying out cards", "PDF 만드는 중")):
        printout = typeset(job)
    save(printout.pdf, out)
    if as_json:
        warnings = [{"card": card_id, "message": local(text)} for card_id, text in printout.warnings]
        show_json({"file": str(out), "cards": printout.cards, "pages": printout.pages, "warnings": warnings})
        return
    for _, warning in printout.warnings:
        show(warning, error=True)
    en = "Wrote {file}. Cards: {cards}. Pages: {pages}. Print it at 100%, not “fit to page”."
    ko = "{file}에 카드 {cards}장, {pages}쪽을 저장했습니다. “페이지에 맞춤”을 끄고 실제 크기(100%)로 인쇄하세요."
    show(localized(en, ko, file=str(out), cards=printout.cards, pages=printout.pages))
    if edge:
        side = bilingual("long", "긴") if edge == "long-edge" else bilingual("short", "짧은")
        en, ko = "Print on both sides, and flip on the {side} edge.", "양면 인쇄에서 {side} 쪽으로 넘기기를 고르세요."
        show(localized(en, ko, side=side))


def _deck(game: LoadedGame, name: str) -> tuple[str, list[DeckLine]]:
    """A deck's title and cards. A list need not be legal, so that a few changed cards can be printed again."""
    if not is_deck_file(game, name):
        lines = game.lines_of(game.checked_deck(name))
        return local(game.starters[name][0]), lines
    lines, problems = read_lines(game.pool, read_list_file(Path(name)))
    if problems:
        raise Invalid([replace(problem, file=name) for problem in problems])
    return Path(name).stem, lines
