"""One game's frozen wordings in one language, and the programs that they give.

A file has `nodes`, each `[words, slots, endings]` with other nodes by their indexes, and the `roots` of its tries by
symbol: a category, and after a colon the form of its last verb. An ending is a template and a word's spelling. A
template is the index of a slot's value, `{"value": constant}`, or `[how, phrase, {slot: template}]`.
"""

import gzip
import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from sampan.cards.programs.program import Part, Program, program_of


class Node(NamedTuple):
    words: "dict[str, Node]"
    slots: "dict[str, Node]"
    endings: list[tuple[Any, str]]

    def after(self, keys: Iterable[str]) -> "Node":
        node = self
        for key in keys:
            node = node.words.setdefault(key, new_node())
        return node


def new_node() -> Node:
    return Node({}, {}, [])


class Grammar:
    def __init__(self, family: str, language: str) -> None:
        data = json.loads(gzip.decompress(Path(__file__).with_name(f"{family}-{language}.json.gz").read_bytes()))
        nodes: list[Node] = []
        for *edges, endings in data["nodes"]:
            words, slots = ({key: nodes[index] for key, index in each.items()} for each in edges)
            nodes.append(Node(words, slots, endings))
        self.roots: Mapping[str, Node] = {symbol: nodes[index] for symbol, index in data["roots"].items()}
        # The categories of phrase that a slot of each category takes.
        self.includes: Mapping[str, list[str]] = data["includes"]
        self.usual_tags: Sequence[str] = data["usual_tags"]
        self.usual_noun: str = data["usual_noun"]
        self.reserved: Sequence[str] = data["reserved"]
        # Each number word, with a space between its tokens.
        self.numbers: Mapping[str, int] = data["numbers"]
        self._penalties: Mapping[str, int] = data["penalties"]
        # For each filter: whether it is no Korean clause, its rank, and a name to break ties. The least is outermost.
        self._filters: Mapping[str, list[Any]] = data["filters"]

    def penalty(self, part: Part) -> int:
        return sum(self._penalties.get(each.phrase, 0) for each in part.walk()) if isinstance(part, Program) else 0

    def build(self, template: Any, values: Sequence[Part]) -> Part | None:
        """None if the wording has no meaning with these values."""
        if not isinstance(template, list):
            value: Part = values[template] if isinstance(template, int) else template["value"]
            return value
        how, phrase, slots = template
        parts = {slot: part for slot, each in slots.items() if (part := self.build(each, values)) is not None}
        if len(parts) < len(slots):
            return None
        program, noun = program_of(phrase, parts), parts.get("noun")
        if phrase not in self._filters or not isinstance(noun, Program):
            return program
        if how == "before_quantifier":
            inner = dict(noun.parts).get("noun")
            narrowed = self._narrowed(inner, program) if isinstance(inner, Program) else None
            return narrowed and _with_noun(noun, narrowed)
        if how == "clause_first" and self._is_clause(noun) and not self._is_clause(program):
            return None
        return self._narrowed(noun, program)

    def _is_clause(self, program: Program) -> bool:
        return program.phrase in self._filters and not self._filters[program.phrase][0]

    def _nesting(self, word: Program) -> list[Any]:
        return [*self._filters[word.phrase], repr([part for part in word.parts if part[0] != "noun"])]

    def _narrowed(self, noun: Program, word: Program) -> Program | None:
        """A noun with one more filter, nested in its place. None if it has that filter already."""
        if noun.phrase not in self._filters or self._nesting(word) < self._nesting(noun):
            return _with_noun(word, noun)
        inner = dict(noun.parts)["noun"]
        assert isinstance(inner, Program)
        narrowed = None if self._nesting(word) == self._nesting(noun) else self._narrowed(inner, word)
        return narrowed and _with_noun(noun, narrowed)


@cache
def grammar_of(family: str, language: str) -> Grammar:
    return Grammar(family, language)


def _with_noun(program: Program, noun: Program) -> Program:
    return program_of(program.phrase, {**dict(program.parts), "noun": noun})
