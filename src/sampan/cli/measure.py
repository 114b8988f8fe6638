"""`sampan cards measure`: whether one card is too strong."""

from typing import Annotated

import typer

from sampan.cli.common import GameId, Json, Lang, Packs
from sampan.cli.lab_runs import USUAL_FAILURES, Bots, Cluster, Failures, Jobs, Report, Seed, check_writable, finish
from sampan.cli.match_options import Options, Preset, names_in, options_of
from sampan.games.catalog import load_game
from sampan.games.public import Game


def measure_card(
    game_id: GameId,
    card: Annotated[str, typer.Option("--card", metavar="ID", help="The card's id or name.")],
    pack: Packs = None,
    seconds: Annotated[int, typer.Option(metavar="N", help="The longest that it may play.")] = 120,
    games: Annotated[int, typer.Option(metavar="N", help="The most deals that it may play.")] = 100_000,
    bots: Bots = "easy",
    option: Options = None,
    preset: Preset = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    cluster: Cluster = None,
    report: Report = None,
    failures: Failures = USUAL_FAILURES,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Say whether a card is too strong, too weak or in line. It plays until it is sure, or the time is up.

    Example: sampan cards measure gwent --pack mine.csv --card "Frost Giant"
    """
    # Here, so that the other commands start no slower.
    from sampan import lab
    from sampan.cli.simulate_progress import time_shown

    check_writable(report)
    game = Game(load_game(game_id, pack or [], preset, options_of(option)))
    with time_shown(seconds) as progress:
        result = lab.measure_card(
            game,
            card,
            seconds=seconds,
            games=games,
            bots=names_in(bots),
            seed=seed,
            jobs=jobs,
            cluster=cluster,
            progress=progress,
        )
    finish(result, as_json, report, failures)
