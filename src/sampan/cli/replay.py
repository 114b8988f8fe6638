"""`sampan replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sampan.cards.sheets.files import read_text, unreadable
from sampan.cli.common import BAD_USAGE, WRONG, Json, Lang, failure_report, local, show, show_json
from sampan.engine.api.errors import Error, Unreadable
from sampan.games import records
from sampan.games.loaded_game import origin_of
from sampan.i18n.system_errors import cause_of
from sampan.i18n.text import localized


def replay(
    file: Annotated[Path, typer.Argument(help="A record, as `sampan play --record` or `state.record()` gives.")],
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Verify a record by playing it again, and print its story. Exits with 1 if it does not hold.

    Example: sampan replay match.json
    """
    try:
        record = _read_json(file)
    except Unreadable as error:
        if as_json:
            show_json(_refusal(error))
        raise
    try:
        state = records.replay_record(record)
    except Error as error:
        if as_json:
            show_json(_refusal(error))
        else:
            show(f"{file}: {local(error.text)}" + (f" ({error.rule})" if error.rule else ""), error=True)
        raise typer.Exit(BAD_USAGE if isinstance(error, Unreadable) else WRONG) from None
    game = origin_of(state).game
    story = [local(line) for line in records.story_of(state)]
    count = len(record["actions"])
    if as_json:
        report = {"valid": True, "game": game.id, "actions": count, "over": state.over, "winners": state.winners}
        show_json(report | {"story": story})
        return
    show("\n".join(story))
    if not state.over:
        show(localized("The match is unfinished.", "경기는 아직 끝나지 않았습니다."))
    show(
        localized(
            "The record holds: all {n} actions are legal.",
            "기록이 올바릅니다. 행동 {n}개가 모두 규칙에 맞습니다.",
            n=count,
        )
    )


def _refusal(error: Error) -> dict[str, object]:
    return {"valid": False, "message": local(error.text), **failure_report(error)}


def _read_json(file: Path) -> dict[str, list[object]]:
    try:
        record: dict[str, list[object]] = json.loads(read_text(file))
    except (ValueError, RecursionError) as error:
        raise unreadable(
            file, "It is not valid JSON: {why}", "올바른 JSON이 아닙니다: {why}", why=cause_of(error)
        ) from None
    return record
