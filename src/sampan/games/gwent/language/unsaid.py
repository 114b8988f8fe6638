"""What a phrase of modern text leaves unsaid: a side, a pile, a row, or the face-down cards."""

from sampan.cards.language.antecedents import part_of
from sampan.cards.language.mentions import sides_in
from sampan.cards.language.tree import Tree, is_filter, narrowed, noun_of
from sampan.effects import flow, nouns
from sampan.effects.amounts import NumberOf
from sampan.effects.conditions import ThereIs, ThereIsAtMost, YouControl, YouControlNo
from sampan.effects.damage import Destroy, Heal
from sampan.effects.piles import MINE, InPiles, Piles
from sampan.effects.position import TO_TOP, YOURS
from sampan.effects.pronouns import ByResult, OneOfThem, Self, TheOthers
from sampan.effects.selectors import AtRandom, Chosen, Each, Ranked
from sampan.effects.stats import IS_DAMAGED
from sampan.effects.statuses import WithStatus
from sampan.effects.targets import Choose
from sampan.effects.zones import Drawing, Send
from sampan.engine.card import DECK, HAND
from sampan.engine.phrase import OWN
from sampan.games.gwent.language.outline import effects_in, holds_any, is_a, make, sentence_of
from sampan.games.gwent.phrases import rows
from sampan.games.gwent.phrases.categories import InStartingDeck, NotACopy
from sampan.games.gwent.phrases.movement import Move, Seize
from sampan.games.gwent.phrases.nouns import AnyFaceDownToo, Artifact, OnLine, OnThisRow
from sampan.games.gwent.phrases.removal import Banish, Transform
from sampan.games.gwent.phrases.status_transfer import Transfer
from sampan.games.gwent.phrases.summoning import Play, Replay, Spawn
from sampan.games.gwent.rules.cards import STATUS_NAMES

_COUNTS = (NumberOf, flow.ForEach, ThereIs, ThereIsAtMost, YouControl, YouControlNo)
# The words that tell nothing of what a face-down card is.
_OF_PLACE = (nouns.Allied, nouns.Enemy, nouns.Other, OnThisRow, OnLine)


def as_published(is_on_a_row: bool, words: Tree) -> Tree:
    if words.phrase in (flow.And, flow.Then):
        return _joined(words, is_on_a_row)
    if words.phrase in _COUNTS:
        return _with_face_down(words, "counted" if words.part("counted") else "noun")
    if words.phrase is rows.OnRows and is_a(words.part("rows"), rows.AnyRow) and len(sides := sides_in(words)) == 1:
        return words.with_part("rows", make(rows.ChosenRow, side=rows.ALLIED if sides == {OWN} else rows.ENEMY))
    if words.phrase is InStartingDeck:
        return words.with_part("noun", _by_name(noun_of(words)))
    target = words.part("target")
    if not isinstance(target, Tree) or target.phrase not in (Chosen, AtRandom, Each, Ranked):
        return words
    if words.phrase in (Destroy, Banish, Move, Transform) and target.phrase in (Chosen, Each):
        return words.with_part("target", _with_face_down(target, "noun"))
    if words.phrase is Replay and not sides_in(target):
        return only_those(words, make(nouns.Allied))
    if words.phrase is Seize and target.phrase is Chosen and not sides_in(target):
        return only_those(words, make(nouns.Enemy))
    if words.phrase is Transfer and target.phrase is Chosen and (status := words.part("status")) in STATUS_NAMES:
        return only_those(words, make(WithStatus, status=status))
    if words.phrase is Heal and target.phrase is AtRandom:
        return only_those(words, make(nouns.InState, state=IS_DAMAGED))
    if (
        words.phrase is Send
        and target.phrase is Ranked
        and words.part("spot") == TO_TOP + YOURS
        and not sides_in(target)
    ):
        return _from_own(words, DECK)
    return words


def only_those(effect: Tree, word: Tree) -> Tree:
    target = part_of(effect, "target")
    return effect.with_part("target", target.with_part("noun", narrowed(noun_of(target), word) or noun_of(target)))


def _from_own(effect: Tree, zone: int) -> Tree:
    piles = make(Piles, holder=MINE, zones=1 << zone)
    return effect.with_part("target", make(InPiles, pile_selector=part_of(effect, "target"), piles=piles))


def _joined(steps: Tree, is_on_a_row: bool) -> Tree:
    slot = "clause" if steps.phrase is flow.And else "sentence"
    first, rest = part_of(steps, "effect"), part_of(steps, slot)
    target = rest.part("target")
    if is_a(first, Drawing) and is_a(rest, Send) and isinstance(target, Tree) and is_a(target, Chosen):
        return steps.with_part(slot, _from_own(rest, HAND)) if is_a(target.part("noun"), nouns.AnyCard) else steps
    if first.phrase is Play and is_a(first.part("target"), OneOfThem) and is_a(target, TheOthers):
        # Else the card that is played could draw or summon the others first.
        played = first.with_part("target", make(ByResult, result="chosen"))
        return sentence_of([make(Choose, target=part_of(first, "target")), rest, played])
    is_unplaced = first.phrase is Spawn and is_a(first.part("landing"), rows.AnyPlace)
    if is_unplaced and is_on_a_row and steps.phrase is flow.And and holds_any(effects_in(rest)[0], OnThisRow):
        return steps.with_part("effect", first.with_part("landing", make(rows.ThisRow)))
    return steps


def _by_name(noun: Tree) -> Tree:
    """A starting deck holds no particular card, so "other than this card" leaves out every copy."""
    if noun.phrase is nouns.OtherThan and is_a(noun.part("pronoun"), Self):
        return narrowed(noun_of(noun), make(NotACopy)) or noun
    return noun


def _with_face_down(words: Tree, slot: str) -> Tree:
    """A Trap is an artifact, and a card, while it lies face down."""
    core = noun = part_of(words, slot)
    while is_filter(core) and core.phrase in _OF_PLACE:
        core = noun_of(core)
    if (
        is_filter(core)
        or core.phrase.category not in ("kind", "kinds")
        or not holds_any(core, (Artifact, nouns.AnyCard))
    ):
        return words
    return words.with_part(slot, make(AnyFaceDownToo, noun=noun))
