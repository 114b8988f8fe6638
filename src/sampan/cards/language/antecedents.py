"""What a reader takes a reference to mean, given the cards that an ability has spoken of so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sampan.cards.language.grammar import meaning_of
from sampan.cards.language.idioms import Idiom, filled
from sampan.cards.language.mentions import (
    IN_PLAY,
    UNKNOWN,
    Mention,
    can_touch,
    intent_of,
    mention_of,
    sides_in,
)
from sampan.cards.language.phrase_table import all_slots
from sampan.cards.language.printer import Printer
from sampan.cards.language.tree import Tree, Value, noun_of, tree_of
from sampan.effects import amounts, pronouns, selectors
from sampan.engine.api.errors import Error
from sampan.engine.phrase import HARMS, HELPS, OWN, Amount, Selector
from sampan.i18n.text import Filling, Text, bilingual, joined, localized

SELF = tree_of(pronouns.Self, {})
TRIGGERING = tree_of(pronouns.Triggering, {})
THE_OTHERS = tree_of(pronouns.TheOthers, {})
# A count for "for each" is made before the effect has a target.
NOT_YET_PICKED = Mention()
# After these, "its" goes on meaning the same card, though the next effect has a target of its own.
_COSTS = ("destroyed", "discarded", "banished", "consumed", "revealed", "chosen", "drawn")


class BadReference(Error):
    """Text that could mean two things, or that can never act."""


@dataclass
class Scope:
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


class Use(NamedTuple):
    """Where words stand: as the target of an effect or a condition, or beside a target that is newly picked."""

    by: Tree | None = None
    target: Mention | None = None
    is_new: bool = False


class Antecedents:
    """With `as_played`, nothing is refused, and each reference is spelled out as the program plays it."""

    def __init__(self, printer: Printer, is_korean: bool = False, as_played: bool = False) -> None:
        self._printer, self._table = printer, printer.table
        self._is_korean, self._as_played = is_korean, as_played
        self._context: frozenset[str] = frozenset()
        self._scope = Scope(Mention())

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

    def _antecedent(self, pronoun: Tree | None, use: Use) -> Mention:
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
        is_attacker = latest.name not in (SELF, TRIGGERING)
        if (latest is scope.itself and intent != HELPS and (other.name or intent == HARMS)) or (
            (latest.side == OWN and intent == HARMS) or (is_target_word and is_attacker)
        ):
            self._ask(latest, other)
        return latest

    def _intent(self, use: Use) -> int:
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
        is_party = cards is scope.itself or (scope.other_party is not None and cards.name not in (None, TRIGGERING))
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

    def _its_antecedent(self, use: Use) -> Mention:
        """In "boost this unit by its power", "its" is any other card that has been spoken of."""
        scope = self._scope
        others = [cards for cards in scope.mentions if cards is not scope.itself]
        if self._as_played:
            return use.target if scope.it == {None} and use.target else self._antecedent(None, Use())
        if use.target is not None and not use.is_new and use.target is not scope.itself:
            return (
                use.target
                if not others or others[-1] is use.target or not scope.mentions
                else self._antecedent(None, Use())
            )
        if use.target is scope.itself and (others or scope.other_party is None or scope.other_party.name is None):
            return others[-1] if others else scope.itself
        return self._antecedent(None, Use())

    def _means_own_target(self, tree: Tree, target: Mention) -> bool:
        """Whether "its", beside a target that the effect picks, is that target rather than an earlier card."""
        scope = self._scope
        can_be = bool(tree.phrase.of_target) and target is not NOT_YET_PICKED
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
            parts = {"noun": noun_of(tree), "pronoun": SELF}
            if self._as_played:
                return tree_of(selectors.NeighboursOf, parts)
            self._ask_between(
                *(
                    tree_of(selectors.NeighboursOf, parts | {"pronoun": name})
                    for name in (SELF, tree_of(pronouns.It, {}))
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
