"""What only Pixel Tactics' rules can tell of a text: whom its words mean, and what can never act."""

from collections.abc import Sequence

from sampan.cards.language.antecedents import SELF, BadReference, part_of
from sampan.cards.language.context import unquoted
from sampan.cards.language.mentions import kinds_of, mention_of, sides_in
from sampan.cards.language.tree import Tree, is_filter, narrowed, noun_of, tree_of
from sampan.effects.amounts import Removals
from sampan.effects.combat.phrases import Attacker, IsAttacked
from sampan.effects.conditions import IsA, IsInState, Survived, WasDestroyed
from sampan.effects.counters import CountersOn, OnCounters
from sampan.effects.damage import Destroy
from sampan.effects.lasting import Lasting, While
from sampan.effects.nouns import AnyCard, InState, Other
from sampan.effects.pronouns import It, Self, SpokenOf, Them, Triggering
from sampan.effects.repeats import Later
from sampan.effects.selectors import Chosen, Each, Neighbours, Yours
from sampan.effects.statuses import HasStatus, WithStatus
from sampan.effects.triggers import WatchedSelf
from sampan.engine.phrase import ENEMY, OWN, Effect, Phrase
from sampan.games.pixel_tactics.phrases.deck_order import PutBackInOrder
from sampan.games.pixel_tactics.phrases.effects import MoveHero, MoveHeroOrCorpse, SwitchWith
from sampan.games.pixel_tactics.phrases.formation import Capture
from sampan.games.pixel_tactics.phrases.interrupts import StrikesBack
from sampan.games.pixel_tactics.phrases.moved_damage import MovingDamage
from sampan.games.pixel_tactics.phrases.nouns import COLUMN, HeroOrLeader, InLine, InLineOf, InOwnLine
from sampan.games.pixel_tactics.phrases.placement import Facing, NextInColumn
from sampan.games.pixel_tactics.phrases.triggers import Falls
from sampan.i18n.text import bilingual

_AS_FILTER: dict[type[Phrase], tuple[type[Phrase], str]] = {
    IsInState: (InState, "state"),
    HasStatus: (WithStatus, "status"),
}


def completed(text: Tree, context: Sequence[str]) -> Tree:
    for ability in text.walk():
        trigger, body = ability.part("trigger"), ability.part("body")
        if isinstance(trigger, Tree) and isinstance(body, Tree) and _counts_markers_of_fallen(trigger, body):
            en = "A hero that has fallen has no markers to count (PT-18)."
            raise BadReference(bilingual(en, "쓰러진 영웅에게는 셀 마커가 없습니다(PT-18)."))
        if isinstance(body, Tree) and _asks_too_soon_who_fell(body):
            en = "A hero with lethal damage falls only when the wave ends (PT-18). Write “if it has lethal damage”."
            ko = "치명상을 입은 영웅은 웨이브가 끝날 때 쓰러집니다(PT-18). “치명상을 입은 영웅이면”으로 써 주세요."
            raise BadReference(bilingual(en, ko))
        if ability.phrase is StrikesBack and ability.part("target") == tree_of(Attacker, {}):
            en = "An attacker never strikes back (PT-10)."
            raise BadReference(bilingual(en, "공격자는 반격하지 않습니다(PT-10)."))
        other = ability.part("watched2")
        if isinstance(other, Tree) and any(_goes_by_earlier_card(part.phrase) for part in other.walk()):
            en = "Nothing has been spoken of yet that these words could refer to. Write “this hero”."
            raise BadReference(bilingual(en, "아직 나오지 않은 카드를 가리킵니다. “이 영웅”으로 써 주세요."))
        taker = ability.part("target2")
        if issubclass(ability.phrase, MovingDamage) and isinstance(taker, Tree) and mention_of(taker).is_plural:
            en = "Damage moves to one hero or leader (PT-54)."
            raise BadReference(bilingual(en, "피해는 영웅이나 리더 하나에게만 옮길 수 있습니다(PT-54)."))
        if ability.phrase is SwitchWith and isinstance(taker, Tree) and taker.phrase is Neighbours:
            en = "A switch is between two cards. Write “an adjacent hero”."
            raise BadReference(bilingual(en, "교체는 카드 두 장 사이에서만 합니다. “인접한 영웅 하나”로 써 주세요."))
    return _settled(_with_strikers(text))


def _goes_by_earlier_card(phrase: type[Phrase]) -> bool:
    return "it" in phrase.needs or "unsaid_card" in phrase.reads


