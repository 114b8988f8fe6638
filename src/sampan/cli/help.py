"""Typer's help, with our texts in the language of the run."""

import inspect
from collections.abc import Sequence
from typing import Any

from sampan.cli.common import CliLanguage
from sampan.cli.korean import HELP

_EXAMPLE = "Example: "


def set_language_from(arguments: Sequence[str]) -> None:
    """Set the language from the raw arguments, since help and usage errors come before Typer has read --lang."""
    for flag, following in zip(arguments, [*arguments[1:], ""], strict=False):
        chosen = following if flag == "--lang" else flag.removeprefix("--lang=") if flag.startswith("--lang=") else ""
        if chosen in ("en", "ko"):
            CliLanguage.chosen = "ko" if chosen == "ko" else "en"


def translate_help(command: Any) -> None:
    """Put a command's texts into Korean, with those of its parameters and subcommands."""
    for each in (command, *command.params):
        each.help = "\n\n".join(map(_korean, inspect.cleandoc(each.help or "").split("\n\n")))
    for subcommand in getattr(command, "commands", {}).values():
        translate_help(subcommand)


def _korean(paragraph: str) -> str:
    english = " ".join(paragraph.split())
    return f"예: {english.removeprefix(_EXAMPLE)}" if english.startswith(_EXAMPLE) else HELP.get(english, english)
