import hashlib
from pathlib import Path

import pytest

from sampan.cards.game_spec import CardDefinition
from sampan.cards.programs import first_grammar
from sampan.cards.programs.first_grammar.reader import FirstReader
from sampan.cards.programs.program import BadProgram, flattened
from sampan.games.catalog import spec_of
from tests.corpus import stored

READINGS = stored("readings-1")


@pytest.mark.parametrize("family", READINGS)
def test_typed_text_is_read_as_the_release_read_it(family):
    sample = READINGS[family]
    cards = [CardDefinition(en.lower(), {"en": en, "ko": ko}, {"type": kind}) for en, ko, kind in sample["cards"]]
    reader = FirstReader(spec_of(family), cards, sample["tags"])
    for kind, column, text, program in sample["readings"]:
        values = {column: text} | ({"type": kind} if kind else {})
        card = CardDefinition("", {"en": "Tinker", "ko": "땜장이"}, values)
        if program:
            assert flattened(reader.read(card, column)) == program, text
        else:
            with pytest.raises(BadProgram, match="two ways"):
                reader.read(card, column)


def test_the_frozen_wordings_are_the_released_ones():
    files = sorted(Path(first_grammar.__file__).parent.glob("*.json.gz"))
    assert hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16] == "856bce36b19aa4a7"
