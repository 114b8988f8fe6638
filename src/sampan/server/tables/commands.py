"""What may be done at a table. Each function refuses, or gives the entry to store, or None if it is done already.

None of them changes anything, so the table manager can ask again when another process has written first.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any, NamedTuple

from sampan.engine.api.errors import IllegalAction
from sampan.engine.api.options import unknown
from sampan.engine.match_state import MatchState
from sampan.engine.snapshots import MoveInProgress, MoveResult, apply_with_snapshots, is_foreseeable
from sampan.i18n.text import localized
from sampan.server import errors
from sampan.server.catalog.schema import HUMAN
from sampan.server.db.journal_writer import JournalEntry
from sampan.server.errors import Refused, conflict
from sampan.server.tables.forecast import Forecaster
from sampan.server.tables.history import Occupant
from sampan.server.tables.table import Table, apply_steps, seat_names, side_of
from sampan.server.tables.time_limits import LONGEST_SCENE_S, LONGEST_WATCHING_S, clocks_after, full_clocks

MOST_CHAT_LINES = 1000
TIMEOUTS_TO_ABANDON = 2
SILENCE_TO_ABANDON_S = 3 * 24 * 3600
# Not a number of time-outs: a response has only a few seconds, and someone who is there can miss two.
ABSENCE_TO_FORFEIT_S = 120
# Someone who agreed to a rated match longer ago, by a seat or a rematch, may have gone, and would lose it.
RATED_OFFER_S = 120
STAND_IN_LEVEL = "normal"
# The deck of one who is still choosing, or whose last choice was refused.
NO_DECK_YET = ""
# The kinds of action that only close what a seat has been doing.
_CLOSING_KINDS = ("end", "finish", "pass")


class PendingEntry(NamedTuple):
    entry: JournalEntry
    result: MoveResult | None = None


def check_playing(table: Table) -> None:
    if table.over:
        raise errors.over()
    if not table.history.started:
        raise conflict("The match has not started.", "아직 대전이 시작되지 않았습니다.")


def _check_in_room(table: Table) -> None:
    if not table.history.in_room:
        raise conflict("The seats at this table are settled.", "이 테이블은 자리가 이미 정해졌습니다.")


def _check_host(table: Table, seat: int) -> None:
    if seat != table.history.host:
        raise Refused(403, "Only the host may do that.", "방장만 할 수 있습니다.")


# Seats


def sit(table: Table, occupant: Occupant, wanted: int | None = None) -> PendingEntry:
    """Take a free seat. In a waiting room, one who has a seat may change it, or their name or deck."""
    held, free = table.history.seat_of(occupant.token_hash), table.history.free_seats
    if held is not None:
        _check_in_room(table)
        free = [held, *free]
    if not free or table.history.setup.is_rematch:
        raise conflict("Every seat at this table is taken.", "이 테이블에는 빈 자리가 없습니다.")
    if wanted is not None and wanted not in free:
        raise conflict("That seat is not free.", "그 자리는 비어 있지 않습니다.")
    return PendingEntry(JournalEntry("sit", free[0] if wanted is None else wanted, asdict(occupant)))


def vacate(table: Table, asker: int, seat: int) -> PendingEntry | None:
    _check_in_room(table)
    if seat != asker:
        _check_host(table, asker)
    if seat not in table.history.occupants:
        return None
    return PendingEntry(JournalEntry("leave", seat, {} if seat == asker else {"removed": True}))


def check_not_removed(table: Table, token_hash: str | None) -> None:
    if token_hash in table.history.removed:
        raise Refused(403, "The host has removed you from this table.", "방장이 이 테이블에서 내보냈습니다.")


def lineup(table: Table, asker: int, level: str) -> dict[str, Any]:
    """The players and decks with which a waiting room would start now, bots in its free seats."""
    history = table.history
    _check_in_room(table)
    _check_host(table, asker)
    for held, occupant in history.occupants.items():
        name = seat_names(history.names, None)[held]
        if history.setup.rated and held != asker and table.uptime.now() - history.sat_at[held] > RATED_OFFER_S:
            en = "Wait for {name} to come back to this page, or free their seat. A rated match needs everyone here."
            ko = "{name}이/가 이 페이지로 돌아올 때까지 기다리거나 자리를 비우세요. 모두 있어야 시작합니다."
            told = localized(en, ko, name=name)
            raise conflict(told["en"], told["ko"])
        if occupant.deck == NO_DECK_YET:
            told = localized("Wait for {name} to choose a deck.", "{name}이/가 아직 덱을 고르고 있습니다.", name=name)
            raise conflict(told["en"], told["ko"])
    # A computer's rating holds only if nobody picks its deck.
    planned = (None if history.setup.rated else history.setup.decks) or [None] * len(history.players)
    return {
        "players": [level if seat in history.free_seats else player for seat, player in enumerate(history.players)],
        "decks": [
            history.occupants[seat].deck if seat in history.occupants else deck for seat, deck in enumerate(planned)
        ],
    }


def deal(table: Table, asker: int, level: str, dealt_for: dict[str, Any], state: MatchState) -> PendingEntry:
    if lineup(table, asker, level) != dealt_for:
        raise conflict(
            "Someone has just changed seat or deck. Try again.", "방금 자리나 덱이 바뀌었습니다. 다시 시도하세요."
        )
    players = dealt_for["players"]
    clock = table.history.setup.is_competitive or (table.history.timed and players.count(HUMAN) > 1)
    data = {"opening": state.record(), "players": players, "clock": clock}
    return PendingEntry(JournalEntry("deal", asker, data), MoveResult(state, [], []))


# Moves


def answer(table: Table, seat: int, decision: int, steps: Sequence[str], player: str = HUMAN) -> PendingEntry | None:
    wanted = [" ".join(step.lower().split()) for step in steps]
    if table.history.has_answered(seat, decision, wanted):
        return None
    table.check_current(seat, decision)
    if table.history.player(seat) != player:
        raise conflict("The computer is playing this seat.", "컴퓨터가 이 자리를 대신 두고 있습니다.")
    result = apply_with_snapshots(table.state, seat, steps) if len(steps) == 1 else _play_steps(table, seat, steps)
    is_decline = result.notations == ["decline"]
    is_forced = len(result.notations) == 1 and len(table.state.legal_actions(seat)) == 1
    # The browser gives such answers by itself, so taking one back would only bring it again.
    pending = _move(table, seat, result.notations, result, is_decline or is_forced)
    if len(result.notations) < len(steps):
        pending.entry.data["sent"] = wanted
    return pending


def _play_steps(table: Table, seat: int, steps: Sequence[str]) -> MoveResult:
    """Refuses only what the seat could foresee. Past that, the move stands as far as it goes, and the rest is dropped.

    A refusal that came from the true state would tell of hidden cards, and cost nothing.
    """
    start = table.state
    foreseen = Forecaster(start, seat, table.secret_lists(seat)).foreseen_steps(steps)
    move = MoveInProgress(start, seat)
    move.play(steps[0])
    for number, step in enumerate(steps[1:], 1):
        if number < foreseen and not is_foreseeable(start.position, move.now.position, seat):
            # A hidden card has stepped in, so the step was meant for another position.
            break
        try:
            move.play(step)
        except IllegalAction:
            break
    return move.finish()


def _continues_a_move(table: Table, seat: int, first_step: str | None) -> bool:
    """Whether this only answers a question of the seat's last move, or closes the turn of that move."""
    point, position = table.history.last_undo_point(seat), table.state.position
    if point is None or point.turn != position.turn:
        return False
    if first_step is None or first_step.split()[0] in _CLOSING_KINDS:
        return True
    return position.question is not None and point is table.history.undo_points[-1]


