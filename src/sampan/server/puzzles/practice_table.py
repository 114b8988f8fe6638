"""A table that is not stored, as its one person sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from sampan.engine.log import entries_of
from sampan.engine.match_state import MatchState
from sampan.engine.snapshots import Snapshot
from sampan.engine.ui.narration import Narrator
from sampan.games.loaded_game import origin_of
from sampan.server.catalog.schema import HUMAN
from sampan.server.errors import Refused
from sampan.server.puzzles.schema import PracticeTable
from sampan.server.tables.seat_log import SeatLog
from sampan.server.tables.table import choices_of, seat_names

Trail = list[list[int]]


def bad_trail() -> Refused:
    en = "These moves do not fit this position. Start it again."
    return Refused(422, en, "이 장면에 맞지 않는 수순입니다. 처음부터 다시 하세요.")


def action_at(legal: Sequence[int], place: int) -> int:
    if place >= len(legal):
        raise bad_trail()
    return legal[place]


@dataclass
class Practice:
    state: MatchState
    seat: int
    trail: Trail
    # What the other seats are called: a level, or HUMAN for "the opponent".
    opponent: str

    def narrator(self, seat: int | None) -> Narrator:
        game = origin_of(self.state).game
        return Narrator(self.state.presenter, game.pool.faces, seat, seat_names([""] * game.seats, seat))

    def secret_lists(self, seat: int | None) -> list[int]:
        return []

    def shown(self, snapshots: Sequence[Snapshot] | None, decision: int, is_over: bool) -> PracticeTable:
        """With no `snapshots`, it has the whole log."""
        state, seat, game = self.state, self.seat, origin_of(self.state).game
        log, entries = SeatLog(self.narrator(seat), seat), entries_of(state.log())
        choices = [] if is_over else choices_of(state, seat)
        for entry in [] if snapshots is None else entries[: len(entries) - len(snapshots)]:
            log.note(entry)
        hidden_handles = state.presenter.hidden_handles(state.position, seat)
        return {
            "scenes": [{"line": log.line(each.entry()), "view": each.view(seat)} for each in snapshots or ()],
            "table": {
                "id": "",
                "game": game.id,
                "seat": seat,
                "players": [HUMAN if each == seat else self.opponent for each in range(game.seats)],
                "teams": [list(team) for team in game.spec.teams],
                "started": True,
                "view": state.view(seat),
                "over": is_over,
                "decision": decision,
                "actions": [choice["action"] for choice in choices],
                "choices": choices,
                "clocks": None,
            },
            "log": [log.line(entry, hidden_handles) for entry in entries] if snapshots is None else None,
            "trail": self.trail,
        }
