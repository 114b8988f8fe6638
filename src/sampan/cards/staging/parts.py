"""The parts of a card's text that can each take effect, and how to tell a running step's part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.printer import abilities_in
from sampan.cards.language.tree import Tree, tree_of
from sampan.effects.branches import Adjust, Doubled, Increased
from sampan.effects.flow import MayPay
from sampan.effects.keywords import NoAbility
from sampan.engine.phrase import Ability, Effect

_NO_ABILITY = tree_of(NoAbility, {})
_ADJUSTING = (Doubled, Increased)


@dataclass(frozen=True, eq=False)
class Part:
    column: str
    # The printed ability that it lies in.
    ability: Tree
    tree: Tree
    # It has taken effect once any of these has. A part with none is judged by playing the card without it too.
    steps: Sequence[Tree]


class CardParts:
    """A copy of a card whose trees are shared with nothing, so that a step's tree tells which words it came from."""

    def __init__(self, card: CardDefinition) -> None:
        programs = {column: tree and _copied(tree) for column, tree in card.programs.items()}
        self.card = replace(card, programs=programs)
        self.all = [
            Part(column, ability, tree, _steps_of(tree))
            for column, text in programs.items()
            for ability in (_abilities(text) if text else ())
            for tree in _parts(ability)
        ]
        self._by_tree: dict[int, Part] = {}
        for part in self.all:
            for step in part.steps:
                # The step that raises an amount has only the words for when, or for how much.
                words = step.part("condition") or step.part("counted") if step.phrase in _ADJUSTING else step
                self._by_tree[id(words)] = part
        for tree in (tree for text in programs.values() if text for tree in text.walk() if tree.phrase is MayPay):
            # A payment may carry the words of its whole sentence.
            if payment := self._by_tree.get(id(tree.part("effect"))):
                self._by_tree[id(tree)] = payment

    def part_of(self, step: Effect[Any]) -> Part | None:
        if isinstance(step, Adjust):
            words = step.doubles_if or step.noun
            return None if words is None else self._by_tree.get(id(words.tree))
        return None if step.steers else self._by_tree.get(id(step.tree))

    def without(self, part: Part) -> CardDefinition:
        text = self.card.programs[part.column]
        assert text
        return replace(self.card, programs={**self.card.programs, part.column: _copied(text, part.tree)})


def _copied(tree: Tree, left_out: Tree | None = None) -> Tree:
    if tree is left_out:
        return _NO_ABILITY
    parts = [(slot, _copied(part, left_out) if isinstance(part, Tree) else part) for slot, part in tree.parts]
    return Tree(tree.phrase, tuple(parts))


def _abilities(text: Tree) -> list[Tree]:
    """An operation's abilities count apart, as a card's own do."""
    inner = text.part("text")
    return abilities_in(inner if text.phrase.category == "hand" and isinstance(inner, Tree) else text)


def _said(tree: Tree) -> list[Tree]:
    """A phrase's own parts. A keyword is one part, whatever it stands for."""
    return [part for slot, part in tree.parts if isinstance(part, Tree) and slot not in tree.phrase.hidden_slots]


def _parts(ability: Tree) -> Iterator[Tree]:
    pending = [ability]
    while pending:
        tree = pending.pop()
        if _is_step(tree) or _is_standing(tree):
            yield tree
        pending += reversed(_said(tree))


def _steps_of(part: Tree) -> list[Tree]:
    """The steps of an effect, or of a keyword that stands for nothing but steps."""
    if _is_step(part):
        return [part]
    meaning = part.part("text")
    inner = [_steps_of(each) for each in _parts(meaning)] if isinstance(meaning, Tree) else []
    return [step for steps in inner for step in steps] if all(inner) else []


def _is_step(tree: Tree) -> bool:
    return issubclass(tree.phrase, Effect) and (not tree.phrase.steers or tree.phrase in _ADJUSTING)


def _is_standing(tree: Tree) -> bool:
    """Whether it is an ability that prints no steps: a lasting one, or a keyword that does more than mark a card."""
    is_mark = _NO_ABILITY in (tree, tree.part("text"))
    return issubclass(tree.phrase, Ability) and not is_mark and not _holds_parts(tree)


def _holds_parts(tree: Tree) -> bool:
    inner = (part for part in _said(tree) if not part.phrase.is_quote)
    return any(issubclass(part.phrase, Ability | Effect) or _holds_parts(part) for part in inner)
