"""A lesson's table, which has the shapes of a real one."""

from fastapi import APIRouter

from sampan.server import schema
from sampan.server.describing import cards_info
from sampan.server.lessons import shapes
from sampan.server.lessons.progress import Progress, progress_after
from sampan.server.lessons.script import LEARNER, lesson_of
from sampan.server.preview import preview
from sampan.server.refusals import problem_of

router = APIRouter(prefix="/lessons")


@router.get("/{game_id}/cards")
def cards(game_id: str) -> schema.Pool:
    game = lesson_of(game_id).game
    return {"cards": cards_info(game, game._pool.cards), "glossary": dict(game._edition.glossary), "decks": []}


@router.post("/{game_id}/table")
def table(game_id: str, move: shapes.LessonMove) -> shapes.LessonTable:
    """The table after the answers and then the steps, with the scenes of those steps."""
    lesson, answers = lesson_of(game_id), move.answers + move.steps
    now = progress_after(lesson, answers)
    state, narrator = now.state, now.narrator(LEARNER)
    films = [progress_after(lesson, answers[: end + 1]).stills for end in range(len(move.answers), len(answers))]
    jumped = not films or None in films
    veiled = state._presenter.veiled(state._position, LEARNER)
    stills = [] if jumped else [still for film in films for still in film or ()]
    return {
        "scenes": [{"line": narrator.line(still.event(LEARNER)), "view": still.view(LEARNER)} for still in stills],
        "table": _shown(now, len(answers)),
        "log": [narrator.line(event, veiled) for event in state.events(LEARNER)] if jumped else None,
        "note": {
            "number": len(now.earlier),
            "count": len(lesson.steps),
            "text": {"en": now.step.en, "ko": now.step.ko},
            "point": now.step.point,
            "rule": now.step.rule,
        },
    }


def _shown(now: Progress, decision: int) -> schema.TableState:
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
def preview_move(game_id: str, request: shapes.LessonPreview) -> schema.Preview:
    now = progress_after(lesson_of(game_id), request.answers)
    seen = preview(now, LEARNER, request.steps, request.attempt)
    seen["choices"] = now.allowed(seen["choices"], len(request.steps))
    if request.attempt and not seen["refusal"]:
        seen["refusal"] = problem_of(now.aside())
    return seen
