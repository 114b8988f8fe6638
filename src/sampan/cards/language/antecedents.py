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
)
from sampan.cards.language.phrase_table import all_slots
from sampan.cards.language.printer import Printer
from sampan.cards.language.tree import Tree, Value, is_plain, noun_of, tree_of
from sampan.effects import amounts, nouns, pronouns, selectors
from sampan.engine.api.errors import Error
from sampan.engine.phrase import ENEMY, HARMS, HELPS, OWN, Amount, Effect, Selector
from sampan.i18n.text import Filling, Text, bilingual, joined, localized

SELF = tree_of(pronouns.Self, {})
IT = tree_of(pronouns.It, {})
TRIGGERING = tree_of(pronouns.Triggering, {})
THE_OTHERS = tree_of(pronouns.TheOthers, {})
# A count for "for each" is made before the effect has a target.
NOT_YET_PICKED = Mention()
# In `Scope.amounts`: one that an effect in a frame of its own gave.
OUT_OF_REACH = ""
# After these, "its" goes on meaning the same card, though the next effect has a target of its own.
_COSTS = ("destroyed", "discarded", "banished", "consumed", "revealed", "chosen", "drawn")


class BadReference(Error):
    """Text that could mean two things, or that can never act."""

    # The words for each thing that it could mean, if it is ambiguous.
    options: Sequence[Text] = ()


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
    # The noun of a condition that has just asked for one such card.
    asked_for: Tree | None = None
    # The card that "one of them" picked, and whether the last effect is a delayed one.
    one_of_them: Mention | None = None
    is_after_delay: bool = False
    # Whether the words are those of a modifier that other cards have.
    is_lent: bool = False

    def mention(self, cards: Mention) -> None:
        self.mentions = [*(each for each in self.mentions if each is not cards), cards]


class Use(NamedTuple):
    """Where words stand: as the target of an effect or a condition, or beside a target that is newly picked."""

    by: Tree | None = None
    target: Mention | None = None
    is_new: bool = False
    # "target", "pile", "pair" or "condition".
    within: str = ""


