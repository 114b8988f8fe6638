"""Progress on stderr while matches are played: a bar on a terminal, and elsewhere a line now and then."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import timedelta
from math import ceil
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, RenderableColumn, TextColumn

from sampan.cli.common import local, show
from sampan.i18n.text import localized
from sampan.lab.eta import Eta

_SECONDS_BETWEEN_LINES = 10


class _TimeLeft(Eta):
    """The time left. Rich's own estimate goes by the last half minute, in which strong bots may finish no match."""

    def __rich__(self) -> str:
        seconds = self.seconds_left()
        left = "-:--:--" if seconds is None else str(timedelta(seconds=ceil(seconds)))
        return local(localized("time left {left}", "남은 시간 {left}", left=left))


class _TimeAllowed:
    """The time left of a limit. The clock starts when the first match does."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._began: float | None = None

    def __call__(self, finished: int) -> None:
        self._began = self._began or monotonic()

    def __rich__(self) -> str:
        spent = monotonic() - self._began if self._began else 0
        left = max(self._seconds - int(spent), 0)
        return local(localized("at most {left} s left", "길어야 {left}초 남음", left=left))


def progress_shown(games: int) -> AbstractContextManager[Callable[[int], object]]:
    return _shown(games, _TimeLeft(games, monotonic))


def time_shown(seconds: int) -> AbstractContextManager[Callable[[int], object]]:
    """For a run that may end at any deal."""
    return _shown(None, _TimeAllowed(seconds))


@contextmanager
def _shown(games: int | None, left: _TimeLeft | _TimeAllowed) -> Iterator[Callable[[int], object]]:
    console, told = Console(stderr=True), monotonic()
    count = TextColumn("{task.completed}") if games is None else MofNCompleteColumn()
    columns = (BarColumn(), count, RenderableColumn(left))
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_interactive)
    task, out_of = bar.add_task("", total=games), "" if games is None else f"/{games}"

    def progress(finished: int) -> None:
        nonlocal told
        left(finished)
        bar.update(task, completed=finished)
        if bar.disable and finished and monotonic() - told >= _SECONDS_BETWEEN_LINES:
            told = monotonic()
            show(f"{finished}{out_of} {left.__rich__()}", error=True)

    with bar:
        yield progress
