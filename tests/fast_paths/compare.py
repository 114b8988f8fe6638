"""Run by the test, in a process that imports the compiled operations. Usage: compare.py BUILT_FOLDER"""

import gc
import sys
from itertools import product

import operations as plain

sys.path.insert(0, sys.argv[1])
from sampan.engine import operations as compiled
from sampan.engine.collector import untrack

EDGES = [0, 1, 2, 255, 257, 1 << 20, (1 << 30) - 1, 1 << 30, (1 << 31) - 1, 1 << 31, (1 << 62) - 1, 1 << 62, 1 << 70]
NUMBERS = [sign * edge for edge in EDGES for sign in (1, -1)]
ONE, OTHER = object(), object()


class EqualToAll:
    def __eq__(self, other):
        return True


LISTS = [[], [ONE], [OTHER, ONE, ONE], NUMBERS, [1.0, 1], [True, 1], [EqualToAll(), ONE], [0, "a", None, ONE]]


def outcome(module, name, arguments):
    arguments = [argument.copy() if isinstance(argument, list) else argument for argument in arguments]
    try:
        return repr((getattr(module, name)(*arguments), arguments))
    except (IndexError, ValueError) as error:
        return type(error), repr(arguments)


def compare(names, *choices):
    for name, arguments in product(names.split(), product(*choices)):
        assert outcome(compiled, name, arguments) == outcome(plain, name, arguments), (name, arguments)


def compare_all():
    compare("get put pop", LISTS, range(-5, 5))
    compare("pop_last", LISTS)
    compare("contains remove", LISTS, [ONE, OTHER, None, "a", True, 7, *(int(str(n)) for n in NUMBERS)])
    compare("append_multiples", LISTS, NUMBERS)
    compare("bit_length", NUMBERS)
    # More than the arena holds.
    assert compiled.numbers(compiled.mint(150_000)) == plain.numbers(plain.mint(150_000))


def references():
    gc.collect()
    return sys.getrefcount(ONE), sys.getrefcount(OTHER)


assert not compiled.__file__.endswith(".py")
before = references()
compare_all()
blocks = sys.getallocatedblocks()
for _ in range(3):
    compare_all()
assert references() == before
assert sys.getallocatedblocks() < blocks + 200

# mypyc's own deallocator would defer the tokens that lie this deep, by writing outside of them.
nest = []
for _ in range(500):
    nest = [nest, *compiled.mint(4)]
del nest

pile = [ONE]
for item in (pile, pile, compiled.Token(1), 5):
    untrack(item)
assert not gc.is_tracked(pile)
