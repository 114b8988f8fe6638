"""Packs that players have imported from files of published cards."""

import csv
import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from pathlib import Path, PurePosixPath

from sampan.cards.game_spec import CardDefinition
from sampan.cards.packs.card_definition import names_in
from sampan.cards.packs.imported import NotedCard, SourceFile, Unsupported
from sampan.cards.packs.pack_reader import DraftPack, TextPack
from sampan.cards.packs.progress import watched_by
from sampan.cards.sheets.export import unguarded
from sampan.cards.staging.imported_cards import idle_cards
from sampan.cards.staging.search import Staging
from sampan.engine.api.errors import Error
from sampan.games.catalog import load_game
from sampan.games.importing import import_cards
from sampan.games.staging import staging_for
from sampan.i18n.text import bilingual, clipped, localized
from sampan.server.catalog.schema import PackProblem
from sampan.server.db.storage import Storage
from sampan.server.errors import Refused
from sampan.server.packs import queries as pack_queries
from sampan.server.packs.checks import PackChecker
from sampan.server.packs.content import SHEET, PackContent
from sampan.server.packs.loading import cards_by_row
from sampan.server.packs.queries import ImportedPack, StoredReport
from sampan.server.packs.rereading import reread
from sampan.server.packs.schema import ImportProgress, PackReport, StagedPart, UnsupportedCard
from sampan.server.packs.store import StoredPack

MOST_PACKS = 1000
MOST_PACK_CHARACTERS = 4_000_000


def split_files(body: bytes, names: Sequence[str], sizes: Sequence[int]) -> list[SourceFile]:
    """The files that lie one after another in a request's body. A single one needs no size."""
    sizes = sizes or [len(body)]
    if len(sizes) != len(names) or sum(sizes) != len(body) or min(sizes) < 0:
        raise Error(
            bilingual("The files did not arrive whole. Try again.", "파일이 온전히 오지 않았습니다. 다시 해 보세요.")
        )
    ends = accumulate(sizes)
    return [
        SourceFile(clipped(name), body[end - size : end]) for name, size, end in zip(names, sizes, ends, strict=True)
    ]


def progress_in(file: Path) -> ImportProgress:
    with suppress(OSError, ValueError):
        done, total = map(int, file.read_text().split())
        return {"done": done, "total": total}
    return {"done": 0, "total": 0}


def compile_pack(game_id: str, files: Sequence[SourceFile], progress: Path) -> ImportedPack:
    """Turn files of published cards into a pack. It takes seconds, so run this in a worker process."""
    longest = 0

    def note_progress(done: int, total: int) -> None:
        nonlocal longest
        # A few cards may be read again afterwards, and are counted apart.
        longest = max(longest, total)
        if total == longest and (done % 10 == 0 or done == total):
            progress.write_text(f"{done} {total}")

    with watched_by(note_progress):
        imported = import_cards(game_id, files)
    if sum(map(len, imported.files.values())) > MOST_PACK_CHARACTERS:
        en = "Its pack would have over {most} characters, which is more than this server keeps."
        ko = "팩이 {most}자를 넘어서 이 서버에 보관할 수 없습니다."
        raise Error(localized(en, ko, most=f"{MOST_PACK_CHARACTERS:,}"))
    game = load_game(game_id, [TextPack(imported.files)], alone=True)
    _, readings = reread(_content(game_id, imported.files), game.pool, cards_by_row(game))
    stopped = [card for card in imported.unsupported if card.is_released]
    report: StoredReport = {
        "file_name": clipped(", ".join(file.name for file in files)),
        "playable": len(imported.playable),
        "unsupported": _listed(stopped),
        "unreleased": len(imported.unsupported) - len(stopped),
        "readings": readings,
        "reworded": _listed(imported.reworded),
        "idle": _listed(imported.idle),
        "unstaged": imported.unstaged,
    }
    return ImportedPack(game_id, report, imported.files)


def _listed(cards: Sequence[Unsupported | NotedCard]) -> list[UnsupportedCard]:
    return [{"id": card.id, "name": card.name, "reason": card.reason} for card in cards]


def stage_part(pack: ImportedPack, unstaged: int) -> StagedPart:
    """Stage some of a pack's last `unstaged` published cards. Run this in a worker process."""
    staging, cards = _staging_of(pack.game, tuple(pack.files.items()))
    idle, left = idle_cards(staging, cards[: pack.report["playable"]][-unstaged:])
    return {"idle": _listed(idle), "unstaged": left}


@lru_cache(maxsize=1)
def _staging_of(game_id: str, files: tuple[tuple[str, str], ...]) -> tuple[Staging, list[CardDefinition]]:
    game = load_game(game_id, [DraftPack(dict(files))], alone=True)
    return staging_for(game.pool), [card for _, card in sorted(cards_by_row(game).items())]


def _content(game_id: str, files: dict[str, str]) -> PackContent:
    sheet = csv.DictReader(io.StringIO(files[SHEET].removeprefix("\ufeff"), newline=""))
    rows = [{column: unguarded(cell) for column, cell in row.items() if cell} for row in sheet]
    decks = {PurePosixPath(path).stem: text for path, text in files.items() if path.startswith("decks/")}
    return PackContent(game_id, "", rows, list(sheet.fieldnames or ()), decks, files["pack.toml"])


def content_of(pack: ImportedPack) -> PackContent:
    """An imported pack in a saved pack's form, so that a card which a later release refuses is only left out."""
    content, readings = _content(pack.game, pack.files), pack.report.get("readings")
    return content.of_first_release() if readings is None else replace(content, readings=dict(readings))


def report_of(pack_id: str, pack: ImportedPack, checker: PackChecker) -> PackReport:
    """The import's report, with what has become of its cards since."""
    content = content_of(pack)
    verdict = checker.verdict(StoredPack(pack_id, "", 1, content), alone=True)

    def cards(problems: list[PackProblem]) -> list[UnsupportedCard]:
        reasons = {each["row"]: each["text"] for each in problems}
        rows = ((row, reasons[index]) for index, row in enumerate(content.rows) if index in reasons)
        return [{"id": row.get("id", ""), "name": names_in(row), "reason": reason} for row, reason in rows]

    refused = cards(verdict.faults.problems)
    return {
        "file_name": pack.report["file_name"],
        "playable": max(pack.report["playable"] - len(refused), 0),
        "unsupported": [*refused, *pack.report["unsupported"]],
        "unreleased": pack.report["unreleased"],
        "reread": cards(verdict.notes),
        "reworded": pack.report.get("reworded", []),
        "idle": pack.report.get("idle", []),
        "unstaged": pack.report.get("unstaged", 0),
    }


def check_room_for_pack(storage: Storage) -> None:
    if pack_queries.count_imported_packs(storage) >= MOST_PACKS:
        en = f"This server holds {MOST_PACKS:,} imported packs, and takes no more."
        raise Refused(429, en, f"이 서버에는 가져온 팩이 {MOST_PACKS:,}개 있어서 더 받을 수 없습니다.")


def imported_pack(storage: Storage, pack_id: str, game_id: str | None = None) -> ImportedPack:
    pack = pack_queries.imported_pack(storage, pack_id)
    if pack is None or game_id not in (None, pack.game):
        en = "This server has no such pack for this game. It may have been deleted. Choose other cards."
        raise Refused(404, en, "이 게임용으로는 그런 팩이 없습니다. 삭제되었을 수 있으니 다른 카드를 고르세요.")
    return pack