def _move(table: Table, seat: int, steps: Sequence[str | None], result: MoveResult, minor: bool) -> PendingEntry:
    minor = minor or _continues_a_move(table, seat, steps[0])
    data: dict[str, Any] = {"steps": list(steps), "minor": minor, "turn": table.state.position.turn}
    if table.history.timed:
        data["left"] = clocks_after(table.spec, table.seconds_left(), table.state, result.after, seat)
    if table.history.takeback and steps != ["decline"]:
        # Forced or not: a request that stayed open would tell its asker that there was no choice.
        data["plays_on"] = True
    return PendingEntry(JournalEntry("move", seat, data), result)


# Clocks


def time_out(table: Table) -> PendingEntry | None:
    """A move that the late seat has begun is stored first, so that the next time-out finishes it at random."""
    seat = table.late_seat
    if seat is None:
        return None
    if begun := table.begun_steps(seat):
        with suppress(IllegalAction):
            result = _play_steps(table, seat, begun)
            pending = _move(table, seat, result.notations, result, False)
            if result.after.position.turn == table.state.position.turn:
                pending.entry.data["left"][seat] = 0.0
            return pending
    history = table.history
    waited = round(table.uptime.elapsed(history.moved_at), 1)
    if history.setup.is_competitive and history.absences[seat] + waited >= ABSENCE_TO_FORFEIT_S:
        return forfeit(table, seat)
    pending = _move(table, seat, [None], apply_steps(table.state, seat, [None]), False)
    if history.setup.is_competitive:
        pending.entry.data["waited"] = waited
    return pending


