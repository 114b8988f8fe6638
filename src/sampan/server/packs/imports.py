"""Packs that players have imported from files of published cards."""

import csv
import io
from dataclasses import replace
from pathlib import PurePosixPath

from sampan.cards.packs.card_definition import names_in
from sampan.cards.packs.imported import SourceFile
from sampan.cards.packs.pack_reader import TextPack
from sampan.cards.sheets.export import unguarded
from sampan.engine.api.errors import Error
from sampan.games.catalog import load_game
from sampan.games.importing import import_cards
from sampan.i18n.text import clipped, localized
from sampan.server.catalog.schema import PackProblem
from sampan.server.db.storage import Storage
from sampan.server.errors import Refused
from sampan.server.packs import queries as pack_queries
from sampan.server.packs.checks import PackChecker
from sampan.server.packs.content import SHEET, PackContent
from sampan.server.packs.loading import cards_by_row
from sampan.server.packs.queries import ImportedPack, StoredReport
from sampan.server.packs.rereading import reread
from sampan.server.packs.schema import PackReport, UnsupportedCard
from sampan.server.packs.store import StoredPack

MOST_PACKS = 1000
MOST_PACK_CHARACTERS = 4_000_000


def compile_pack(game_id: str, data: bytes, file_name: str) -> ImportedPack:
    """Turn a file of published cards into a pack. It takes seconds, so run this in a worker process."""
    imported = import_cards(game_id, [SourceFile(clipped(file_name), data)])
    if sum(map(len, imported.files.values())) > MOST_PACK_CHARACTERS:
        en = "Its pack would have over {most} characters. Use “sampan cards import” for it."
        ko = "팩이 {most}자를 넘습니다. 이 파일은 “sampan cards import”로 가져오세요."
        raise Error(localized(en, ko, most=f"{MOST_PACK_CHARACTERS:,}"))
    # This proves the pack, and leaves its parsed text in the cache for the server's own process.
    for alone in (True, False):
        game = load_game(game_id, [TextPack(imported.files)], None, {}, alone)
    _, readings = reread(_content(game_id, imported.files), game.pool, cards_by_row(game))
    stopped = [card for card in imported.unsupported if card.is_released]
    report: StoredReport = {
        "file_name": clipped(file_name),
        "playable": len(imported.playable),
        "unsupported": [{"id": card.id, "name": card.name, "reason": card.reason} for card in stopped],
        "unreleased": len(imported.unsupported) - len(stopped),
        "readings": readings,
        "idle": [{"id": card.id, "name": card.name, "reason": card.reason} for card in imported.idle],
        "unstaged": imported.unstaged,
    }
    return ImportedPack(game_id, report, imported.files)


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
