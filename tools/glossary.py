"""Write the keywords of each page in docs/glossary/ from the engine's own. With --check, fail if a page is stale."""

import sys
from pathlib import Path

from sampan.games.catalog import family_ids, spec_of
from sampan.i18n.text import Language

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "glossary"
DIVIDE = "<!-- The rest is written by tools/glossary.py, from the keywords that the table explains. -->\n"
SUFFIXES: dict[Language, str] = {"en": ".md", "ko": ".ko.md"}
HEADINGS = {"en": "On the cards", "ko": "카드 용어"}


def keywords(game_id: str, language: Language) -> str:
    glossary = spec_of(game_id).glossary.values()
    entries = sorted(f"- **{each['name'][language]}**: {each['text'][language]} {each['rule']}\n" for each in glossary)
    return f"\n## {HEADINGS[language]}\n\n{''.join(entries)}"


def main() -> None:
    for game_id in family_ids():
        for language, suffix in SUFFIXES.items():
            file = FOLDER / f"{game_id}{suffix}"
            page = file.read_text("utf-8")
            fresh = page.partition(DIVIDE)[0] + DIVIDE + keywords(game_id, language)
            if "--check" not in sys.argv:
                file.write_text(fresh, "utf-8", newline="\n")
            elif page != fresh:
                sys.exit(f"{file} is stale. Run: python tools/glossary.py")


if __name__ == "__main__":
    main()
