"""What a game's importer takes and returns: a pack's files, and which published cards it could not read."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sampan.cards.sheets.files import unreadable
from sampan.i18n.system_errors import cause_of
from sampan.i18n.text import Text


class SourceFile(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Unsupported:
    id: str
    name: Text
    reason: Text
    is_released: bool


@dataclass
class KoreanCheck:
    """The ids of the cards whose English and Korean both compile, by whether they give the same program."""

    same: list[str] = field(default_factory=list)
    different: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class NotedCard:
    """A playable card, with what its player should know of it."""

    id: str
    name: Text
    reason: Text


@dataclass(frozen=True)
class Imported:
    playable: list[str]
    unsupported: list[Unsupported]
    korean: KoreanCheck
    # The pack's files, by their paths within its folder.
    files: dict[str, str]
    # Those that play by a wording of ours, each with that wording.
    reworded: list[NotedCard]
    # Those with words that never took effect when they were staged.
    idle: list[NotedCard]
    # How many playable cards were not staged, since the import had done all the work that it may.
    unstaged: int

    def write(self, folder: Path) -> None:
        """Write the pack's files, but never over a file that differs, which may hold someone's rewordings."""
        contents = {folder / name: text.encode() for name, text in self.files.items()}
        try:
            for path, content in contents.items():
                if path.exists() and path.read_bytes() != content:
                    en, ko = (
                        "It exists, and would be lost. Choose another folder.",
                        "이미 있는 파일입니다. 다른 폴더를 고르세요.",
                    )
                    raise unreadable(path, en, ko)
            for path, content in contents.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
        except (OSError, ValueError) as error:
            raise unreadable(
                folder, "Cannot write there ({why}).", "쓸 수 없습니다({why}).", why=cause_of(error)
            ) from None
