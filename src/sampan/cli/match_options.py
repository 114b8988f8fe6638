"""What the commands that play matches share: rule options, decks and files to write."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from sampan.cards.decks.deck import DeckList
from sampan.cards.decks.list_parser import read_list_file
from sampan.cards.problems import Invalid
from sampan.cards.sheets.files import unreadable
from sampan.engine.api.errors import Error
from sampan.engine.ui.view_types import OptionValue
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.system_errors import cause_of
from sampan.i18n.text import clipped, localized

Options = Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A rule option. May be repeated.")]
Preset = Annotated[str | None, typer.Option(help="A named group of rule options.")]


def options_of(typed: list[str] | None) -> dict[str, OptionValue]:
    return dict(map(_option, typed or []))


def _option(typed: str) -> tuple[str, OptionValue]:
    name, equals, value = (part.strip() for part in typed.partition("="))
    if not equals:
        en, ko = "Write an option as NAME=VALUE, not “{typed}”.", "옵션은 이름=값 모양으로 쓰세요: “{typed}”"
        raise Error(localized(en, ko, typed=clipped(typed)))
    if value.lower() in ("true", "false"):
        return name, value.lower() == "true"
    return name, int(value) if re.fullmatch(r"-?[0-9]{1,9}", value) else value


def names_in(typed: str) -> list[str]:
    return [name.strip() for name in typed.split(",") if name.strip()]


def is_deck_file(game: LoadedGame, name: str) -> bool:
    return name not in game.decks and os.path.isfile(name)  # noqa: PTH113 (Path.is_file raises for a very long name)


def deck_named(game: LoadedGame, name: str) -> DeckList | str:
    """The deck in the file of this name, unless a starter deck has the name."""
    if not is_deck_file(game, name):
        return name
    try:
        return game.parse_deck(read_list_file(Path(name)))
    except Invalid as error:
        raise Invalid([replace(problem, file=name) for problem in error.problems]) from None


def save(content: str | bytes, file: Path, makes_folder: bool = False) -> None:
    try:
        if makes_folder:
            file.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            file.write_bytes(content)
        else:
            file.write_text(content, encoding="utf-8")
    except OSError as error:
        raise unreadable(file, "Cannot write it ({why}).", "쓸 수 없습니다({why}).", why=cause_of(error)) from None
