"""Hints at a table, and reviews of a replay."""

from fastapi import APIRouter

from sampan.server import errors
from sampan.server.advice import analysis
from sampan.server.advice import schema as advice_schema
from sampan.server.advice.deps import Server
from sampan.server.http.deps import limited
from sampan.server.http.rate_limits import ADVICE
from sampan.server.replays.frames import check_plays_the_same
from sampan.server.replays.routes import stored_replay
from sampan.server.tables.deps import Player, TheTable
from sampan.server.tables.schema import AboutDecision
from sampan.server.tables.table import side_of

router = APIRouter(dependencies=limited(ADVICE))


@router.post("/tables/{table_id}/hint")
async def hint(request: AboutDecision, table: TheTable, seat: Player, server: Server) -> advice_schema.Hint:
    history = table.history
    if history.setup.is_competitive:
        en, ko = "A rated or tournament match has no hints.", "레이팅 대전과 대회에서는 힌트를 쓸 수 없습니다."
        raise errors.Refused(403, en, ko)
    if not history.occupants.keys() <= set(side_of(table.spec.teams, seat)):
        en, ko = "Hints are for matches against the computer.", "힌트는 컴퓨터와 둘 때만 쓸 수 있습니다."
        raise errors.Refused(403, en, ko)
    table.check_current(seat, request.decision)
    if seat not in table.waiting:
        raise errors.conflict("You have nothing to decide now.", "지금은 결정할 것이 없습니다.")
    match = f"{history.id} {history.revision}"
    return await server.advice_pool.run(analysis.hint, match, history.record(), seat, affinity=match)


@router.post("/replays/{replay_id}/review")
async def review(request: advice_schema.ReviewRequest, replay_id: str, server: Server) -> advice_schema.ReviewPart:
    """Review one part of a replay. The client asks for each in turn, so the server keeps no state for a review."""
    saved = (await stored_replay(replay_id, server)).record
    if request.start == 0:
        await server.advice_pool.run(check_plays_the_same, saved)
    return await server.advice_pool.run(
        analysis.review_part, replay_id, saved, request.seat, request.start, affinity=replay_id
    )
