"""`sampan simulate`: the balance lab."""

from pathlib import Path
from typing import Annotated

import typer

from sampan.cli.common import GameId, Json, Lang, Packs
from sampan.cli.lab_runs import USUAL_FAILURES, Bots, Cluster, Failures, Jobs, Report, Seed, check_writable, finish
from sampan.cli.match_options import Options, Preset, deck_named, names_in, options_of
from sampan.games.catalog import load_game
from sampan.games.public import Deck, Game, unwrap_game


def simulate(
    game_id: GameId,
    games: Annotated[int, typer.Option(metavar="N", help="How many matches to play.")] = 1000,
    bots: Bots = "easy",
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
    seed: Seed = 0,
    jobs: Jobs = None,
    cluster: Cluster = None,
    report: Report = None,
    failures: Failures = USUAL_FAILURES,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Measure balance by playing matches between bots. Exits with 1 if a match failed.

    Example: sampan simulate gwent --games 1000 --report gwent.html
    """
    # Here, so that the other commands start no slower.
    from sampan import lab
    from sampan.cli.simulate_progress import progress_shown

    check_writable(report)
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
    finish(result, as_json, report, failures)


def _decks(game: Game, typed: str | None) -> list[str | tuple[str, Deck]]:
    """The decks that a flag names. A file's deck goes by the file's name, or by its path if two would clash."""
    names = names_in(typed or "")
    stems = [*game.decks, *(Path(name).stem for name in set(names) if name not in game.decks)]
    return [
        deck if isinstance(deck, str) else (Path(name).stem if stems.count(Path(name).stem) == 1 else name, Deck(deck))
        for name, deck in ((name, deck_named(unwrap_game(game), name)) for name in names)
    ]
