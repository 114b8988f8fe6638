"""Finding the effect that "instead" replaces, and what the new one takes over from it."""

from sampan.cards.language.antecedents import part_of
from sampan.cards.language.tree import Tree, narrowed, noun_of
from sampan.effects import branches, flow, loops
from sampan.effects.amounts import THAT_AMOUNT, ItsStat, NamedValue, StatOf, StatOfEach
from sampan.effects.damage import Damage
from sampan.effects.nouns import AtLeast, AtMost
from sampan.effects.pronouns import It, Known, OneOfThem, Self, SpokenOf, Them
from sampan.effects.selectors import Both, Chosen, Each
from sampan.effects.statuses import GiveStatus
from sampan.effects.targets import Choose
from sampan.engine.phrase import HARMS, Phrase
from sampan.games.gwent.language.guards import as_test, closed
from sampan.games.gwent.language.outline import (
    effects_in,
    holds_any,
    is_a,
    is_effect,
    make,
    refuse,
    replacing,
    sentence_of,
    speaks_of_it,
)
from sampan.games.gwent.phrases import amendments, placing, rows, summoning
from sampan.games.gwent.phrases.gates import Lethal
from sampan.games.gwent.phrases.power import Pierce
from sampan.games.gwent.phrases.raising import RaiseForNow
from sampan.games.gwent.phrases.rows import AnyPlace
from sampan.games.gwent.phrases.selectors import AllCopies
from sampan.games.gwent.phrases.status_transfer import MarkInPile
from sampan.games.gwent.phrases.statuses import Lock

# Effects that count as the same verb.
_VERBS = ((summoning.Play, summoning.SpawnAndPlay), (Damage, Pierce), (Lock, MarkInPile))
_UNSAID: dict[type[Phrase], str] = {
    amendments.SameAmount: "amount",
    amendments.SameCard: "made",
    amendments.SamePile: "piles",
}
_THAT_AMOUNT = make(NamedValue, value=THAT_AMOUNT)


def _verb(effect: Tree) -> type[Phrase]:
    effect = part_of(effect, "effect") if effect.phrase is flow.May else effect
    return next((verbs[0] for verbs in _VERBS if issubclass(effect.phrase, verbs)), effect.phrase)


def _alike(old: list[Tree], new: list[Tree]) -> list[int]:
    return [at for at, effect in enumerate(old) if _verb(effect) in map(_verb, new)]


def _replaced(old: list[Tree], new: list[Tree]) -> slice:
    is_whole = len(new) > 1 and (_verb(new[0]) is _verb(old[0]) or new[-1] == old[-1])
    # What happens to the others goes with what happens to the one.
    is_choice = is_a(old[0].part("target"), OneOfThem) and _alike(old, new) == [0]
    if len(old) == 1 or is_whole or is_choice or new == old[-1:]:
        return slice(0, len(old))
    alike = _alike(old, new)
    target = new[0].part("target")
    is_of_last = is_a(target, (SpokenOf, amendments.SameTarget)) or (
        is_a(target, Self) and target == old[-1].part("target")
    )
    if not alike and not is_of_last and not holds_any(new[0], amendments.SameCard):
        raise refuse(
            "Cannot tell which effect “instead” replaces. Give that one its own sentence.",
            "“대신”이 어느 효과를 바꾸는지 알 수 없습니다. 바꿀 효과를 따로 한 문장으로 써 주세요.",
        )
    at = alike[-1] if alike else len(old) - 1
    return slice(at, at + 1)


