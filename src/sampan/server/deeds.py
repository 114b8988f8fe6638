"""What may be done at a table. Each function refuses, or gives the entry to store, or None if it is done already.

None of them changes anything, so the hall can ask again when another process has written first.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from sampan.engine.errors import IllegalAction
from sampan.engine.scenes import Take, film, is_foreseeable
from sampan.engine.state import State
from sampan.engine.words import say
from sampan.server import refusals
from sampan.server.clocks import clocks_after
from sampan.server.forecast import Forecaster
from sampan.server.journal import HUMAN, Entry, Sitter
from sampan.server.refusals import Refused, conflict
from sampan.server.table import Table, film_steps, seat_names, side_of

MOST_CHAT_LINES = 1000
LAPSES_TO_ABANDON = 2
SILENCE_TO_ABANDON_S = 3 * 24 * 3600
STAND_IN_LEVEL = "normal"
# The deck of one who is still choosing, or whose last choice was refused.
NO_DECK_YET = ""


@dataclass(frozen=True)
class Deed:
    entry: Entry
    take: Take | None = None


def _check_playing(table: Table) -> None:
    if table.over:
        raise refusals.over()
    if not table.ledger.started:
        raise conflict("The match has not started.", "아직 대전이 시작되지 않았습니다.")


def _check_in_room(table: Table) -> None:
    if not table.ledger.in_room:
        raise conflict("The seats at this table are settled.", "이 테이블은 자리가 이미 정해졌습니다.")


def _check_host(table: Table, seat: int) -> None:
    if seat != table.ledger.host:
        raise Refused(403, "Only the host may do that.", "방장만 할 수 있습니다.")


# Seats


def sit(table: Table, sitter: Sitter, wanted: int | None = None) -> Deed:
    """Take a free seat. In a waiting room, one who has a seat may change it, or their name or deck."""
    held, free = table.ledger.seat_of(sitter.token_hash), table.ledger.free_seats
    if held is not None:
        _check_in_room(table)
        free = [held, *free]
    if not free or table.ledger.setup.is_rematch:
        raise conflict("Every seat at this table is taken.", "이 테이블에는 빈 자리가 없습니다.")
    if wanted is not None and wanted not in free:
        raise conflict("That seat is not free.", "그 자리는 비어 있지 않습니다.")
    return Deed(Entry("sit", free[0] if wanted is None else wanted, asdict(sitter)))


def sit_for_rematch(table: Table, sitter: Sitter, seat: int) -> Deed | None:
    return None if seat in table.ledger.sitters else Deed(Entry("sit", seat, asdict(sitter)))


def vacate(table: Table, asker: int, seat: int) -> Deed | None:
    _check_in_room(table)
    if seat != asker:
        _check_host(table, asker)
    return Deed(Entry("leave", seat)) if seat in table.ledger.sitters else None


def lineup(table: Table, asker: int, level: str) -> dict[str, Any]:
    """The players and decks with which a waiting room would start now, bots in its free seats."""
    ledger = table.ledger
    _check_in_room(table)
    _check_host(table, asker)
    for held, sitter in ledger.sitters.items():
        if sitter.deck == NO_DECK_YET:
            name = seat_names(ledger.names, None)[held]
            told = say("Wait for {name} to choose a deck.", "{name}이/가 아직 덱을 고르고 있습니다.", name=name)
            raise conflict(told["en"], told["ko"])
    planned = ledger.setup.decks or [None] * len(ledger.players)
    return {
        "players": [level if seat in ledger.free_seats else player for seat, player in enumerate(ledger.players)],
        "decks": [ledger.sitters[seat].deck if seat in ledger.sitters else deck for seat, deck in enumerate(planned)],
    }


def deal(table: Table, asker: int, level: str, dealt_for: dict[str, Any], state: State) -> Deed:
    if lineup(table, asker, level) != dealt_for:
        raise conflict(
            "Someone has just changed seat or deck. Try again.", "방금 자리나 덱이 바뀌었습니다. 다시 시도하세요."
        )
    players = dealt_for["players"]
    clock = table.ledger.timed and players.count(HUMAN) > 1
    data = {"opening": state.record(), "players": players, "clock": clock}
    return Deed(Entry("deal", asker, data), Take(state, [], []))


# Moves


def answer(table: Table, seat: int, decision: int, steps: Sequence[str], player: str = HUMAN) -> Deed | None:
    wanted = [" ".join(step.lower().split()) for step in steps]
    if table.ledger.has_answered(seat, decision, wanted):
        return None
    table.check_current(seat, decision)
    if table.ledger.player(seat) != player:
        raise conflict("The computer is playing this seat.", "컴퓨터가 이 자리를 대신 두고 있습니다.")
    take = film(table.state, seat, steps) if len(steps) == 1 else _play_steps(table, seat, steps)
    is_decline = take.notations == ["decline"]
    is_forced = len(take.notations) == 1 and len(table.state.legal_actions(seat)) == 1
    # The browser gives such answers by itself, so taking one back would only bring it again.
    deed = _move(table, seat, take.notations, take, is_decline or is_forced)
    if len(take.notations) < len(steps):
        deed.entry.data["sent"] = wanted
    if table.ledger.takeback and not is_decline:
        # Forced or not: a request that stayed open would tell its asker that there was no choice.
        deed.entry.data["plays_on"] = True
    return deed


def _play_steps(table: Table, seat: int, steps: Sequence[str]) -> Take:
    """Refuses only what the seat could foresee. Past that, the move stands as far as it goes, and the rest is dropped.

    A refusal that came from the true state would tell of hidden cards, and cost nothing.
    """
    start = table.state
    foreseen = Forecaster(start, seat, table.secret_lists(seat)).foreseen_steps(steps)
    later = enumerate(steps[1:], 1)

    def may_go_on(now: State) -> bool:
        number, step = next(later, (0, None))
        if step is None or (number < foreseen and not is_foreseeable(start._position, now._position, seat)):
            # A hidden card has stepped in, so the step was meant for another position.
            return False
        try:
            now._resolve(step, seat)
        except IllegalAction:
            return False
        return True

    return film(start, seat, steps, may_go_on)


def time_out(table: Table) -> Deed | None:
    seat = table.late_seat
    return None if seat is None else _move(table, seat, [None], film_steps(table.state, seat, [None]), False)


def _move(table: Table, seat: int, steps: Sequence[str | None], take: Take, minor: bool) -> Deed:
    data: dict[str, Any] = {"steps": list(steps), "minor": minor}
    if table.ledger.timed:
        data["left"] = clocks_after(table.edition.family, table.seconds_left(), table.state, take.after, seat)
    return Deed(Entry("move", seat, data), take)


def takeback_point(table: Table, seat: int) -> int | None:
    """Where the seat's last real move began, if it may ask to go back there."""
    if not table.waiting or seat not in table.ledger.people or table.ledger.takeback:
        return None
    return next((start for mover, start in reversed(table.ledger.marks) if mover == seat), None)