def _settled(tree: Tree) -> Tree:
    for slot, part in tree.parts:
        tree = tree.with_part(slot, _settled(part)) if isinstance(part, Tree) else tree
    # Binding would do these two as well, but only after it has gone by the longer words.
    if tree.phrase is NextInColumn and tree.part("pronoun") == SELF:
        return tree_of(InLine, {"neighbour": tree.part("neighbour") or 0})
    if tree.phrase is InLineOf and tree.part("pronoun") == SELF:
        tree = narrowed(noun_of(tree), tree_of(InOwnLine, {"line": tree.part("line") or 0})) or tree
    if tree.phrase is InOwnLine and tree.part("line") == COLUMN and sides_in(noun_of(tree)) == {ENEMY}:
        # The enemies in a hero's column are those opposite.
        return narrowed(noun_of(tree), tree_of(Facing, {})) or tree
    target, taker, condition = tree.part("target"), tree.part("target2"), tree.part("condition")
    if not isinstance(target, Tree):
        return tree
    if tree.phrase is PutBackInOrder and target.phrase is It:
        return tree.with_part("target", tree_of(Them, {}))
    if tree.phrase is Capture and (target.phrase is Self or sides_in(target) == {OWN}):
        tree = tree_of(MoveHero, dict(tree.parts))
    if tree.phrase is MoveHero and "corpse" in kinds_of(target):
        return tree_of(MoveHeroOrCorpse, dict(tree.parts))
    if issubclass(tree.phrase, MovingDamage) and isinstance(taker, Tree) and target.phrase is taker.phrase is Chosen:
        # In "from a hero to another hero", the other may be this card.
        return tree.with_part("target2", _without_other(taker))
    if tree.phrase is While and isinstance(condition, Tree) and (noun := _narrowed_by(target, condition)):
        return tree_of(Lasting, {"target": target.with_part("noun", noun), "modifier": part_of(tree, "modifier")})
    return tree


def _narrowed_by(target: Tree, condition: Tree) -> Tree | None:
    """In "your heroes have … if they are damaged", the noun for those of them that pass."""
    if target.phrase not in (Each, Yours) or condition.part("pronoun") not in (tree_of(It, {}), tree_of(Them, {})):
        return None
    noun: Tree | None = noun_of(target)
    words = noun_of(condition) if condition.phrase is IsA else tree_of(AnyCard, {})
    filters = []
    while is_filter(words):
        filters.append(words)
        words = noun_of(words)
    if condition.phrase in _AS_FILTER:
        phrase, slot = _AS_FILTER[condition.phrase]
        filters.append(tree_of(phrase, {slot: condition.part(slot) or 0, "noun": words}))
    if not filters or words.phrase not in (AnyCard, HeroOrLeader):
        return None
    for each in filters:
        noun = noun and narrowed(noun, each)
    return noun


def _without_other(words: Tree) -> Tree:
    if words.phrase is Other:
        return noun_of(words)
    return words.with_part("noun", _without_other(noun_of(words))) if words.part("noun") else words


def _asks_too_soon_who_fell(body: Tree) -> bool:
    phrases = {part.phrase for part in unquoted(body)}
    return not phrases.isdisjoint((WasDestroyed, Survived, Removals)) and phrases.isdisjoint((Destroy, Later))


def _with_strikers(tree: Tree) -> Tree:
    """Of an attacked hero and its attacker, only the first can be the "it" that strikes back."""
    trigger, body = tree.part("trigger"), tree.part("body")
    if trigger == tree_of(IsAttacked, {"watched": tree_of(WatchedSelf, {})}) and isinstance(body, Tree):
        tree = tree.with_part("body", _struck_by_self(body))
    for slot, part in tree.parts:
        tree = tree.with_part(slot, _with_strikers(part)) if isinstance(part, Tree) else tree
    return tree


def _struck_by_self(body: Tree) -> Tree:
    """Only the first effect is looked at, since a later "it" could be an earlier effect's card."""
    if body.phrase is StrikesBack and body.part("target") == tree_of(It, {}):
        return body.with_part("target", tree_of(Self, {}))
    for slot in ("effect", "sentence"):
        if isinstance(first := body.part(slot), Tree):
            return body.with_part(slot, _struck_by_self(first))
    return body


def _counts_markers_of_fallen(trigger: Tree, body: Tree) -> bool:
    if not any(part.phrase is Falls for part in trigger.walk()):
        return False
    effects = [part for part in unquoted(body) if issubclass(part.phrase, Effect) and not part.phrase.steers]
    if any(issubclass(effect.phrase, OnCounters) for effect in effects):
        return False
    fallen: list[type] = [Triggering]
    # After another effect, "it" could be that effect's card.
    fallen += [SpokenOf] if len(effects) == 1 else []
    fallen += [Self] if any(part.phrase is WatchedSelf for part in trigger.walk()) else []
    counted = (part.part("pronoun") for part in unquoted(body) if part.phrase is CountersOn)
    return any(isinstance(cards, Tree) and issubclass(cards.phrase, tuple(fallen)) for cards in counted)
