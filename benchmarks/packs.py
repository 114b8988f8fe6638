"""CPU time of `sampan cards check` on packs of growing size, with an empty cache.

Usage: python benchmarks/packs.py [GAME ...]. It needs Linux.
"""

import csv
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import sampan
from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.numbers import NUMBER_SLOTS
from sampan.cards.language.phrase_table import all_slots
from sampan.cards.language.tree import Tree
from sampan.cards.packs.card_pool import CardPool
from sampan.games.public import unwrap_game
from sampan.i18n.text import LANGUAGES, Language

GAMES = ("gwent", "gwent-beta", "pixel-tactics", "one-punch")
SIZES = (500, 1000, 2000, 4000)
SYLLABLES = {"en": ["ka", "lo", "mi", "ra", "zen", "bar", "tho", "vik"], "ko": list("카로미루젠바토빅")}


def name_of(number: int, language: Language) -> str:
    return "".join(SYLLABLES[language][int(digit)] for digit in f"{number:05o}").title()


def cards(pool: CardPool, size: int, language: Language, kind: str) -> list[dict[str, str]]:
    """Built-in cards with other names and numbers, so that no two have the same text.

    In a `naming` pack each card names another of the pack, and in a `wrong` one each text has a stray word.
    """
    rng = random.Random(size)
    models = [
        card for card in pool.cards.values() if re.search(r"\d", "".join(texts_of(pool, card, language).values()))
    ]
    if kind == "naming":
        models = [card for card in models if card["type"] == "unit" and units_named(pool, card, language)]
    rows: dict[str, dict[str, str]] = {}
    while models and len(rows) < size:
        model = rng.choice(models)
        texts = {
            column: pool.language.print(tree and renumbered(tree, rng))[language]
            for column, tree in model.programs.items()
        }
        for column, text in texts.items():
            for name in units_named(pool, model, language) if kind == "naming" else ():
                text = text.replace(name, name_of(rng.randrange(size), language))
            if kind == "wrong" and text:
                words = text.split(" ")
                words.insert(rng.randrange(len(words)) + 1, name_of(rng.randrange(size), language)[1:])
                text = " ".join(words)
            texts[column] = text
        name = name_of(len(rows), language)
        blank = {column.name: "" for column in pool.spec.columns}
        rows.setdefault(repr(texts), blank | pool.cells(model) | texts | {"id": "", "name_en": name, "name_ko": name})
    return list(rows.values())


def renumbered(tree: Tree, rng: random.Random) -> Tree:
    numbers = {slot.name for slot in all_slots(tree.phrase) if slot.category in NUMBER_SLOTS}
    for slot, value in tree.parts:
        if isinstance(value, Tree):
            tree = tree.with_part(slot, renumbered(value, rng))
        elif slot in numbers:
            tree = tree.with_part(slot, rng.randint(1, 300))
    return tree


def texts_of(pool: CardPool, card: CardDefinition, language: Language) -> dict[str, str]:
    return {column: pool.language.print(tree)[language] for column, tree in card.programs.items()}


def units_named(pool: CardPool, card: CardDefinition, language: Language) -> list[str]:
    text = "".join(texts_of(pool, card, language).values())
    names = (other.name[language] for other in pool.named_by(card) if other["type"] == "unit")
    return [name for name in names if name in text]


def write(rows: list[dict[str, str]], sheet: Path) -> None:
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list({column: None for row in rows for column in row}))
        writer.writeheader()
        writer.writerows(rows)


def check(game_id: str, rows: list[dict[str, str]]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        sheet, report = Path(folder, "cards.csv"), Path(folder, "report.json")
        write(rows, sheet)
        command = [sys.executable, "-m", "sampan", "cards", "check", game_id, str(sheet), "--json"]
        with report.open("w") as out:
            process = subprocess.Popen(
                command, stdout=out, stderr=subprocess.DEVNULL, env=os.environ | {"SAMPAN_CACHE": folder}
            )
            used = os.wait4(process.pid, 0)[2]
        read = len(json.loads(report.read_bytes())["cards"])
    return f"{used.ru_utime + used.ru_stime:5.1f} s ({read:,} of {len(rows):,} read)"


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(GAMES):
        sys.exit(__doc__)
    for game_id in sys.argv[1:] or GAMES:
        built_in = unwrap_game(sampan.load(game_id)).pool
        for kind in ("varied", "naming", "wrong") if game_id.startswith("gwent") else ("varied", "wrong"):
            for tongue in LANGUAGES:
                times = "".join(f"{check(game_id, cards(built_in, size, tongue, kind)):32}" for size in SIZES)
                print(f"{game_id:14}{kind:7}{tongue} {times.rstrip()}", flush=True)
