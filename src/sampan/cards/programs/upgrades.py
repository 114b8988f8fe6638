"""The one place where stored programs are brought up to date.

A new phrase or word needs nothing here. To rename, merge, split or drop a released one, to change its slots, or to
change how it plays:

1. Add a step to `STEPS`, which raises the language's version. It must give programs that play as the old ones did.
2. Run `python tools/language_signature.py`, which writes that version's signatures.

A step speaks only in stored names, and imports no phrase, so it never changes again. tests/test_corpus.py plays old
matches through every step.
"""

from collections.abc import Callable

from sampan.cards.programs.program import Program
from sampan.cards.programs.upgrade_to_2 import to_version_2

# It gets a game's family and a whole program.
Step = Callable[[str, Program], Program]

# The first leads from version 1 to version 2.
STEPS: list[Step] = [to_version_2]


def current_version() -> int:
    return len(STEPS) + 1


def upgraded(program: Program, family: str, version: int) -> Program:
    """A program of that version, in the current one."""
    for step in STEPS[version - 1 :]:
        program = step(family, program)
    return program
