"""Folding words such as "instead" and "cancel the ability" into the part of the text that they change."""

from sampan.cards.language.antecedents import part_of
from sampan.cards.language.tree import Tree, narrowed, noun_of
from sampan.effects import branches, conditions, flow, loops
from sampan.effects.amounts import Number
from sampan.effects.damage import Damage
from sampan.effects.nouns import OtherThan
from sampan.effects.pronouns import ByOrder, It
from sampan.effects.selectors import Chosen
from sampan.games.gwent.language.guards import LETHAL, as_test, closed, guarded_by
from sampan.games.gwent.language.instead import chosen_first, with_instead
from sampan.games.gwent.language.outline import (
    body_of,
    effects_in,
    holds_any,
    is_a,
    is_effect,
    make,
    mapped,
    number_in,
    refuse,
    replacing,
    sentence_of,
    sentences_in,
    speaks_of_it,
)
from sampan.games.gwent.phrases import amendments, gates
from sampan.games.gwent.phrases.amendments import DEATHBLOW
from sampan.games.gwent.phrases.placing import RowAcross, RowOf
from sampan.games.gwent.phrases.raising import ANY_VALUE, RaiseForEach, RaiseForNow

# As many as there are words for earlier targets.
MOST_BLOWS = 5
_OF_A_CARD = (RowOf, RowAcross)


def folded(body: Tree, is_modern: bool) -> Tree:
    """Under today's rules a keyword's condition covers its own line, and so ends at the next."""
    if body.phrase is flow.Gated:
        return body.with_part("body", folded(part_of(body, "body"), is_modern))
    done: list[Tree] = []
    pending = [each for sentence in sentences_in(body) for each in _unfolded(sentence, is_modern)]
    while pending:
        sentence = pending.pop(0)
        if sentence.phrase is amendments.AmendInstead:
            several = [sentence]
            while pending and pending[0].phrase is amendments.AmendInstead:
                several.append(pending.pop(0))
            done = with_instead(done, several)
        elif sentence.phrase is amendments.AmendDoubled and done:
            done = with_instead(done, [_doubling(done[-1], sentence)])
        elif sentence.phrase is amendments.IfAlready and done and all(map(is_effect, effects_in(done[-1]))):
            test = make(conditions.YouControl, n=1, noun=noun_of(sentence))
            both = sentence_of([*effects_in(done[-1]), part_of(sentence, "clause")])
            done[-1] = make(branches.Otherwise, condition=test, clause=both, sentence=done[-1])
        elif not is_modern and done and _raises_amount_of(done[-1], sentence):
            done[-1] = make(branches.Increased, effect=done[-1], n=sentence.part("n") or 0, counted=noun_of(sentence))
        elif sentence.phrase is amendments.Dont:
            done = _without(done, sentence)
        elif sentence.phrase is amendments.RepeatWeaker and done:
            done = [*done, _weaker(done[-1], sentence, 1) or sentence]
        elif sentence.phrase is amendments.Always:
            done = _with_always(done, sentence)
        elif sentence.phrase is amendments.Cancel and done:
            test = make(conditions.Not, condition=as_test(part_of(sentence, "condition")))
            done = [guarded_by(test, body_of(closed(done)))]
        elif sentence.phrase is flow.Gated:
            done.append(folded(sentence, is_modern))
        else:
            done += _with_target_first(sentence, is_modern, not done)
    return body_of([*closed(done[:-1]), done[-1]])


def _unfolded(sentence: Tree, is_modern: bool) -> list[Tree]:
    if not is_modern:
        return [sentence]
    if sentence.phrase is flow.Gated:
        lines = [each for inner in sentences_in(part_of(sentence, "body")) for each in _unfolded(inner, True)]
        end = next((at for at in range(1, len(lines)) if _begins_a_line(lines[at])), len(lines))
        return [sentence.with_part("body", body_of(lines[:end])), *lines[end:]]
    *before, last = effects_in(sentence)
    if last.phrase is branches.Instead:
        instead = make(amendments.AmendInstead, condition=part_of(last, "condition"), clause=part_of(last, "effect2"))
        return [sentence_of([*before, part_of(last, "effect")]), instead]
    return [sentence]


def _raises_amount_of(effect: Tree, sentence: Tree) -> bool:
    """Whether the general phrase says the same, which is then the one that is kept."""
    if sentence.phrase is not RaiseForEach or sentence.part("change_sign") != 1 or effect.phrase.category != "numeric":
        return False
    is_plain = noun_of(sentence).phrase.category != "points" and not speaks_of_it(noun_of(sentence))
    return is_plain and effect.phrase.aspect in ("damage", "boost") and sentence.part("raised") == effect.phrase.aspect


