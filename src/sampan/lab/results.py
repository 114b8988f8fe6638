"""From a tally to the result's JSON, format 1 of docs/lab.md."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from sampan.bots.levels import LEVELS
from sampan.bots.ratings import level_rating
from sampan.cards.decks.deck import DeckList
from sampan.cards.game_spec import CardDefinition
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import Text, bilingual
from sampan.lab.abilities import AbilityIndex, abilities_of
from sampan.lab.changes import changes
from sampan.lab.findings import findings
from sampan.lab.intervals import elo, mean, paired, rate, within_groups
from sampan.lab.plan import Plan
from sampan.lab.tally import Counts, Tally

RESULT_FORMAT = 1
VARIANTS = "ab"
_LEADER_TEXT = "leader_text"
Row = dict[str, Any]


def results(games: Sequence[LoadedGame], plan: Plan, asked: int, tally: Tally, measured: Sequence[Row] = ()) -> Row:
    """A run's result, ready for JSON. With `measured`, only what concerns those cards is tested."""
    a, *others = (_variant(game, counts) for game, counts in zip(games, tally.variants, strict=True))
    result = {
        "format": RESULT_FORMAT,
        "game": games[0].id,
        "seed": plan.seed,
        "bots": list(plan.bots),
        "keeps_seats": len(plan.pairings) == 1,
        "field": list(plan.field),
        "asked": asked,
        "interrupted": tally.finished < asked,
        "failed": tally.failed,
        "titles": {name: _title(games[0], name, deck) for name, deck in plan.variants[0].decks.items()},
        **a,
        "ratings": _ratings(games[0].id, plan, a),
    }
    if others:
        comparison = sorted(_comparison(tally), key=lambda row: row["deck"] in plan.field)
        changed = list(changes(games[0], games[1], plan.variants[0].decks))
        result |= {"b": others[0], "changes": changed, "comparison": comparison}
    if measured:
        result["measured"] = list(measured)
    result["findings"] = findings(result)
    result["failures"] = [each._asdict() | {"variant": VARIANTS[each.variant]} for each in tally.failures]
    result["outliers"] = [
        each._asdict() | {"variant": VARIANTS[each.variant], "decks": list(plan.pairing(each.match))}
        for each in tally.outliers
    ]
    return result


def _ratings(game_id: str, plan: Plan, played: Row) -> list[Row]:
    """Each bot's rating from the level that it met, if neither the seats nor the decks favour one of them."""
    if len(plan.bots) != 2 or any(pairing[::-1] not in plan.pairings for pairing in plan.pairings):
        return []
    rows: list[Row] = []
    for bot, other, wins in zip(plan.bots, plan.bots[::-1], played["wins"], strict=True):
        if other in LEVELS and other != bot:
            lead, anchor = elo(wins + played["draws"] / 2, played["games"]), level_rating(game_id, other)
            rating = {name: None if points is None else round(anchor + points) for name, points in lead.items()}
            rows.append({"bot": bot, "against": other, "elo": lead, "rating": rating})
    return rows


def _title(game: LoadedGame, name: str, deck: DeckList) -> Text:
    title, starter = game.starters.get(name, (None, None))
    return title if title and starter == deck else bilingual(name, name)


def _variant(game: LoadedGame, counts: Counts) -> Row:
    winners: Counter[int | None] = Counter()
    for (_, _, winner), matches in counts.results.items():
        winners[winner] += matches
    games, decided = winners.total(), winners[0] + winners[1]
    leaders = sorted({leader for leader, _ in counts.leaders})
    return {
        "options": dict(game.options),
        "games": games,
        "wins": [winners[seat % 2] for seat in range(game.seats)],
        "draws": winners[None],
        "win_rates": [rate(winners[seat % 2], decided) for seat in range(game.seats)],
        "draw_rate": rate(winners[None], games),
        "first_player": rate(counts.first[True], decided),
        "turns": mean(counts.turns),
        "lengths": [{"turns": turns, "games": matches} for turns, matches in sorted(counts.turns.items())],
        "endings": [_ending(counts, ending, games) for ending in sorted(counts.endings)],
        **_decks(counts),
        "leaders": [_leader(game, counts, leader) for leader in leaders],
        "cards": list(_cards(game, counts)),
        "never_fired": list(_never_fired(game, counts)),
    }


def _ending(counts: Counts, ending: str, games: int) -> Row:
    won_by = [rate(counts.wins_by_ending[ending, side], games) for side in range(2)]
    return {"ending": ending, "share": rate(counts.endings[ending], games), "won_by": won_by}


