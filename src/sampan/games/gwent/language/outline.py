"""Taking a parsed text apart into abilities, sentences and effects, and putting it together again."""

from collections.abc import Callable, Sequence

from sampan.cards.language.antecedents import BadReference, part_of
from sampan.cards.language.context import unquoted
from sampan.cards.language.tree import Tree, Value, tree_of
from sampan.effects import abilities, flow
from sampan.effects.amounts import Number
from sampan.engine.phrase import Phrase
from sampan.i18n.text import bilingual


def is_a(value: Value | None, phrase: type[Phrase] | tuple[type[Phrase], ...]) -> bool:
    return isinstance(value, Tree) and issubclass(value.phrase, phrase)


def make(phrase: type[Phrase], /, **parts: Value) -> Tree:
    return tree_of(phrase, parts)


def holds_any(tree: Tree, phrase: type[Phrase] | tuple[type[Phrase], ...]) -> bool:
    return any(issubclass(inner.phrase, phrase) for inner in unquoted(tree))


def speaks_of_it(tree: Tree) -> bool:
    return any("it" in inner.phrase.needs for inner in unquoted(tree))


def mapped(tree: Tree, change: Callable[[Tree], Tree]) -> Tree:
    """With each phrase outside quotes changed, the innermost first."""
    if tree.phrase.is_quote:
        return tree
    parts = {slot: mapped(part, change) if isinstance(part, Tree) else part for slot, part in tree.parts}
    return change(tree_of(tree.phrase, parts))


def text_of(parts: Sequence[Tree]) -> Tree:
    return make(abilities.Abilities, ability=parts[0], text=text_of(parts[1:])) if parts[1:] else parts[0]


def sentences_in(body: Tree) -> list[Tree]:
    if body.phrase is not flow.Sentences:
        return [body]
    return [*sentences_in(part_of(body, "sentence")), *sentences_in(part_of(body, "body"))]


def body_of(sentences: Sequence[Tree]) -> Tree:
    return make(flow.Sentences, sentence=sentences[0], body=body_of(sentences[1:])) if sentences[1:] else sentences[0]


def effects_in(sentence: Tree) -> list[Tree]:
    """The parts that "and" and "then" join. The last may be any sentence."""
    if sentence.phrase not in (flow.And, flow.Then):
        return [sentence]
    return [
        part_of(sentence, "effect"),
        *effects_in(part_of(sentence, "clause" if sentence.phrase is flow.And else "sentence")),
    ]


def sentence_of(effects: Sequence[Tree]) -> Tree:
    return make(flow.Then, effect=effects[0], sentence=sentence_of(effects[1:])) if effects[1:] else effects[0]


def is_effect(tree: Tree) -> bool:
    return tree.phrase.category in ("effect", "scalable", "numeric")


def is_clause(tree: Tree) -> bool:
    return is_effect(tree) or tree.phrase.category == "clause"


def refuse(en: str, ko: str) -> BadReference:
    return BadReference(bilingual(en, ko))


def replacing(tree: Tree, old: Tree, new: Tree) -> Tree:
    return mapped(tree, lambda each: new if each == old else each)


def number_in(effect: Tree) -> int | None:
    """An effect's amount, if that is a plain number."""
    amount = effect.part("amount")
    n = amount.part("n") if isinstance(amount, Tree) and amount.phrase is Number else None
    return n if isinstance(n, int) else None
