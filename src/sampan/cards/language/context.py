"""Whether a phrase has what it needs where it stands, such as an attack for "the attacker" to belong to."""

from collections.abc import Iterator, Mapping

from sampan.cards.language.phrase_table import Word, all_slots
from sampan.cards.language.tree import Tree, Value
from sampan.engine.phrase import Ability, Effect, Phrase

# What the text in quotes has, on whichever card it is given to.
QUOTE_CONTEXT = ("self", "board", "unit")


def gives_of(phrase: type[Phrase]) -> tuple[str, ...]:
    return (*phrase.gives, "effect") if issubclass(phrase, Effect) else phrase.gives


def unquoted(tree: Tree) -> Iterator[Tree]:
    """A tree's phrases, less those within quotes."""
    pending = [tree]
    while pending:
        inner = pending.pop()
        yield inner
        pending += [part for _, part in inner.parts if isinstance(part, Tree) and not inner.phrase.is_quote]


def unmet(tree: Tree, known: set[str], words: Mapping[tuple[str, Value], Word]) -> str | None:
    """The first thing that a phrase needs and lacks, or forbids and holds. references.py sees to "it"."""
    phrase = tree.phrase
    for need in phrase.needs:
        if need != "it" and need not in known:
            return need
    is_on_board = "neighbours" in phrase.reads or ("row" in phrase.reads and "row_effect" not in known)
    if is_on_board and "board" not in known:
        return "board"
    for forbidden in phrase.forbids:
        if any(forbidden in inner.phrase.gives for inner in unquoted(tree)):
            return forbidden
    inside = known
    if phrase.is_quote:
        inside = set(QUOTE_CONTEXT)
    elif issubclass(phrase, Ability) and phrase.category != "text":
        inside = {*known, *phrase.gives}
    elif phrase.card_place == "pile":
        inside = {*known, "pile"}
    for slot in all_slots(phrase):
        part = tree.part(slot.name)
        if isinstance(part, Tree):
            if fault := unmet(part, inside, words):
                return fault
        elif part is not None and (word := words.get((slot.category, part))):
            for need in word.needs:
                if need != "it" and need not in inside:
                    return need
            inside.update(word.gives)
    known.update(() if issubclass(phrase, Ability) else gives_of(phrase))
    return None
