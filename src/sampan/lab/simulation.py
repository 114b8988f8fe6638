"""The lab's public entries."""

from collections.abc import Callable, Sequence
from typing import Any

from sampan.bots.registry import BotLike
from sampan.engine.api.errors import Error
from sampan.engine.api.validation import whole_number
from sampan.games.catalog import load_game
from sampan.games.public import Deck, Game, unwrap_deck, unwrap_game
from sampan.i18n.text import clipped, localized
from sampan.lab.answers import answered
from sampan.lab.comparing import USUAL_MOST_DEALS, USUAL_SECONDS, Budget, compare_plan
from sampan.lab.pack_plans import PackPlan, change_plan, loaded_card_plan
from sampan.lab.plan import NamedDeck, plan_for
from sampan.lab.results import results
from sampan.lab.running import run
from sampan.lab.sequential import BAND
from sampan.lab.workers import Cluster, MatchWorkers, Processes, cores

MOST_GAMES = 10_000_000
MOST_JOBS = 256
MOST_SECONDS = 1_000_000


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
    workers = _workers(jobs, cluster, games)
    variants = [unwrap_game(each) for each in (game, b) if each is not None]
    plan = plan_for(variants, bots, _unwrapped(decks), _unwrapped(field), whole_number(seed, "seed"))
    tally = run(plan, games, workers, progress)
    return results(variants, plan, games, tally)


def measure_card(
    game: Game,
    card: str,
    *,
    seconds: int = USUAL_SECONDS,
    games: int = USUAL_MOST_DEALS,
    bots: Sequence[BotLike] = ("easy",),
    seed: int = 0,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int], object] = lambda finished: None,
) -> dict[str, Any]:
    """Whether the card of this id or name is too strong. It plays until it is sure, or `seconds` or `games` are up."""
    budget, loaded = _budget(seconds, games), unwrap_game(game)
    found = (loaded.pool.cards.get(card) or loaded.pool.find(card)) if isinstance(card, str) else None
    if found is None:
        en = "No card has the id or name “{card}”. Is its pack loaded?"
        raise Error(localized(en, "id나 이름이 “{card}”인 카드가 없습니다. 팩을 불러왔나요?", card=clipped(card)))
    if not loaded.takes_decks:
        en = "A card is measured in a deck, and a draft takes no decks."
        raise Error(localized(en, "카드는 덱에 넣어 측정하는데, 드래프트에는 덱을 가져올 수 없습니다."))
    planned = loaded_card_plan(load_game(loaded.id), loaded, found.id)
    return _compared(planned, bots, seed, _workers(jobs, cluster, budget.deals), budget, BAND, progress)


def compare(
    game: Game,
    deck: str | tuple[str, Deck],
    *,
    b: Game | None = None,
    b_deck: str | Deck | None = None,
    field: Sequence[str | tuple[str, Deck]] = (),
    band: float = BAND,
    seconds: int = USUAL_SECONDS,
    games: int = USUAL_MOST_DEALS,
    bots: Sequence[BotLike] = ("easy",),
    seed: int = 0,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int], object] = lambda finished: None,
) -> dict[str, Any]:
    """Test one change, as `measure_card` does: how a deck fares against a field in the game `b`, or as `b_deck`."""
    budget = _budget(seconds, games)
    if b is None and b_deck is None:
        raise Error(localized("Give b or b_deck to compare with.", "비교할 b나 b_deck을 정해 주세요."))
    if not isinstance(band, float) or not 0 < band < 1:
        en, ko = (
            "band must be between 0 and 1, such as 0.05; not {value}.",
            "band 값은 0.05처럼 0과 1 사이여야 합니다: {value}",
        )
        raise Error(localized(en, ko, value=clipped(band)))
    variants = [unwrap_game(game), unwrap_game(b or game)]
    planned = change_plan(variants, _unwrapped([deck])[0], unwrap_deck(b_deck), _unwrapped(field))
    return _compared(planned, bots, seed, _workers(jobs, cluster, budget.deals), budget, band, progress)


def _compared(
    planned: PackPlan,
    bots: Sequence[BotLike],
    seed: int,
    workers: MatchWorkers,
    budget: Budget,
    band: float,
    progress: Callable[[int], object],
) -> dict[str, Any]:
    plan = plan_for(planned.games, bots, planned.decks, planned.field, whole_number(seed, "seed"))
    return answered(planned, plan, budget.deals, compare_plan(plan, workers, budget, band, progress))


def _budget(seconds: int, games: int) -> Budget:
    return Budget(_within(seconds, "seconds", MOST_SECONDS), _within(games, "games", MOST_GAMES))


def _workers(jobs: int | None, cluster: str | None, games: int) -> MatchWorkers:
    if jobs is not None and cluster is not None:
        raise Error(localized("Give jobs or a cluster, not both.", "jobs와 cluster는 함께 쓸 수 없습니다."))
    if cluster is not None:
        return Cluster(cluster)
    return Processes(min(cores() if jobs is None else _within(jobs, "jobs", MOST_JOBS), games))


def _unwrapped(decks: Sequence[str | tuple[str, Deck]]) -> list[NamedDeck]:
    """Anything but a pair stays as it is, for the plan to refuse if it is no name."""
    return [
        (each[0], unwrap_deck(each[1])) if isinstance(each, tuple | list) and len(each) == 2 else each for each in decks
    ]


def _within(value: int, name: str, most: int) -> int:
    if not 1 <= (number := whole_number(value, name)) <= most:
        en, ko = "{name} must be from 1 to {most}, not {value}.", "{name} 값은 1~{most} 사이여야 합니다: {value}"
        raise Error(localized(en, ko, name=name, most=f"{most:,}", value=number))
    return number
