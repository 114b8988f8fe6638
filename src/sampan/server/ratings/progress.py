"""Ratings and results as they are shown."""

from collections.abc import Sequence

import sqlalchemy as sa

from sampan.bots.levels import LEVELS
from sampan.bots.ratings import level_rating
from sampan.server.ratings import queries as rating_queries
from sampan.server.ratings.model import Rating, nearest_level
from sampan.server.ratings.queries import Result
from sampan.server.ratings.schema import DeckResults, OwnRating, RatedMatch, RatingInfo, RatingProgress


def rating_info(rating: Rating) -> RatingInfo:
    return {
        "rating": round(rating.rating),
        "deviation": round(rating.deviation),
        "matches": rating.matches,
        "provisional": rating.is_provisional,
    }


def own_ratings(connection: sa.Connection, profile_id: str) -> dict[str, OwnRating]:
    ratings = rating_queries.ratings_of(connection, profile_id)
    return {game: {**rating_info(each), "level": nearest_level(game, each)} for game, each in ratings.items()}


def progress_of(connection: sa.Connection, profile_id: str, game_id: str) -> RatingProgress:
    results = rating_queries.results(connection, profile_id=profile_id, game=game_id)
    return {
        "matches": [rated_match(each) for each in results if each.number is not None],
        "decks": _by_deck(results),
        "levels": {level: round(level_rating(game_id, level)) for level in LEVELS},
    }


def rated_match(result: Result) -> RatedMatch:
    return {
        "table": result.table_id,
        "at": result.at,
        "outcome": result.outcome,
        "deck": result.deck,
        "opponents": result.opponents,
        "rating": round(result.rating),
        "deviation": round(result.deviation),
        "change": result.change,
    }


def _by_deck(results: Sequence[Result]) -> list[DeckResults]:
    decks: dict[str, DeckResults] = {}
    for result in results:
        if result.deck:
            tally = decks.setdefault(result.deck["en"], {"deck": result.deck, "won": 0, "drawn": 0, "lost": 0})
            tally[result.outcome] += 1
    return sorted(decks.values(), key=lambda tally: -(tally["won"] + tally["drawn"] + tally["lost"]))
