"""Files that only the user who runs the server may read."""

import logging
import os
import re
import secrets
import stat
from pathlib import Path

import platformdirs
from filelock import FileLock

from sampan.engine.api.errors import Error
from sampan.i18n.text import bilingual

_KEY = re.compile(r"[A-Za-z0-9_-]{16,200}")
_log = logging.getLogger(__name__)


def make_private(path: Path) -> None:
    try:
        if (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
            path.chmod(mode & ~0o077)
    except FileNotFoundError:
        pass
    except OSError as error:
        _log.warning("Other users of this machine may be able to read %s: %s", path, error.strerror)


def write_private(path: Path, text: str) -> None:
    path.unlink(missing_ok=True)
    path.touch(0o600, exist_ok=False)
    path.write_text(text, encoding="utf-8")


def data_folder() -> Path:
    folder = platformdirs.user_data_path("sampan", appauthor=False)
    folder.mkdir(0o700, parents=True, exist_ok=True)
    make_private(folder)
    return folder


def host_key() -> str:
    """The secret that proves a request to be the host's. All of a user's servers share it, and it outlasts them."""
    if given := os.environ.get("SAMPAN_HOST_KEY"):
        if not _KEY.fullmatch(given):
            en = "SAMPAN_HOST_KEY must be 16 to 200 letters, digits, hyphens or underscores."
            raise Error(bilingual(en, "SAMPAN_HOST_KEY는 영문자, 숫자, 하이픈, 밑줄로 16~200자여야 합니다."))
        return given
    key = secrets.token_urlsafe(32)
    try:
        file = data_folder() / "host-key"
        with FileLock(file.with_suffix(".lock"), mode=0o600):
            make_private(file)
            if file.exists() and _KEY.fullmatch(kept := file.read_text("ascii", "replace").strip()):
                return kept
            write_private(file, key)
    except OSError as error:
        # A service may have no home folder, and needs none.
        _log.warning("The host key cannot be saved, so it lasts only until the server stops: %s", error)
    return key
