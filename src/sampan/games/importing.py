"""Importing a game's published cards as a pack."""

from collections.abc import Sequence
from pathlib import Path

from sampan.cards.packs.imported import Imported, SourceFile
from sampan.cards.sheets.files import MOST_BYTES, too_large
from sampan.engine.api.errors import Error
from sampan.games.catalog import spec_of
from sampan.games.registry import FAMILIES, import_part
from sampan.i18n.text import localized

MOST_IMPORT_BYTES = MOST_BYTES


def can_import(game_id: str) -> bool:
    return FAMILIES[spec_of(game_id).family].importer is not None


def import_cards(game_id: str, files: Sequence[SourceFile]) -> Imported:
    """One of the files has the cards' English text. The others give their names in other languages."""
    spec = spec_of(game_id)
    importer = FAMILIES[spec.family].importer
    if importer is None:
        en = "Published cards can be imported only for {games}. For {game}, type them into a sheet."
        ko = "정식 카드를 가져올 수 있는 게임은 {games}뿐입니다. {game}의 카드는 시트에 적어 주세요."
        games = ", ".join(each for family in FAMILIES.values() if family.importer for each in family.specs)
        raise Error(localized(en, ko, game=game_id, games=games))
    for file in files:
        if len(file.data) > MOST_IMPORT_BYTES:
            raise too_large(Path(file.name), MOST_IMPORT_BYTES)
    imported: Imported = import_part(importer)(spec, files)
    return imported
