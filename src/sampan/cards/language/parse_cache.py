"""Parsed text on disk, keyed by everything that parsing depends on. Losing it costs only time."""

import contextlib
import hashlib
import inspect
import json
import os
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from sampan.cards.language.card_language import CardLanguage
from sampan.cards.language.phrase_table import PhraseTable
from sampan.cards.language.tree import Tree, Value
from sampan.i18n import korean

_Text = TypeVar("_Text", bound=Hashable)
_MOST_FILES = 200
_GRAMMAR_FIELDS = (
    "category en ko is_read implied hidden_slots gives needs forbids is_quote plural parse_penalty reads card_kinds "
    "card_place card_side touches leaves_in result_name intent own_party other_party of_self of_target of_pronoun "
    "rank is_clause is_participle steers optional_slots alternatives runs_apart"
)


@cache
def _grammar_digest(table: PhraseTable) -> str:
    sources = [
        *sorted(Path(__file__).parents[1].rglob("*.py")),
        Path(korean.__file__),
        *sorted(Path(inspect.getfile(table.completed)).parent.glob("*.py")),
    ]
    phrases = [
        (phrase.__name__, *(getattr(phrase, name, None) for name in _GRAMMAR_FIELDS.split()))
        for phrase in table.phrases
    ]
    wordings = (table.idioms, table.fan_idioms, table.synonyms)
    described = repr((phrases, table.vocabulary, table.usual_noun, table.includes, wordings, table.keywords)).encode()
    return hashlib.sha256(described + b"".join(source.read_bytes() for source in sources)).hexdigest()


def _key(text: Hashable) -> str:
    return hashlib.blake2b(repr(text).encode(), digest_size=12).hexdigest()


class ParseCache:
    """One file for a pack, with an entry for each text, so that changing a card parses only that card again.

    Names and tags change what any text means, so other ones get another file.
    """

    def __init__(self, language: CardLanguage, pack: str) -> None:
        table, lexicon = language.table, (language.lexicon, language.keywords.rows)
        self._phrases = table.phrases
        digest = hashlib.sha256(repr((_grammar_digest(table), lexicon, pack)).encode()).hexdigest()
        self._folder = Path(os.environ.get("SAMPAN_CACHE") or platformdirs.user_cache_path("sampan", False)) / "text"
        self._file = self._folder / f"{digest}.json"
        self._stored: dict[str, list[object]] = {}
        with contextlib.suppress(OSError, ValueError, TypeError):
            self._stored = dict(json.loads(self._file.read_bytes()))

    def load(self, texts: Iterable[_Text]) -> dict[_Text, Tree | None]:
        """The stored trees of those texts that the cache has."""
        try:
            flats = {text: self._stored[key] for text in texts if (key := _key(text)) in self._stored}
            trees = {text: self._decode(iter(flat)) if flat else None for text, flat in flats.items()}
        except (ValueError, TypeError, LookupError, StopIteration):
            return {}
        return {text: tree for text, tree in trees.items() if tree is None or isinstance(tree, Tree)}

    def store(self, trees: Mapping[_Text, Tree | None]) -> None:
        """Store these trees, and keep as many earlier ones, for whoever compares two versions of a pack."""
        flat = {_key(text): list(self._encode(tree)) if tree else [] for text, tree in trees.items()}
        flat |= [(key, each) for key, each in self._stored.items() if key not in flat][: len(flat)]
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            # On a server it holds the text of visitors' cards.
            self._folder.chmod(0o700)
            draft = self._file.with_suffix(f".{os.getpid()}")
            draft.write_text(json.dumps(flat), encoding="utf-8")
            draft.replace(self._file)
            for stale in sorted(self._folder.iterdir(), key=lambda file: file.stat().st_mtime)[:-_MOST_FILES]:
                stale.unlink()

    def _encode(self, value: Value) -> Iterator[object]:
        """A value as a flat series of items, since a long text nests deeper than the JSON reader goes."""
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
