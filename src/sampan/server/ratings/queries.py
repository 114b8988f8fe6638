"""The SQL for ratings, and for the results that made them."""

from dataclasses import dataclass, fields

import sqlalchemy as sa

from sampan.i18n.text import Text
from sampan.server.db.sql_tables import PROFILES, RATINGS, RESULTS
from sampan.server.ratings.model import PROVISIONAL_DEVIATION, Rating, first_rating
from sampan.server.schema import Outcome

_RATING = RATINGS.c["rating", "deviation", "matches"]


@dataclass(frozen=True)
class Result:
    """One person's part in a rated match."""

    table_id: str
    seat: int
    profile_id: str
    game: str
    number: int | None
    at: float
    outcome: Outcome
    deck: Text | None
    opponents: list[str]
    rating_before: float
    rating: float
    deviation: float

    @property
    def change(self) -> int:
        """The difference between the two ratings as they are shown."""
        return round(self.rating) - round(self.rating_before)


def ratings_of(connection: sa.Connection, profile_id: str) -> dict[str, Rating]:
    rows = connection.execute(sa.select(RATINGS.c.game, *_RATING).where(RATINGS.c.profile_id == profile_id))
    return {game: Rating(*rest) for game, *rest in rows}


def rating_of(connection: sa.Connection, profile_id: str | None, game_id: str) -> Rating:
    """A newcomer's rating, if the profile has none or is gone."""
    return (ratings_of(connection, profile_id).get(game_id) if profile_id else None) or first_rating(game_id)


def add_result(connection: sa.Connection, result: Result) -> None:
    key = {"profile_id": result.profile_id, "game": result.game}
    connection.execute(RESULTS.insert(), vars(result))
    connection.execute(RATINGS.delete().filter_by(**key))
    new = {"rating": result.rating, "deviation": result.deviation, "matches": result.number}
    connection.execute(RATINGS.insert(), {**key, **new})


def results(connection: sa.Connection, **values: str) -> list[Result]:
    wanted = sa.select(*(RESULTS.c[each.name] for each in fields(Result))).filter_by(**values)
    return [Result(*row) for row in connection.execute(wanted.order_by(RESULTS.c.number, RESULTS.c.at))]


def leaders(connection: sa.Connection, game_id: str, most: int) -> list[tuple[str, Rating]]:
    named = sa.select(PROFILES.c.name, *_RATING).join_from(RATINGS, PROFILES).where(PROFILES.c.name.is_not(None))
    order = (RATINGS.c.deviation > PROVISIONAL_DEVIATION, RATINGS.c.rating.desc(), PROFILES.c.created)
    rows = connection.execute(named.where(RATINGS.c.game == game_id).order_by(*order).limit(most))
    return [(name, Rating(*rest)) for name, *rest in rows]


def move_ratings(connection: sa.Connection, old_id: str, new_id: str) -> None:
    """Give one profile's results to another, and its ratings in the games in which the other has none."""
    rated = list(ratings_of(connection, new_id))
    theirs = RESULTS.update().where(RESULTS.c.profile_id == old_id)
    connection.execute(theirs.where(RESULTS.c.game.in_(rated)).values(number=None))
    connection.execute(theirs.values(profile_id=new_id))
    others = RATINGS.update().where(RATINGS.c.profile_id == old_id, RATINGS.c.game.not_in(rated))
    connection.execute(others.values(profile_id=new_id))