def ask_takeback(table: Table, seat: int, decision: int) -> Deed:
    _check_playing(table)
    table.check_current(seat, decision)
    to = takeback_point(table, seat)
    if to is None:
        raise conflict("There is no move that you can take back now.", "지금은 무를 수 있는 수가 없습니다.")
    return Deed(Entry("takeback", seat, {"to": to}))


def reply_to_takeback(table: Table, seat: int, agrees: bool) -> Deed | None:
    """The asker withdraws by refusing."""
    asked = table.ledger.takeback
    if asked is None or (agrees and seat not in asked.awaited):
        return None
    return Deed(Entry("reply", seat, {"agrees": agrees}))


# Leaving a match


def may_concede(table: Table, seat: int) -> bool:
    allies = set(side_of(table.edition.teams, seat)) - {seat}
    return bool(table.waiting) and not allies & table.ledger.people


def concede(table: Table, seat: int) -> Deed | None:
    if table.ledger.conceded == seat:
        return None
    _check_playing(table)
    if not may_concede(table, seat):
        raise conflict(
            "An ally is still playing. Hand your seat to the computer instead.",
            "아군이 아직 두고 있습니다. 대신 자리를 컴퓨터에게 맡기세요.",
        )
    return Deed(Entry("concede", seat))


def abandoned_seats(table: Table) -> list[int]:
    ledger = table.ledger
    if not table.waiting:
        return []
    silent = table.waiting if table.uptime.now() - ledger.moved_at > SILENCE_TO_ABANDON_S else ()
    return [seat for seat in sorted(ledger.people) if ledger.lapses[seat] >= LAPSES_TO_ABANDON or seat in silent]


def hand_over(table: Table, asker: int, seat: int) -> Deed | None:
    _check_playing(table)
    if seat in table.ledger.stand_ins:
        return None
    if seat != asker and seat not in abandoned_seats(table):
        raise conflict("That seat has not been abandoned.", "그 자리는 아직 비운 것으로 볼 수 없습니다.")
    return Deed(Entry("stand_in", seat, {"level": STAND_IN_LEVEL}))


def take_seat_back(table: Table, seat: int) -> Deed | None:
    _check_playing(table)
    return Deed(Entry("stand_in", seat, {"level": None})) if seat in table.ledger.stand_ins else None


# Company


def chat(table: Table, seat: int, text: str) -> Deed:
    if not table.edition.allows_chat:
        raise Refused(403, "This mode has signals, and no chat.", "이 모드에서는 채팅 없이 신호만 쓸 수 있습니다.")
    if len(table.ledger.chat) >= MOST_CHAT_LINES:
        raise Refused(
            429,
            f"A table's chat holds {MOST_CHAT_LINES:,} lines.",
            f"채팅은 테이블마다 {MOST_CHAT_LINES:,}줄까지입니다.",
        )
    return Deed(Entry("chat", seat, {"text": text}))


def check_over(table: Table) -> None:
    if not table.over:
        raise conflict("The match is not over yet.", "아직 대전이 끝나지 않았습니다.")


def accept_rematch(table: Table, seat: int, new_id: str) -> Deed | None:
    """The first table to be proposed is the rematch."""
    if seat in table.ledger.rematch_seats:
        return None
    return Deed(Entry("rematch", seat, {"id": table.ledger.rematch or new_id}))
