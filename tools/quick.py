"""What `./check --quick` runs for the paths that it is given."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from environments import ROOT

PACKAGE, TESTS, WEB = ROOT / "src" / "sampan", ROOT / "tests", ROOT / "web"
BROWSER_TESTS = TESTS / "browser"


class BadPathError(Exception):
    pass


@dataclass
class Selection:
    python_linters: bool = False
    client: bool = False
    # The tests that tests/conftest.py marks as `quick`.
    sample: bool = False
    # Folders, files and test ids, as pytest takes them.
    tests: list[str] = field(default_factory=list)


def select(paths: Sequence[str]) -> Selection:
    """The checks for some paths. A path that has no tests of its own gets the sample of all tests."""
    selection = Selection()
    for given in paths or [str(ROOT)]:
        name, separator, test_name = given.partition("::")
        path = _checked(name)
        if separator and not _is_test_file(path):
            raise BadPathError(f"{given}: only a test file takes a name after '::'.")
        selection.client |= path == ROOT or path.is_relative_to(WEB)
        if path.is_relative_to(WEB):
            continue
        selection.python_linters = True
        if (tests := _tests_for(path)) == TESTS:
            selection.sample = True
        else:
            selection.tests.append(tests.relative_to(ROOT).as_posix() + separator + test_name)
    return selection


def _checked(name: str) -> Path:
    path = Path(name).resolve()
    if not name or not path.exists():
        raise BadPathError(f"{name}: there is no such file or folder in {Path.cwd()}.")
    if not path.is_relative_to(ROOT):
        raise BadPathError(f"{name}: it is outside the project, which is in {ROOT}.")
    if path.is_relative_to(BROWSER_TESTS):
        raise BadPathError(f"{name}: --quick starts no browser. Run ./check --source, or .venv/bin/pytest {name}")
    return path


def _is_test_file(path: Path) -> bool:
    return path.is_relative_to(TESTS) and path.match("test_*.py")


def _tests_for(path: Path) -> Path:
    """The test file itself, or the nearest folder with tests in the tree that mirrors the source."""
    if _is_test_file(path):
        return path
    if path.is_relative_to(ROOT / "docs") or path.match("README*.md"):
        return TESTS / "test_docs.py"
    if path.is_relative_to(PACKAGE):
        path = TESTS / path.relative_to(PACKAGE)
    folders = (folder for folder in (path, *path.parents) if folder.is_relative_to(TESTS) and folder.is_dir())
    return next((folder for folder in folders if any(folder.rglob("test_*.py"))), TESTS)
