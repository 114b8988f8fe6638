"""What loose text leaves unsaid: the card that a verb is about, and how many cards a bare noun means.

The parser puts a placeholder there. It is filled in only where a reader could take it in one way.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from sampan.cards.language.antecedents import IT, SELF
from sampan.cards.language.mentions import intent_of, kinds_of, sides_in
from sampan.cards.language.phrase_table import all_slots
from sampan.cards.language.tree import Tree, Value, is_clause, is_filter, noun_of, tree_of
from sampan.cards.language.unreadable import UnreadableText
from sampan.effects.nouns import AnyCard, Other
from sampan.effects.piles import IsInPile
from sampan.effects.pronouns import SpokenOf
from sampan.effects.selectors import Chosen, Each
from sampan.effects.targets import Choose
from sampan.effects.triggers import WatchedSelf
from sampan.engine.phrase import ENEMY, HARMS, HELPS, OWN, Ability, Condition, Effect, Phrase, Trigger
from sampan.i18n.text import Text, bilingual

HOW_MANY = bilingual(
    "Cannot tell how many cards are meant. Write “a …”, a number, or “each …”.",
    "카드가 몇 장인지 알 수 없습니다. “… 하나”, “… 2장”, “모든 …”처럼 써 주세요.",
)


class UnsaidCard(Phrase):
    """Stands for a card that the text does not name. Its `role` is "subject", "object" or "owner"."""

    category: ClassVar = "pronoun"
    en: ClassVar = ("that card",)


class BareNoun(Phrase):
    """Stands for a Korean `noun` that has no number."""

    category: ClassVar = "group"
    en: ClassVar = ("{noun}",)


def unsaid_card(slot: str, role: str) -> Tree:
    return tree_of(WatchedSelf, {}) if slot == "watched" else tree_of(UnsaidCard, {"role": role})


def bare_noun(values: tuple[Value, ...]) -> Tree:
    return tree_of(BareNoun, {"noun": values[0]})


@dataclass
class _Said:
    """What one ability has said so far."""

    trigger: Tree | None = None
    # The last effect that named or made cards, other than by "it".
    effect: Tree | None = None
    # Whether the last condition asked where this card lies.
    is_self_in_pile: bool = False
    # Where there is doubt, which of the possible meanings to take. With None, the text is refused.
    choice: int | None = None

    def one_of(self, meanings: Sequence[Tree], refusal: Text) -> Tree:
        if self.choice is None or self.choice >= len(meanings):
            raise UnreadableText(refusal)
        return meanings[self.choice]


def with_the_unsaid(tree: Tree) -> Tree:
    """The tree without placeholders. It raises UnreadableText."""
    if not any(inner.phrase in (UnsaidCard, BareNoun) for inner in tree.walk()):
        return tree
    return _filled(tree, tree, _Said())


def possible_meanings(tree: Tree) -> list[Tree]:
    """What a tree that `with_the_unsaid` refuses may stand for."""
    found = []
    for choice in (0, 1):
        with suppress(UnreadableText):
            found.append(_filled(tree, tree, _Said(choice=choice)))
    return found


def _filled(tree: Tree, user: Tree, said: _Said) -> Tree:
    """`user` is the nearest effect, condition or ability around the tree."""
    if tree.phrase is UnsaidCard:
        return _card(str(tree.part("role")), user, said)
    if tree.phrase is BareNoun:
        return _quantified(_filled(noun_of(tree), user, said), user, said)
    if issubclass(tree.phrase, Ability):
        said = _Said(choice=said.choice)
    if issubclass(tree.phrase, Ability | Effect | Condition):
        user = tree
    for slot in all_slots(tree.phrase):
        if isinstance(part := tree.part(slot.name), Tree):
            tree = tree.with_part(slot.name, _filled(part, user, said))
    target = tree.part("target")
    if issubclass(tree.phrase, Condition):
        said.is_self_in_pile = tree.phrase is IsInPile and tree.part("pronoun") == SELF
    elif issubclass(tree.phrase, Trigger):
        said.trigger = said.trigger or tree
    elif issubclass(tree.phrase, Effect) and (target or tree.part("made") or tree.part("pile_selector")):
        is_same = isinstance(target, Tree) and issubclass(target.phrase, SpokenOf) and said.effect
        said.effect = said.effect if is_same else tree
    return tree


def _card(role: str, user: Tree, said: _Said) -> Tree:
    if issubclass(user.phrase, Ability):
        return SELF
    intent, is_asked = intent_of(user), issubclass(user.phrase, Condition)
    if said.effect is not None:
        card = _after_effect(role, intent, is_asked, said.effect)
    elif said.is_self_in_pile:
        card = SELF
    elif said.trigger is not None and _is_about_other(said.trigger, intent):
        card = IT if is_asked or (role == "object" and _can_only_be_for(said.trigger, user)) else None
    else:
        is_own = intent == HELPS and (role == "owner" or said.trigger is not None)
        card = SELF if role == "subject" or is_asked or is_own else None
    if card is None:
        en = "Cannot tell which card an effect is for. Name it, as in “this unit”, “that unit” or “an enemy”."
        ko = "효과의 대상이 적혀 있지 않습니다. “이 유닛”, “그 대상”, “적 하나”처럼 써 주세요."
        own = [SELF] if intent == HELPS or role == "subject" else []
        spoken_of = [IT] if said.effect or (said.trigger and _is_about_other(said.trigger, intent)) else []
        return said.one_of([*own, *spoken_of], bilingual(en, ko))
    return card


def _after_effect(role: str, intent: int, is_asked: bool, earlier: Tree) -> Tree | None:
    target = earlier.part("target")
    if target == SELF:
        return SELF if intent != HARMS or role == "subject" else None
    if is_asked:
        return IT
    sides = sides_in(target) if isinstance(target, Tree) else {OWN}
    if intent == HELPS and earlier.phrase.result_name in ("destroyed", "banished", "consumed", "discarded"):
        return SELF
    if intent == HELPS and (ENEMY in sides or earlier.phrase.leaves_in == "gone"):
        return SELF if role != "object" else None
    if earlier.phrase is Choose:
        return IT
    if role == "subject" or (intent == HARMS and OWN in sides and intent_of(earlier) != HARMS):
        return None
    # An effect that helps follows one that harmed a card of either side: the help may be for this card.
    return None if intent == HELPS and not sides and intent_of(earlier) == HARMS else IT


def _is_about_other(trigger: Tree, intent: int) -> bool:
    """Whether the trigger speaks of another card, which an effect of this intent could be meant for."""
    watched = trigger.part("watched") or trigger.part("noun")
    if not isinstance(watched, Tree) or issubclass(watched.phrase, WatchedSelf):
        return False
    is_beyond_help = trigger.phrase.leaves_in or ENEMY in sides_in(watched) or kinds_of(watched) == {"special"}
    return not (intent == HELPS and is_beyond_help)


def _can_only_be_for(trigger: Tree, effect: Tree) -> bool:
    """Whether an effect suits the trigger's card and not this one: no help for an enemy, or life for the fallen."""
    watched = trigger.part("watched")
    if trigger.phrase.leaves_in:
        return effect.phrase.result_name == "revived"
    is_enemy = isinstance(watched, Tree) and sides_in(watched) == {ENEMY}
    return is_enemy and intent_of(effect) != HELPS and not trigger.part("watched2")


def _quantified(noun: Tree, user: Tree, said: _Said) -> Tree:
    """A bare noun means every such card in what lasts, and one card elsewhere."""
    if issubclass(user.phrase, Ability) or user.part("modifier"):
        return tree_of(Each, {"noun": noun})
    one = tree_of(Chosen, {"noun": noun, "n": 1})
    if noun.phrase is AnyCard:
        raise UnreadableText(HOW_MANY)
    if any(map(_is_place, noun.walk())) or user.part("rows"):
        return said.one_of([one, tree_of(Each, {"noun": noun})], HOW_MANY)
    return one


def _is_place(word: Tree) -> bool:
    """Whether a filter says where cards stand. "전방의 적" may be one of them, or all."""
    is_local = not {"neighbours", "row"}.isdisjoint(word.phrase.reads)
    return (
        is_filter(word)
        and word.phrase is not Other
        and (is_local or (is_clause(word) and "stats" not in word.phrase.reads))
    )
