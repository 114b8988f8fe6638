import random

import pytest

import sampan
from sampan.cards.language.grammar import meaning_of
from sampan.cards.language.tree import parse_penalty
from sampan.cards.language.wording import slots_of
from sampan.games.catalog import spec_of
from tests.programs import PLACES, ProgramGenerator

PROGRAMS = 400


@pytest.fixture(scope="module", params=[id for id in sampan.game_ids() if spec_of(id).cards_id == id])
def generator(request):
    return ProgramGenerator(request.param)


def test_printing_and_reading_again_gives_the_same_program_in_both_languages(generator):
    rng, used, shadowed = random.Random(1), set(), 0
    for _ in range(max(PROGRAMS, 3 * len(generator.table.phrases))):
        column, row = rng.choice(PLACES[generator.pool.spec.cards_id])
        tree = generator.program(rng, column, row)
        used |= {inner.phrase for inner in tree.walk()}
        for text in generator.language.print(tree).values():
            if len(text) <= 400:
                read = generator.language.read(text, *generator.pool.spec.reading(row, column))
                # No text gives a program whose words have a preferred reading, as "3 adjacent units" do.
                is_shadowed = parse_penalty(read) < parse_penalty(tree)
                shadowed += is_shadowed
                assert read == tree or is_shadowed, text
    assert shadowed <= 4
    assert len(used) >= 0.9 * len(generator.table.phrases)


def test_every_wording_has_or_implies_each_slot_of_its_phrase(generator):
    for phrase in generator.table.phrases:
        filled = [{slot.name for slot in slots_of(wording)} | set(phrase.implied) for wording in phrase.en + phrase.ko]
        assert phrase.ko, phrase
        assert all(slots == filled[0] for slots in filled), phrase


def test_every_keyword_is_in_the_glossary(generator):
    words = [word.keyword for words in generator.table.vocabulary.values() for word in words if word.keyword]
    used = {*words, *(key for phrase in generator.table.phrases for key in phrase.keywords)}
    assert used <= set(generator.pool.spec.glossary)


def test_every_idiom_has_one_meaning_and_each_slot_of_it(generator):
    for idiom in generator.table.idioms:
        assert meaning_of(generator.table, idiom)
        needed = {slot.name for slot in slots_of(idiom.means)}
        assert all(needed <= {slot.name for slot in slots_of(wording)} for wording in idiom.en + idiom.ko), idiom
