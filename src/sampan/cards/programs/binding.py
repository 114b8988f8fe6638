"""Between trees, which hold today's classes and constants, and programs, which hold their stable names."""

from functools import cache

from sampan.cards.language.idioms import filled
from sampan.cards.language.phrase_table import PhraseTable, Word, all_slots, stored_name
from sampan.cards.language.tree import Tree, Value, tree_of
from sampan.cards.language.wording import slots_of
from sampan.cards.programs.program import Part, Program
from sampan.engine.phrase import Phrase


class Binding:
    def __init__(self, table: PhraseTable) -> None:
        self._names = {phrase: stored_name(phrase) for phrase in table.phrases}
        self._phrases = {name: phrase for phrase, name in self._names.items()}
        words: dict[tuple[type[Phrase], str], list[Word]] = {}
        for phrase in table.phrases:
            # Two wordings may fill one slot from two categories.
            for slot in {*all_slots(phrase), *(slot for wording in phrase.en for slot in slots_of(wording))}:
                if slot.category in table.vocabulary:
                    words.setdefault((phrase, slot.name), []).extend(table.vocabulary[slot.category])
        self._word_names = {slot: {word.value: word.stored_as for word in each} for slot, each in words.items()}
        self._word_values = {slot: {word.stored_as: word.value for word in each} for slot, each in words.items()}

    def program(self, tree: Tree) -> Program:
        parts: list[tuple[str, Part]] = []
        for slot, value in tree.parts:
            names = self._word_names.get((tree.phrase, slot))
            parts.append((slot, self.program(value) if isinstance(value, Tree) else names[value] if names else value))
        return Program(self._names[tree.phrase], tuple(parts))

    def knows(self, program: Program) -> bool:
        """False if it has a phrase of a package that is no longer installed."""
        return all(inner.phrase in self._phrases for inner in program.walk())

    def tree(self, program: Program) -> Tree:
        """The program must be checked, and of the current version."""
        phrase = self._phrases[program.phrase]
        parts: dict[str, Value] = {}
        for slot, part in program.parts:
            values = self._word_values.get((phrase, slot))
            parts[slot] = self.tree(part) if isinstance(part, Program) else values[str(part)] if values else part
        return tree_of(phrase, parts)


@cache
def binding_of(table: PhraseTable) -> Binding:
    return Binding(table)


def comparable(tree: Tree | None) -> list[tuple[type[Phrase], list[tuple[str, Value]]]]:
    """Equal for trees that play the same. A stored program may have its filters in another order than today's."""
    ordered = filled(tree, {}) if tree else None
    return ordered.flat() if isinstance(ordered, Tree) else []
