"""The tables of puzzles and retries. Whatever searches or thinks goes to the workers that hints use."""

from typing import cast

from fastapi import APIRouter

from sampan.server.advice.deps import Server
from sampan.server.catalog.game_info import cards_info, decks_info
from sampan.server.catalog.schema import Pool
from sampan.server.http.deps import limited
from sampan.server.http.rate_limits import PRACTICE
from sampan.server.puzzles import attempts, retries
from sampan.server.puzzles import schema as puzzle_schema
from sampan.server.puzzles.attempts import PuzzleAttempt, collection_of
from sampan.server.replays.routes import stored_replay
from sampan.server.tables.preview import preview
from sampan.server.tables.public_schema import Preview

router = APIRouter()


@router.get("/puzzles/{game_id}")
def listing(game_id: str) -> list[puzzle_schema.PuzzleEntry]:
    """Easiest first."""
    grades = collection_of(game_id).grades()
    return [cast(puzzle_schema.PuzzleEntry, {"id": each, "grade": grade}) for each, grade in grades.items()]


@router.get("/puzzles/{game_id}/{puzzle_id}/cards")
def cards(game_id: str, puzzle_id: str) -> Pool:
    state, game = PuzzleAttempt(game_id, puzzle_id, []).state, collection_of(game_id).game
    decks = list(decks_info(state, game))
    needed, _ = game.pool.needed_by(card_id for deck in decks for card_id in deck["cards"])
    faces = cards_info(game, (card.id for card in needed))
    return {"cards": faces, "glossary": dict(game.spec.glossary), "decks": list(decks)}


@router.post("/puzzles/{game_id}/{puzzle_id}/table", dependencies=limited(PRACTICE))
async def table(
    game_id: str, puzzle_id: str, move: puzzle_schema.PuzzleMove, server: Server
) -> puzzle_schema.PracticeTable:
    return await server.advice_pool.run(attempts.answer, game_id, puzzle_id, move.trail, move.steps, affinity=game_id)


@router.post("/puzzles/{game_id}/{puzzle_id}/solution", dependencies=limited(PRACTICE))
async def solution(
    game_id: str, puzzle_id: str, move: puzzle_schema.PuzzleMove, server: Server
) -> puzzle_schema.PuzzleSolution:
    return await server.advice_pool.run(attempts.solution, game_id, puzzle_id, move.trail, affinity=game_id)


@router.post("/puzzles/{game_id}/{puzzle_id}/preview")
async def preview_move(game_id: str, puzzle_id: str, request: puzzle_schema.PuzzlePreview, server: Server) -> Preview:
    def work() -> Preview:
        attempt = PuzzleAttempt(game_id, puzzle_id, request.trail)
        return preview(attempt, attempt.seat, request.steps, request.attempt)

    return await server.manager.quota.charge_in_thread(work)


@router.post("/replays/{replay_id}/retry/table", dependencies=limited(PRACTICE))
async def retry_table(replay_id: str, move: puzzle_schema.RetryStep, server: Server) -> puzzle_schema.PracticeTable:
    """Only a finished match has a replay, and that shows every seat's cards to whoever has its address."""
    record = (await stored_replay(replay_id, server)).record
    return await server.advice_pool.run(retries.answer, record, move, affinity=replay_id)


@router.post("/replays/{replay_id}/retry/preview")
async def retry_preview(replay_id: str, request: puzzle_schema.RetryPreview, server: Server) -> Preview:
    record = (await stored_replay(replay_id, server)).record
    return await server.manager.quota.charge_in_thread(
        lambda: preview(retries.Retry(record, request), request.seat, request.steps, request.attempt)
    )
