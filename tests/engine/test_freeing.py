"""Freeing deep structures, which in the compiled build could overflow the stack or corrupt memory."""

import os
import subprocess
import sys

from sampan.engine.log import extended, unchained


class Marker:
    def __init__(self, freed):
        self.freed = freed

    def __del__(self):
        self.freed.append(True)


def test_a_chain_far_deeper_than_the_stack_is_read_and_freed():
    freed = []
    chain = extended((), Marker(freed))
    for number in range(500_000):
        chain = extended(chain, number)
    assert len(unchained(chain)) == 500_001
    del chain
    assert freed


def test_states_deep_in_a_search_tree_are_freed_without_harm():
    code = """
import sampan
from sampan.engine.state import unwrap_state
state, tree = sampan.load("one-punch").new(1), None
for _ in range(500):
    tree = [unwrap_state(state.clone()), tree]
del tree
"""
    # The debug allocator stops at once on a write outside an object.
    subprocess.run([sys.executable, "-c", code], env=os.environ | {"PYTHONMALLOC": "debug"}, check=True)
