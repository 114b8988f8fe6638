"""How far compiling has come, for whoever shows it. A context variable, so that no loader has to hand it down."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

# It is told the cards done and their total. It may raise, to cancel.
Watcher = Callable[[int, int], object]

_Item = TypeVar("_Item")
_watcher: ContextVar[Watcher] = ContextVar("watcher", default=lambda done, total: None)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    """Cached text is not counted. Built-in cards that are not cached yet have a count of their own, from 0."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def counted(cards: Sequence[_Item]) -> Iterator[_Item]:
    watcher = _watcher.get()
    for done, card in enumerate(cards):
        watcher(done, len(cards))
        yield card
    if cards:
        watcher(len(cards), len(cards))
