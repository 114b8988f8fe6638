"""`sampan admin`. It imports the server only when it runs, since that takes most of a second."""

from enum import StrEnum
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text as PlainText

from sampan.cli.common import Json, Lang, local, printable, show, show_json, takes_language
from sampan.cli.serve import Database
from sampan.i18n.text import bilingual, localized

app = typer.Typer(no_args_is_help=True, help="Look after a server's data.\n\nExample: sampan admin list profiles")
app.callback()(takes_language)

# An id may begin with a hyphen.
_TAKES_AN_ID = {"ignore_unknown_options": True}
_HEADINGS = {
    "id": bilingual("Id", "id"),
    "name": bilingual("Name", "이름"),
    "names": bilingual("Nicknames", "닉네임"),
    "password": bilingual("Password", "비밀번호"),
    "seen": bilingual("Last seen", "마지막 접속"),
    "matches": bilingual("Matches", "대전"),
    "decks": bilingual("Decks", "덱"),
    "packs": bilingual("Packs", "팩"),
    "game": bilingual("Game", "게임"),
    "profile": bilingual("Profile", "프로필"),
    "created": bilingual("Made", "만든 때"),
}


class Kinds(StrEnum):
    profiles = "profiles"
    packs = "packs"
    tables = "tables"
    tournaments = "tournaments"


class Kind(StrEnum):
    profile = "profile"
    pack = "pack"
    table = "table"
    tournament = "tournament"


@app.command("list")
def list_items(
    kinds: Annotated[Kinds, typer.Argument(help="What to list.")] = Kinds.profiles,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to list.")] = 100,
    database: Database = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """List profiles, packs, tables or tournaments, the newest first.

    Example: sampan admin list packs
    """
    from sampan.server import admin

    lists = {"profiles": admin.profiles, "packs": admin.packs, "tables": admin.tables, "tournaments": admin.tournaments}
    with admin.opened(database) as storage, storage.reading() as connection:
        rows = lists[kinds](connection, limit + 1)
    if as_json:
        show_json(rows[:limit])
    elif rows:
        _show_table(rows[:limit])
    else:
        show(bilingual("There are none.", "하나도 없습니다."))
    if len(rows) > limit:
        show(bilingual("There are more. Raise --limit to see them.", "더 있습니다. --limit 값을 올리세요."), error=True)


def _show_table(rows: list[dict[str, object]]) -> None:
    table = Table(box=None, pad_edge=False)
    for key in rows[0]:
        table.add_column(local(_HEADINGS[key]), no_wrap=key in ("id", "profile"), overflow="fold")
    for row in rows:
        cells = ("✓" if value is True else "" if value is None or value is False else value for value in row.values())
        table.add_row(*(PlainText(printable(str(cell))) for cell in cells))
    Console().print(table)


@app.command("reset-password")
def reset_password(
    profile: Annotated[str, typer.Argument(help="A profile's name or id.")],
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Give a profile a new random password, and end its sessions.

    Example: sampan admin reset-password NAME
    """
    from sampan.server import admin

    with admin.opened(database) as storage:
        name, password = admin.reset_password(storage, profile)
    en, ko = "Name: {name}\nNew password: {password}", "이름: {name}\n새 비밀번호: {password}"
    show(localized(en, ko, name=name, password=password))


@app.command("remove", context_settings=_TAKES_AN_ID)
def remove(
    kind: Annotated[Kind, typer.Argument(help="What to remove.")],
    which: Annotated[str, typer.Argument(metavar="ID", help="Its id or its link, or a profile's name.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Remove a profile, a pack, a table or a tournament for good.

    Example: sampan admin remove profile NAME
    """
    from sampan.server import admin

    with admin.opened(database) as storage:
        if not yes:
            question = localized("Remove “{which}” for good?", "“{which}”을/를 영구히 삭제할까요?", which=which)
            typer.confirm(printable(local(question)), abort=True)
        admin.remove(storage, kind, which)
    show(bilingual("It is removed.", "삭제했습니다."))