def _decks(counts: Counts) -> Row:
    """The win rates by deck and by matchup. A deck against itself says nothing of its strength, and is left out."""
    beaten: Counter[tuple[str, str]] = Counter()
    for (even, odd, winner), matches in counts.results.items():
        if even != odd:
            beaten[even, odd] += matches * (winner == 0)
            beaten[odd, even] += matches * (winner == 1)
    matchups = [
        {"deck": deck, "against": other, "wins": rate(wins, wins + beaten[other, deck])}
        for (deck, other), wins in sorted(beaten.items())
    ]
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for (deck, other), wins in sorted(beaten.items()):
        totals[deck].update(count=wins, of=wins + beaten[other, deck])
    decks = [{"deck": deck, "wins": rate(total["count"], total["of"])} for deck, total in totals.items()]
    return {"decks": decks, "matchups": matchups}


def _leader_name(game: LoadedGame, card: str) -> Text:
    name: Text = game.pool.cards[card]["leader_name"]
    return name


def _leader(game: LoadedGame, counts: Counts, card: str) -> Row:
    wins, losses = counts.leaders[card, True], counts.leaders[card, False]
    return {"card": card, "name": _leader_name(game, card), "wins": rate(wins, wins + losses)}


def _is_never_drawn(game: LoadedGame, card: CardDefinition) -> bool:
    return bool(game.spec.heading(card) or game.spec.side_heading(card))


def _cards(game: LoadedGame, counts: Counts) -> Iterator[Row]:
    groups: dict[tuple[str, str], dict[int, list[int]]] = defaultdict(dict)
    for (deck, card, size, was_drawn, won), matches in sorted(counts.draws.items()):
        group = groups[deck, card].setdefault(size, [0, 0, 0, 0])
        group[0 if was_drawn else 2] += matches * won
        group[1 if was_drawn else 3] += matches
    for (deck, card), held in sorted(counts.held.items()):
        definition = game.pool.cards[card]
        if _is_never_drawn(game, definition):
            continue
        own = [(a, b, c, d) for a, b, c, d in groups[deck, card].values()]
        wins_with, matches_with, wins_without, matches_without = (sum(group[at] for group in own) for at in range(4))
        # Like is compared with like: a long match draws more cards, whoever wins it.
        difference, p = within_groups(own)
        yield {
            "deck": deck,
            "card": card,
            "name": definition.name,
            "played": rate(counts.played[deck, card], held),
            "drawn": rate(wins_with, matches_with),
            "not_drawn": rate(wins_without, matches_without),
            "difference": difference | {"p": _rounded(p)},
        }


def _never_fired(game: LoadedGame, counts: Counts) -> Iterator[Row]:
    held, played = Counter[str](), Counter[str]()
    for (deck, card), matches in counts.held.items():
        held[card] += matches
        played[card] += counts.played[deck, card]
    accounted = {*counts.fired, *AbilityIndex(game).silent}
    for card in sorted(held):
        definition, led = game.pool.cards[card], counts.leaders[card, True] + counts.leaders[card, False]
        for ability, tree in abilities_of(definition):
            is_leaders = ability.column == _LEADER_TEXT
            if ability not in accounted and (led or not is_leaders):
                yield {
                    "card": card,
                    "name": _leader_name(game, card) if is_leaders else definition.name,
                    "column": ability.column,
                    "text": game.pool.language.print(tree),
                    "played": led if is_leaders else held[card] if _is_never_drawn(game, definition) else played[card],
                }


def _comparison(tally: Tally) -> Iterator[Row]:
    values: dict[tuple[str, str], list[Counter[float]]] = defaultdict(lambda: [Counter(), Counter(), Counter()])
    for (measure, deck, a, b), deals in sorted(tally.pairs.items()):
        for counter, value in zip(values[measure, deck], (a, b, b - a), strict=True):
            counter[value] += deals
    for (measure, deck), (in_a, in_b, differences) in values.items():
        difference, p = paired(differences, of_rates=measure != "turns")
        a_level, b_level = (
            mean(each) if measure == "turns" else rate(sum(value * n for value, n in each.items()), each.total())
            for each in (in_a, in_b)
        )
        difference["p"] = _rounded(p)
        yield {"measure": measure, "deck": deck or None, "a": a_level, "b": b_level, "difference": difference}


def _rounded(p: float) -> float:
    return float(f"{p:.3g}")
