"""Cards as the commands show them: in a table, or as JSON."""

from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text as RichText

from sampan.cards.game_spec import CardDefinition
from sampan.cards.packs.card_pool import CardPool
from sampan.cli.common import CliLanguage, local, printable
from sampan.i18n.text import bilingual


def described(pool: CardPool, cards: Iterable[CardDefinition]) -> list[dict[str, Any]]:
    return [{key: value for key, value in pool.info(card).items() if key != "keywords"} for card in cards]


def show_table(pool: CardPool, cards: Iterable[CardDefinition]) -> None:
    columns = [column for column in pool.spec.columns if column.kind in ("word", "number")]
    table = Table(show_lines=True)
    for title in (bilingual("Name", "이름"), bilingual("Stats", "수치"), bilingual("Text", "능력")):
        # Otherwise Rich ends a line of Hangul that just fits with an ellipsis, in place of its last syllable.
        table.add_column(local(title), overflow="fold")
    for card in cards:
        stats = [
            column.shown(card[column.name], CliLanguage.language())
            for column in columns
            if card[column.name] is not None
        ]
        stats += map(local, pool.tag_names(card))
        cells = (local(card.name), ", ".join(dict.fromkeys(stats)), local(pool.info(card)["text"]))
        table.add_row(*(RichText(printable(cell)) for cell in cells))
    Console().print(table)