class Antecedents:
    """With `as_played`, nothing is refused, and each reference is spelled out as the program plays it."""

    def __init__(self, printer: Printer, is_korean: bool = False, as_played: bool = False) -> None:
        self._printer, self._table = printer, printer.table
        self._is_korean, self._as_played = is_korean, as_played
        # Whether a pronoun may have been bound otherwise than its English would be.
        self.went_by_korean = False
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
        if pronoun is not None and issubclass(pronoun.phrase, pronouns.That):
            return self._that(pronoun, mentions)
        if not mentions:
            if pronoun is None or use.by is None or scope.itself.place != "gone":
                self._refuse_as(self._table.reference_errors["it"])
            return scope.itself
        latest, intent = mentions[-1], self._intent(use)
        if use.by is not None and issubclass(use.by.phrase, Effect) and self._could_be_asked_card(latest, intent):
            self._ask(latest)
        is_target_word = self._is_korean and pronoun is not None and pronoun.phrase is pronouns.It
        if latest is scope.itself and len(mentions) > 1:
            self._ask(mentions[-2], latest)
        was_named = any(cards is latest for _, cards in scope.effects[-1:])
        if other is None or latest not in (scope.subject, scope.itself) or (was_named and intent != HARMS):
            return latest
        self.went_by_korean |= is_target_word
        if is_target_word and other.name and latest is scope.itself:
            return other
        is_attacker = latest.name not in (SELF, TRIGGERING)
        if (latest is scope.itself and intent != HELPS and (other.name or intent == HARMS)) or (
            (latest.side == OWN and intent == HARMS) or (is_target_word and is_attacker)
        ):
            self._ask(latest, other)
        return latest

    def _could_be_asked_card(self, latest: Mention, intent: int) -> bool:
        """Whether the "it" of "if you control a damaged ally, heal it" is likely that ally, whom nobody has picked."""
        asked = self._scope.asked_for
        if asked is None or mention_of(asked).side * intent < 0:
            return False
        return latest.side * intent < 0 or not is_plain(
            noun_of(asked) if asked.part("noun") else part_of(asked, "counted")
        )

    def _other(self, other: Tree, use: Use) -> Tree:
        """After a card has been picked, "another" and "a different" may leave out that card, and not this one."""
        scope, wanted = self._scope, mention_of(other)
        earlier = next((cards for cards in reversed(scope.mentions) if cards is not scope.itself), None)
        if self._as_played or earlier is None or use.within in ("pile", "pair") or earlier in scope.out_of_reach:
            return other
        is_of_kind = not (wanted.kinds and earlier.kinds) or not wanted.kinds.isdisjoint(earlier.kinds)
        is_known = earlier is scope.subject or earlier in scope.picked
        if not is_known or not is_of_kind or earlier.place != IN_PLAY or wanted.side * earlier.side < 0:
            return other
        if (wanted.side != ENEMY or other.phrase is nouns.Different) and use.within != "target":
            return other
        names = self._words_for(earlier, IT), SELF
        but_it, but_self = (tree_of(nouns.OtherThan, {"noun": noun_of(other), "pronoun": name}) for name in names)
        if wanted.side != ENEMY and other.phrase is nouns.Other:
            self._ask_between(but_it, but_self)
        return but_it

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
        is_doubtful = (
            cards is scope.subject and scope.other_party is not None and issubclass(pronoun.phrase, pronouns.That)
        )
        if self._as_played or not is_sure or is_doubtful:
            if name := self._name_of(cards):
                return name
            self._as_it(cards)
        is_plural = cards.is_plural if issubclass(pronoun.phrase, pronouns.That) else pronoun.phrase is pronouns.Them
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

    def _check_number(self, pronoun: Tree, cards: Mention) -> None:
        """ "It" is not two targets, and "them" is not the last of several that were picked one by one."""
        is_one_of_two = not cards.is_plural and cards in self._scope.picked[1:]
        if is_one_of_two if pronoun.phrase.plural else cards.is_pair:
            en = "Cannot tell which cards are “{words}”. Name each, or pick them together with “and”, and say “them”."
            ko = (
                "“{words}”이/가 어느 카드인지 알 수 없습니다. "
                "하나씩 쓰거나, “A와 B”로 함께 고른 뒤 “그 대상들”로 써 주세요."
            )
            self._refuse(en, ko, words=pronoun)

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
                theirs = (latest is scope.itself and tree.phrase.of_self) or tree.phrase.of_pronoun
                self._ask_between(own, self._rewritten(tree.with_part("pronoun", name), theirs, tree))
            self._ask(latest, target)
        return False

    def _has_other_centre(self) -> bool:
        scope = self._scope
        return scope.is_lent or any(
            cards in scope.picked
            and (cards.place == IN_PLAY or cards.result == "destroyed")
            and cards is not scope.itself
            for cards in scope.mentions[-1:]
        )

    def _with_centre(self, tree: Tree, use: Use | None) -> Tree:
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
        if use is None or phrase not in (selectors.Neighbours, selectors.Each) or around(tree, SELF) == tree:
            return tree
        if use.within == "pair" and scope.mentions[-1] is not scope.itself and not self._as_played:
            return around(tree, IT)
        if self._has_other_centre() and mention_of(tree).side * scope.mentions[-1].side >= 0:
            self._ask_between(around(tree, SELF), around(tree, IT))
        return tree

    def _value(self, tree: Tree) -> Tree:
        scope, value = self._scope, str(tree.part("value"))
        if self._as_played or value == amounts.EVENTS_AMOUNT:
            return tree
        if value != amounts.THAT_AMOUNT:
            givers = scope.amounts.count("dealt" if value == "excess" else value)
            if not givers:
                self._refuse_as(self._table.reference_errors[value])
            if givers > 1 and value != "die":
                en, ko = (
                    "“{words}” could be of either of two effects.",
                    "“{words}”이/가 두 효과 중 어느 쪽의 것인지 알 수 없습니다.",
                )
                self._refuse(en, ko, words=tree)
            return tree
        if not scope.amounts or scope.amounts[-1] == OUT_OF_REACH:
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
        try:
            self._refuse_between(names)
        except BadReference as error:
            error.options = [self._printer.words_for(name) for name in names]
            raise

    def _refuse_between(self, names: Sequence[Tree]) -> None:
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


def around(words: Tree, centre: Tree) -> Tree:
    """Words for the cards adjacent to this one, said of `centre` instead. Any other words stay as they are."""
    if words.phrase is selectors.Neighbours:
        return tree_of(selectors.NeighboursOf, {"noun": noun_of(words), "pronoun": centre})
    if words.phrase is nouns.Adjacent:
        return tree_of(nouns.NextTo, {"noun": noun_of(words), "pronoun": centre})
    return words.with_part("noun", around(noun_of(words), centre)) if words.part("noun") else words


def part_of(tree: Tree, slot: str) -> Tree:
    part = tree.part(slot)
    assert isinstance(part, Tree)
    return part
