import random

import pytest

import sampan
from sampan.cards.language.grammar import meaning_of
from sampan.cards.language.tree import parse_penalty
from sampan.cards.language.unreadable import UnreadableText
from sampan.cards.language.wording import slots_of
from sampan.games.catalog import spec_of
from tests.programs import PLACES, ProgramGenerator

PROGRAMS = 400
MOST_PROGRAMS = 3000


@pytest.fixture(scope="module", params=[id for id in sampan.game_ids() if spec_of(id).cards_id == id])
def generator(request):
    return ProgramGenerator(request.param)


def test_printing_and_reading_again_gives_the_same_program_in_both_languages(generator):
    rng, used, shadowed = random.Random(1), set(), 0
    # Reading folds an amendment into other words, so no program has one.
    kept = {phrase for phrase in generator.table.phrases if not phrase.__module__.endswith(".amendments")}
    phrases = len(kept)
    for number in range(MOST_PROGRAMS):
        if number >= max(PROGRAMS, 3 * phrases) and len(used) >= 0.9 * phrases:
            break
        column, row = rng.choice(PLACES[generator.pool.spec.cards_id])
        tree = generator.program(rng, column, row)
        used |= {inner.phrase for inner in tree.walk()}
        generator.favoured = kept - used
        is_shadowed = False
        for language, text in generator.language.print(tree).items():
            if len(text) <= 400:
                try:
                    read = generator.language.read(text, *generator.pool.spec.reading(row, column))
                except UnreadableText:
                    # Reading refuses any program whose English cannot be read back, so no card has this one.
                    assert language == "en" or is_shadowed, text
                    shadowed += not is_shadowed
                    break
                # No text gives a program whose words have a preferred reading, as "3 adjacent units" do.
                is_shadowed = parse_penalty(read) < parse_penalty(tree)
                shadowed += is_shadowed
                assert read == tree or is_shadowed, text
    assert shadowed <= 0.01 * number
    assert len(used) >= 0.9 * phrases


def test_every_wording_has_or_implies_each_slot_of_its_phrase(generator):
    for phrase in generator.table.phrases:
        filled = [{slot.name for slot in slots_of(wording)} | set(phrase.implied) for wording in phrase.en + phrase.ko]
        assert phrase.ko, phrase
        assert all(slots == filled[0] for slots in filled), phrase


def test_every_keyword_is_in_the_glossary(generator):
    table, glossary = generator.table, set(generator.pool.spec.glossary)
    words = [word.keyword for words in table.vocabulary.values() for word in words if word.keyword]
    own = [phrase for phrase in table.phrases if phrase.__module__.startswith("sampan.games.")]
    rows = [row.en.casefold() for row in table.keywords]
    assert {*words, *rows, *(key for phrase in own for key in phrase.keywords)} <= glossary
    # Plain words, such as "destroy", need explaining only in some games.
    anywhere = {key for game_id in sampan.game_ids() for key in spec_of(game_id).glossary}
    assert {key for phrase in table.phrases for key in phrase.keywords} <= anywhere


def test_every_idiom_has_one_meaning_and_each_slot_of_it(generator):
    for idiom in generator.table.idioms:
        assert meaning_of(generator.table, idiom)
        needed = {slot.name for slot in slots_of(idiom.means)}
        assert all(needed <= {slot.name for slot in slots_of(wording)} for wording in idiom.en + idiom.ko), idiom


def test_no_idiom_drops_a_slot(generator):
    for idiom in generator.table.idioms:
        kept = {slot.name for slot in slots_of(idiom.means)} | {"own_name"}
        assert all({slot.name for slot in slots_of(wording)} <= kept for wording in idiom.en + idiom.ko), idiom


def test_no_game_has_its_own_twin_of_a_general_phrase(generator):
    general = [phrase for phrase in generator.table.phrases if phrase.__module__.startswith("sampan.effects.")]
    wordings = {(phrase.category, wording) for phrase in general for wording in phrase.en}
    own = [phrase for phrase in generator.table.phrases if phrase not in general]
    assert [phrase for phrase in own if any((phrase.category, wording) in wordings for wording in phrase.en)] == []
