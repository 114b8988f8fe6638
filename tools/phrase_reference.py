"""Write docs/phrases/GAME.md from each game's phrase table. With --check, fail if one is stale."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from sampan.cards.game_spec import GameSpec
from sampan.cards.language.categories import SHARED_CATEGORIES
from sampan.games.catalog import family_ids, spec_of

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "phrases"
INTRODUCTION = """\
Generated from the phrase table by `python tools/phrase_reference.py`. [Writing cards](../cards.md) explains sheets and
how sentences are read.

In each cell the wordings are accepted alike, and the first that fits is printed. `{slot}` takes any entry under that
heading, and `<a|b>` either word. `{n}` is a number from 0, `{count}` from 1, and `{signed}` has + or -.
`{card}`, `{special}` and `{row_effect}` are the names of loaded cards, and `{own_name}` is the card's own.
A slot that ends in `_keyword` takes a keyword of the game or of a pack.
"""


def cell(wordings: tuple[str, ...]) -> str:
    shown = (re.sub(r"\{\w+@", "{", wording) for wording in wordings)
    return "<br>".join("`" + re.sub(r":\w+\}", "}", wording).replace("|", "\\|") + "`" for wording in shown)


def lines(spec: GameSpec) -> Iterator[str]:
    table = spec.table
    yield f"# Phrases: {spec.name['en']} ({spec.name['ko']})\n\n{INTRODUCTION}"
    own = {phrase.category for phrase in table.phrases} | {idiom.category for idiom in table.idioms}
    for category in sorted({*own, *table.includes, *SHARED_CATEGORIES}):
        if not table.phrases_in(category) and not table.idioms_in(category):
            continue
        yield f"## {category}\n"
        if others := [other for other in table.categories_in(category)[1:] if table.phrases_in(other)]:
            yield f"Also any {', '.join(f'[{other}](#{other})' for other in others)}.\n"
        if phrases := [phrase for phrase in table.phrases_in(category) if phrase.category == category]:
            yield "| English | 한국어 |\n|---|---|"
            yield from (f"| {cell(phrase.en)} | {cell(phrase.ko)} |" for phrase in phrases)
            yield ""
        if idioms := [idiom for idiom in table.idioms if idiom.category == category]:
            yield "| Also read | 한국어 | As |\n|---|---|---|"
            yield from (f"| {cell(idiom.en)} | {cell(idiom.ko)} | {cell((idiom.means,))} |" for idiom in idioms)
            yield ""
    if table.keywords:
        yield "## Keywords\n\n| Keyword | Slot | Stands for |\n|---|---|---|"
        yield from (f"| {row.en} ({row.ko}) | `{row.kind}_keyword` | `{row.means}` |" for row in table.keywords)
        yield ""
    yield "## Words\n\n| Slot | Words |\n|---|---|"
    for category, words in table.vocabulary.items():
        if category == "manner":
            continue
        spelled = ", ".join(f"{word.spelled('en')} ({word.spelled('ko')})" for word in words)
        yield f"| `{category}` | {spelled} |"
    if spec.tags:
        usual = ", ".join("{} ({})".format(*tag.split("|")) for tag in spec.tags)
        yield f"| `tag` | {usual}, or any tag on a loaded card |"


def main() -> None:
    for game_id in family_ids():
        file, page = FOLDER / f"{game_id}.md", "\n".join(lines(spec_of(game_id))) + "\n"
        if "--check" not in sys.argv:
            file.write_text(page, "utf-8", newline="\n")
        elif file.read_text("utf-8") != page:
            sys.exit(f"{file} is stale. Run: python tools/phrase_reference.py")


if __name__ == "__main__":
    main()
