"""`sampan deck`."""

from pathlib import Path
from typing import Annotated

import typer

from sampan.cards.decks.deck import deck_list, read_list
from sampan.cards.decks.list_parser import read_list_file
from sampan.cli.common import WRONG, CliLanguage, GameId, Json, Lang, Packs, local, show, show_json, takes_language
from sampan.games.catalog import load_game
from sampan.i18n.text import localized

app = typer.Typer(no_args_is_help=True, help="Show and check decks.\n\nExample: sampan deck check gwent my-deck.txt")
app.callback()(takes_language)


@app.command("show")
def show_deck(
    game_id: GameId,
    name: Annotated[str, typer.Argument(help="A starter deck. An unknown name lists the known ones.")],
    pack: Packs = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Print a starter deck as a list.

    Example: sampan deck show gwent monsters-value > my-deck.txt
    """
    game = load_game(game_id, pack or [])
    lines = game.lines_of(game.checked_deck(name))
    if as_json:
        show_json({"name": name, "cards": {line.card.name["en"]: line.count for line in lines}})
    else:
        show(deck_list(game.pool, lines, CliLanguage.language()))


@app.command("check")
def check_deck(
    game_id: GameId,
    file: Annotated[Path, typer.Argument(help="A deck list, one card a line.")],
    pack: Packs = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Check a deck list against the deck rules. Exits with 1 if it is not legal.

    Example: sampan deck check gwent my-deck.txt
    """
    game = load_game(game_id, pack or [])
    lines, problems = read_list(game.pool, read_list_file(file), game.options)
    if as_json:
        show_json(
            {
                "legal": not problems,
                "cards": {game.pool.name_for(line.card): line.count for line in lines},
                "problems": [{"rule": each.rule, "line": each.line, "message": local(each.text)} for each in problems],
            }
        )
    elif problems:
        show("\n".join(f"{file}: {local(problem.located())}" for problem in problems))
    else:
        show(localized("{file}: the deck is legal.", "{file}: 규칙에 맞는 덱입니다.", file=str(file)))
    raise typer.Exit(WRONG if problems else 0)
