"""Headings in a deck list, such as “Deck”, “Units (12)” or “[유닛]”.

Only known words count. Any other line may be a misspelt card, or “Sideboard:”, whose cards are not meant for the deck.
"""

import re
import unicodedata

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from sampan.cards.language.tokens import folded
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.sheets.columns import header_key
from sampan.i18n.text import LANGUAGES

_WORDS = "deck|main|maindeck|mainboard|card|leader|hero|덱|메인|메인덱|카드|리더|영웅"
_ENDINGS = ("", "s", "es", "list", "cards", "카드", "목록", "리스트")
_HEADING = re.compile(
    r"(?P<before>[-=*_\[<【■▶ ]*)(?P<words>[^\W\d][^\d:(\[\]*=]*?)"
    r"(?P<after>[-=*_\]>】: ]*)(?:[(\[]?\d{1,3} ?(?:cards?|장)?[)\]]?)?(?P<end>[-=*_\]>】: ]*)",
    re.IGNORECASE,
)
_LONGEST = 60


def is_heading(pool: CardPool, line: str) -> bool:
    """Whether a line that names no card is a heading: a general word, or a game's type, color or faction."""
    found = _HEADING.fullmatch(" ".join(line.strip(',; "\t').split())) if len(line.strip()) <= _LONGEST else None
    if not found:
        return False
    words = (word for column in pool.spec.columns for word in column.words)
    spellings = [
        *_WORDS.split("|"),
        *(each for word in words for tongue in LANGUAGES for each in word.spellings(tongue)),
    ]
    if header_key(found["words"]) not in {header_key(each) + ending for each in spellings for ending in _ENDINGS}:
        return False
    # A bullet may stand before a card too.
    is_marked = (found["before"].strip("-* ") + found["after"] + found["end"]).strip()
    return bool(is_marked) or not _is_one_letter_off(found["words"], pool.names)


def _is_one_letter_off(typed: str, names: list[str]) -> bool:
    def letters(name: str) -> str:
        return unicodedata.normalize("NFD", folded(name))

    return bool(process.extractOne(typed, names, scorer=DamerauLevenshtein.distance, processor=letters, score_cutoff=1))
