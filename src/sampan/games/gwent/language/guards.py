"""Putting a condition in front of part of an ability."""

from collections.abc import Sequence

from sampan.cards.language.antecedents import part_of
from sampan.cards.language.tree import Tree
from sampan.effects import conditions, flow, loops
from sampan.effects.keywords import HasGate
from sampan.games.gwent.language.outline import is_clause, make, refuse
from sampan.games.gwent.phrases import amendments, gates
from sampan.games.gwent.phrases.conditions import Tribute

LETHAL = make(gates.Lethal)


def as_test(gate: Tree) -> Tree:
    """A keyword's condition in the words that an "if" takes."""
    if gate.phrase in (amendments.DeathblowGate, gates.DeathblowDealt):
        return LETHAL
    if gate.phrase is loops.ProvidedThat:
        return part_of(gate, "condition")
    if gate.phrase is Tribute:
        return make(gates.PaysTribute, gate=gate)
    return make(HasGate, gate=gate) if gate.phrase.category.endswith("gate") else gate


def guarded_by(test: Tree, body: Tree) -> Tree:
    """An "if" where that covers the whole body, and else a gate."""
    if body.phrase is flow.If and test.phrase.category == part_of(body, "condition").phrase.category == "condition":
        return body.with_part(
            "condition", make(conditions.BothHold, condition=test, condition2=part_of(body, "condition"))
        )
    if is_clause(body):
        return make(flow.If, condition=test, clause=body)
    gate = (
        part_of(test, "gate")
        if test.phrase in (HasGate, gates.PaysTribute)
        else make(loops.ProvidedThat, condition=test)
    )
    return make(flow.Gated, gate=gate, body=body)


def closed(sentences: Sequence[Tree]) -> list[Tree]:
    """A gate covers all that follows it, so one in mid-text must become an "if"."""
    guarded = [
        guarded_by(as_test(part_of(each, "gate")), part_of(each, "body")) if each.phrase is flow.Gated else each
        for each in sentences
    ]
    if any(each.phrase is flow.Gated for each in guarded):
        raise refuse(
            "A condition that covers several sentences must come last in its ability.",
            "여러 문장에 걸리는 조건은 능력의 마지막에 와야 합니다.",
        )
    return guarded
