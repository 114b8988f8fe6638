"""What one ability of a card means for another: a Deathblow, a Counter, a card to remember, a number to raise."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from sampan.cards.language.antecedents import part_of
from sampan.cards.language.context import unquoted
from sampan.cards.language.instances import instantiate
from sampan.cards.language.printer import abilities_in
from sampan.cards.language.tree import Tree, narrowed, noun_of
from sampan.effects import amounts, conditions, flow
from sampan.effects.abilities import Triggered
from sampan.effects.branches import Instead, Otherwise
from sampan.effects.damage import Damage
from sampan.effects.keywords import KeywordCondition
from sampan.effects.loops import ProvidedThat
from sampan.effects.nouns import EQUAL, MORE, EitherKind, Other
from sampan.effects.pronouns import ByResult, It, Self, SpokenOf
from sampan.effects.rounds import RoundStarts
from sampan.effects.selectors import AtRandom, Chosen, Each, Neighbours
from sampan.engine.card import BOARD, DECK, GRAVE, HAND
from sampan.games.gwent.language.folding import MOST_BLOWS, folded, refuse_if_unfolded
from sampan.games.gwent.language.guards import LETHAL, as_test, guarded_by
from sampan.games.gwent.language.one_ability import with_parts_related
from sampan.games.gwent.language.outline import (
    body_of,
    effects_in,
    holds_any,
    is_a,
    is_clause,
    is_effect,
    make,
    mapped,
    number_in,
    refuse,
    replacing,
    sentence_of,
    sentences_in,
    text_of,
)
from sampan.games.gwent.phrases import abilities, amendments, card_counter, gates, raising
from sampan.games.gwent.phrases.conditions import Tribute
from sampan.games.gwent.phrases.keywords import Disloyal, Profit, Spying
from sampan.games.gwent.phrases.modern_keywords import InstantThen, KeywordThen, Patience
from sampan.games.gwent.phrases.modern_triggers import BetweenRounds
from sampan.games.gwent.phrases.movement import Move
from sampan.games.gwent.phrases.nouns import TaggedUnit
from sampan.games.gwent.phrases.passives import Wherever
from sampan.games.gwent.phrases.placing import ChosenEarlier
from sampan.games.gwent.phrases.removal import Evolve
from sampan.games.gwent.phrases.retriggering import TriggerAbility
from sampan.games.gwent.phrases.rows import ChosenRow
from sampan.games.gwent.phrases.selectors import Beside
from sampan.games.gwent.phrases.statuses import GiveCharges
from sampan.games.gwent.rules.cards import ANY_ROW
from sampan.games.gwent.rules.notes import RAISED

EVERYWHERE = 1 << HAND | 1 << DECK | 1 << GRAVE | 1 << BOARD
_OPENINGS = (abilities.MarkedInstant, abilities.ProfitableInstant, KeywordThen)
_OF_AN_EMPTY_COUNTER = (card_counter.ResetCounter, card_counter.CounterRunsOut)
_ON_ARRIVAL = (abilities.Deploy, abilities.Instant, abilities.ProfitableInstant, Profit)


def settled(text: Tree, context: Sequence[str]) -> Tree:
    has_counter = holds_any(text, card_counter.Counter)
    text = _with_parts(text, lambda parts: _settled(parts, context, has_counter))
    refuse_if_unfolded(text)
    if holds_any(text, (raising.Raising, Patience)):
        text = _with_raises(text)
    return text


def _with_parts(text: Tree, change: Callable[[list[Tree]], list[Tree]]) -> Tree:
    """A special's effect is the first of its parts, and the keywords before that are none."""
    if text.phrase in _OPENINGS:
        return text.with_part("instant", _with_parts(part_of(text, "instant"), change))
    if not is_a(text, (abilities.Instant, InstantThen)):
        return text_of(change(abilities_in(text)))
    later = abilities_in(part_of(text, "text")) if text.phrase is InstantThen else []
    later += [make(abilities.Deathblow, body=part_of(text, "body2"))] if text.phrase is abilities.LethalInstant else []
    first, *rest = change([make(abilities.Instant, body=part_of(text, "body")), *later])
    if [each.phrase for each in rest] == [abilities.Deathblow]:
        return make(abilities.LethalInstant, body=part_of(first, "body"), body2=part_of(rest[0], "body"))
    return make(InstantThen, body=part_of(first, "body"), text=text_of(rest)) if rest else first


