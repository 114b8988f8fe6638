"""Numbers that stand in a guessed reading for what its text lacks. Such a reading is told, and never offered."""

import re
from typing import NamedTuple

from sampan.i18n.text import Text, bilingual, localized


class Gap(NamedTuple):
    number: str
    # The words around the number that it brings with it, as a pattern.
    words: str
    lacking: Text


AMOUNT = Gap("997", "997", bilingual("The amount is missing", "수치가 빠졌습니다"))
TARGET = Gap("998", r"998 \w+", bilingual("The target is missing", "대상이 빠졌습니다"))


def _gaps(printed: str, typed: str) -> list[Gap]:
    return [gap for gap in (AMOUNT, TARGET) if printed.count(gap.number) > typed.count(gap.number)]


def with_blanks(message: Text, typed: str) -> Text:
    """A message that quotes a guessed reading, with blanks for what the text does not say."""
    en, ko = message["en"], message["ko"]
    for gap in _gaps(en, typed):
        en, ko = (re.sub(gap.words, "___", text) for text in (en, ko))
    return bilingual(en, ko)


def gap_in(printed: str, typed: str) -> Text | None:
    """What a text lacks, with its reading as an example."""
    gaps = _gaps(printed, typed)
    example = "{lacking}: “{example}”"
    return with_blanks(localized(example, example, lacking=gaps[0].lacking, example=printed), typed) if gaps else None
