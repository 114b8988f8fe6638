"""What happens in a tournament by itself: forfeits, the next round, a pause, and the end."""

from sampan.server.catalog.schema import HUMAN
from sampan.server.tournaments.model import Pairing, Tournament
from sampan.server.tournaments.pairing import round_robin_boards, swiss_boards

# After a restart people get their whole wait again, but no more than this.
_LONGEST_GRACE_S = 300


def deadline(tournament: Tournament, serving_since: float) -> float:
    """When those who are not ready forfeit the round."""
    wait = 60 * tournament.settings.wait_minutes
    return max(tournament.round_began + wait, serving_since + min(wait, _LONGEST_GRACE_S))


def move_on(tournament: Tournament, now: float, serving_since: float) -> None:
    """Do all that is due. Calling it again changes nothing."""
    while tournament.state == "running":
        for pairing in tournament.unfinished:
            if pairing.awaits_table:
                _score_forfeit(tournament, pairing, now >= deadline(tournament, serving_since))
        if tournament.unfinished:
            return
        _next_round(tournament, now)


def _score_forfeit(tournament: Tournament, pairing: Pairing, is_late: bool) -> None:
    entrants = [tournament.entrants[number] for number in pairing.entrants]
    for entrant in entrants:
        # Later rounds do not wait for them, until they come back.
        if is_late and entrant.status == "playing" and entrant.number not in pairing.ready:
            entrant.status = "absent"
    if any(each.status != "playing" for each in entrants):
        pairing.points = [float(each.status == "playing") for each in entrants]


def _next_round(tournament: Tournament, now: float) -> None:
    playing = [each for each in tournament.competitors if each.status == "playing"]
    if tournament.round >= tournament.rounds:
        tournament.state = "finished"
        return
    if len(playing) < 2 or not any(each.player == HUMAN for each in playing):
        may_return = any(each.status == "absent" for each in tournament.competitors)
        tournament.state = "paused" if may_return else "finished"
        return
    is_swiss = tournament.settings.system == "swiss"
    boards = swiss_boards(tournament) if is_swiss else round_robin_boards(tournament)
    tournament.round, tournament.round_began = tournament.round + 1, now
    for board, numbers in enumerate(boards, 1):
        bots = [number for number in numbers if tournament.entrants[number].player != HUMAN]
        # In a round robin everyone has one bye, so it scores nothing.
        points = [float(is_swiss)] if len(numbers) == 1 else None
        tournament.pairings.append(Pairing(tournament.round, board, numbers, bots, points=points))
