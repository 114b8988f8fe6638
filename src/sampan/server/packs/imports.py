"""Packs that players have imported from files of published cards."""

from sampan.cards.packs.pack_reader import TextPack
from sampan.engine.api.errors import Error
from sampan.games.catalog import load_game
from sampan.games.importing import import_cards
from sampan.i18n.text import clipped, localized
from sampan.server.db.storage import Storage
from sampan.server.errors import Refused
from sampan.server.packs import queries as pack_queries
from sampan.server.packs.queries import ImportedPack
from sampan.server.packs.schema import PackReport

MOST_PACKS = 1000
MOST_PACK_CHARACTERS = 4_000_000


def compile_pack(game_id: str, data: bytes, file_name: str) -> ImportedPack:
    """Turn a file of published cards into a pack. It takes seconds, so run this in a worker process."""
    imported = import_cards(game_id, data, clipped(file_name))
    if sum(map(len, imported.files.values())) > MOST_PACK_CHARACTERS:
        en = "Its pack would have over {most} characters. Use “sampan cards import” for it."
        ko = "팩이 {most}자를 넘습니다. 이 파일은 “sampan cards import”로 가져오세요."
        raise Error(localized(en, ko, most=f"{MOST_PACK_CHARACTERS:,}"))
    # This proves the pack, and leaves its parsed text in the cache for the server's own process.
    for alone in (True, False):
        load_game(game_id, [TextPack(imported.files)], None, {}, alone)
    stopped = [card for card in imported.unsupported if card.is_released]
    report: PackReport = {
        "file_name": clipped(file_name),
        "playable": len(imported.playable),
        "unsupported": [{"id": card.id, "name": card.name, "reason": card.reason} for card in stopped],
        "unreleased": len(imported.unsupported) - len(stopped),
    }
    return ImportedPack(game_id, report, imported.files)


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
