"""Flags and output that the commands share."""

import json
import locale
import os
import sys
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from sampan.cards.problems import Invalid, Problem
from sampan.engine.api.errors import Error
from sampan.games.catalog import game_ids
from sampan.i18n.text import Language, Text

WRONG = 1
BAD_USAGE = 2


class LanguageChoice(StrEnum):
    en = "en"
    ko = "ko"


class CliLanguage:
    """The language of this run. Errors are told in it too, wherever they arise."""

    chosen: Language | None = None

    @classmethod
    def language(cls) -> Language:
        named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
        return cls.chosen or (
            "ko" if (next(filter(None, named), None) or _system_locale()).lower().startswith("ko") else "en"
        )


def _system_locale() -> str:
    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""


def _choose_language(language_choice: LanguageChoice | None) -> LanguageChoice | None:
    if language_choice is not None:
        CliLanguage.chosen = "ko" if language_choice is LanguageChoice.ko else "en"
    return language_choice


GameId = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(game_ids()))]
Lang = Annotated[
    LanguageChoice | None,
    typer.Option("--lang", metavar="en|ko", help="Language; by default the locale's.", callback=_choose_language),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Packs = Annotated[
    list[Path] | None, typer.Option("--pack", metavar="PACK", help="A card sheet, pack folder or zip. May be repeated.")
]


def takes_language(lang: Lang = None) -> None:
    """Lets a group of commands have --lang."""


def local(text: Text) -> str:
    return text[CliLanguage.language()]


def printable(text: str) -> str:
    """The text made safe for a terminal, to which a pack must not send control codes."""
    return "".join(char if char.isprintable() or char == "\n" else " " for char in text)


def show(text: Text | str, error: bool = False) -> None:
    print(
        printable(text if isinstance(text, str) else local(text)), file=sys.stderr if error else sys.stdout, flush=True
    )


class JsonOutput:
    """Sees that a run with --json prints exactly one document, whether it succeeds or fails."""

    is_due = False


def show_json(report: object) -> None:
    print(json.dumps(report, ensure_ascii=False, indent=2))
    JsonOutput.is_due = False


def placed(problems: Iterable[Problem]) -> list[dict[str, object]]:
    """Problems with their file, row and column, for JSON."""
    return [
        {"file": each.file, "row": each.row or each.line, "column": each.column, "message": local(each.located())}
        for each in problems
    ]


def failure_report(error: Error) -> dict[str, object]:
    problems = error.problems if isinstance(error, Invalid) else []
    return {"error": local(error.text), "rule": error.rule, "problems": placed(problems)}
