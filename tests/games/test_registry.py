"""The registry names its parts in strings, which no type checker reads."""

import pytest

from sampan.cards.card_features import CardFeatures
from sampan.cards.decks.deck_builder import DeckBuilder
from sampan.engine.observation import Observer
from sampan.games.registry import FAMILIES, import_part
from sampan.printing.layouts import Layout


@pytest.mark.parametrize("family_id", FAMILIES)
def test_each_part_is_there_and_of_its_kind(family_id):
    family = FAMILIES[family_id]
    specs = [import_part(name) for name in family.specs.values()]
    assert [(spec.id, spec.family) for spec in specs] == [(game_id, family_id) for game_id in family.specs]
    assert {spec().cards_id for spec in specs} == set(family.deck_builders)
    assert all(issubclass(import_part(name), DeckBuilder) for name in family.deck_builders.values())
    assert issubclass(import_part(family.observer), Observer)
    assert isinstance(import_part(family.card_features), CardFeatures)
    assert issubclass(import_part(family.print_layout), Layout)
