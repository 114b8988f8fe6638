"""The lab's public entry."""

from collections.abc import Callable, Sequence
from typing import Any

from sampan.bots.registry import BotLike
from sampan.engine.api.errors import Error
from sampan.engine.api.validation import whole_number
from sampan.games.public import Deck, Game, unwrap_deck, unwrap_game
from sampan.i18n.text import localized
from sampan.lab.plan import NamedDeck, plan_for
from sampan.lab.results import results
from sampan.lab.running import run
from sampan.lab.workers import Cluster, Processes, cores

MOST_GAMES = 10_000_000
MOST_JOBS = 256


def simulate(
    game: Game,
    games: int,
    *,
    bots: Sequence[BotLike] = ("easy",),
    decks: Sequence[str | tuple[str, Deck]] = (),
    field: Sequence[str | tuple[str, Deck]] = (),
    b: Game | None = None,
    seed: int = 0,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int], object] = lambda finished: None,
) -> dict[str, Any]:
    """Play seeded matches, and give their results, ready for JSON. Ctrl-C gives those of the finished ones.

    With `b`, each deal is played in that game too, and the two are compared.
    """
    games = _within(games, "games", MOST_GAMES)
    if jobs is not None and cluster is not None:
        raise Error(localized("Give jobs or a cluster, not both.", "jobs와 cluster는 함께 쓸 수 없습니다."))
    processes = min(cores() if jobs is None else _within(jobs, "jobs", MOST_JOBS), games)
    variants = [unwrap_game(each) for each in (game, b) if each is not None]
    plan = plan_for(variants, bots, _unwrapped(decks), _unwrapped(field), whole_number(seed, "seed"))
    tally = run(plan, games, Processes(processes) if cluster is None else Cluster(cluster), progress)
    return results(variants, plan, games, tally)


def _unwrapped(decks: Sequence[str | tuple[str, Deck]]) -> list[NamedDeck]:
    return [each if isinstance(each, str) else (each[0], unwrap_deck(each[1])) for each in decks]


def _within(value: int, name: str, most: int) -> int:
    if not 1 <= (number := whole_number(value, name)) <= most:
        en, ko = "{name} must be from 1 to {most}, not {value}.", "{name} 값은 1~{most} 사이여야 합니다: {value}"
        raise Error(localized(en, ko, name=name, most=f"{most:,}", value=number))
    return number
