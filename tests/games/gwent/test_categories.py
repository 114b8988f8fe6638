"""The categories of Gwent's card language."""

from sampan.cards.language.categories import SHARED_CATEGORIES
from sampan.cards.language.phrase_table import all_slots
from sampan.games.catalog import spec_of
from sampan.games.gwent.language.categories import CATEGORIES


def categories_of(game_id):
    phrases = spec_of(game_id).table.phrases
    return {phrase.category for phrase in phrases} | {slot.category for each in phrases for slot in all_slots(each)}


def test_each_category_that_only_gwent_has_is_defined():
    spec = spec_of("gwent")
    words = {*spec.table.vocabulary, "card", "special", "row_effect"}
    own = categories_of("gwent") - categories_of("one-punch") - categories_of("pixel-tactics") - words
    assert own <= {*CATEGORIES, *SHARED_CATEGORIES}
