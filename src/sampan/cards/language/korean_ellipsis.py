"""Reading back printed Korean, which names a card once for a run of verbs: "적 유닛 하나를 구속하고 옮긴다"."""

import re
from bisect import bisect_left

from sampan.cards.language.lattice import Alternative, Lattice
from sampan.cards.language.parser import parse_lattice
from sampan.cards.language.printer import Printer
from sampan.cards.language.tokens import Token, keys_in, plain
from sampan.cards.language.tree import Tree
from sampan.cards.language.tries import Tries

_RUN = re.compile(r"(?:그 대상|[을를] |에게 )[^.]*[고면] ")
_LEFT_OUT = [tuple(keys_in("그 대상" + particle)) for particle in ("을", "에게", "이")]


def readings_with_ellipsis(printer: Printer, tries: Tries, category: str, text: str, tokens: list[Token]) -> list[Tree]:
    """The readings that are printed just as this text is. In any other text, what is left out may be another card."""
    starts = [token.start for token in tokens]
    gaps = [
        bisect_left(starts, run.start() + joint.end())
        for run in _RUN.finditer(text)
        for joint in re.finditer("[고면] " if "그 대상" in run[0] else "고 ", run[0])
    ]
    if not gaps:
        return []
    lattice = Lattice(text, tokens, [Alternative(at, at, keys, 1) for at in gaps for keys in _LEFT_OUT])
    trees = (tree for tree in parse_lattice(tries, category, lattice).values if isinstance(tree, Tree))
    return [tree for tree in trees if _letters(plain(printer.print(tree, "ko"))) == _letters(text)]


def _letters(text: str) -> str:
    return re.sub(r"[\s.]", "", text)
