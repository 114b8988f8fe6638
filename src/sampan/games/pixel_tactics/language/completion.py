"""What only Pixel Tactics' rules can tell of a text: who strikes back, and what can never act."""

from sampan.cards.language.antecedents import BadReference
from sampan.cards.language.context import unquoted
from sampan.cards.language.tree import Tree, tree_of
from sampan.effects.amounts import Removals
from sampan.effects.combat.phrases import Attacker, IsAttacked
from sampan.effects.conditions import Survived, WasDestroyed
from sampan.effects.counters import CountersOn, OnCounters
from sampan.effects.damage import Destroy
from sampan.effects.pronouns import It, Self, SpokenOf, Triggering
from sampan.effects.repeats import Later
from sampan.effects.triggers import WatchedSelf
from sampan.engine.phrase import Effect
from sampan.games.pixel_tactics.phrases.interrupts import StrikesBack
from sampan.games.pixel_tactics.phrases.triggers import Falls
from sampan.i18n.text import bilingual


def completed(text: Tree) -> Tree:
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
    return _with_strikers(text)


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
