"""A lesson's table, which has the shapes of a real one."""

from fastapi import APIRouter

from sampan.server.catalog.game_info import cards_info
from sampan.server.catalog.schema import Pool
from sampan.server.errors import problem_of
from sampan.server.lessons import schema as lesson_schema
from sampan.server.lessons.progress import Progress, progress_after
from sampan.server.lessons.script import LEARNER, lesson_of
from sampan.server.tables.preview import preview
from sampan.server.tables.public_schema import Preview, TableState

router = APIRouter(prefix="/lessons")


@router.get("/{game_id}/cards")
def cards(game_id: str) -> Pool:
    game = lesson_of(game_id).game
    return {"cards": cards_info(game, game.pool.cards), "glossary": dict(game.spec.glossary), "decks": []}


@router.post("/{game_id}/table")
def table(game_id: str, move: lesson_schema.LessonMove) -> lesson_schema.LessonTable:
    """The table after the answers and then the steps, with the scenes of those steps."""
    lesson, answers = lesson_of(game_id), move.answers + move.steps
    now = progress_after(lesson, answers)
    state, narrator = now.state, now.narrator(LEARNER)
    moves = [progress_after(lesson, answers[: end + 1]).snapshots for end in range(len(move.answers), len(answers))]
    jumped = not moves or None in moves
    hidden_handles = state.presenter.hidden_handles(state.position, LEARNER)
    snapshots = [] if jumped else [snapshot for each in moves for snapshot in each or ()]
    return {
        "scenes": [
            {"line": narrator.line(snapshot.event(LEARNER)), "view": snapshot.view(LEARNER)} for snapshot in snapshots
        ],
        "table": _shown(now, len(answers)),
        "log": [narrator.line(event, hidden_handles) for event in state.events(LEARNER)] if jumped else None,
        "note": {
            "number": len(now.earlier),
            "count": len(lesson.steps),
            "text": {"en": now.step.en, "ko": now.step.ko},
            "point": now.step.point,
            "rule": now.step.rule,
        },
    }


def _shown(now: Progress, decision: int) -> TableState:
    choices = now.choices()
    return {
        "id": "",
        "game": now.lesson.game.id,
        "seat": LEARNER,
        "players": ["human", "human"],
        "teams": [],
        "started": True,
        "view": now.state.view(LEARNER),
        "over": now.state.over,
        "decision": decision,
        "actions": [choice["action"] for choice in choices],
        "choices": choices,
        "clocks": None,
    }


@router.post("/{game_id}/preview")
def preview_move(game_id: str, request: lesson_schema.LessonPreview) -> Preview:
    now = progress_after(lesson_of(game_id), request.answers)
    seen = preview(now, LEARNER, request.steps, request.attempt)
    seen["choices"] = now.allowed(seen["choices"], len(request.steps))
    if request.attempt and not seen["refusal"]:
        seen["refusal"] = problem_of(now.aside())
    return seen