def with_instead(done: list[Tree], several: list[Tree]) -> list[Tree]:
    """`several` follow each other, and a later one comes first."""
    new = effects_in(part_of(several[0], "clause"))
    places = [at for at, each in enumerate(done) if not is_a(each, RaiseForNow)]
    if not places:
        return [*done, *several]
    at = max((at for at in places if _alike(effects_in(done[at]), new)), default=places[-1])
    old = effects_in(closed(done[at : at + 1])[0])
    span = _replaced(old, new)
    before, replaced, after = old[: span.start], old[span], old[span.stop :]
    options = [(part_of(each, "condition"), _taking_over(part_of(each, "clause"), replaced[0])) for each in several]
    if at and done[at - 1].phrase is Choose and replaced[0].part("target") == make(It):
        options = [(test, replacing(clause, part_of(done[at - 1], "target"), make(It))) for test, clause in options]
    if is_a(replaced[0].part("landing"), rows.ChosenRow) and any(holds_any(test, rows.ItsRow) for test, _ in options):
        row, chosen = part_of(replaced[0], "landing"), make(placing.ChosenEarlier, half=0)
        before.append(make(placing.ChooseRow, rows=row))
        replaced[0] = replaced[0].with_part("landing", chosen)
        options = [
            (replacing(test, make(rows.ItsRow), chosen), replacing(clause, row, chosen)) for test, clause in options
        ]
    if before and is_a(before[0], GiveStatus) and options[0][0].part("status") == before[0].part("status"):
        # It is asked whether the target had the status, before it is given it.
        giving = [chosen_first(before[0])[-1], *before[1:]]
        options = [(test, sentence_of([*giving, clause])) for test, clause in options]
        before, replaced = [], [*before, *replaced]
    condition, clause = options[0]
    if condition.part("pronoun") == make(Them):
        return [*done[:at], sentence_of([*before, *_card_by_card(replaced, options), *after]), *done[at + 1 :]]
    if holds_any(condition, (amendments.DeathblowGate, Lethal)) and not any(
        holds_any(each, Damage) for each in (*done[:at], *before)
    ):
        raise refuse(
            "A Deathblow cannot replace the damage that it follows.", "결정타는 그 원인이 된 피해를 대신할 수 없습니다."
        )
    is_about_earlier = speaks_of_it(condition) and not isinstance(replaced[0].part("target"), Tree)
    if len(options) == len(replaced) == 1 and is_effect(replaced[0]) and is_effect(clause) and not is_about_earlier:
        is_plain = condition.phrase not in (amendments.DeathblowGate, loops.ProvidedThat)
        test = condition if is_plain else as_test(condition)
        sentence = make(branches.Instead, effect=replaced[0], condition=test, effect2=clause)
    else:
        needs_it = any(speaks_of_it(test) or is_a(effects_in(new)[0].part("target"), SpokenOf) for test, new in options)
        if needs_it and not any(holds_any(each, Chosen) for each in before):
            *choice, replaced[0] = chosen_first(replaced[0])
            before += choice
        sentence = sentence_of(replaced)
        for condition, clause in options:
            sentence = make(branches.Otherwise, condition=as_test(condition), clause=clause, sentence=sentence)
    parts = [*([sentence_of(before)] if before else []), sentence, *([sentence_of(after)] if after else [])]
    return [*done[:at], *parts, *done[at + 1 :]]


def _card_by_card(replaced: list[Tree], options: list[tuple[Tree, Tree]]) -> list[Tree]:
    """Where "they" have so much of a stat, those with enough get the new effect, and the rest the old."""
    (condition, new), old = options[0], replaced[0]
    test, group = condition.part("noun"), old.part("target")
    n = test.part("n") if isinstance(test, Tree) and test.phrase is AtLeast else None
    if (
        not isinstance(n, int)
        or replaced[1:]
        or options[1:]
        or not is_a(group, Each)
        or new.part("target") != make(Them)
    ):
        raise refuse(
            "Cannot tell whether “instead” goes for each card, or for all at once.",
            "“대신”이 카드마다 적용되는지 한꺼번에 적용되는지 알 수 없습니다.",
        )
    assert isinstance(test, Tree) and isinstance(group, Tree)
    short = make(AtMost, stat=test.part("stat") or 0, n=n - 1)
    # Whichever comes first must not carry a card across the line.
    turns = ((old, short), (new, test)) if old.phrase.intent == HARMS else ((new, test), (old, short))
    return [
        effect.with_part("target", group.with_part("noun", narrowed(noun_of(group), word) or noun_of(group)))
        for effect, word in turns
    ]


def _taking_over(clause: Tree, replaced: Tree) -> Tree:
    """With the amount, the card to make and the row that it leaves unsaid."""
    first, *rest = effects_in(clause)
    if first.phrase is replaced.phrase in (summoning.Spawn, summoning.Summon) and is_a(first.part("landing"), AnyPlace):
        clause = sentence_of([first.with_part("landing", part_of(replaced, "landing")), *rest])
    if first.part("amount") == _THAT_AMOUNT and is_a(replaced.part("amount"), StatOf):
        clause = replacing(clause, _THAT_AMOUNT, make(amendments.SameAmount))
    clause = _with_target_of(replaced, clause)
    for phrase, slot in _UNSAID.items():
        if part := next((part for each in replaced.walk() if isinstance(part := each.part(slot), Tree)), None):
            clause = replacing(clause, make(phrase), part)
    return clause


def _with_target_of(replaced: Tree, clause: Tree) -> Tree:
    """An effect that names no target, or only "it", has that of the one which it replaces."""
    it, old = make(It), replaced.part("target")
    clause = replacing(clause, make(amendments.SameTarget), it)
    if clause.phrase is replaced.phrase and clause.part("target") == it and is_a(old, Self):
        return clause.with_part("target", make(Self))
    if is_a(clause.part("target"), AllCopies) and is_a(old, Chosen):
        return clause.with_part("target", make(Both, target=it, target2=part_of(clause, "target")))
    if is_a(clause.part("target"), Chosen) and is_a(clause.part("amount"), ItsStat):
        return clause.with_part("amount", make(StatOfEach, stat=part_of(clause, "amount").part("stat") or 0))
    return clause


def chosen_first(effect: Tree) -> list[Tree]:
    target = effect.part("target")
    if not isinstance(target, Tree) or is_a(target, Known):
        return [effect]
    return [make(Choose, target=target), effect.with_part("target", make(It))]
