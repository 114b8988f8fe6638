"""Progress on stderr while a big pack compiles or prints."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from sampan.cards.packs.progress import watched_by
from sampan.cli.common import local, show
from sampan.i18n.text import Text, bilingual, localized

_COMPILING = bilingual("Compiling cards", "카드 읽는 중")
_SECONDS_BEFORE_BAR = 0.5
_SECONDS_BETWEEN_LINES = 5


class _Display:
    """A bar on a terminal, and elsewhere a line now and then. A small pack shows neither."""

    def __init__(self, title: Text) -> None:
        self._title = title
        self._since = 0.0
        self._bar: Progress | None = None

    def __call__(self, done: int, total: int) -> None:
        # What a running server compiles in its threads is for a browser.
        if threading.current_thread() is not threading.main_thread():
            return
        if done in (0, total):
            self.close()
            self._since, self._console = monotonic(), Console(stderr=True)
        elif self._bar:
            self._bar.update(self._bar.task_ids[0], completed=done)
        elif self._console.is_interactive and monotonic() - self._since > _SECONDS_BEFORE_BAR:
            columns = (
                BarColumn(),
                MofNCompleteColumn(),
                local(bilingual("time left", "남은 시간")),
                TimeRemainingColumn(),
            )
            self._bar = Progress(local(self._title), *columns, console=self._console, transient=True)
            self._bar.add_task("", total=total, completed=done)
            self._bar.start()
        elif monotonic() - self._since > _SECONDS_BETWEEN_LINES:
            self._since = monotonic()
            en, ko = "{title}: {done} of {total}", "{title}: {total}장 중 {done}장"
            show(localized(en, ko, title=self._title, done=f"{done:,}", total=f"{total:,}"), error=True)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None


@contextmanager
def progress_shown(title: Text = _COMPILING) -> Iterator[None]:
    with closing(_Display(title)) as display, watched_by(display):
        yield
