"""Hints at a table, and reviews of a replay."""

from fastapi import APIRouter

from sampan.server import advice_schema, advising, client_schema, refusals
from sampan.server.guards import ADVICE
from sampan.server.reels import check_plays_the_same
from sampan.server.routes.context import Player, Server, TheTable, limited
from sampan.server.routes.replays import stored_replay
from sampan.server.table import side_of

router = APIRouter(dependencies=limited(ADVICE))


@router.post("/tables/{table_id}/hint")
async def hint(
    request: client_schema.AboutDecision, table: TheTable, seat: Player, server: Server
) -> advice_schema.Hint:
    ledger = table.ledger
    if not ledger.sitters.keys() <= set(side_of(table.edition.teams, seat)):
        en, ko = "Hints are for matches against the computer.", "힌트는 컴퓨터와 둘 때만 쓸 수 있습니다."
        raise refusals.Refused(403, en, ko)
    table.check_current(seat, request.decision)
    if seat not in table.waiting:
        raise refusals.conflict("You have nothing to decide now.", "지금은 결정할 것이 없습니다.")
    match = f"{ledger.id} {ledger.take}"
    return await server.advisers.run(advising.hint, match, ledger.record(), seat, affinity=match)


@router.post("/replays/{replay_id}/review")
async def review(request: advice_schema.ReviewRequest, replay_id: str, server: Server) -> advice_schema.ReviewPart:
    """One part. The client asks for each in turn, so any process can answer, and cancelling is not asking."""
    saved = (await stored_replay(replay_id, server)).record
    if request.start == 0:
        await server.advisers.run(check_plays_the_same, saved)
    return await server.advisers.run(
        advising.review_part, replay_id, saved, request.seat, request.start, affinity=replay_id
    )
