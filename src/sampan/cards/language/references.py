"""Binding every "it" to one thing, and refusing what is ambiguous or can be shown never to act.

An ability is followed in its order of play. `_Scope` has the cards spoken of so far, and what a frame's `it` could be
at that point. A pronoun stays only where `it` is sure to be what a reader means. Elsewhere it becomes words that name
the cards, such as "this unit" or "the destroyed card".
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sampan.cards.language.context import QUOTE_CONTEXT, unquoted
from sampan.cards.language.grammar import meaning_of
from sampan.cards.language.idioms import Idiom, filled
from sampan.cards.language.instances import instantiate
from sampan.cards.language.mentions import (
    IN_PLAY,
    UNKNOWN,
    UNTOUCHABLE,
    Mention,
    can_touch,
    intent_of,
    kinds_of,
    mention_of,
    sides_in,
)
from sampan.cards.language.phrase_table import all_slots
from sampan.cards.language.printer import Printer
from sampan.cards.language.tree import Tree, Value, noun_of, tree_of
from sampan.effects import amounts, branches, flow, former, lasting, piles, position, pronouns, selectors, triggers
from sampan.effects.nouns import AnyCard
from sampan.effects.targets import OnCards
from sampan.engine.api.errors import Error
from sampan.engine.phrase import HARMS, HELPS, OWN, Ability, Amount, Condition, Effect, Selector, Trigger, Watched
from sampan.i18n.text import Filling, Text, bilingual, joined, localized

_SELF = tree_of(pronouns.Self, {})
_TRIGGERING = tree_of(pronouns.Triggering, {})
_THE_OTHERS = tree_of(pronouns.TheOthers, {})
# A count for "for each" is made before the effect has a target.
_NOT_YET_PICKED = Mention()
_KINDS = frozenset({"unit", "artifact", "leader", "nexus", "off_board"})
_AMOUNTS = ("dealt", "healed", "drawn", "discarded", "removal", "die")
# After these, "its" goes on meaning the same card, though the next effect has a target of its own.
_COSTS = ("destroyed", "discarded", "banished", "consumed", "revealed", "chosen", "drawn")


class BadReference(Error):
    """Text that could mean two things, or that can never act."""


@dataclass
class _Scope:
    """One ability, as far as it has been followed."""

    itself: Mention
    # The latest last.
    mentions: list[Mention] = field(default_factory=list)
    # None stands for a frame whose `it` is not set.
    it: frozenset[Mention | None] = frozenset({None})
    subject: Mention | None = None
    # In an event between two cards, the one that the trigger does not speak of.
    other_party: Mention | None = None
    # Every effect so far, with its cards, and the cards of those that pick or make some.
    effects: list[tuple[Tree, Mention | None]] = field(default_factory=list)
    picked: list[Mention] = field(default_factory=list)
    # The cards of effects that run in frames of their own, which later words cannot reach.
    out_of_reach: list[Mention] = field(default_factory=list)
    named: dict[Tree, Mention] = field(default_factory=dict)
    # What "that amount" could be, and what it has been taken for.
    amounts: list[str] = field(default_factory=list)
    that_amount: str = ""

    def mention(self, cards: Mention) -> None:
        self.mentions = [*(each for each in self.mentions if each is not cards), cards]


class _Use(NamedTuple):
    """Where words stand: as the target of an effect or a condition, or beside a target that is newly picked."""

    by: Tree | None = None
    target: Mention | None = None
    is_new: bool = False


class Binder:
    """With `as_played`, nothing is refused, and each reference is spelled out as the program plays it."""

    def __init__(self, printer: Printer, is_korean: bool = False, as_played: bool = False) -> None:
        self._printer, self._table = printer, printer.table
        self._is_korean, self._as_played = is_korean, as_played
        self._context: frozenset[str] = frozenset()
        self._scope = _Scope(Mention())

    def bound(self, tree: Tree, context: Iterable[str]) -> Tree:
        self._context = frozenset(context)
        self._scope = self._new_scope(tree)
        bound = self._words(tree, _Use())
        # A filter that has changed may have another rank.
        ordered = filled(bound, {})
        return ordered if isinstance(ordered, Tree) else bound

    def _new_scope(self, ability: Tree) -> _Scope:
        waits_in_pile = any(inner.part("zones") for inner in unquoted(ability))
        place = ability.phrase.leaves_in or (UNKNOWN if waits_in_pile else IN_PLAY)
        return _Scope(Mention(_SELF, self._context & _KINDS or UNTOUCHABLE, OWN, place))

    def _words(self, tree: Tree, use: _Use) -> Tree:
        phrase = tree.phrase
        if len(sides_in(tree)) > 1:
            self._refuse("No card is “{words}”.", "“{words}”에 맞는 카드는 없습니다.", words=tree)
        if issubclass(phrase, Selector) and tree.part("n") == 0:
            self._refuse("“{words}” is no card at all.", "“{words}”은/는 아무 카드도 가리키지 않습니다.", words=tree)
        if phrase.is_quote:
            return Binder(self._printer, self._is_korean, self._as_played)._quoted(tree)
        if issubclass(phrase, Ability):
            return self._ability(tree)
        if issubclass(phrase, Trigger):
            return self._trigger(tree)
        if issubclass(phrase, Effect):
            return self._steering(tree) if phrase.steers else self._effect(tree)
        if issubclass(phrase, Condition):
            return self._condition(tree)
        if issubclass(phrase, pronouns.Known):
            return self._pronoun(tree, use)[0]
        if phrase is selectors.Both:
            return self._both(tree, use)
        if phrase is amounts.NamedValue:
            return self._value(tree)
        inner = tree.part("pronoun") or tree.part("target")
        is_of_it = (
            isinstance(inner, Tree)
            and issubclass(inner.phrase, pronouns.Known)
            and (phrase.of_self or phrase.of_target)
        )
        if "it" in phrase.needs or is_of_it:
            return self._of_it(tree, use)
        return self._with_centre(self._parts(tree, use._replace(by=None)))

    def _parts(self, tree: Tree, use: _Use, done: Sequence[str] = ()) -> Tree:
        for slot in all_slots(tree.phrase):
            part = tree.part(slot.name)
            if slot.name in done or part is None:
                continue
            if isinstance(part, Tree):
                tree = tree.with_part(slot.name, self._words(part, use))
            elif word := self._printer.words.get((slot.category, part)):
                if "it" in word.needs:
                    self._as_it(self._antecedent(None, _Use()))
                if amounts.EVENTS_AMOUNT in word.gives:
                    self._scope.amounts.append(amounts.THAT_AMOUNT)
        return tree

    # Abilities

    def _quoted(self, tree: Tree) -> Tree:
        text = tree.part("text")
        assert isinstance(text, Tree)
        return tree.with_part("text", self.bound(text, QUOTE_CONTEXT))

    def _ability(self, tree: Tree) -> Tree:
        outer, self._scope = self._scope, self._new_scope(tree)
        if outer.itself.place == UNKNOWN and tree.phrase.category.endswith("reaction"):
            self._scope.itself.place = UNKNOWN
        if issubclass(tree.phrase, lasting.Lasting):
            tree = self._lasting(tree)
        elif isinstance(watched := tree.part("watched"), Tree):
            tree = self._parts(self._with_subject(tree, watched), _Use(), ["watched"])
        elif tree.phrase.category == "text" or tree.part("body2"):
            for slot, part in tree.parts:
                self._scope = self._new_scope(_SELF if tree.phrase.category == "text" else tree)
                tree = tree.with_part(slot, self._words(part, _Use())) if isinstance(part, Tree) else tree
        else:
            tree = self._parts(tree, _Use())
        self._scope = outer
        return tree

    def _lasting(self, tree: Tree) -> Tree:
        """No step runs in a lasting ability, so `it` is never set."""
        target = tree.part("target")
        assert isinstance(target, Tree)
        if issubclass(target.phrase, pronouns.Self):
            self._scope.mention(self._scope.itself)
        tree = self._parts(tree, _Use(), ["target", "modifier"])
        self._scope.it = frozenset({None})
        target, cards = self._target(target, tree)
        for counted in (inner for inner in unquoted(tree) if inner.phrase is piles.CountedInPiles):
            zones = next(inner.part("zones") for inner in counted.walk() if inner.phrase is piles.Piles)
            if isinstance(zones, int) and zones & self._table.hidden_zones and noun_of(counted).phrase is not AnyCard:
                en = "A lasting ability that counts “{words}” would show what is hidden there. Count cards of any kind."
                ko = "“{words}”을/를 세는 지속 능력은 숨겨진 카드를 드러냅니다. 종류를 가리지 않고 카드 수를 세어 주세요."
                self._refuse(en, ko, words=counted)
        return self._with_modifier(tree.with_part("target", target), cards)

    def _with_modifier(self, tree: Tree, holders: Mention) -> Tree:
        """Within a modifier, "it" is each card that has the modifier."""
        modifier = tree.part("modifier")
        if not isinstance(modifier, Tree):
            return tree
        outer, each = self._scope, Mention(None, holders.kinds)
        self._scope = replace(outer, mentions=[each], it=frozenset({each}), subject=None, other_party=None)
        tree = tree.with_part("modifier", self._words(modifier, _Use(None, each)))
        self._scope = outer
        return tree

    def _trigger(self, tree: Tree) -> Tree:
        scope, phrase, watched = self._scope, tree.phrase, tree.part("watched") or tree.part("noun")
        if amounts.EVENTS_AMOUNT in phrase.gives:
            scope.amounts.append(amounts.THAT_AMOUNT)
        if isinstance(watched, Tree):
            return self._with_subject(tree, watched)
        if "it" in phrase.gives:
            self._set_subject(tree, scope.itself if phrase.own_party == "self" else Mention(place=UNKNOWN))
        return self._parts(tree, _Use())

    def _with_subject(self, tree: Tree, watched: Tree) -> Tree:
        is_self = issubclass(watched.phrase, triggers.WatchedSelf)
        cards = self._scope.itself if is_self else replace(mention_of(watched), is_plural=False)
        if not can_touch(tree.phrase, cards):
            en, ko = "That never happens to “{words}”.", "“{words}”에게는 그런 일이 일어나지 않습니다."
            self._refuse(en, ko, words=watched)
        tree = tree.with_part(
            "watched" if issubclass(watched.phrase, Watched) else "noun", self._words(watched, _Use())
        )
        self._set_subject(tree, cards)
        return tree

    def _set_subject(self, trigger: Tree, cards: Mention) -> None:
        scope, phrase = self._scope, trigger.phrase
        cards.name = cards.name or (
            self._template("pronoun", phrase.own_party, {}) if phrase.own_party else _TRIGGERING
        )
        cards.place, cards.result = phrase.leaves_in or cards.place, phrase.result_name
        scope.subject, scope.it, scope.named[_TRIGGERING] = cards, frozenset({cards}), cards
        if phrase.own_party and cards is not scope.itself:
            scope.named[cards.name] = cards
        scope.mention(cards)
        if phrase.other_party:
            name = None if phrase.other_party == "?" else self._template("pronoun", phrase.other_party, {})
            scope.other_party = Mention(name, side=-cards.side, place=UNKNOWN)
            scope.named |= {name: scope.other_party} if name else {}

    # Effects

    def _steering(self, tree: Tree) -> Tree:
        phrase, scope = tree.phrase, self._scope
        assert issubclass(phrase, Effect)
        if phrase is former.Former:
            return self._former(tree)
        if phrase is branches.OnlyIf and not self._is_aimed(tree):
            return self._as_if(tree)
        effects = [slot.name for slot in all_slots(phrase) if _is_effect(tree.part(slot.name))]
        before, picked_before, mentions = scope.it, len(scope.picked), scope.mentions
        replaced: list[Mention] = []
        if issubclass(phrase, branches.Aimed):
            is_aimed = self._is_aimed(tree)
            tree, effects = self._aimed(tree), [slot for slot in effects if slot != "effect"]
            # What happens instead cannot speak of the cards of an effect that did not happen.
            replaced = [] if is_aimed else scope.picked[picked_before:]
            scope.out_of_reach += replaced
        else:
            # What is counted or asked comes before any of the effects.
            picks = any(_part(tree, slot).part("target") and self._picks(_part(tree, slot)) for slot in effects)
            rival = _NOT_YET_PICKED if picks and (tree.part("noun") or tree.part("counted")) else None
            tree = self._parts(tree, _Use(None, rival, rival is not None), effects)
        if phrase.alternatives and not issubclass(phrase, branches.Aimed):
            tree = self._alternatives(tree, phrase.alternatives)
        else:
            for slot in effects:
                tree = self._branch(tree, slot, slot in (*phrase.optional_slots, *phrase.alternatives))
        scope.out_of_reach = [cards for cards in scope.out_of_reach if cards not in replaced]
        if phrase.runs_apart:
            scope.it = before
            scope.out_of_reach += scope.picked[picked_before:]
            scope.mentions = [*mentions, *scope.picked[picked_before:]]
        return tree

    def _branch(self, tree: Tree, slot: str, is_optional: bool) -> Tree:
        scope, part = self._scope, tree.part(slot)
        assert isinstance(part, Tree)
        it, places = scope.it, {cards: cards.place for cards in (scope.itself, *scope.mentions)}
        tree = tree.with_part(slot, self._words(part, _Use()))
        if is_optional:
            scope.it |= it
            for cards, place in places.items():
                cards.place = place if cards.place == place else UNKNOWN
        return tree

    def _alternatives(self, tree: Tree, slots: Sequence[str]) -> Tree:
        """If every branch picks cards, "it" afterwards means those of the one that ran."""
        scope = self._scope
        it, mentions, ends, last = scope.it, scope.mentions, [], []
        places = {cards: cards.place for cards in (scope.itself, *mentions)}
        changed = set()
        for slot in slots:
            scope.it, scope.mentions = it, mentions
            tree = self._branch(tree, slot, False)
            ends.append(scope.it)
            last += [cards for cards in scope.mentions[-1:] if [cards] != mentions[-1:]]
            for cards, place in places.items():
                changed |= {cards} if cards.place != place else set()
                cards.place = place
        for cards in changed:
            cards.place = UNKNOWN
        scope.it, scope.mentions = frozenset().union(*ends), mentions
        if len(set(last)) > 1:
            either = Mention(place=UNKNOWN, is_plural=any(cards.is_plural for cards in last))
            is_sure = len(last) == len(slots) and scope.it == frozenset(last)
            scope.it = frozenset({either}) if is_sure else scope.it
            last = [either]
        for cards in last[:1]:
            scope.mention(cards)
        return tree

    def _is_aimed(self, tree: Tree) -> bool:
        """As `Aimed.prepare` decides."""
        effect = tree.part("effect")
        assert isinstance(effect, Tree)
        target = effect.part("target")
        later = (
            inner for slot, part in tree.parts if slot != "effect" and isinstance(part, Tree) for inner in part.walk()
        )
        is_picked = isinstance(target, Tree) and not issubclass(target.phrase, pronouns.Known)
        return is_picked and issubclass(effect.phrase, OnCards) and any("it" in inner.phrase.needs for inner in later)

    def _as_if(self, tree: Tree) -> Tree:
        effect, condition = tree.part("effect"), tree.part("condition")
        assert isinstance(effect, Tree) and condition is not None
        self._foresee(effect)
        return self._steering(tree_of(flow.If, {"condition": condition, "clause": effect}))

    def _foresee(self, effect: Tree) -> None:
        """A condition that is written after an effect may speak of its target, though it is asked first."""
        target = effect.part("target")
        if isinstance(target, Tree) and issubclass(target.phrase, pronouns.Known) and "it" not in target.phrase.needs:
            self._scope.mention(self._pronoun(target, _Use())[1])

    def _aimed(self, tree: Tree) -> Tree:
        scope, effect = self._scope, tree.part("effect")
        assert isinstance(effect, Tree)
        later = [slot for slot, _ in tree.parts if slot != "condition"]
        if not self._is_aimed(tree):
            it, mentions = scope.it, scope.mentions
            self._foresee(effect)
            tree = self._parts(tree, _Use(), later)
            asked, scope.mentions = scope.mentions, mentions if scope.it == it else scope.mentions
            tree = self._branch(tree, "effect", tree.phrase is not branches.Doubled)
            scope.mentions = [*(cards for cards in asked if cards not in scope.mentions), *scope.mentions]
            return tree
        if tree.phrase is branches.OnlyIf and any(cards is not scope.itself for cards in scope.mentions):
            self._refuse(
                "“It” in the condition could be either of two cards. Put the condition first, or choose the target first.",
                "조건의 “그 대상”이 두 카드 중 어느 쪽인지 알 수 없습니다. 조건을 앞에 쓰거나 대상을 먼저 골라 주세요.",
            )
        tree = self._branch(tree, "effect", False)
        scope.picked[-1].place = mention_of(_part(effect, "target")).place
        tree = self._parts(tree, _Use(), later)
        return tree

    def _former(self, tree: Tree) -> Tree:
        it = self._scope.it
        body = self._words(_part(tree, "body"), _Use())
        if tree.part("manner") == former.UNMENTIONED:
            self._scope.it = it
        return body

    def _picks(self, effect: Tree) -> bool:
        assert issubclass(effect.phrase, Effect)
        return not effect.phrase.steers and bool(instantiate(effect).names_new_cards())

    def _effect(self, tree: Tree) -> Tree:
        scope, phrase, target = self._scope, tree.phrase, tree.part("target")
        is_new, cards = self._picks(tree), None
        if isinstance(target, Tree):
            target, cards = self._target(target, tree)
            tree = self._with_modifier(tree.with_part("target", target), cards)
        tree = self._with_own_spot(tree, cards)
        tree = self._parts(tree, _Use(None, cards, is_new and cards is not scope.itself), ["target", "modifier"])
        if is_new and (cards is None or "it" in phrase.gives):
            picked = next((part for slot in ("pile_selector", "automatic_selector") if (part := tree.part(slot))), None)
            is_self = picked == _SELF or (cards is scope.itself and phrase.card_place == "pile")
            cards = scope.itself if is_self else Mention(place=UNKNOWN, is_plural=tree.part("count") not in (None, 1))
        if cards is not None:
            cards.place, cards.result = phrase.leaves_in or cards.place, phrase.result_name
            scope.mention(cards)
            scope.it = frozenset({cards})
            scope.picked += [cards] if is_new else []
        scope.effects.append((tree, cards))
        scope.amounts += [name for name in phrase.gives if name in _AMOUNTS]
        return tree

    def _with_own_spot(self, effect: Tree, cards: Mention | None) -> Tree:
        """A card that is made, or lies in its player's own pile, has that player as its owner."""
        spot = effect.part("spot")
        is_in_pile = cards is not None and cards.place == "pile" and cards.result in ("", "chosen", "revealed")
        is_own = cards is None or (cards.side == OWN and (is_in_pile or self._as_played))
        if isinstance(spot, int) and spot & 3 == position.OWNERS and is_own:
            return effect.with_part("spot", spot - position.OWNERS + position.YOURS)
        return effect

    def _target(self, target: Tree, effect: Tree) -> tuple[Tree, Mention]:
        if issubclass(target.phrase, pronouns.Known):
            target, cards = self._pronoun(target, _Use(effect))
        else:
            target = self._words(target, _Use())
            cards, inner = mention_of(target), target.part("pile_selector")
            cards.place = effect.phrase.card_place or cards.place
            if isinstance(inner, Tree) and inner.phrase is pronouns.Self:
                cards = self._scope.itself
                cards.place = "pile"
            elif cards.kinds == {"special"} and cards.place == IN_PLAY:
                cards.kinds = UNTOUCHABLE
        if not can_touch(effect.phrase, cards):
            if cards.place == IN_PLAY:
                en, ko = (
                    "“{effect}” can do nothing to “{words}”.",
                    "“{effect}”은/는 “{words}”에게 아무 효과가 없습니다.",
                )
            else:
                en = "“{effect}” would do nothing, since “{words}” is not in play by then."
                ko = "그때 “{words}”은/는 전장에 없으므로 “{effect}”은/는 아무 효과가 없습니다."
            self._refuse(en, ko, effect=effect, words=target)
        return target, cards

    def _condition(self, tree: Tree) -> Tree:
        scope, tested = self._scope, tree.part("pronoun")
        if tree.phrase.hidden_slots:
            self._scope = _Scope(scope.itself)
            tree = self._parts(tree, _Use())
            self._scope = scope
            return tree
        if not isinstance(tested, Tree):
            if "it" in tree.phrase.needs:
                self._as_it(self._antecedent(None, _Use()))
            return self._parts(tree, _Use())
        tested, cards = self._pronoun(tested, _Use(tree))
        tree = self._parts(tree.with_part("pronoun", tested), _Use(None, cards), ["pronoun"])
        # Asking makes its cards "it", unless an earlier condition has settled the answer.
        scope.it |= {cards}
        scope.mention(cards)
        cards.place = UNKNOWN if cards.place == "gone" or tree.part("piles") else cards.place
        return tree

    # Pronouns

    def _both(self, tree: Tree, use: _Use) -> Tree:
        scope, first = self._scope, _part(tree, "target")
        if issubclass(first.phrase, pronouns.Known):
            first, cards = self._pronoun(first, _Use())
        else:
            first, cards = self._words(first, _Use()), mention_of(first)
        self._scope = replace(scope, mentions=[cards], it=frozenset({cards}), other_party=None)
        second = self._words(_part(tree, "target2"), _Use())
        self._scope = scope
        return tree_of(tree.phrase, {"target": first, "target2": second})

    def _pronoun(self, tree: Tree, use: _Use) -> tuple[Tree, Mention]:
        scope, phrase = self._scope, tree.phrase
        if issubclass(phrase, pronouns.Self):
            return tree, scope.itself
        if phrase is pronouns.AnyOf:
            inner, cards = self._pronoun(_part(tree, "pronoun"), use)
            is_single = cards is scope.itself or (self._as_played and not cards.is_plural)
            return inner if is_single else tree.with_part("pronoun", inner), cards
        if phrase in (pronouns.It, pronouns.Them, pronouns.That):
            cards = self._antecedent(tree, use)
            return self._words_for(cards, tree), cards
        if issubclass(phrase, pronouns.Earlier) or phrase is pronouns.Triggering:
            cards = self._named_by(tree)
            is_kept = not self._as_played and not (
                phrase is pronouns.ByResult and cards is scope.subject and not self._did(tree)
            )
            return tree if is_kept else self._name_of(cards) or tree, cards
        if issubclass(phrase, pronouns.SpokenOf):
            group = self._antecedent(None, _Use())
            self._as_it(group)
            is_one = phrase is pronouns.OneOfThem
            if is_one:
                scope.named[_THE_OTHERS] = replace(group, name=_THE_OTHERS, is_plural=True)
            return self._parts(tree, _Use()), replace(group, name=None, is_plural=False) if is_one else group
        if "it" in phrase.needs and not scope.mentions:
            self._refuse_as(self._table.reference_errors["it"])
        known = Mention(
            tree, kinds_of(tree), place=UNKNOWN if "it" in phrase.needs else IN_PLAY, is_plural=phrase.plural
        )
        return tree, scope.named.setdefault(tree, known)

    def _did(self, by_result: Tree) -> list[Mention | None]:
        return [cards for effect, cards in self._scope.effects if effect.phrase.result_name == by_result.part("result")]

    def _named_by(self, tree: Tree) -> Mention:
        scope, ordinal = self._scope, tree.part("ordinal")
        found: Sequence[Mention | None] = [scope.subject]
        if isinstance(ordinal, int):
            found = scope.picked[ordinal - 1 : ordinal]
        elif tree.phrase is pronouns.ByResult:
            found = self._did(tree) or [each for each in found if each and each.result == tree.part("result")]
        if found and (cards := found[-1]) and cards not in scope.out_of_reach:
            return cards
        self._refuse(
            "Nothing earlier in the ability is “{words}”.", "능력의 앞부분에 “{words}”이/가 없습니다.", words=tree
        )
        return Mention(place=UNKNOWN)

    def _antecedent(self, pronoun: Tree | None, use: _Use) -> Mention:
        """The cards that a reader takes a pronoun to mean."""
        scope, other = self._scope, self._scope.other_party
        if self._as_played:
            return next(iter(scope.it)) or scope.itself if len(scope.it) == 1 else Mention()
        mentions = scope.mentions
        if use.by is not None:
            # A card that was drawn in between is not what an effect on the board means.
            mentions = [each for each in mentions if each.place != "pile" or can_touch(use.by.phrase, each)] or mentions
        if pronoun is not None and pronoun.phrase is pronouns.That:
            return self._that(pronoun, mentions)
        if not mentions:
            if pronoun is None or use.by is None or scope.itself.place != "gone":
                self._refuse_as(self._table.reference_errors["it"])
            return scope.itself
        latest, intent = mentions[-1], self._intent(use)
        is_target_word = self._is_korean and pronoun is not None and pronoun.phrase is pronouns.It
        if latest is scope.itself and len(mentions) > 1:
            self._ask(mentions[-2], latest)
        was_named = any(cards is latest for _, cards in scope.effects[-1:])
        if other is None or latest not in (scope.subject, scope.itself) or (was_named and intent != HARMS):
            return latest
        if is_target_word and other.name and latest is scope.itself:
            return other
        is_attacker = latest.name not in (_SELF, _TRIGGERING)
        if (latest is scope.itself and intent != HELPS and (other.name or intent == HARMS)) or (
            (latest.side == OWN and intent == HARMS) or (is_target_word and is_attacker)
        ):
            self._ask(latest, other)
        return latest

    def _intent(self, use: _Use) -> int:
        if use.by is None:
            return 0
        words = (
            self._printer.words.get((slot.category, use.by.part(slot.name) or 0)) for slot in all_slots(use.by.phrase)
        )
        return intent_of(use.by) or next((word.intent for word in words if word and word.intent), 0)

    def _that(self, that: Tree, mentions: Sequence[Mention]) -> Mention:
        scope, wanted = self._scope, mention_of(that)
        for cards in (
            *reversed([each for each in mentions if each is not scope.itself]),
            scope.other_party or scope.itself,
        ):
            is_of_kind = not (wanted.kinds and cards.kinds) or not wanted.kinds.isdisjoint(cards.kinds)
            is_known = cards.name is not None or cards is not scope.other_party
            if (
                is_of_kind
                and wanted.side * cards.side >= 0
                and is_known
                and (cards is not scope.itself or cards in mentions)
            ):
                return cards
        self._refuse(
            "Nothing earlier in the ability is “{words}”.", "능력의 앞부분에 “{words}”이/가 없습니다.", words=that
        )
        return wanted

    def _words_for(self, cards: Mention, pronoun: Tree) -> Tree:
        """The pronoun where it is sure to mean these cards, to a frame and to a reader; else their name."""
        scope = self._scope
        is_party = cards is scope.itself or (scope.other_party is not None and cards.name not in (None, _TRIGGERING))
        is_sure = scope.it == {cards} and scope.mentions[-1:] == [cards] and not is_party
        is_doubtful = cards is scope.subject and scope.other_party is not None and pronoun.phrase is pronouns.That
        if self._as_played or not is_sure or is_doubtful:
            if name := self._name_of(cards):
                return name
            self._as_it(cards)
        is_plural = cards.is_plural if pronoun.phrase is pronouns.That else pronoun.phrase is pronouns.Them
        return tree_of(pronouns.Them if is_plural and not self._as_played else pronouns.It, {})

    def _name_of(self, cards: Mention) -> Tree | None:
        scope = self._scope
        if cards.name or cards not in scope.picked or cards in scope.out_of_reach:
            return cards.name
        for effect, own in reversed(scope.effects):
            name = tree_of(pronouns.ByResult, {"result": effect.phrase.result_name})
            is_word = ("result", effect.phrase.result_name) in self._printer.words
            if own is cards and is_word and set(self._did(name)) == {cards} and not self._as_played:
                first = next(earlier for earlier, theirs in scope.effects if theirs is cards)
                if effect is first or scope.it == {cards}:
                    return name
        ordinal = scope.picked.index(cards) + 1
        return tree_of(pronouns.ByOrder, {"ordinal": ordinal}) if ("ordinal", ordinal) in self._printer.words else None

    def _as_it(self, cards: Mention) -> None:
        """For words that can only go by the frame's `it`."""
        if self._scope.it != {cards}:
            self._refuse(
                "These words refer to cards that may never have been picked, or that other cards have come after. "
                "Put them right after the effect that they speak of.",
                "이 표현이 가리키는 카드가 정해지지 않았을 수 있거나 그 뒤에 다른 카드가 나왔습니다. "
                "가리키려는 효과 바로 뒤에 써 주세요.",
            )

    def _of_it(self, tree: Tree, use: _Use) -> Tree:
        """Words with a pronoun in them, such as "its power", or that hold one, as "the power of it" does."""
        scope, phrase = self._scope, tree.phrase
        slot = "pronoun" if tree.part("pronoun") else "target"
        pronoun = tree.part(slot)
        tree = self._parts(tree, _Use(), [slot])
        is_bare = not isinstance(pronoun, Tree) or pronoun.phrase in (pronouns.It, pronouns.Them)
        if is_bare and use.target is not None and use.is_new and self._means_own_target(tree, use.target):
            is_simple = scope.it == {None} and not use.target.is_plural and not self._as_played
            return tree if is_simple and pronoun is None else self._rewritten(tree, phrase.of_target, tree)
        if isinstance(pronoun, Tree):
            name, cards = self._pronoun(pronoun, _Use())
        else:
            cards = self._its_antecedent(use)
            name = self._words_for(cards, tree_of(pronouns.It, {})) if phrase.of_pronoun else _SELF
        if (
            cards is scope.itself
            and phrase.of_self
            and not (phrase is selectors.NeighboursOf and self._has_other_centre())
        ):
            return self._with_centre(self._rewritten(tree, phrase.of_self, tree), False)
        if phrase in (amounts.ItsStat, amounts.StatOf):
            is_its = name.phrase in (pronouns.It, pronouns.Them) and (cards is use.target or not self._name_of(cards))
            if is_its:
                return tree_of(amounts.ItsStat, {"stat": tree.part("stat") or 0})
            name = self._name_of(cards) or name if name.phrase in (pronouns.It, pronouns.Them) else name
        if pronoun is not None:
            return tree.with_part(slot, name)
        if phrase.of_pronoun:
            return self._rewritten(tree.with_part("pronoun", name), phrase.of_pronoun, tree)
        self._as_it(cards)
        return tree

    def _its_antecedent(self, use: _Use) -> Mention:
        """In "boost this unit by its power", "its" is any other card that has been spoken of."""
        scope = self._scope
        others = [cards for cards in scope.mentions if cards is not scope.itself]
        if self._as_played:
            return use.target if scope.it == {None} and use.target else self._antecedent(None, _Use())
        if use.target is not None and not use.is_new and use.target is not scope.itself:
            return (
                use.target
                if not others or others[-1] is use.target or not scope.mentions
                else self._antecedent(None, _Use())
            )
        if use.target is scope.itself and (others or scope.other_party is None or scope.other_party.name is None):
            return others[-1] if others else scope.itself
        return self._antecedent(None, _Use())

    def _means_own_target(self, tree: Tree, target: Mention) -> bool:
        """Whether "its", beside a target that the effect picks, is that target rather than an earlier card."""
        scope = self._scope
        can_be = bool(tree.phrase.of_target) and target is not _NOT_YET_PICKED
        if self._as_played or not scope.mentions:
            return can_be and scope.it == {None}
        latest = scope.mentions[-1]
        if latest.result not in _COSTS and latest.place != "gone":
            own = (
                self._rewritten(tree, tree.phrase.of_target, tree)
                if tree.phrase.of_pronoun and tree.phrase.of_target
                else None
            )
            name = self._name_of(latest)
            if own is not None and name is not None:
                theirs = tree.phrase.of_self if latest is scope.itself else tree.phrase.of_pronoun
                self._ask_between(own, self._rewritten(tree.with_part("pronoun", name), theirs, tree))
            self._ask(latest, target)
        return False

    def _has_other_centre(self) -> bool:
        scope = self._scope
        return any(
            cards in scope.picked and cards.place == IN_PLAY and cards is not scope.itself
            for cards in scope.mentions[-1:]
        )

    def _with_centre(self, tree: Tree, may_ask: bool = True) -> Tree:
        """ "Adjacent units" and "the row" go by this card, which is plain only if no other has been picked."""
        scope, phrase = self._scope, tree.phrase
        if "unsaid_card" in phrase.reads:
            if any(cards is not scope.itself for cards in scope.mentions):
                en, ko = (
                    "Whose row is “the row”? Write “this row” or “its row”.",
                    "“같은 전열”이 어느 전열인지 알 수 없습니다. “이 전열”이나 “그 전열”로 써 주세요.",
                )
                self._refuse(en, ko)
            return self._rewritten(tree, phrase.of_self, tree)
        if may_ask and phrase is selectors.Neighbours and not sides_in(tree) and self._has_other_centre():
            parts = {"noun": noun_of(tree), "pronoun": _SELF}
            if self._as_played:
                return tree_of(selectors.NeighboursOf, parts)
            self._ask_between(
                *(
                    tree_of(selectors.NeighboursOf, parts | {"pronoun": name})
                    for name in (_SELF, tree_of(pronouns.It, {}))
                )
            )
        return tree

    def _value(self, tree: Tree) -> Tree:
        scope = self._scope
        if tree.part("value") != amounts.THAT_AMOUNT or self._as_played:
            return tree
        if not scope.amounts:
            self._refuse_as(self._table.reference_errors[amounts.EVENTS_AMOUNT])
        if not scope.that_amount and scope.amounts[0] == amounts.THAT_AMOUNT and len(scope.amounts) > 1:
            self._ask_between(*(tree.with_part("value", name) for name in (amounts.EVENTS_AMOUNT, scope.amounts[-1])))
        scope.that_amount = scope.that_amount or scope.amounts[-1]
        return tree.with_part("value", scope.that_amount)

    # Rewriting and refusing

    def _template(self, category: str, english: str, values: dict[str, Value]) -> Tree:
        tree = filled(meaning_of(self._table, Idiom(category, english)), values)
        assert isinstance(tree, Tree)
        return tree

    def _rewritten(self, tree: Tree, english: str, original: Tree) -> Tree:
        """`original` if the rewriting would repeat a filter."""
        category = (
            "target"
            if issubclass(tree.phrase, Selector)
            else "amount"
            if issubclass(tree.phrase, Amount)
            else tree.phrase.category
        )
        rewritten = filled(meaning_of(self._table, Idiom(category, english)), dict(tree.parts))
        return rewritten if isinstance(rewritten, Tree) else original

    def _ask(self, *candidates: Mention) -> None:
        self._ask_between(*(name for cards in candidates if (name := self._name_of(cards))))

    def _ask_between(self, *names: Tree) -> None:
        quoted = [localized("“{words}”", "“{words}”", words=self._printer.words_for(name)) for name in names]
        options = bilingual(joined(quoted, " or ")["en"], joined(quoted, " 또는 ")["ko"])
        if len(names) > 1:
            self._refuse(
                "This could mean {options}. Write the one that you mean.",
                "{options} 중 어느 쪽인지 알 수 없습니다. 뜻하는 쪽을 그대로 써 주세요.",
                options=options,
            )
        self._refuse(
            "“It” could be either of two cards. If you mean {options}, write that."
            if names
            else "“It” could be either of two cards.",
            "“그 대상”이 두 카드 중 어느 쪽인지 알 수 없습니다."
            + (" {options}을/를 뜻한다면 그렇게 써 주세요." if names else ""),
            options=options,
        )

    def _refuse(self, en: str, ko: str, /, **fillings: Filling | Tree) -> None:
        if not self._as_played:
            said = {
                name: self._printer.words_for(each) if isinstance(each, Tree) else each
                for name, each in fillings.items()
            }
            self._refuse_as(localized(en, ko, **said))

    def _refuse_as(self, text: Text) -> None:
        if not self._as_played:
            raise BadReference(text)


def _is_effect(value: Value | None) -> bool:
    return isinstance(value, Tree) and issubclass(value.phrase, Effect)


def _part(tree: Tree, slot: str) -> Tree:
    part = tree.part(slot)
    assert isinstance(part, Tree)
    return part
