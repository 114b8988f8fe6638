"""The index that keeps the loose reading from trying every synonym on every text."""

import pytest

from sampan.cards.editor.advice.guessing import with_guesses
from sampan.cards.language.loose import english_words, korean_words
from sampan.cards.language.loose.alternatives import compiled
from sampan.cards.language.loose.pattern_index import PatternIndex, needed_letters
from sampan.cards.language.synonyms import Synonym
from sampan.games.catalog import spec_of
from tests.cards.language.test_loose import GAMES, SAME


@pytest.mark.parametrize(
    ("pattern", "needed"),
    [
        (r"deals?|HP", ["deal", "hp"]),
        (r"(?:the )?(?:top|bottom) \d+", ["top", "bottom"]),
        (r"(?<!enemy )(?P<it>foe)(?! unit)", ["foe"]),
        (r"(?=hand\b)", ["hand"]),
        (r"[a-z|)]{2,}\(on\)", ["on"]),
        (r"피해를? 준다", ["피해"]),
        (r"\ue000", []),
        (r"face|\d+", []),
        (r"(?:all|)", []),
    ],
)
def test_the_letters_that_a_pattern_needs(pattern, needed):
    assert needed_letters(pattern) == needed


@pytest.mark.parametrize(("language", "shared"), [("en", english_words.RULES), ("ko", korean_words.RULES)])
def test_no_synonym_that_matches_is_left_out(language, shared):
    own = [rule for game in GAMES for rule in with_guesses(spec_of(game).table).synonyms]
    rules = [rule for rule in own if repr(rule).isascii() == (language == "en")]
    patterns = list({rule.pattern: None for rule in (*rules, *shared) if isinstance(rule, Synonym)})
    index = PatternIndex(patterns)
    for text in [text for texts in SAME.values() for text in texts if text.isascii() == (language == "en")][::3]:
        matching = {number for number, pattern in enumerate(patterns) if compiled(pattern, language).search(text)}
        assert matching <= set(index.candidates(text)), text
        assert len(index.candidates(text)) < len(patterns) / 2
