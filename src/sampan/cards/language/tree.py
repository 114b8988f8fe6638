"""Parsed card text: immutable trees of phrases, equal when they play the same."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sampan.engine.phrase import Filter, Phrase


class Tree(NamedTuple):
    phrase: type[Phrase]
    parts: "tuple[tuple[str, Value], ...]"

    def part(self, slot: str) -> "Value | None":
        for name, value in self.parts:
            if name == slot:
                return value
        return None

    def with_part(self, slot: str, value: "Value") -> "Tree":
        parts = self.parts
        for at, (name, part) in enumerate(parts):
            if name == slot:
                return self if part is value else Tree(self.phrase, (*parts[:at], (slot, value), *parts[at + 1 :]))
        return tree_of(self.phrase, {**dict(parts), slot: value})

    def flat(self) -> "list[tuple[type[Phrase], list[tuple[str, Value]]]]":
        """Equal for equal trees. A long text nests too deep for `==`."""
        return [(tree.phrase, [part for part in tree.parts if not isinstance(part[1], Tree)]) for tree in self.walk()]

    def walk(self) -> "Iterator[Tree]":
        pending = [self]
        while pending:
            tree = pending.pop()
            yield tree
            for _, value in tree.parts[::-1]:
                if isinstance(value, Tree):
                    pending.append(value)


Value = Tree | int | str


def tree_of(phrase: type[Phrase], parts: Mapping[str, Value]) -> Tree:
    return Tree(phrase, tuple(sorted(parts.items())))


def parse_penalty(value: Value) -> int:
    return sum(tree.phrase.parse_penalty for tree in value.walk()) if isinstance(value, Tree) else 0


def noun_of(tree: Tree) -> Tree:
    noun = tree.part("noun")
    assert isinstance(noun, Tree)
    return noun


def is_filter(tree: Tree) -> bool:
    return issubclass(tree.phrase, Filter)


def is_clause(tree: Tree) -> bool:
    return issubclass(tree.phrase, Filter) and tree.phrase.is_clause


def is_participle(tree: Tree) -> bool:
    return issubclass(tree.phrase, Filter) and tree.phrase.is_participle


def is_plain(noun: Tree) -> bool:
    """Whether a noun says no more than a kind and a side."""
    return not is_filter(noun) or (len(noun.parts) == 1 and noun.phrase.card_side != 0 and not is_filter(noun_of(noun)))


def _nesting(word: Tree) -> tuple[bool, int, str, str]:
    assert issubclass(word.phrase, Filter)
    own_parts = [part for part in word.parts if part[0] != "noun"]
    return not word.phrase.is_clause, word.phrase.rank, word.phrase.__name__, repr(own_parts)


def narrowed(noun: Tree, word: Tree) -> Tree | None:
    """A noun with one more filter, nested in its proper place. None if it has that filter already."""
    if not is_filter(noun) or _nesting(word) < _nesting(noun):
        return word.with_part("noun", noun)
    inner = None if _nesting(word) == _nesting(noun) else narrowed(noun_of(noun), word)
    return inner and noun.with_part("noun", inner)