def allow_watching(table: Table, seat: int, decision: int, seconds: float) -> PendingEntry | None:
    """Add to a seat's clock the time that its page needs to show what has happened, once for each decision."""
    history = table.history
    is_open = seat in table.waiting and decision == table.decision(seat) and history.watched_at.get(seat) != decision
    granted = min(seconds, table.scenes_since_move[seat] * LONGEST_SCENE_S, LONGEST_WATCHING_S)
    if not (history.timed and is_open and granted):
        return None
    left = list(history.left or full_clocks(table.spec, table.state))
    left[seat] = round(left[seat] + granted, 3)
    return PendingEntry(JournalEntry("watch", seat, {"left": left}))


# Leaving a match


def may_concede(table: Table, seat: int) -> bool:
    return bool(table.waiting) and table.people_in_play().intersection(side_of(table.spec.teams, seat)) <= {seat}


def concede(table: Table, seat: int) -> PendingEntry | None:
    if table.history.conceded == seat:
        return None
    check_playing(table)
    if not may_concede(table, seat):
        raise conflict(
            "An ally is still playing. Hand your seat to the computer instead.",
            "아군이 아직 두고 있습니다. 대신 자리를 컴퓨터에게 맡기세요.",
        )
    return PendingEntry(JournalEntry("concede", seat, {}))


def forfeit(table: Table, seat: int) -> PendingEntry | None:
    """Leave for good: concede, or if an ally is still playing, give the seat to the computer."""
    if not table.waiting or seat not in table.history.people:
        return None
    if may_concede(table, seat):
        return PendingEntry(JournalEntry("concede", seat, {}))
    return PendingEntry(JournalEntry("stand_in", seat, {"level": STAND_IN_LEVEL}))


def abandoned_seats(table: Table) -> list[int]:
    history = table.history
    if not table.waiting or history.setup.is_competitive:
        return []
    silent = table.waiting if table.uptime.now() - history.moved_at > SILENCE_TO_ABANDON_S else ()
    return [
        seat
        for seat in sorted(history.people)
        if history.timeouts_in_a_row[seat] >= TIMEOUTS_TO_ABANDON or seat in silent
    ]


def hand_over(table: Table, asker: int, seat: int) -> PendingEntry | None:
    check_playing(table)
    if seat in table.history.stand_ins:
        return None
    if seat != asker and seat not in abandoned_seats(table):
        raise conflict("That seat has not been abandoned.", "그 자리는 아직 비운 것으로 볼 수 없습니다.")
    if table.history.setup.is_competitive:
        return forfeit(table, seat)
    return PendingEntry(JournalEntry("stand_in", seat, {"level": STAND_IN_LEVEL}))


def take_seat_back(table: Table, seat: int) -> PendingEntry | None:
    check_playing(table)
    if table.history.setup.is_competitive and seat in table.history.stand_ins:
        raise conflict(
            "You have left this rated match, and so have lost it.", "이 레이팅 대전은 떠났으므로 패배입니다."
        )
    return PendingEntry(JournalEntry("stand_in", seat, {"level": None})) if seat in table.history.stand_ins else None


# Chat and signals


def chat(table: Table, seat: int, text: str) -> PendingEntry:
    if not table.spec.allows_chat:
        raise Refused(403, "This mode has signals, and no chat.", "이 모드에서는 채팅 없이 신호만 쓸 수 있습니다.")
    if len(table.history.chat) >= MOST_CHAT_LINES:
        raise Refused(
            429,
            f"A table's chat holds {MOST_CHAT_LINES:,} lines.",
            f"채팅은 테이블마다 {MOST_CHAT_LINES:,}줄까지입니다.",
        )
    return PendingEntry(JournalEntry("chat", seat, {"text": text}))


def may_signal(table: Table, seat: int) -> bool:
    return bool(table.spec.signals and table.waiting) and seat in table.people_in_play()


def signal(table: Table, seat: int, name: str) -> PendingEntry:
    if name not in table.spec.signals:
        raise unknown(("signal", "신호"), name, table.spec.signals)
    check_playing(table)
    if not may_signal(table, seat):
        raise conflict(
            "Only a player who is still in the match can signal.", "대전 중인 플레이어만 신호를 보낼 수 있습니다."
        )
    return PendingEntry(JournalEntry("signal", seat, {"signal": name, "turn": table.state.position.turn}))


def check_over(table: Table) -> None:
    if not table.over:
        raise conflict("The match is not over yet.", "아직 대전이 끝나지 않았습니다.")
