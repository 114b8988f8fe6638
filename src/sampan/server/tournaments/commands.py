"""What people may do in a tournament. Each function refuses, or changes the tournament that it is given."""

import math
from collections.abc import Callable

from sampan.server.errors import Refused, conflict
from sampan.server.tournaments.model import Entrant, Tournament
from sampan.server.tournaments.pairing import most_rounds
from sampan.server.tournaments.schema import MOST_ENTRANTS, TournamentStart

# Those whom the organiser has removed keep a row, so that they cannot enter again.
_MOST_ROWS = 4 * MOST_ENTRANTS


def check_organiser(tournament: Tournament, profile_id: str) -> None:
    if tournament.organiser_id != profile_id:
        raise Refused(403, "Only the tournament's organiser may do that.", "대회 주최자만 할 수 있습니다.")


def _check_not_finished(tournament: Tournament) -> None:
    if tournament.state == "finished":
        raise conflict("The tournament is over.", "이미 끝난 대회입니다.")


def _started() -> Refused:
    return conflict("The tournament has started.", "이미 시작된 대회입니다.")


def _full() -> Refused:
    return conflict(
        f"A tournament holds {MOST_ENTRANTS} players.", f"대회에는 {MOST_ENTRANTS}명까지 참가할 수 있습니다."
    )


def own_entrant(tournament: Tournament, profile_id: str) -> Entrant:
    entrant = tournament.entrant_of(profile_id)
    if entrant is None:
        raise Refused(403, "You are not in this tournament.", "이 대회에 참가하지 않았습니다.")
    if entrant.status == "removed":
        raise Refused(403, "The organiser has removed you from this tournament.", "주최자가 이 대회에서 내보냈습니다.")
    return entrant


def _add(tournament: Tournament, profile_id: str | None, name: str) -> Entrant:
    number = max(tournament.entrants, default=0) + 1
    return tournament.entrants.setdefault(number, Entrant(number, profile_id, name))


def enter(tournament: Tournament, profile_id: str, name: str, deck: str | None) -> None:
    """Enter, change one's deck, or come back. After the start, a name stays as it is."""
    _check_not_finished(tournament)
    if tournament.entrant_of(profile_id) is None:
        if tournament.state != "open":
            raise _started()
        if len(tournament.competitors) >= MOST_ENTRANTS or len(tournament.entrants) >= _MOST_ROWS:
            raise _full()
        _add(tournament, profile_id, name)
    entrant = own_entrant(tournament, profile_id)
    if tournament.state == "open":
        if not name:
            raise Refused(422, "Type a name for the standings.", "순위표에 쓸 이름을 입력하세요.")
        if any(each is not entrant and each.name.casefold() == name.casefold() for each in tournament.competitors):
            raise conflict("Someone in this tournament has that name.", "이 대회에 같은 이름의 참가자가 있습니다.")
        entrant.name = name
    entrant.deck, entrant.status = deck, "playing"
    _resume(tournament)


def _resume(tournament: Tournament) -> None:
    if tournament.state == "paused":
        tournament.state = "running"


def withdraw(tournament: Tournament, profile_id: str) -> None:
    _check_not_finished(tournament)
    entrant = own_entrant(tournament, profile_id)
    if tournament.state == "open":
        del tournament.entrants[entrant.number]
    entrant.status = "withdrawn"
    _resume(tournament)


def forget(tournament: Tournament, profile_id: str) -> None:
    """Take out a profile that is being deleted. Its results stay, without its name."""
    if tournament.organiser_id == profile_id:
        tournament.organiser_id = None
    if entrant := tournament.entrant_of(profile_id):
        if tournament.state == "open":
            del tournament.entrants[entrant.number]
        entrant.profile_id, entrant.name, entrant.deck = None, "", None
        if tournament.state != "finished":
            entrant.status = "withdrawn"
        _resume(tournament)


def transfer(tournament: Tournament, old_id: str, new_id: str) -> None:
    """Give one profile's part to another. If both have entered, the old one withdraws."""
    if tournament.organiser_id == old_id:
        tournament.organiser_id = new_id
    if tournament.entrant_of(new_id):
        forget(tournament, old_id)
    elif entrant := tournament.entrant_of(old_id):
        entrant.profile_id = new_id


def remove(tournament: Tournament, profile_id: str, number: int) -> None:
    check_organiser(tournament, profile_id)
    _check_not_finished(tournament)
    if number not in tournament.entrants:
        raise Refused(404, "There is no such player in this tournament.", "이 대회에 그런 참가자는 없습니다.")
    if tournament.entrants[number].profile_id == profile_id:
        withdraw(tournament, profile_id)
    else:
        tournament.entrants[number].status = "removed"
        _resume(tournament)


def set_ready(tournament: Tournament, profile_id: str) -> None:
    entrant = own_entrant(tournament, profile_id)
    pairing = next((each for each in tournament.unfinished if entrant.number in each.entrants), None)
    if pairing is None:
        raise conflict("You have no match to play in this round.", "이번 라운드에는 둘 대전이 없습니다.")
    pairing.ready = sorted({*pairing.ready, entrant.number})


def start(
    tournament: Tournament, profile_id: str, request: TournamentStart, rating_of: Callable[[Entrant], float]
) -> None:
    check_organiser(tournament, profile_id)
    if tournament.state != "open":
        raise _started()
    size = len(tournament.competitors) + request.bots
    if size > MOST_ENTRANTS:
        raise _full()
    if size < 2 or not tournament.competitors:
        en = "A tournament needs two players, and at least one must be a person."
        raise conflict(en, "대회에는 참가자가 둘 이상 있어야 하고, 적어도 한 명은 사람이어야 합니다.")
    for _ in range(request.bots):
        _add(tournament, None, "").player = request.level
    for seed, entrant in enumerate(sorted(tournament.competitors, key=rating_of, reverse=True)):
        entrant.seed = seed
    tournament.state, tournament.rounds = "running", most_rounds(size)
    if tournament.settings.system == "swiss":
        tournament.rounds = min(tournament.settings.rounds or math.ceil(math.log2(size)), tournament.rounds)


def end(tournament: Tournament) -> None:
    """Matches that are being played still count. Those that have not begun score nothing."""
    for pairing in tournament.unfinished:
        if pairing.awaits_table:
            pairing.points = [0.0, 0.0]
    tournament.state = "finished"
