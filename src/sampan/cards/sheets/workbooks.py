"""The worksheets of an XLSX, ODS or XLS file, with each cell as the text that it shows. Hidden ones count too.

A small file can ask for any amount of memory or time, so a worker process reads it: see `workbook_worker.py`.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from sampan.cards.sheets.files import unreadable
from sampan.cards.sheets.grids import MOST_CELLS, MOST_ROWS, Sheet, too_far, too_much

_ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_WORKER = Path(__file__).with_name("workbook_worker.py")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, OLD_EXCEL))


def worksheets(data: bytes, path: Path) -> list[Sheet]:
    """The worksheets of a workbook's bytes. `path` is only for messages."""
    if data.startswith(OLD_EXCEL) and "EncryptedPackage".encode("utf-16-le") in data:
        en, ko = "It has a password. Save a copy without one.", "암호가 걸려 있습니다. 암호 없이 다시 저장해 주세요."
        raise unreadable(path, en, ko)
    sheets = _read_by_worker(data, path)
    return [
        # Callers fill in merged cells, so each gets rows of its own.
        replace(
            sheet,
            name=f"{path} [{sheet.name}]" if len(sheets) > 1 else str(path),
            grid=[row and row.copy() for row in sheet.grid],
        )
        for sheet in sheets
    ]


# Finding a pack's game reads its sheet once for each game.
@lru_cache(maxsize=1)
def _read_by_worker(data: bytes, path: Path) -> list[Sheet]:
    from sampan.cards.sheets.workbook_worker import TOO_LARGE

    # Not multiprocessing, which would run a user's script again, and which a daemon process may not use.
    with subprocess.Popen(
        [sys.executable, "-P", _WORKER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))},
    ) as worker:
        assert worker.stdin is not None
        assert worker.stdout is not None
        # If the worker has ended, its status says why.
        with suppress(OSError), worker.stdin:
            worker.stdin.write(data)
        # Leaving early closes the pipe, which ends the worker.
        sheets = list(_sheets((line for line in worker.stdout if line.endswith(b"\n")), path))
    if worker.returncode == TOO_LARGE:
        raise too_much(path)
    if worker.returncode:
        en = "It is not a workbook that can be read. Save or export it again as XLSX or CSV."
        ko = "읽을 수 있는 통합 문서가 아닙니다. XLSX나 CSV로 다시 저장하거나 내보내 주세요."
        raise unreadable(path, en, ko)
    return sheets


def _sheets(lines: Iterable[bytes], path: Path) -> Iterator[Sheet]:
    """The worksheets in the worker's output. In each, the rows that are not blank are as wide as the widest."""
    sheet, filled, width = Sheet("", []), 0, 0
    earlier_cells = earlier_rows = 0
    for what, *values in map(json.loads, lines):
        if what == "row":
            number, cells = values
            filled, width = filled + 1, max(width, *(column + 1 for column, _, _ in cells))
            if filled > MOST_ROWS or earlier_cells + filled * width > MOST_CELLS or earlier_rows + number > MOST_CELLS:
                raise too_far(path, (number, width - 1))
            sheet.grid += [[]] * (number + 1 - len(sheet.grid))
            row = sheet.grid[number] = sheet.grid[number] + [""] * (width - len(sheet.grid[number]))
            for column, text, kind in cells:
                row[column] = sys.intern(text)
                if kind != "text":
                    sheet.kinds[number, column] = sys.intern(kind)
        elif what == "merged":
            top, left, bottom, right = values
            sheet.merged.append(((top, left), (bottom, right)))
        else:
            for row in filter(None, sheet.grid):
                row += [""] * (width - len(row))
            yield replace(sheet, name=values[0])
            earlier_cells, earlier_rows = earlier_cells + filled * width, earlier_rows + len(sheet.grid)
            sheet, filled, width = Sheet("", []), 0, 0
