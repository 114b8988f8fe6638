"""Parsed text on disk, keyed by everything that parsing depends on. Losing it costs only time."""

import contextlib
import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

from sampan.cards.table import Lexicon, PhraseTable
from sampan.cards.tree import Tree, Value
from sampan.engine import korean

_MOST_FILES = 200
_GRAMMAR_FIELDS = (
    "category",
    "en",
    "ko",
    "implied",
    "gives",
    "needs",
    "forbids",
    "rank",
    "is_clause",
    "is_participle",
    "reluctance",
)


@cache
def _grammar_digest(table: PhraseTable) -> str:
    sources = [*sorted(Path(__file__).parent.glob("*.py")), Path(korean.__file__)]
    phrases = [
        (phrase.__name__, *(getattr(phrase, name, None) for name in _GRAMMAR_FIELDS)) for phrase in table.phrases
    ]
    described = repr((phrases, table.vocabulary, table.usual_noun, table.includes, table.idioms)).encode()
    return hashlib.sha256(described + b"".join(source.read_bytes() for source in sources)).hexdigest()


class ParseCache:
    def __init__(self, table: PhraseTable, lexicon: Lexicon, texts: Sequence[object]) -> None:
        self._phrases = table.phrases
        self._count = len(texts)
        digest = hashlib.sha256(repr((_grammar_digest(table), lexicon, texts)).encode()).hexdigest()
        self._folder = Path(os.environ.get("SAMPAN_CACHE") or platformdirs.user_cache_path("sampan", False)) / "text"
        self._file = self._folder / f"{digest}.json"

    def load(self) -> list[Tree | None] | None:
        try:
            trees = [self._decode(iter(flat)) if flat else None for flat in json.loads(self._file.read_bytes())]
        except (OSError, ValueError, TypeError, LookupError, StopIteration):
            return None
        return [tree if isinstance(tree, Tree) else None for tree in trees] if len(trees) == self._count else None

    def store(self, trees: Sequence[Tree | None]) -> None:
        flat = [list(self._encode(tree)) if tree else [] for tree in trees]
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = self._file.with_suffix(f".{os.getpid()}")
            draft.write_text(json.dumps(flat), encoding="utf-8")
            draft.replace(self._file)
            for stale in sorted(self._folder.iterdir(), key=lambda file: file.stat().st_mtime)[:-_MOST_FILES]:
                stale.unlink()

    def _encode(self, value: Value) -> Iterator[object]:
        """Flat, since a long text nests deeper than the JSON reader goes."""
        if not isinstance(value, Tree):
            yield value
            return
        yield [self._phrases.index(value.phrase), *(slot for slot, _ in value.parts)]
        for _, part in value.parts:
            yield from self._encode(part)

    def _decode(self, items: Iterator[Any]) -> Value:
        item: list[Any] | int | str = next(items)
        if not isinstance(item, list):
            return item
        return Tree(self._phrases[item[0]], tuple([(slot, self._decode(items)) for slot in item[1:]]))