def _begins_a_line(sentence: Tree) -> bool:
    is_change = sentence.phrase in (amendments.Always, amendments.Cancel, amendments.UseBoth, amendments.Dont) or is_a(
        sentence, RaiseForNow
    )
    return is_change or sentence.phrase is flow.Gated


def _with_target_first(sentence: Tree, is_modern: bool, is_first: bool) -> list[Tree]:
    """A loop that speaks of its effect's target has one target throughout."""
    if sentence.phrase is branches.Increased and speaks_of_it(part_of(sentence, "counted")):
        raised = make(
            RaiseForEach, change_sign=1, raised=ANY_VALUE, n=sentence.part("n") or 0, noun=part_of(sentence, "counted")
        )
        return [part_of(sentence, "effect"), raised]
    amount = sentence.part("amount")
    if (
        is_modern
        and is_a(sentence.part("target"), Chosen)
        and isinstance(amount, Tree)
        and is_first
        and holds_any(amount, _OF_A_CARD)
    ):
        return chosen_first(sentence)
    if not is_a(sentence, loops.Loop):
        return [sentence]
    effect = part_of(sentence, "effect")
    is_asked_about = any(
        speaks_of_it(part) for slot, part in sentence.parts if slot != "effect" and isinstance(part, Tree)
    )
    is_one_blow = is_modern and sentence.phrase is loops.Times
    if is_a(effect.part("target"), Chosen) and (is_asked_about or is_one_blow):
        choice, effect = chosen_first(effect)
        return [choice, sentence.with_part("effect", effect)]
    return [sentence]


def _with_always(done: list[Tree], always: Tree) -> list[Tree]:
    wanted = LETHAL if always.part("always") == DEATHBLOW else as_test(make(gates.Conspiracy))
    either = make(conditions.EitherHolds, condition=wanted, condition2=as_test(part_of(always, "condition")))
    sentences = closed(done)
    changed = [mapped(each, lambda inner: either if inner == wanted else inner) for each in sentences]
    return [*done, always] if changed == sentences else changed


def _doubling(sentence: Tree, doubled: Tree) -> Tree:
    def twice(effect: Tree) -> Tree:
        n = number_in(effect) if effect.phrase is Damage else None
        return effect if n is None else effect.with_part("amount", make(Number, n=2 * n))

    first, *rest = effects_in(mapped(sentence, twice))
    clause = sentence_of([chosen_first(first)[-1], *rest])
    return make(amendments.AmendInstead, condition=part_of(doubled, "condition"), clause=clause)


def _without(done: list[Tree], dont: Tree) -> list[Tree]:
    """An effect that ends an earlier sentence is left out while a condition holds."""
    effect, unless = part_of(dont, "effect"), make(conditions.Not, condition=as_test(part_of(dont, "condition")))

    def guard(steps: Tree) -> Tree:
        if steps.phrase in (flow.And, flow.Then) and effects_in(steps)[1:] == [effect]:
            return sentence_of([part_of(steps, "effect"), guarded_by(unless, effect)])
        return steps

    changed = [mapped(each, guard) for each in done]
    return [*done, dont] if changed == done else changed


def _weaker(blow: Tree, repeat: Tree, count: int) -> Tree | None:
    """The blows after the first `count`, each at a target that none before it had."""
    n, less, target = number_in(blow), repeat.part("n"), blow.part("target")
    if blow.phrase is not Damage or not is_a(target, Chosen) or n is None or not isinstance(less, int):
        return None
    if n <= less or n > MOST_BLOWS * less:
        return None
    assert isinstance(target, Tree)
    noun = narrowed(noun_of(target), make(OtherThan, pronoun=make(ByOrder, ordinal=count))) or noun_of(target)
    blow = blow.with_part("target", target.with_part("noun", noun)).with_part("amount", make(Number, n=n - less))
    rest = _weaker(blow, repeat, count + 1)
    test = replacing(part_of(repeat, "condition"), make(It), make(ByOrder, ordinal=count))
    return guarded_by(test, sentence_of([blow, rest] if rest else [blow]))


def refuse_if_unfolded(text: Tree) -> None:
    if holds_any(
        text,
        (
            amendments.Amendment,
            amendments.AbilityAmendment,
            amendments.DeathblowGate,
            amendments.SameAmount,
            amendments.SameCard,
            amendments.SameTarget,
            amendments.SamePile,
            amendments.UnusedProvisions,
        ),
    ):
        raise refuse(
            "These words change an earlier part of the card's text, and there is none that they fit.",
            "앞의 내용을 바꾸는 표현인데, 바꿀 내용이 앞에 없습니다.",
        )