def _settled(parts: list[Tree], context: Sequence[str], has_counter: bool) -> list[Tree]:
    is_modern = "modern" in context
    if is_modern:
        parts = _with_deathblows_joined([each for part in parts for each in _with_tribute_apart(part)], context)
    else:
        parts = [make(Spying) if part.phrase is Disloyal else part for part in parts]
    parts = _with_both_used(_with_earlier_changed(parts))
    parts = [_with_body(part, lambda body: folded(body, is_modern)) for part in parts]
    parts = [_with_body(part, lambda body: with_parts_related(body, part, context)) for part in parts]  # noqa: B023
    parts = [_as_deploy(part) for part in parts]
    parts = _with_memory([mapped(part, _between_rounds) for part in parts])
    return _with_counter_spent(parts) if has_counter else parts


def _inner_slot(ability: Tree) -> str:
    return next((slot for slot in ("passive", "reaction") if ability.part(slot)), "")


def _body_in(ability: Tree) -> Tree | None:
    if slot := _inner_slot(ability):
        return _body_in(part_of(ability, slot))
    body = ability.part("body")
    return body if isinstance(body, Tree) else None


def _with_body(ability: Tree, change: Callable[[Tree], Tree]) -> Tree:
    if slot := _inner_slot(ability):
        return ability.with_part(slot, _with_body(part_of(ability, slot), change))
    body = ability.part("body")
    return ability.with_part("body", change(body)) if isinstance(body, Tree) else ability


def _extended(ability: Tree, *sentences: Tree) -> Tree:
    def extend(body: Tree) -> Tree:
        *before, last = sentences_in(body)
        if last.phrase is flow.Gated:
            return body_of([*before, last.with_part("body", extend(part_of(last, "body")))])
        return body_of([*before, last, *sentences])

    return _with_body(ability, extend)


def _with_tribute_apart(ability: Tree) -> list[Tree]:
    """A Tribute is paid when its card is played, whatever ability it is printed after."""
    *before, last = sentences_in(_body_in(ability) or ability)
    if (
        not before
        or is_a(ability, _ON_ARRIVAL)
        or last.phrase is not flow.Gated
        or not is_a(last.part("gate"), Tribute)
    ):
        return [ability]
    return [_with_body(ability, lambda _: body_of(before)), make(abilities.Deploy, row=ANY_ROW, body=last)]


def _with_deathblows_joined(parts: list[Tree], context: Sequence[str]) -> list[Tree]:
    """A Deathblow that speaks of the blow belongs to the ability that struck it."""
    joined: list[Tree] = []
    for part in parts:
        at = max(
            (at for at, each in enumerate(joined) if any("dealt" in inner.phrase.gives for inner in unquoted(each))),
            default=None,
        )
        if part.phrase is abilities.Deathblow and at is not None and (chain := _weaker_blows(joined[at], part)):
            joined[at] = _extended(joined[at], *chain)
            continue
        if part.phrase is not abilities.Deathblow or at is None or ("board" in context and not _needs_the_blow(part)):
            joined.append(part)
            continue
        gate = make(gates.DeathblowDealt)
        lethal = make(flow.Gated, gate=gate, body=part_of(part, "body"))
        joined[at] = _extended(joined[at], lethal)
    return joined


def _weaker_blows(ability: Tree, deathblow: Tree) -> list[Tree]:
    """A Deathblow that deals less than the damage before it follows each kill, until no damage is left."""
    first, body = _body_in(ability), part_of(deathblow, "body")
    blow, less = body, part_of(body, "amount") if is_a(body.part("amount"), amendments.LessAmount) else None
    if first is not None and [each.phrase for each in effects_in(body)] == [TriggerAbility, raising.RaiseForGood]:
        blow, less = first, effects_in(body)[1] if effects_in(body)[1].part("change_sign") == -1 else None
    n, step = first and first.phrase is Damage and number_in(first), less and less.part("n")
    if not n or not isinstance(step, int) or not step or n > MOST_BLOWS * step:
        return []
    blows = (blow.with_part("amount", make(amounts.Number, n=left)) for left in range(n - step, 0, -step))
    return [guarded_by(LETHAL, each) for each in blows]


