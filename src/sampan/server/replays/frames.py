"""A rendered replay is a match as each seat was shown it. It is stored, so no later change of a rule alters it."""

import gzip
import hashlib
import json
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError

from sampan.engine.api.errors import Error, Unreadable
from sampan.engine.match_state import MatchState
from sampan.engine.ui.narration import Narrator
from sampan.games.loaded_game import origin_of
from sampan.games.records import apply_recorded, replay_record
from sampan.i18n.text import bilingual, localized
from sampan.server.catalog.game_info import cards_info, decks_info
from sampan.server.catalog.schema import HUMAN
from sampan.server.errors import conflict
from sampan.server.replays.schema import Change, RenderedReplay, ReplayFrame, TableNote
from sampan.server.tables.seat_log import SeatLog
from sampan.server.tables.table import concession_line, seat_names, view_of

REPLAY_FORMAT = 1
MOST_REPLAY_ACTIONS = 10_000


def fingerprint(state: MatchState) -> str:
    """A digest of what happened in public. The same record gives another only if the rules have changed."""
    told = [
        (event["type"], event["seat"], (event.get("card") or {}).get("id"), event.get("amount"))
        for event in state.events(None)
    ]
    return hashlib.sha256(json.dumps([told, state.winners]).encode()).hexdigest()[:16]


def check_plays_the_same(saved: Mapping[str, Any]) -> None:
    try:
        is_same = fingerprint(replay_record(saved)) == saved["table"]["fingerprint"]
    except Error:
        is_same = False
    if not is_same:
        en = "The rules have changed since this match, so it can only be watched."
        raise conflict(en, "이 대전 뒤로 규칙이 바뀌어서 다시 보기만 할 수 있습니다.")


def read_record(data: bytes) -> dict[str, Any]:
    try:
        record = json.loads(data)
        # A lone surrogate would get through JSON, but not into a database or a page.
        json.dumps(record, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise Unreadable(
            bilingual("This is not a record: it is no JSON object.", "기록이 아닙니다. JSON 객체가 아닙니다.")
        )
    if isinstance(record.get("actions"), list) and len(record["actions"]) > MOST_REPLAY_ACTIONS:
        en, ko = "A record to watch has at most {most} actions.", "행동이 {most}개 이하인 기록만 볼 수 있습니다."
        raise Unreadable(localized(en, ko, most=f"{MOST_REPLAY_ACTIONS:,}"))
    return record


def render_replay(record: Mapping[str, Any]) -> tuple[dict[str, Any], bytes]:
    """Gives the record with a whole `table` note, and its rendered replay as gzipped JSON."""
    final = replay_record(record)
    game = origin_of(final).game
    note = _note(record, game.seats)
    played = fingerprint(final)
    rendered: RenderedReplay = {
        "format": REPLAY_FORMAT,
        "game": game.id,
        "players": note.players,
        "teams": [list(team) for team in game.spec.teams],
        "names": note.names,
        "differs": note.fingerprint not in (None, played),
        "pool": {
            "cards": cards_info(game, game.pool.cards),
            "glossary": dict(game.spec.glossary),
            "decks": list(decks_info(final, game)),
        },
        "frames": list(_frames(record, note)),
    }
    note.fingerprint = note.fingerprint or played
    return {**record, "table": note.model_dump()}, gzip.compress(json.dumps(rendered, separators=(",", ":")).encode())


def _note(record: Mapping[str, Any], seats: int) -> TableNote:
    try:
        note = TableNote.model_validate(record.get("table") or {"players": [HUMAN] * seats, "names": [""] * seats})
        if len(note.players) == len(note.names) == seats and note.conceded in (None, *range(seats)):
            return note
    except ValidationError:
        pass
    raise Unreadable(bilingual("The record's “table” is malformed.", "기록의 “table” 항목이 잘못되었습니다."))


def _frames(record: Mapping[str, Any], note: TableNote) -> Iterator[ReplayFrame]:
    state = replay_record({**record, "actions": []})
    game, seats = origin_of(state).game, range(len(note.players))
    narrators = [Narrator(state.presenter, game.pool.faces, seat, seat_names(note.names, seat)) for seat in seats]
    logs = [SeatLog(narrator, seat) for seat, narrator in enumerate(narrators)]
    views: list[object] = [None] * len(seats)
    told = state.log()

    def frame(taken: int, since: object, conceded: int | None = None) -> ReplayFrame:
        news = _entries_since(state.log(), since)
        before, views[:] = list(views), [view_of(state, seat, conceded) for seat in seats]
        return {
            "actions": taken,
            "changes": [list(_changes(before[seat], views[seat], [])) for seat in seats],
            "lines": [
                [logs[seat].line(entry) for entry in news]
                + ([] if conceded is None else [concession_line(conceded, note.names, seat)])
                for seat in seats
            ],
        }

    yield frame(0, ())
    for taken, action in enumerate(record["actions"], 1):
        apply_recorded(state, action)
        # An action that nobody hears of, such as a decline, is no step of the story.
        if state.log() is not told or taken == len(record["actions"]):
            yield frame(taken, told)
            told = state.log()
    if note.conceded is not None:
        yield frame(len(record["actions"]), told, note.conceded)


def _entries_since(log: Any, since: object) -> list[Any]:
    entries = []
    while log and log is not since:
        log, entry = log
        entries.append(entry)
    return entries[::-1]


def _changes(old: object, new: object, path: list[str | int]) -> Iterator[Change]:
    """Unlike a push's patch, the stored format can only set a value. So a list that changes length is set whole."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            yield from _changes(old[key], new[key], [*path, key])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, item in enumerate(new):
            yield from _changes(old[index], item, [*path, index])
    else:
        yield {"path": path, "value": new}
