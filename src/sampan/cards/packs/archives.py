"""A pack folder as files in memory, and as a zip. Nothing in a zip is trusted."""

import atexit
import hashlib
import io
import re
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from sampan.cards.sheets.files import MOST_BYTES, read_bytes, too_large, unreadable
from sampan.engine.api.errors import Error, Unreadable
from sampan.i18n.system_errors import cause_of
from sampan.i18n.text import Text, bilingual, clipped

# A picture for each card of the largest pack, and the shadow that macOS adds to each file.
MOST_ENTRIES = 25_000
_LONGEST_PATH = 200
_MOST_NAME_BYTES = 255
_ENTRY_MARK = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_UNSAFE_PART = re.compile(r"^\.{0,2}$|^[A-Za-z]:|[\x00-\x1f\\]")
# What macOS, Windows, Excel and git leave in a folder.
_LITTER = re.compile(r"(^|/)(\.|~\$|__MACOSX/|Thumbs\.db$|desktop\.ini$|Icon\r$)", re.IGNORECASE)
_OPENED: dict[bytes, Path] = {}


def is_archive(path: Path) -> bool:
    """Whether a pack is zipped. The name decides, since a workbook is a zip too."""
    return path.suffix.lower() == ".zip" and not path.is_dir()


def stays_inside(name: str) -> bool:
    """Whether a path within a folder names a file there, on every system."""
    parts = name.split("/")
    fits = len(name) <= _LONGEST_PATH and all(len(part.encode()) <= _MOST_NAME_BYTES for part in parts)
    return fits and not any(map(_UNSAFE_PART.search, parts))


def zipped(files: Mapping[str, str | bytes], folder: str) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(f"{folder}/{name}", content)
    return packed.getvalue()


def unzipped(data: bytes, file: Path) -> dict[str, bytes]:
    """The files by their paths, without the folders that wrap them all. `file` is for messages."""
    if data.count(_ENTRY_MARK) > MOST_ENTRIES:
        en, ko = "It has more than {most} files.", "파일이 {most}개를 넘습니다."
        raise unreadable(file, en, ko, most=f"{MOST_ENTRIES:,}")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = _entries(archive, file)
            if sum(entry.file_size for entry in entries.values()) > MOST_BYTES:
                raise too_large(file, MOST_BYTES)
            # With no size, `read` would inflate all that there is before it cut it to what the entry claims.
            files = {name: archive.open(entry).read(entry.file_size + 1) for name, entry in entries.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError) as error:
        en, ko = "It is not a zip that can be read ({why}).", "읽을 수 있는 zip 파일이 아닙니다({why})."
        raise unreadable(file, en, ko, why=bilingual(clipped(error), "손상되었거나 지원하지 않는 형식")) from None
    while len({name.partition("/")[0] for name in files}) == 1 and all("/" in name for name in files):
        files = {name.partition("/")[2]: content for name, content in files.items()}
    return files


def _entries(archive: zipfile.ZipFile, file: Path) -> dict[str, zipfile.ZipInfo]:
    entries: dict[str, zipfile.ZipInfo] = {}
    taken: set[str] = set()
    for entry in archive.infolist():
        name = _name_of(entry)
        is_litter = _LITTER.search(name) and ".." not in name.split("/")
        if not name or name.endswith("/") or is_litter:
            continue
        if fault := _fault_of(entry, name, taken):
            raise unreadable(file, *fault, name=clipped(name))
        entries[name] = entry
        taken.add(name.casefold())
    return entries


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 and Korean Windows CP949, and neither says so. PowerShell writes backslashes."""
    name = entry.orig_filename
    for encoding in () if entry.flag_bits & _UTF8_NAME else ("utf-8", "cp949"):
        try:
            name = name.encode("cp437").decode(encoding)
            break
        except UnicodeError:
            continue
    return unicodedata.normalize("NFC", name).replace("\\", "/").removeprefix("./")


def _fault_of(entry: zipfile.ZipInfo, name: str, taken: set[str]) -> tuple[str, str] | None:
    if not stays_inside(name):
        en = "“{name}” is not a path inside the pack's folder, or is too long."
        return en, "“{name}”은/는 팩 폴더 안의 경로가 아니거나 너무 깁니다."
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "“{name}” is a link. Zip the file itself.", "“{name}”은/는 링크입니다. 원본 파일을 압축해 주세요."
    if entry.flag_bits & _ENCRYPTED:
        return "“{name}” has a password. Zip it without one.", "“{name}”에 암호가 있습니다. 암호 없이 압축해 주세요."
    # The other methods cannot be stopped at a size.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        en = "“{name}” is compressed in an unusual way. Zip it with Deflate, as Windows and macOS do."
        return en, "“{name}”의 압축 방식을 읽을 수 없습니다. Windows나 macOS의 기본 방식(Deflate)으로 압축해 주세요."
    if name.casefold() in taken:
        return "It has “{name}” twice.", "“{name}”이/가 두 번 들어 있습니다."
    return None


def _write(files: Mapping[str, str | bytes], folder: Path) -> None:
    """Write files into a folder. The caller has checked that their paths stay inside it."""
    for name, content in files.items():
        try:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        except OSError as error:
            en, ko = "Cannot unpack it ({why}).", "압축을 풀 수 없습니다({why})."
            raise unreadable(name, en, ko, why=cause_of(error)) from None


@contextmanager
def unpacked(files: Mapping[str, str | bytes]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="sampan-pack-") as folder:
        _write(files, Path(folder))
        yield Path(folder)


def folder_of(archive: Path) -> Path:
    """Unpack a zip into a folder that lasts as long as this process, since cards point to their pictures in it."""
    data = read_bytes(archive)
    digest = hashlib.sha256(data).digest()
    if digest not in _OPENED:
        folder = tempfile.TemporaryDirectory(prefix="sampan-pack-")
        _write(unzipped(data, archive), Path(folder.name))
        atexit.register(folder.cleanup)
        _OPENED[digest] = Path(folder.name)
    return _OPENED[digest]


def renamed_in(text: Text, path: Path, name: str) -> Text:
    return bilingual(text["en"].replace(str(path), name), text["ko"].replace(str(path), name))


@contextmanager
def known_as(path: Path, name: str) -> Iterator[None]:
    """Errors call a temporary copy by the name that its owner knows."""
    try:
        yield
    except Error as error:
        raise Unreadable(renamed_in(error.text, path, name), error.rule) from None
