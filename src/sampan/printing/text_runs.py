"""Text as the templates set it: lines of words, which wrap whole even in Korean, each in runs of plain and bold."""

import re
import unicodedata
from collections.abc import Container
from itertools import groupby

from sampan.cards.game_spec import CardDefinition
from sampan.cards.packs.card_pool import CardPool
from sampan.i18n.text import Language

Run = tuple[str, bool]
Prose = list[list[list[Run]]]

# What opens a sentence with a colon, such as "Deploy (Melee):", and a cost after it.
_LEAD = r"(?:^|(?<=[.:] ))[^.:\n]{1,45}:"
# A number that ends a sentence stays with the word before it.
_WORD = re.compile(r"\S+(?: \d+\.(?!\S))?")
_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f]")


def legible(text: str) -> str:
    """The text with Hangul and accents composed, and without invisible characters."""
    shown = (char for char in _VARIATION_SELECTOR.sub("", text) if char.isspace() or _is_visible(char))
    return unicodedata.normalize("NFC", "".join(shown))


def _is_visible(char: str) -> bool:
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs")


def plain(text: str) -> Prose:
    return _set(legible(text), ())


def abilities(pool: CardPool, card: CardDefinition, column: str, language: Language) -> Prose:
    """A cell of card text, with its keywords and lead words in bold."""
    text = masked = legible(pool.language.print(card.programs[column])[language])
    # A keyword or a colon in a card's name is only part of the name.
    for named in (card, *pool.named_by(card)):
        name = legible(named.name[language])
        masked = masked.replace(name, "_" * len(name)) if re.search(r"\W", name) else masked
    # An English keyword takes its ending along; a Korean one leaves its particle.
    ending = r"(?:s|e?d)?\b" if language == "en" else ""
    keywords = [rf"\b{re.escape(keyword['name'][language])}{ending}" for keyword in pool.glossed(card)]
    found = re.finditer("|".join([_LEAD, *keywords]), masked, re.IGNORECASE | re.MULTILINE)
    return _set(text, {place for match in found for place in range(*match.span())})


def _set(text: str, bold: Container[int]) -> Prose:
    def runs(word: re.Match[str]) -> list[Run]:
        spans = groupby(range(*word.span()), bold.__contains__)
        return [("".join(text[place] for place in places), is_bold) for is_bold, places in spans]

    return [[runs(word) for word in _WORD.finditer(text, *line.span())] for line in re.finditer(r"\S.*", text)]
