"""Files as people save them: bytes within a limit, and text in any usual encoding."""

import re
from pathlib import Path

from sampan.cards.sheets.encodings import text_of
from sampan.engine.api.errors import Unreadable
from sampan.i18n.system_errors import cause_of
from sampan.i18n.text import Filling, localized

MOST_BYTES = 20_000_000
_LINE_END = re.compile(r"\r\n?|\n")
# TextEdit saves RTF unless told otherwise.
_DOCUMENTS = {b"{\\rtf": "RTF", b"%PDF-": "PDF", b"PK\x03\x04": "ZIP"}


def unreadable(path: Path | str, en: str, ko: str, **fillings: Filling) -> Unreadable:
    return Unreadable(localized("{file}: " + en, "{file}: " + ko, file=str(path), **fillings))


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise unreadable(path, "There is no such file.", "파일이 없습니다.") from None
    except (OSError, ValueError) as error:
        raise unreadable(path, "Cannot open it ({why}).", "열 수 없습니다({why}).", why=cause_of(error)) from None
    if len(data) > most:
        raise too_large(path, most)
    return data


def too_large(path: Path, most: int) -> Unreadable:
    size = f"{most // 1_000_000} MB"
    return unreadable(path, "It is larger than the limit of {size}.", "크기 제한({size})을 넘습니다.", size=size)


def read_text(path: Path, most: int = MOST_BYTES) -> str:
    return decoded(read_bytes(path, most), path)


def decoded(data: bytes, path: Path) -> str:
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            en = "Its format is {kind}. Save it as plain text."
            raise unreadable(path, en, "{kind} 파일입니다. 일반 텍스트로 저장해 주세요.", kind=kind)
    text = text_of(data)
    if text is None:
        en = "Cannot tell which letters it has. Save the file as UTF-8 text (in Excel: CSV UTF-8)."
        raise unreadable(path, en, "인코딩을 알 수 없습니다. UTF-8 텍스트로 저장해 주세요(엑셀에서는 CSV UTF-8).")
    if "\0" in text:
        en = "Line {line} has a NUL character, so it is not plain text. Save the file as UTF-8 text."
        ko = "{line}번째 줄에 NUL 문자가 있어 일반 텍스트가 아닙니다. UTF-8 텍스트로 저장해 주세요."
        raise unreadable(path, en, ko, line=_last_line(text[: text.index("\0")]))
    return text.rstrip("\x1a")


def _last_line(text: str) -> int:
    return len(_LINE_END.findall(text)) + 1
