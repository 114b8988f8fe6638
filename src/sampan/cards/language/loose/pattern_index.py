"""Which of hundreds of regular expressions can match a text, going by the letters that each needs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

# An escape, a class, a group's opening or a character; and how often it is repeated.
_ATOM = r"\\u\w{4}|\\.|\[\^?\]?(?:\\.|[^\]])*\]|\((?:\?(?:P<\w+>|<?[=!]|[-a-z]*:))?|."
_PIECE = re.compile(rf"({_ATOM})((?:[?*+]|\{{[\d,]+\}})*)", re.DOTALL)
_LETTER = re.compile("[A-Za-z가-힣]")


def needed_letters(pattern: str) -> list[str]:
    """Runs of letters in lower case, of which a text must have one to match. Empty if there are none."""
    return _of_group(iter(_PIECE.findall(pattern)))


def _of_group(pieces: Iterator[tuple[str, str]]) -> list[str]:
    """It takes the pieces up to the group's closing bracket."""
    alternatives: list[list[str]] = []
    choices: list[list[str]] = []
    run = repeats = ""
    for atom, repeats in pieces:
        if _LETTER.fullmatch(atom) and not repeats:
            run += atom.lower()
            continue
        choices.append([run] if run else [])
        run = ""
        if atom == ")":
            break
        if atom == "|":
            alternatives.append(max(choices, key=_rarity))
            choices = []
        elif atom[0] == "(" and (inner := _of_group(pieces)) and atom[-1] != "!":
            choices.append(inner)
    else:
        choices.append([run] if run else [])
        repeats = ""
    alternatives.append(max(choices, key=_rarity))
    return [run for runs in alternatives for run in runs] if all(alternatives) and not repeats else []


def _rarity(runs: list[str]) -> int:
    return min(map(len, runs), default=0)


class PatternIndex:
    def __init__(self, patterns: Sequence[str]) -> None:
        self._always: list[int] = []
        # By its first two letters: each run that a pattern needs, with the pattern's number.
        self._runs: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
        for number, runs in enumerate(map(needed_letters, patterns)):
            self._always += [] if runs else [number]
            for run in runs:
                self._runs[run[:2]].append((run, number))

    def candidates(self, text: str) -> list[int]:
        """The numbers of the patterns that may match, in order."""
        text = text.lower()
        starts = self._runs.keys() & {*text, *map(str.__add__, text, text[1:])}
        return sorted(
            {*self._always, *[number for start in starts for run, number in self._runs[start] if run in text]}
        )