def _needs_the_blow(deathblow: Tree) -> bool:
    first = effects_in(sentences_in(part_of(deathblow, "body"))[0])[0]
    is_of_victim = is_a(first.part("target"), (SpokenOf, Neighbours, Beside)) or first.phrase is flow.If
    # Two moves would undo each other.
    return (
        is_of_victim or is_a(first, Move) or holds_any(deathblow, (ByResult, amounts.NamedValue, amendments.Amendment))
    )


def _with_earlier_changed(parts: list[Tree]) -> list[Tree]:
    """Fold in the abilities that only change those before them."""
    joined: list[Tree] = []
    for part in parts:
        changed = joined
        if part.phrase is amendments.PassiveInstead and joined and part_of(part, "trigger") in joined[-1].walk():
            instead = make(amendments.AmendInstead, condition=part_of(part, "gate"), clause=part_of(part, "clause"))
            changed = [*joined[:-1], _extended(joined[-1], instead)]
        elif part.phrase is amendments.AffectAll:
            changed = [mapped(each, partial(_affecting_all, part_of(part, "gate"))) for each in joined]
        elif part.phrase is amendments.AlsoCrew:
            changed = [mapped(each, partial(_crewed_by, part_of(part, "kind"))) for each in joined]
        joined = [*joined, part] if changed == joined else changed
    return joined


def _affecting_all(gate: Tree, steps: Tree) -> Tree:
    def each_other(group: Tree) -> Tree:
        if group.phrase is not AtRandom:
            return group
        return make(Each, noun=narrowed(noun_of(group), make(Other)) or noun_of(group))

    last = steps.part("clause")
    if (
        steps.phrase is not flow.And
        or not isinstance(last, Tree)
        or not is_effect(last)
        or not holds_any(last, AtRandom)
    ):
        return steps
    instead = make(Instead, effect=last, condition=gate, effect2=mapped(last, each_other))
    return sentence_of([part_of(steps, "effect"), instead])


def _crewed_by(kind: Tree, gate: Tree) -> Tree:
    def either(soldier: Tree) -> Tree:
        return make(EitherKind, kind=soldier, kinds=kind) if soldier.phrase is TaggedUnit else soldier

    if gate.phrase is not KeywordCondition or not str(gate.part("keyword")).startswith("Crew|"):
        return gate
    return make(ProvidedThat, condition=mapped(part_of(gate, "test"), either))


def _with_both_used(parts: list[Tree]) -> list[Tree]:
    """ "Use both abilities" ends the second of two, one for each row."""
    for at in range(1, len(parts)):
        first, second = parts[at - 1 : at + 1]
        *own, last = sentences_in(_body_in(second) or second)
        if last.phrase is amendments.UseBoth and first.phrase is second.phrase and is_a(first, abilities.OnOneRow):
            test, theirs = as_test(part_of(last, "condition")), part_of(first, "body")
            if both := _combined(theirs, body_of(own)):
                for each, alone in ((at - 1, theirs), (at, body_of(own))):
                    parts[each] = parts[each].with_part(
                        "body", make(Otherwise, condition=test, clause=both, sentence=alone)
                    )
                continue
            parts[at - 1] = _extended(first, guarded_by(test, body_of(own)))
            parts[at] = _extended(second.with_part("body", body_of(own)), guarded_by(test, theirs))
    return parts


def _combined(first: Tree, second: Tree) -> Tree | None:
    """Two plain abilities as one, with a target or a row that both would choose chosen once."""
    effects, (following, *rest) = effects_in(first), effects_in(second)
    if not all(map(is_effect, (*effects, following, *rest))):
        return None
    target = effects[0].part("target")
    if is_a(target, Chosen) and following.part("target") == target and len(effects) == 1:
        following = following.with_part("target", make(It))
    for row in (inner for inner in unquoted(first) if inner.phrase is ChosenRow):
        following = replacing(following, row, make(ChosenEarlier, half=0))
    return sentence_of([*effects, following, *rest])


def _as_deploy(ability: Tree) -> Tree:
    """For a Deploy that was only a keyword's condition and its text, and has since been rearranged."""
    if ability.phrase is not abilities.LoneGate or is_a(ability.part("body"), flow.Gated):
        return ability
    return make(abilities.Deploy, row=ANY_ROW, body=part_of(ability, "body"))


def _between_rounds(ability: Tree) -> Tree:
    """A card evolves for the second round and the third, and not for the first."""
    is_evolving = (
        ability.phrase is Triggered and is_a(ability.part("trigger"), RoundStarts) and holds_any(ability, Evolve)
    )
    return ability.with_part("trigger", make(BetweenRounds)) if is_evolving else ability


