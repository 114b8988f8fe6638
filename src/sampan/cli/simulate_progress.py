"""Progress on stderr while matches are played: a bar on a terminal, and elsewhere a line now and then."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from math import ceil
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, RenderableColumn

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


@contextmanager
def progress_shown(games: int) -> Iterator[Callable[[int], object]]:
    console, left, told = Console(stderr=True), _TimeLeft(games, monotonic), monotonic()
    columns = (BarColumn(), MofNCompleteColumn(), RenderableColumn(left))
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_interactive)
    task = bar.add_task("", total=games)

    def progress(finished: int) -> None:
        nonlocal told
        left(finished)
        bar.update(task, completed=finished)
        if bar.disable and finished and monotonic() - told >= _SECONDS_BETWEEN_LINES:
            told = monotonic()
            show(f"{finished}/{games} {left.__rich__()}", error=True)

    with bar:
        yield progress
