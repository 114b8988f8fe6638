"""What the lab's commands share: their flags, and what they do with a result."""

import json
import os
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from sampan.cards.sheets.files import unreadable
from sampan.cli.common import WRONG, CliLanguage, show, show_json
from sampan.cli.match_options import save
from sampan.i18n.text import localized

INTERRUPTED = 130
USUAL_FAILURES = Path("sampan-failures")

Bots = Annotated[str, typer.Option(metavar="A,B", help="For all seats, or each side: a level, or module:Class.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
Jobs = Annotated[int | None, typer.Option(metavar="N", help="Processes; by default one for each core.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a report with charts.")]
Failures = Annotated[Path, typer.Option(metavar="DIR", help="Where failed matches are saved.")]


def finish(result: dict[str, Any], as_json: bool, report: Path | None, failures: Path) -> NoReturn:
    """Show a result, write its files, and exit with its status."""
    # Here, so that the other commands start no slower.
    from sampan import lab
    from sampan.cli.summary import show_summary

    # First, so that a file that cannot be written does not lose the run.
    if as_json:
        show_json(result)
    else:
        show_summary(result)
    if report is not None:
        save(lab.report(result, CliLanguage.language()), report)
        show(localized("The report is in {file}.", "보고서를 {file}에 저장했습니다.", file=str(report)), error=True)
    _save_failures(result, failures)
    raise typer.Exit(INTERRUPTED if result["interrupted"] else WRONG if result["failed"] else 0)


def check_writable(file: Path | None) -> None:
    if file is None:
        return
    if file.is_dir() or not file.parent.is_dir() or not os.access(file if file.exists() else file.parent, os.W_OK):
        en = "Cannot write it: it must be a file in a folder that exists, and that you may write in."
        raise unreadable(file, en, "쓸 수 없습니다. 쓰기 권한이 있는 폴더 안의 파일이어야 합니다.")


def _save_failures(result: dict[str, Any], folder: Path) -> None:
    for failure in result["failures"]:
        name = f"{result['game']}-seed-{result['seed']}-match-{failure['match']}"
        file = folder / f"{name}{'-b' * (failure['variant'] == 'b')}.json"
        if failure["record"] is not None:
            save(json.dumps(failure["record"], ensure_ascii=False), file, makes_folder=True)
        show(f"{name if failure['record'] is None else file}: {failure['error']}", error=True)