def _results_in(ability: Tree) -> set[str]:
    return {inner.phrase.result_name for inner in unquoted(ability)}


def _with_memory(parts: list[Tree]) -> list[Tree]:
    """ "The consumed unit", in an ability that consumes none, is the one that another ability consumed."""
    for at, part in enumerate(parts):
        wanted = next(
            (
                each
                for each in unquoted(part)
                if each.phrase is ByResult and each.part("result") not in _results_in(part)
            ),
            None,
        )
        giver = next(
            (at for at, each in enumerate(parts) if wanted and wanted.part("result") in _results_in(each)), None
        )
        if wanted is not None and giver is not None:
            parts[at] = replacing(part, wanted, make(card_counter.Remembered))
            parts[giver] = _extended(parts[giver], make(card_counter.Remember, target=wanted))
    return parts


def _with_counter_spent(parts: list[Tree]) -> list[Tree]:
    """A reaction works while its card has a Counter left, and spends one unless some ability says when that falls."""
    is_said = any(holds_any(part, (card_counter.ChangeCounter, card_counter.SetCounter)) for part in parts)
    one = make(amounts.Number, n=1)
    is_left = make(conditions.Compare, measure=make(card_counter.CounterValue), relation=MORE | EQUAL, amount=one)
    spend = make(card_counter.ChangeCounter, change_sign=-1, amount=one)
    for at in reversed(range(len(parts))):
        body = _body_in(parts[at])
        if body is None or not holds_any(parts[at], Triggered) or holds_any(parts[at], _OF_AN_EMPTY_COUNTER):
            continue
        if not is_said:
            spent = (
                make(flow.Then, effect=spend, sentence=body)
                if body.phrase.category != "body"
                else body_of([spend, body])
            )
            parts[at] = _with_body(parts[at], lambda _: guarded_by(is_left, spent))  # noqa: B023
            break
        if is_clause(body) and spend in effects_in(body)[1:]:
            parts[at] = _with_body(parts[at], partial(guarded_by, is_left))
    return parts


def _with_raises(text: Tree) -> Tree:
    """A number that counts when its card is played is raised wherever the card lies."""
    words = instantiate(text)
    is_sound = raising.attach_raises(words, RAISED)
    raises = [each for each in raising.own_words(words) if isinstance(each, raising.Raising)]
    for each in raises:
        if (
            not each.holders
            and each.raised == "charges"
            and isinstance(each, raising.RaiseForGood)
            and each.change_sign > 0
        ):
            gain = make(GiveCharges, target=make(Self), amount=make(amounts.Number, n=each.n))
            changed = _with_parts(text, partial(_heard_everywhere, [cast(Tree, each.tree)]))
            return _with_raises(replacing(changed, cast(Tree, each.tree), gain))
    if not is_sound or any(_hides_a_raise(inner) for inner in unquoted(text)):
        raise refuse(
            "Cannot tell which number of the card's text is raised or lowered, or when.",
            "카드의 어느 수치가 언제 바뀌는지 알 수 없습니다.",
        )
    on_arrival = [
        inner for part in unquoted(text) if is_a(part, (*_ON_ARRIVAL, InstantThen)) for inner in _arrival_words(part)
    ]
    early = [
        cast(Tree, each.tree)
        for each in raises
        if isinstance(each, raising.RaiseForGood) and any(holder.tree in on_arrival for holder in each.holders)
    ]
    return _with_parts(text, partial(_heard_everywhere, early))


def _arrival_words(ability: Tree) -> list[Tree]:
    body = ability.part("body")
    return [ability, *(body.walk() if isinstance(body, Tree) else ())]


def _hides_a_raise(tree: Tree) -> bool:
    """A raise for now is no step, so a condition in front of it would be ignored."""
    first = (
        tree.part("body") if tree.phrase is flow.Gated else tree.part("sentence") if tree.phrase is Otherwise else None
    )
    return isinstance(first, Tree) and is_a(sentences_in(first)[0], raising.RaiseForNow)


def _heard_everywhere(raises: list[Tree], parts: list[Tree]) -> list[Tree]:
    return [
        make(Wherever, zones=EVERYWHERE, reaction=part)
        if part.phrase is Triggered and any(inner in raises for inner in unquoted(part))
        else part
        for part in parts
    ]
