"""`sampan simulate`: the balance lab."""

import json
import os
from pathlib import Path
from typing import Annotated, Any

import typer

from sampan.cards.sheets.files import unreadable
from sampan.cli.common import WRONG, CliLanguage, GameId, Json, Lang, Packs, show, show_json
from sampan.cli.match_options import Options, Preset, deck_named, names_in, options_of, save
from sampan.games.catalog import load_game
from sampan.games.public import Deck, Game, unwrap_game
from sampan.i18n.text import localized

INTERRUPTED = 130


def simulate(
    game_id: GameId,
    games: Annotated[int, typer.Option(metavar="N", help="How many matches to play.")] = 1000,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="For all seats, or each side: a level, or module:Class.")
    ] = "easy",
    decks: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="Starter decks or deck list files. One plays the field, two play each other, and more play all "
            "against all, as the starter decks do by default.",
        ),
    ] = None,
    field: Annotated[str | None, typer.Option(metavar="A,B", help="The opponents of each of --decks.")] = None,
    option: Options = None,
    preset: Preset = None,
    pack: Packs = None,
    b_pack: Annotated[
        list[Path] | None, typer.Option(metavar="PACK", help="Play each deal again with this pack, and compare.")
    ] = None,
    b_option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Play each deal again with this option, and compare.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="Processes; by default one for each core.")] = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a report with charts.")] = None,
    failures: Annotated[Path, typer.Option(metavar="DIR", help="Where failed matches are saved.")] = Path(
        "sampan-failures"
    ),
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Measure balance by playing matches between bots. Exits with 1 if a match failed.

    Example: sampan simulate gwent --games 1000 --report gwent.html
    """
    # Here, so that the other commands start no slower.
    from sampan import lab
    from sampan.cli.simulate_progress import progress_shown
    from sampan.cli.summary import show_summary

    if report is not None:
        _check_writable(report)
    packs, options = pack or [], options_of(option)
    game = Game(load_game(game_id, packs, preset, options))
    b = (
        Game(load_game(game_id, packs + (b_pack or []), preset, options | options_of(b_option)))
        if b_pack or b_option
        else None
    )
    own, others = _decks(game, decks), _decks(game, field)
    with progress_shown(games) as progress:
        result = lab.simulate(
            game,
            games,
            bots=names_in(bots),
            decks=own,
            field=others,
            b=b,
            seed=seed,
            jobs=jobs,
            cluster=cluster,
            progress=progress,
        )
    # First, so that a file that cannot be written does not lose the run.
    if as_json:
        show_json(result)
    else:
        show_summary(result)
    if report is not None:
        save(lab.report(result, CliLanguage.language()), report)
        show(localized("The report is in {file}.", "보고서를 {file}에 저장했습니다.", file=str(report)), error=True)
    _save_failures(result, failures)
    raise typer.Exit(INTERRUPTED if result["interrupted"] else WRONG if result["failed"] else 0)


def _decks(game: Game, typed: str | None) -> list[str | tuple[str, Deck]]:
    """The decks that a flag names. A file's deck goes by the file's name, or by its path if two would clash."""
    names = names_in(typed or "")
    stems = [*game.decks, *(Path(name).stem for name in set(names) if name not in game.decks)]
    return [
        deck if isinstance(deck, str) else (Path(name).stem if stems.count(Path(name).stem) == 1 else name, Deck(deck))
        for name, deck in ((name, deck_named(unwrap_game(game), name)) for name in names)
    ]


def _check_writable(file: Path) -> None:
    if file.is_dir() or not file.parent.is_dir() or not os.access(file if file.exists() else file.parent, os.W_OK):
        en = "Cannot write it: it must be a file in a folder that exists, and that you may write in."
        raise unreadable(file, en, "쓸 수 없습니다. 쓰기 권한이 있는 폴더 안의 파일이어야 합니다.")


def _save_failures(result: dict[str, Any], folder: Path) -> None:
    for failure in result["failures"]:
        name = f"{result['game']}-seed-{result['seed']}-match-{failure['match']}"
        file = folder / f"{name}{'-b' * (failure['variant'] == 'b')}.json"
        if failure["record"] is not None:
            save(json.dumps(failure["record"], ensure_ascii=False), file, makes_folder=True)
        show(f"{name if failure['record'] is None else file}: {failure['error']}", error=True)
