"""Staging the card that is being edited. A worker process does it."""

from collections.abc import Sequence
from pathlib import Path

from sampan.games.catalog import load_game
from sampan.games.staging import staging_for
from sampan.server.packs.content import PackContent
from sampan.server.packs.loading import Faults, load_playable
from sampan.server.workshop.schema import StagedCard


def stage_row(content: PackContent, revision: int, others: Sequence[Path], faults: Faults, row: int) -> StagedCard:
    """`others` are the packs that the server adds to the game, and `faults` what the pack's check has found."""
    game, cards, _ = load_playable(content, lambda texts: load_game(content.game, [*others, texts]), faults)
    if row not in cards:
        return {"revision": revision, "positions": 0, "idle": []}
    staged = staging_for(game.pool).stage(cards[row])
    return {
        "revision": revision,
        "positions": staged.positions,
        "idle": [{"column": each.column, "text": each.sentence()} for each in staged.idle],
    }
