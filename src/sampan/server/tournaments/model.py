"""A tournament as plain data. The fields are the columns of its SQL tables."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sampan.server.catalog.schema import HUMAN, TableSetup
from sampan.server.tournaments.schema import EntrantStatus, TournamentSettings, TournamentState


@dataclass
class Entrant:
    number: int
    # None for a bot, and once the profile is deleted.
    profile_id: str | None
    name: str
    player: str = HUMAN
    deck: str | None = None
    status: EntrantStatus = "playing"
    # From 0, by rating. It is given at the start.
    seed: int | None = None


@dataclass
class Pairing:
    round: int
    board: int
    # By seat. A bye has only one.
    entrants: list[int]
    ready: list[int] = field(default_factory=list)
    table_id: str | None = None
    points: list[float] | None = None
    # False for a bye or a forfeit.
    is_played: bool = False

    @property
    def awaits_table(self) -> bool:
        return self.points is None and self.table_id is None

    @property
    def is_ready(self) -> bool:
        return set(self.ready) == set(self.entrants)


@dataclass
class Tournament:
    id: str
    created: float
    organiser_id: str | None
    settings: TournamentSettings
    state: TournamentState = "open"
    round: int = 0
    rounds: int = 0
    round_began: float = 0.0
    revision: int = 0
    entrants: dict[int, Entrant] = field(default_factory=dict)
    pairings: list[Pairing] = field(default_factory=list)

    @property
    def competitors(self) -> list[Entrant]:
        """All who are in the standings: by seed, or before the start in the order in which they came."""
        if self.state == "open":
            return [each for each in self.entrants.values() if each.status != "removed"]
        return sorted(
            (each for each in self.entrants.values() if each.seed is not None), key=lambda each: each.seed or 0
        )

    @property
    def unfinished(self) -> list[Pairing]:
        return [each for each in self.pairings if each.points is None]

    def entrant_of(self, profile_id: str | None) -> Entrant | None:
        return next((each for each in self.entrants.values() if profile_id and each.profile_id == profile_id), None)

    def score(self, table_id: str, points: list[float]) -> None:
        for pairing in self.unfinished:
            if pairing.table_id == table_id:
                pairing.points, pairing.is_played = points, True

    def setup_for(self, entrants: Sequence[Entrant]) -> TableSetup:
        return TableSetup(
            **self.settings.model_dump(include={"game", "pack", "alone", "rated"}),
            players=[each.player for each in entrants],
            decks=[each.deck for each in entrants],
            clock=True,
            tournament=self.id,
        )
