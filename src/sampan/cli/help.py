"""Help and usage errors in either language. Typer draws them in English only, and shows Python's types."""

import inspect
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, TypeAlias

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text as RichText

from sampan.cli.common import Voice, local
from sampan.cli.korean import HELP, USAGE_ERRORS
from sampan.engine.shapes import Text
from sampan.engine.words import both, say

_EXAMPLE = "Example: "

# Typer keeps the classes of its commands, parameters and contexts private.
Command: TypeAlias = Any
Parameter: TypeAlias = Any
Context: TypeAlias = Any


def heed_language(arguments: Sequence[str]) -> None:
    """Help and usage errors come before Typer has read --lang."""
    for flag, following in zip(arguments, [*arguments[1:], ""], strict=False):
        chosen = following if flag == "--lang" else flag.removeprefix("--lang=") if flag.startswith("--lang=") else ""
        if chosen in ("en", "ko"):
            Voice.chosen = "ko" if chosen == "ko" else "en"


def _commands_in(command: Command) -> Iterator[Command]:
    yield command
    for inner in getattr(command, "commands", {}).values():
        yield from _commands_in(inner)


def take_over_help(root: Command) -> None:
    for command in _commands_in(root):
        command.format_help = partial(_show_help, command)


def _paragraphs(help: str | None) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in inspect.cleandoc(help or "").split("\n\n")]


def _worded(english: str) -> str:
    """A text that ends in a list, as in “One of: a, b.”, is translated up to its colon."""
    if Voice.language() == "en":
        return english
    if english.startswith(_EXAMPLE):
        return f"예: {english.removeprefix(_EXAMPLE)}"
    head, _, rest = english.partition(": ")
    return HELP.get(english) or (f"{HELP[f'{head}:']} {rest}" if f"{head}:" in HELP else english)


def _is_argument(parameter: Parameter) -> bool:
    return bool(parameter.param_type_name == "argument")


def _name_of(parameter: Parameter) -> str:
    value: str = parameter.metavar or parameter.name.rstrip("_").upper()
    if _is_argument(parameter):
        return value
    flags = ", ".join([*parameter.opts, *parameter.secondary_opts])
    return flags if parameter.is_flag else f"{flags} {value}"


def _meaning_of(parameter: Parameter) -> str:
    notes = []
    if parameter.required and not _is_argument(parameter):
        notes.append(local(both("[required]", "[필수]")))
    if isinstance(parameter.default, str | int | float) and not isinstance(parameter.default, bool):
        notes.append(local(say("[default: {value}]", "[기본값: {value}]", value=str(parameter.default))))
    return " ".join([*map(_worded, _paragraphs(parameter.help)), *notes])


def _usage(command: Command, context: Context) -> str:
    arguments = [_name_of(each) for each in command.params if _is_argument(each)]
    inner = [local(both("COMMAND", "명령"))] if hasattr(command, "commands") else []
    line = " ".join([context.command_path, *inner, *arguments, local(both("[OPTIONS]", "[옵션]"))])
    return local(say("Usage: {line}", "사용법: {line}", line=line))


def _show_help(command: Command, context: Context, _: object) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(_usage(command, context), style="bold")
    for paragraph in _paragraphs(command.help):
        # An example must stay on one line, to be copied.
        console.print(f"\n{_worded(paragraph)}", soft_wrap=paragraph.startswith(_EXAMPLE))
    parameters = [each for each in command.get_params(context) if not each.hidden]
    inner = getattr(command, "commands", {})
    for title, rows in (
        (both("Commands", "명령"), [(name, _worded(_paragraphs(each.help)[0])) for name, each in inner.items()]),
        (both("Arguments", "인수"), [(_name_of(each), _meaning_of(each)) for each in parameters if _is_argument(each)]),
        (
            both("Options", "옵션"),
            [(_name_of(each), _meaning_of(each)) for each in parameters if not _is_argument(each)],
        ),
    ):
        if rows:
            table = Table.grid(padding=(0, 2))
            table.add_column(style="cyan", no_wrap=True)
            table.add_column(overflow="fold")
            for row in rows:
                table.add_row(*map(RichText, row))
            console.print(f"\n{local(title)}", style="bold")
            console.print(Padding(table, (0, 0, 0, 2), expand=False))


def usage_error(message: str, context: Context) -> Text:
    korean = message
    for english, template in USAGE_ERRORS.items():
        korean = re.sub(english, template, korean)
    en, ko = "{why}\nTry “{command} --help”.", "{why}\n도움말: {command} --help"
    return say(en, ko, why=both(message, korean), command=context.command_path if context else "sampan")
