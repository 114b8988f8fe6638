"""What is shown of a tournament. Nobody is told another's deck or profile, or the id of the pack."""

from sampan.server.catalog.game_loader import PACK_OF_TABLE
from sampan.server.tournaments import rounds
from sampan.server.tournaments.model import Pairing, Tournament
from sampan.server.tournaments.schema import PairingInfo, StandingInfo, TournamentSummary, TournamentView
from sampan.server.tournaments.standings import Standing, standings


def summary_of(tournament: Tournament) -> TournamentSummary:
    settings = tournament.settings
    return {
        "id": tournament.id,
        "name": settings.name,
        "game": settings.game,
        "system": settings.system,
        "state": tournament.state,
        "round": tournament.round,
        "rounds": tournament.rounds or settings.rounds or 0,
    }


def view_of(tournament: Tournament, profile_id: str | None, now: float, serving_since: float) -> TournamentView:
    settings, own = tournament.settings, tournament.entrant_of(profile_id)
    is_waiting = any(each.awaits_table for each in tournament.pairings)
    return {
        **summary_of(tournament),
        "revision": tournament.revision,
        "rated": settings.rated,
        "pack": PACK_OF_TABLE + tournament.id if settings.pack else None,
        "alone": settings.alone,
        "wait_minutes": settings.wait_minutes,
        "seconds_left": max(0.0, rounds.deadline(tournament, serving_since) - now) if is_waiting else None,
        "is_organiser": profile_id is not None and profile_id == tournament.organiser_id,
        "own": {"entrant": own.number, "name": own.name, "deck": own.deck, "status": own.status} if own else None,
        "standings": list(map(_standing_info, standings(tournament))),
        "pairings": list(map(_pairing_info, tournament.pairings)),
    }


def _standing_info(standing: Standing) -> StandingInfo:
    entrant = standing.entrant
    return {
        "entrant": entrant.number,
        "name": entrant.name,
        "player": entrant.player,
        "status": entrant.status,
        "rank": standing.rank,
        "points": standing.points,
        "buchholz": standing.buchholz,
        "sonneborn_berger": standing.sonneborn_berger,
    }


def _pairing_info(pairing: Pairing) -> PairingInfo:
    return {
        "round": pairing.round,
        "board": pairing.board,
        "entrants": pairing.entrants,
        "ready": pairing.ready,
        "table": pairing.table_id,
        "points": pairing.points,
        "is_played": pairing.is_played,
    }
