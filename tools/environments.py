"""The virtual environments of ./run and ./check. Only the standard library is at hand here."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import node

ROOT = Path(__file__).resolve().parent.parent
WHEEL_SOURCES = (
    "src",
    "web",
    "docs/rules",
    "docs/glossary",
    "tools",
    "requirements",
    "pyproject.toml",
    "hatch_build.py",
)
_NOT_SOURCES = {"node_modules", "__pycache__", "static"}


def _files(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif path.name not in _NOT_SOURCES:
        for child in sorted(path.iterdir()):
            yield from _files(child)


def digest(paths: Iterable[str]) -> str:
    found = hashlib.sha256(f"{ROOT} {sys.version}".encode())
    for file in (file for path in paths for file in _files(ROOT / path)):
        found.update(str(file).encode() + file.read_bytes())
    return found.hexdigest()


class Environment:
    def __init__(self, name: str) -> None:
        self.folder = ROOT / name
        self.programs = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.programs / "python"

    def is_current(self, stamp: str, sources: str) -> bool:
        file = self.folder / f"{stamp}.stamp"
        return file.is_file() and file.read_text() == sources

    def mark(self, stamp: str, sources: str) -> None:
        (self.folder / f"{stamp}.stamp").write_text(sources)

    def create(self) -> None:
        """Make the virtual environment, unless it is there for this Python and this folder."""
        if self.is_current("python", digest(())):
            return
        if subprocess.run([sys.executable, "-m", "venv", "--clear", str(self.folder)]).returncode:
            sys.exit("Python cannot make a virtual environment. On Debian and Ubuntu, install python3-venv.")
        self.mark("python", digest(()))

    def run(self, *arguments: str | Path) -> None:
        subprocess.run([self.python, *arguments], cwd=ROOT, check=True)

    def install(self, *arguments: str | Path) -> None:
        self.run("-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments)

    def install_tools(self, requirements: str, *more: str) -> None:
        self.install("-r", f"requirements/{requirements}.txt", *more, *([] if node.has_node() else [node.REQUIREMENT]))

    def build_wheel(self) -> Path:
        folder = self.folder / "wheel"
        for old in folder.glob("*.whl"):
            old.unlink()
        self.run("-m", "hatchling", "build", "--target", "wheel", "--directory", folder)
        return next(folder.glob("*.whl"))
