"""Binding every "it" to one thing, and refusing what is ambiguous or can be shown never to act.

An ability is followed in its order of play, and antecedents.py says what each reference means at that point.
A pronoun stays only where `it` is sure to be what a reader means. Elsewhere it becomes words that name
the cards, such as "this unit" or "the destroyed card".
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sampan.cards.language.antecedents import (
    IT,
    NOT_YET_PICKED,
    OUT_OF_REACH,
    SELF,
    THE_OTHERS,
    TRIGGERING,
    Antecedents,
    Scope,
    Use,
    around,
    part_of,
)
from sampan.cards.language.context import QUOTE_CONTEXT, unquoted
from sampan.cards.language.idioms import filled
from sampan.cards.language.instances import instantiate
from sampan.cards.language.mentions import (
    ANYWHERE,
    IN_PLAY,
    UNKNOWN,
    UNTOUCHABLE,
    Mention,
    can_touch,
    kinds_of,
    mention_of,
    sides_in,
)
from sampan.cards.language.phrase_table import all_slots
from sampan.cards.language.tree import Tree, Value, noun_of, tree_of
from sampan.effects import (
    amounts,
    arithmetic,
    branches,
    conditions,
    dice,
    flow,
    former,
    lasting,
    nouns,
    piles,
    position,
    pronouns,
    repeats,
    selectors,
    triggers,
    zones,
)
from sampan.effects.nouns import AnyCard
from sampan.effects.targets import OnCards
from sampan.engine.phrase import ENEMY, OWN, Ability, Condition, Effect, Selector, Trigger, Watched

_KINDS = frozenset({"unit", "artifact", "leader", "nexus", "off_board"})
_ONE_OF_SEVERAL = (
    "The condition asks about “it”, but there are several cards. Narrow the target, as in “each damaged enemy”, "
    "or write “any of them”.",
    "조건이 가리키는 “그 대상”이 여러 장입니다. "
    "“피해를 입은 모든 적”처럼 대상을 좁히거나 “그 대상들 중 하나라도”로 써 주세요.",
)
_IN_A_DECK = (position.TO_TOP, position.TO_BOTTOM, position.TO_DECK)
_AMOUNTS = ("dealt", "healed", "drawn", "discarded", "removal", "die")


class Binder(Antecedents):
    def bound(self, tree: Tree, context: Iterable[str]) -> Tree:
        self._context = frozenset(context)
        self._scope = self._new_scope(tree)
        bound = self._words(tree, Use())
        # A filter that has changed may have another rank.
        ordered = filled(bound, {})
        if ordered is None:
            self._refuse(
                "Two of the words that describe a card say the same.",
                "카드를 꾸미는 말 가운데 같은 뜻이 두 번 나옵니다.",
            )
        return ordered if isinstance(ordered, Tree) else bound

    def _new_scope(self, ability: Tree) -> Scope:
        waits_in_pile = any(inner.part("zones") for inner in unquoted(ability))
        place = ability.phrase.leaves_in or (UNKNOWN if waits_in_pile else IN_PLAY)
        return Scope(Mention(SELF, self._context & _KINDS or UNTOUCHABLE, OWN, place))

    def _words(self, tree: Tree, use: Use) -> Tree:
        phrase = tree.phrase
        if len(sides_in(tree)) > 1:
            self._refuse("No card is “{words}”.", "“{words}”에 맞는 카드는 없습니다.", words=tree)
        if issubclass(phrase, Selector) and tree.part("n") == 0:
            self._refuse("“{words}” is no card at all.", "“{words}”은/는 아무 카드도 가리키지 않습니다.", words=tree)
        centre = tree.part("pronoun")
        if tree.part("noun") and isinstance(centre, Tree) and centre.phrase is pronouns.AmongThem:
            # Korean could not tell which of the two nouns a clause before them describes.
            self._refuse_as(self._table.reference_errors["pronoun_in_noun"])
        if phrase is arithmetic.EveryFew and tree.part("n") == 1:
            return self._words(noun_of(tree), use)
        if phrase.is_quote:
            return self._quoted(tree)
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
        tree = self._parts(tree, use._replace(by=None, within="pile" if phrase.card_place == "pile" else use.within))
        return self._other(tree, use) if phrase in (nouns.Other, nouns.Different) else self._with_centre(tree, use)

    def _parts(self, tree: Tree, use: Use, done: Sequence[str] = ()) -> Tree:
        for slot in all_slots(tree.phrase):
            part = tree.part(slot.name)
            if slot.name in done or part is None:
                continue
            if isinstance(part, Tree):
                tree = tree.with_part(slot.name, self._words(part, use))
            elif word := self._printer.words.get((slot.category, part)):
                if "it" in word.needs:
                    cards = self._antecedent(None, Use())
                    self._as_it(cards)
                    if slot.category == "player":
                        self._check_owner(cards)
                if amounts.EVENTS_AMOUNT in word.gives:
                    self._scope.amounts.append(amounts.THAT_AMOUNT)
        return tree

    # Abilities

    def _quoted(self, tree: Tree) -> Tree:
        text = tree.part("text")
        assert isinstance(text, Tree)
        binder = Binder(self._printer, self._is_korean, self._as_played)
        text = binder.bound(text, QUOTE_CONTEXT)
        self.went_by_korean |= binder.went_by_korean
        return tree.with_part("text", text)

    def _ability(self, tree: Tree) -> Tree:
        outer, self._scope = self._scope, self._new_scope(tree)
        if outer.itself.place == UNKNOWN and tree.phrase.category.endswith("reaction"):
            self._scope.itself.place = UNKNOWN
        if issubclass(tree.phrase, lasting.Lasting):
            tree = self._lasting(tree)
        elif isinstance(watched := tree.part("watched"), Tree):
            if part_of(tree, "clause").phrase in (flow.May, flow.MayPay):
                en = "What happens instead cannot be optional: declining it would cancel the event for nothing."
                self._refuse(
                    en, "대신 일어나는 효과는 선택으로 할 수 없습니다. 하지 않아도 원래 일이 취소되기 때문입니다."
                )
            tree = self._parts(self._with_subject(tree, watched), Use(), ["watched"])
        elif tree.phrase.category == "text" or tree.part("body2"):
            for slot, part in tree.parts:
                self._scope = self._new_scope(SELF if tree.phrase.category == "text" else tree)
                tree = tree.with_part(slot, self._words(part, Use())) if isinstance(part, Tree) else tree
        else:
            tree = self._parts(tree, Use())
        self._scope = outer
        return tree

    def _lasting(self, tree: Tree) -> Tree:
        """No step runs in a lasting ability, so `it` is never set."""
        target = tree.part("target")
        assert isinstance(target, Tree)
        if issubclass(target.phrase, pronouns.Self):
            self._scope.mention(self._scope.itself)
        tree = self._parts(tree, Use(), ["target", "modifier"])
        self._scope.it = frozenset({None})
        target, cards = self._target(target, tree)
        for counted in (inner for inner in unquoted(tree) if inner.phrase is piles.CountedInPiles):
            where = next(inner.part("zones") for inner in counted.walk() if inner.phrase is piles.Piles)
            if isinstance(where, int) and where & self._table.hidden_zones and noun_of(counted).phrase is not AnyCard:
                en = "A lasting ability that counts “{words}” would show what is hidden there. Count cards of any kind."
                ko = (
                    "“{words}”을/를 세는 지속 능력은 숨겨진 카드를 드러냅니다. "
                    "종류를 가리지 않고 카드 수를 세어 주세요."
                )
                self._refuse(en, ko, words=counted)
        return self._with_modifier(tree.with_part("target", target), cards)

    def _with_modifier(self, tree: Tree, holders: Mention) -> Tree:
        """Within a modifier, "it" is each card that has the modifier."""
        modifier = tree.part("modifier")
        if not isinstance(modifier, Tree):
            return tree
        outer, each = self._scope, Mention(None, holders.kinds)
        is_lent = holders is not outer.itself and not self._as_played
        self._scope = replace(
            outer, mentions=[each], it=frozenset({each}), subject=None, other_party=None, is_lent=is_lent
        )
        for adjacent in (inner for inner in unquoted(modifier) if inner.phrase is nouns.Adjacent and is_lent):
            self._ask_between(around(adjacent, IT), around(adjacent, SELF))
        modifier = self._words(modifier, Use(None, each))
        self._scope = outer
        says_it = any("it" in inner.phrase.needs for inner in unquoted(modifier))
        if is_lent and says_it and not instantiate(modifier).is_personal():
            self._refuse(
                'To say this of each card by itself, give each the ability in quotes: has "This unit …".',
                '카드마다 따로 적용하려면 "이 유닛은 …" 능력을 따옴표로 묶어 주세요.',
            )
        return tree.with_part("modifier", modifier)

    def _trigger(self, tree: Tree) -> Tree:
        scope, phrase, watched = self._scope, tree.phrase, tree.part("watched") or tree.part("noun")
        if amounts.EVENTS_AMOUNT in phrase.gives:
            scope.amounts.append(amounts.THAT_AMOUNT)
        if phrase.card_place == ANYWHERE:
            scope.itself.place = UNKNOWN
        if isinstance(watched, Tree):
            return self._with_subject(tree, watched)
        if "it" in phrase.gives:
            self._set_subject(tree, scope.itself if phrase.own_party == "self" else Mention(place=UNKNOWN))
        return self._parts(tree, Use())

    def _with_subject(self, tree: Tree, watched: Tree) -> Tree:
        is_self = issubclass(watched.phrase, triggers.WatchedSelf)
        cards = self._scope.itself if is_self else replace(mention_of(watched), is_plural=False)
        if not can_touch(tree.phrase, cards):
            en, ko = "That never happens to “{words}”.", "“{words}”에게는 그런 일이 일어나지 않습니다."
            self._refuse(en, ko, words=watched)
        tree = tree.with_part("watched" if issubclass(watched.phrase, Watched) else "noun", self._words(watched, Use()))
        self._set_subject(tree, cards)
        return tree

    def _set_subject(self, trigger: Tree, cards: Mention) -> None:
        scope, phrase = self._scope, trigger.phrase
        cards.name = cards.name or (self._template("pronoun", phrase.own_party, {}) if phrase.own_party else TRIGGERING)
        cards.place, cards.result = phrase.leaves_in or cards.place, phrase.result_name
        scope.subject, scope.it, scope.named[TRIGGERING] = cards, frozenset({cards}), cards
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
        if phrase is flow.And and part_of(tree, "clause").phrase is flow.May:
            if self._is_korean:
                en = "Cannot tell whether the first effect is optional too. Write “…, then you may …”."
                self._refuse(
                    en, "앞의 효과도 선택인지 알 수 없습니다. “…한 후, …할 수 있다”나 “…하는 대가로”로 써 주세요."
                )
            return self._steering(
                tree_of(flow.Then, {"effect": part_of(tree, "effect"), "sentence": part_of(tree, "clause")})
            )
        self._check_steering(tree)
        if phrase is branches.OnlyIf and not self._is_aimed(tree):
            return self._as_if(tree)
        effects = [slot.name for slot in all_slots(phrase) if _is_effect(tree.part(slot.name))]
        before, picked_before, mentions = scope.it, len(scope.picked), scope.mentions
        amounts_before = len(scope.amounts)
        replaced: list[Mention] = []
        if issubclass(phrase, branches.Aimed):
            is_aimed = self._is_aimed(tree)
            tree, effects = self._aimed(tree), [slot for slot in effects if slot != "effect"]
            # What happens instead cannot speak of the cards of an effect that did not happen.
            replaced = [] if is_aimed else scope.picked[picked_before:]
            scope.out_of_reach += replaced
            scope.asked_for = None
        else:
            # What is counted or asked comes before any of the effects.
            picks = any(part_of(tree, slot).part("target") and self._picks(part_of(tree, slot)) for slot in effects)
            rival = NOT_YET_PICKED if picks and (tree.part("noun") or tree.part("counted")) else None
            tree = self._parts(tree, Use(None, rival, rival is not None), effects)
        if phrase.alternatives and not issubclass(phrase, branches.Aimed):
            tree = self._alternatives(tree, phrase.alternatives)
        else:
            for slot in effects:
                tree = self._branch(tree, slot, slot in (*phrase.optional_slots, *phrase.alternatives))
        scope.out_of_reach = [cards for cards in scope.out_of_reach if cards not in replaced]
        if phrase.alternatives:
            scope.amounts[amounts_before:] = dict.fromkeys(scope.amounts[amounts_before:])
        if phrase.runs_apart:
            scope.it, scope.is_after_delay = before, phrase is repeats.Later
            scope.amounts[amounts_before:] = [OUT_OF_REACH] if scope.amounts[amounts_before:] else []
            scope.out_of_reach += scope.picked[picked_before:]
            scope.mentions = [*mentions, *scope.picked[picked_before:]]
        return tree

    def _check_steering(self, tree: Tree) -> None:
        n, bound = tree.part("n"), tree.part("bound")
        if tree.phrase is dice.OnRoll and isinstance(n, int) and (n > dice.SIDES if bound == 1 else n < 1):
            self._refuse("A die shows 1 to 6.", "주사위의 눈은 1부터 6까지입니다.")
        first = tree.part("effect")
        if tree.phrase in (flow.May, flow.MayPay) and isinstance(first, Tree) and first.part("player"):
            self._refuse(
                "Only the card's own player can be given a “may”.",
                "“…할 수 있다”는 이 카드를 쓰는 플레이어에게만 쓸 수 있습니다.",
            )
        if tree.phrase is flow.MayPay and any(
            inner.phrase is selectors.Both for inner in part_of(tree, "effect").walk()
        ):
            en = "A payment takes one kind of target. Write “You may …. If you do, …” for each."
            self._refuse(
                en, "대가로는 한 가지 대상만 쓸 수 있습니다. “…할 수 있다. 그렇게 했다면 …”으로 나누어 주세요."
            )
        if tree.phrase is branches.Instead and isinstance(first, Tree):
            second = part_of(tree, "effect2").phrase
            if second is not first.phrase and any(earlier.phrase is second for earlier, _ in self._scope.effects):
                en = "Cannot tell which effect “instead” replaces. Put that one last before it."
                self._refuse(en, "“대신”이 어느 효과를 바꾸는지 알 수 없습니다. 바꿀 효과를 바로 앞에 써 주세요.")
        if tree.phrase is flow.Then and part_of(tree, "sentence").phrase is repeats.Repeated:
            en = "Cannot tell how much of the sentence is repeated. Give the repeated effect its own sentence."
            self._refuse(en, "문장의 어디까지를 반복하는지 알 수 없습니다. 반복할 효과를 따로 한 문장으로 써 주세요.")

    def _branch(self, tree: Tree, slot: str, is_optional: bool) -> Tree:
        scope, part = self._scope, tree.part(slot)
        assert isinstance(part, Tree)
        it, places = scope.it, {cards: cards.place for cards in (scope.itself, *scope.mentions)}
        tree = tree.with_part(slot, self._words(part, Use()))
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
        amounts_before, given = scope.amounts.copy(), []
        for slot in slots:
            scope.it, scope.mentions, scope.amounts = it, mentions, amounts_before.copy()
            tree = self._branch(tree, slot, False)
            given += scope.amounts[len(amounts_before) :]
            ends.append(scope.it)
            last += [cards for cards in scope.mentions[-1:] if [cards] != mentions[-1:]]
            for cards, place in places.items():
                changed |= {cards} if cards.place != place else set()
                cards.place = place
        for cards in changed:
            cards.place = UNKNOWN
        scope.it, scope.mentions, scope.amounts = frozenset().union(*ends), mentions, amounts_before + given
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
            self._scope.mention(self._pronoun(target, Use())[1])

    def _aimed(self, tree: Tree) -> Tree:
        scope, effect = self._scope, tree.part("effect")
        assert isinstance(effect, Tree)
        later = [slot for slot, _ in tree.parts if slot != "condition"]
        if not self._is_aimed(tree):
            it, mentions = scope.it, scope.mentions
            self._foresee(effect)
            tree = self._parts(tree, Use(), later)
            asked, scope.mentions = scope.mentions, mentions if scope.it == it else scope.mentions
            tree = self._branch(tree, "effect", tree.phrase is not branches.Doubled)
            scope.mentions = [*(cards for cards in asked if cards not in scope.mentions), *scope.mentions]
            return tree
        if tree.phrase is branches.OnlyIf and any(cards is not scope.itself for cards in scope.mentions):
            self._refuse(
                "“It” in the condition could be either of two cards. "
                "Put the condition first, or choose the target first.",
                "조건의 “그 대상”이 두 카드 중 어느 쪽인지 알 수 없습니다. 조건을 앞에 쓰거나 대상을 먼저 골라 주세요.",
            )
        tree = self._branch(tree, "effect", False)
        scope.picked[-1].place = mention_of(part_of(effect, "target")).place
        return self._parts(tree, Use(), later)

    def _former(self, tree: Tree) -> Tree:
        it = self._scope.it
        body = self._words(part_of(tree, "body"), Use())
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
        self._check_not_in_hand(tree, cards)
        self._check_source(tree)
        tree = self._parts(tree, Use(None, cards, is_new and cards is not scope.itself), ["target", "modifier"])
        self._check_two_cards(tree, cards)
        if is_new and (cards is None or "it" in phrase.gives):
            picked = next((part for slot in ("pile_selector", "automatic_selector") if (part := tree.part(slot))), None)
            is_self = picked == SELF or (cards is scope.itself and phrase.card_place == "pile")
            cards = scope.itself if is_self else Mention(place=UNKNOWN, is_plural=tree.part("count") not in (None, 1))
        if cards is not None:
            cards.place, cards.result = phrase.leaves_in or cards.place, phrase.result_name
            # A corpse that comes back is a corpse no more.
            is_revived = phrase.leaves_in == IN_PLAY and "corpse" in cards.kinds
            cards.kinds = frozenset() if is_revived or "new_kind" in phrase.gives else cards.kinds
            scope.mention(cards)
            scope.it = frozenset({cards})
            scope.picked += [cards] if is_new else []
        scope.effects.append((tree, cards))
        scope.asked_for, scope.is_after_delay = None, False
        scope.amounts += [name for name in phrase.gives if name in _AMOUNTS]
        return tree

    def _check_two_cards(self, effect: Tree, cards: Mention | None) -> None:
        target = effect.part("target")
        is_known = isinstance(target, Tree) and issubclass(target.phrase, pronouns.Known) and not target.phrase.plural
        if (effect.phrase.is_with_source and cards is self._scope.itself) or (
            is_known and target == effect.part("target2")
        ):
            en, ko = "“{effect}” needs two different cards.", "“{effect}”에는 서로 다른 카드 두 장이 필요합니다."
            self._refuse(en, ko, effect=effect)

    def _with_own_spot(self, effect: Tree, cards: Mention | None) -> Tree:
        """A card that is made, or lies in its player's own pile, has that player as its owner."""
        spot = effect.part("spot")
        is_in_pile = cards is not None and cards.place == "pile" and cards.result in ("", "chosen", "revealed")
        is_own = cards is None or (cards.side == OWN and (is_in_pile or self._as_played))
        if isinstance(spot, int) and spot & 3 == position.OWNERS and is_own:
            return effect.with_part("spot", spot - position.OWNERS + position.YOURS)
        return effect

    def _check_not_in_hand(self, effect: Tree, cards: Mention | None) -> None:
        """Refuses to send a card that has just been drawn to the hand that holds it."""
        last = next((earlier for earlier, each in reversed(self._scope.effects) if each is cards), None)
        if last is None or not issubclass(last.phrase, zones.Drawing):
            return
        spot = effect.part("spot")
        if spot == position.TO_HAND + position.OWNERS or (
            spot == position.TO_HAND + position.YOURS and not last.part("player")
        ):
            en = "“{effect}” would do nothing, since a drawn card is in that hand already."
            self._refuse(en, "뽑은 카드는 이미 그 손에 있으므로 “{effect}”은/는 아무 효과가 없습니다.", effect=effect)

    def _check_source(self, effect: Tree) -> None:
        """A bare "card" that goes to a deck, or follows a look at some cards, would be one in play."""
        spot, target = effect.part("spot"), effect.part("target")
        if not (isinstance(spot, int) and isinstance(target, Tree) and target.part("n")):
            return
        has_looked = any(issubclass(earlier.phrase, zones.Showing) for earlier, _ in self._scope.effects)
        if (has_looked or spot & ~3 in _IN_A_DECK) and target.part("noun") == tree_of(AnyCard, {}):
            self._refuse(
                "Cannot tell where “{words}” is taken from. Write “from your hand”, “one of them” or “a unit”.",
                "“{words}”이/가 어디에 있는 카드인지 알 수 없습니다. “내 손에서”, “그중 하나”, “유닛”처럼 써 주세요.",
                words=target,
            )

    def _check_owner(self, cards: Mention) -> None:
        """A card that is sent to another player's pile becomes theirs, so "its owner" could be either player."""
        spots = [effect.part("spot") for effect, each in self._scope.effects if each is cards]
        keeping = {position.OWNERS, {OWN: position.YOURS, ENEMY: position.OPPONENTS}.get(cards.side)}
        if any(isinstance(spot, int) and spot & 3 not in keeping for spot in spots):
            self._refuse(
                "The card may have changed hands, so “its owner” could be either player. "
                "Write “you” or “your opponent”.",
                "카드의 주인이 바뀌었을 수 있어 “그 주인”이 누구인지 알 수 없습니다. “당신”이나 “상대”로 써 주세요.",
            )

    def _target(self, target: Tree, effect: Tree) -> tuple[Tree, Mention]:
        if issubclass(target.phrase, pronouns.Known):
            target, cards = self._pronoun(target, Use(effect))
        else:
            target = self._words(target, Use(within=effect.phrase.card_place or "target"))
            cards, inner = mention_of(target), target.part("pile_selector")
            cards.place = effect.phrase.card_place or cards.place
            if isinstance(inner, Tree) and inner.phrase is pronouns.Self:
                cards = self._scope.itself
                cards.place = "pile"
            elif cards.place == IN_PLAY and (cards.kinds == {"special"} or self._is_tag_of_specials(target)):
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

    def _is_tag_of_specials(self, words: Tree) -> bool:
        while isinstance(inner := words.part("noun") or words.part("group"), Tree):
            words = inner
        word = self._printer.words.get(("tag", words.part("tag") or ""))
        return word is not None and word.is_of_specials

    def _condition(self, tree: Tree) -> Tree:
        scope, tested = self._scope, tree.part("pronoun")
        if tree.phrase.hidden_slots:
            self._scope = Scope(scope.itself)
            tree = self._parts(tree, Use())
            self._scope = scope
            return tree
        if issubclass(tree.phrase, conditions.Did) and scope.is_after_delay:
            en = "“If you do” would be asked before the delayed effect happens."
            self._refuse(en, "“그렇게 했다면”을 미뤄 둔 효과가 일어나기도 전에 확인하게 됩니다.")
        if not isinstance(tested, Tree):
            if "it" in tree.phrase.needs:
                self._as_it(self._antecedent(None, Use()))
            tree = self._parts(tree, Use(within="condition"))
            is_of_cards = bool(tree.part("noun") or tree.part("counted"))
            asks_for_one = is_of_cards and tree.part("n") == 1 and tree.phrase is not conditions.ThereIsAtMost
            scope.asked_for = tree if asks_for_one else scope.asked_for
            return tree
        is_singular = tested == IT
        tested, cards = self._pronoun(tested, Use(tree))
        if is_singular and cards.is_plural:
            self._refuse(*_ONE_OF_SEVERAL)
        tree = self._parts(tree.with_part("pronoun", tested), Use(None, cards), ["pronoun"])
        # Asking makes its cards "it", unless an earlier condition has settled the answer.
        scope.it |= {cards}
        scope.mention(cards)
        cards.place = UNKNOWN if cards.place == "gone" or tree.part("piles") else cards.place
        return tree

    # Pronouns

    def _both(self, tree: Tree, use: Use) -> Tree:
        scope, first = self._scope, part_of(tree, "target")
        if issubclass(first.phrase, pronouns.Known):
            first, cards = self._pronoun(first, Use())
        else:
            first, cards = self._words(first, Use()), mention_of(first)
        self._scope = replace(scope, mentions=[cards], it=frozenset({cards}), other_party=None)
        second = self._words(part_of(tree, "target2"), Use(within="pair"))
        self._scope = scope
        return tree_of(tree.phrase, {"target": first, "target2": second})

    def _pronoun(self, tree: Tree, use: Use) -> tuple[Tree, Mention]:
        scope, phrase = self._scope, tree.phrase
        if issubclass(phrase, pronouns.Self):
            return tree, scope.itself
        if phrase is pronouns.AnyOf:
            inner, cards = self._pronoun(part_of(tree, "pronoun"), use)
            is_single = cards is scope.itself or (self._as_played and not cards.is_plural)
            return inner if is_single else tree.with_part("pronoun", inner), cards
        if phrase in (pronouns.It, pronouns.Them, pronouns.That, pronouns.Those):
            cards = self._antecedent(tree, use)
            self._check_number(tree, cards)
            return self._words_for(cards, tree), cards
        if issubclass(phrase, pronouns.Earlier) or phrase is pronouns.Triggering:
            cards = self._named_by(tree)
            is_kept = not self._as_played and not (
                phrase is pronouns.ByResult and cards is scope.subject and not self._did(tree)
            )
            return tree if is_kept else self._name_of(cards) or tree, cards
        if issubclass(phrase, pronouns.SpokenOf):
            group = self._antecedent(None, Use())
            self._as_it(group)
            if phrase is not pronouns.OneOfThem:
                return self._parts(tree, Use()), group
            if group is scope.one_of_them:
                en = "One of them has been picked already. Write “the others” for the rest."
                self._refuse(en, "그중 하나를 이미 골랐습니다. 남은 카드는 “나머지”로 써 주세요.")
            scope.named[THE_OTHERS] = replace(group, name=THE_OTHERS, is_plural=True, is_pair=False)
            scope.one_of_them = replace(group, name=None, is_plural=False, is_pair=False)
            return tree, scope.one_of_them
        if tree == THE_OTHERS and tree not in scope.named:
            self._refuse(
                "“{words}” needs “one of them” before it.", "“{words}” 앞에 “그중 하나”가 있어야 합니다.", words=tree
            )
        if "it" in phrase.needs and not scope.mentions:
            self._refuse_as(self._table.reference_errors["it"])
        place = UNKNOWN if "it" in phrase.needs else phrase.card_place or IN_PLAY
        known = Mention(tree, kinds_of(tree), place=place, is_plural=phrase.plural)
        return tree, scope.named.setdefault(tree, known)

    def _of_it(self, tree: Tree, use: Use) -> Tree:
        """Words with a pronoun in them, such as "its power", or that hold one, as "the power of it" does."""
        scope, phrase = self._scope, tree.phrase
        slot = "pronoun" if tree.part("pronoun") else "target"
        pronoun = tree.part(slot)
        tree = self._parts(tree, Use(), [slot])
        is_bare = not isinstance(pronoun, Tree) or pronoun.phrase in (pronouns.It, pronouns.Them)
        is_that = isinstance(pronoun, Tree) and issubclass(pronoun.phrase, pronouns.That)
        if is_that and use.is_new and use.target is not NOT_YET_PICKED and not scope.mentions and phrase.of_target:
            is_single = phrase is amounts.StatOf and use.target is not None and not use.target.is_plural
            return self._rewritten(tree, "its {stat}" if is_single else phrase.of_target, tree)
        if is_bare and use.target is not None and use.is_new and self._means_own_target(tree, use.target):
            is_simple = scope.it == {None} and not use.target.is_plural and not self._as_played
            return tree if is_simple and pronoun is None else self._rewritten(tree, phrase.of_target, tree)
        if isinstance(pronoun, Tree):
            name, cards = self._pronoun(pronoun, Use())
        else:
            cards = self._its_antecedent(use)
            name = self._words_for(cards, tree_of(pronouns.It, {})) if phrase.of_pronoun else SELF
        if use.within == "condition" and cards.is_plural and (pronoun is None or pronoun == IT):
            self._refuse(*_ONE_OF_SEVERAL)
        keeps_centre = phrase in (selectors.NeighboursOf, nouns.NextTo) and self._has_other_centre()
        if cards is scope.itself and phrase.of_self and (self._as_played or not keeps_centre):
            return self._with_centre(self._rewritten(tree, phrase.of_self, tree), None)
        if phrase in (amounts.ItsStat, amounts.StatOf):
            is_tested = use.within == "condition"
            is_plain = not cards.is_plural if is_tested else cards is use.target or not self._name_of(cards)
            is_its = name.phrase in (pronouns.It, pronouns.Them) and is_plain
            if is_its:
                return tree_of(amounts.ItsStat, {"stat": tree.part("stat") or 0})
            name = self._name_of(cards) or name if name.phrase in (pronouns.It, pronouns.Them) else name
        if pronoun is not None:
            return tree.with_part(slot, name)
        if phrase.of_pronoun:
            return self._rewritten(tree.with_part("pronoun", name), phrase.of_pronoun, tree)
        self._as_it(cards)
        return tree


def _is_effect(value: Value | None) -> bool:
    return isinstance(value, Tree) and issubclass(value.phrase, Effect)
