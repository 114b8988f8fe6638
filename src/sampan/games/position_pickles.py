"""A position as bytes, also in the middle of an effect.

A position points at objects that all matches share: faces, their programs, and the rules' constants. The rules compare
these by identity, so each is written as the path that leads to it, and is found again in the game that loads it.
"""

import importlib
import io
import pickle
import sys
from collections import deque
from collections.abc import Iterable
from dataclasses import is_dataclass
from typing import Any
from weakref import WeakKeyDictionary

from sampan.engine.api.rebuilding import arguments_for, attributes_of, set_attributes
from sampan.engine.log import Chain
from sampan.engine.phrase import Effect, Phrase
from sampan.engine.position import AnyPosition
from sampan.games.loaded_game import LoadedGame

# A module's name, or "" for the game, and then attributes, keys and indexes.
Path = tuple[str | int, ...]
# By id. Each object is kept beside its path, so that no other can take its id.
Shared = dict[int, tuple[object, Path]]

_SHARED: WeakKeyDictionary[LoadedGame, Shared] = WeakKeyDictionary()
RULE_FOLDERS = {"engine", "effects", "combat", "rules", "phrases", "modes"}
# By name, what to give a constructor for a parameter that it does not keep. What it makes of that is written over.
STAND_INS: dict[str, object] = {
    "body": Effect(),
    "card_id": "",
    "condition": None,
    "effect": Effect(),
    "limit": 0,
    "skipped": [],
    "whole": Phrase(),
}


def dump_position(game: LoadedGame, position: AnyPosition) -> bytes:
    if game not in _SHARED:
        _SHARED[game] = _shared_objects(game)
    file = io.BytesIO()
    # With a chain's links written oldest first, pickle never has to go deep.
    _Pickler(file, _SHARED[game]).dump((_links(position.log), _links(position.history), position))
    return file.getvalue()


def load_position(game: LoadedGame, dumped: bytes) -> AnyPosition:
    position: AnyPosition = _Unpickler(io.BytesIO(dumped), game).load()[-1]
    return position


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, shared: Shared) -> None:
        super().__init__(file)
        self._shared = shared

    def persistent_id(self, value: Any) -> Path | None:
        found = self._shared.get(id(value))
        return None if found is None else found[1]

    def reducer_override(self, value: Any) -> Any:
        if not _is_ours(value) or isinstance(value, tuple) or is_dataclass(value):
            return NotImplemented
        attributes = attributes_of(value)
        return type(value), arguments_for(type(value), STAND_INS | attributes), attributes, None, None, set_attributes


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, game: LoadedGame) -> None:
        super().__init__(file)
        self._roots = _roots(game)

    def persistent_load(self, path: Any) -> Any:
        found: Any = importlib.import_module(path[0]) if path[0] else self._roots
        for step in path[1:]:
            found = found[step] if isinstance(found, list | tuple | dict) else getattr(found, step)
        return found


def _links(chain: Chain | None) -> list[object]:
    links: list[object] = []
    link: Any = chain
    while link:
        links.append(link)
        link = link[0]
    return links[::-1]


def _is_ours(value: object) -> bool:
    return type(value).__module__.startswith("sampan.") or isinstance(value, Phrase)


def _roots(game: LoadedGame) -> dict[str, object]:
    return {"faces": game.pool.faces, "rules": game.rules}


def _shared_objects(game: LoadedGame) -> Shared:
    shared: Shared = {}
    for name, module in sorted(sys.modules.copy().items()):
        if name.startswith("sampan.") and name.split(".")[-2] in RULE_FOLDERS:
            _add(shared, (name,), [(key, value) for key, value in vars(module).items() if key.isupper()])
    _add(shared, ("",), _roots(game).items())
    return shared


def _add(shared: Shared, root: Path, members: Iterable[tuple[Any, object]]) -> None:
    """Add the members, and all that they lead to, each by its shortest path."""
    pending = deque([(root, members)])
    while pending:
        path, members = pending.popleft()
        for step, value in members:
            if not isinstance(step, str | int) or id(value) in shared:
                continue
            further = (*path, step)
            if isinstance(value, tuple):
                pending.append((further, enumerate(value)))
            elif isinstance(value, list | dict) or _is_ours(value):
                shared[id(value)] = value, further
                pending.append((further, _members(value)))


def _members(value: object) -> Iterable[tuple[Any, object]]:
    if isinstance(value, list):
        return enumerate(value)
    return (value if isinstance(value, dict) else attributes_of(value)).items()
