"""What published text leaves unsaid, and readings that would play other than as the card does."""

from collections.abc import Iterator

from sampan.cards.language.antecedents import SELF, part_of
from sampan.cards.language.instances import instantiate
from sampan.cards.language.tree import Tree, Value, is_filter, narrowed, noun_of, tree_of
from sampan.effects import amounts, conditions, piles, pronouns
from sampan.effects.abilities import Abilities
from sampan.effects.conditions import YouControl, YouControlNo
from sampan.effects.flow import ForEach
from sampan.effects.history import Happened
from sampan.effects.nouns import Adjacent, Allied, Different, Enemy, Other, OtherThan
from sampan.effects.selectors import AtRandom, Chosen, Neighbours, UpTo
from sampan.engine.card import HAND
from sampan.games.gwent.language.outline import mapped
from sampan.games.gwent.phrases import nouns, selectors, statuses
from sampan.games.gwent.phrases.abilities import Deploy, OwnRowEffect
from sampan.games.gwent.phrases.raising import RaiseForEach
from sampan.games.gwent.phrases.summoning import Resurrect
from sampan.games.gwent.phrases.zone_effects import Mulligan
from sampan.games.gwent.rules.cards import DISLOYAL, HAS_AMBUSH, GwentFace
from sampan.i18n.text import Text, localized

_IN_PILES = (piles.InPiles, piles.CountedInPiles, Resurrect, Mulligan)
_NEED_A_ROW = (Adjacent, Neighbours, selectors.Beside, nouns.OnThisRow, nouns.OnAnotherRow, amounts.OwnStat)


def spelled_out(tree: Tree, face: GwentFace, on_a_row: bool) -> Tree:
    """Add the "other" that published text leaves out.

    A published card neither picks itself nor counts among the cards that it asks for, and here text must say so.
    """
    if tree.phrase is Abilities:
        return tree_of(Abilities, {slot: spelled_out(part_of(tree, slot), face, on_a_row) for slot, _ in tree.parts})
    picks = [inner for inner in _outside_piles(tree) if inner.phrase in (Chosen, UpTo)]
    # After a first pick, "another" could leave out that card.
    is_named = sum(_could_be_itself(noun_of(pick), face) for pick in picks) > 1
    other = tree_of(OtherThan, {"pronoun": SELF}) if is_named else tree_of(Other, {})
    if face.is_modern and tree.phrase is Deploy:
        tree = mapped(
            tree, lambda each: each.with_part("noun", noun) if (noun := _without_itself(each, face)) else each
        )
    return _narrowed_by(other if on_a_row else None, tree, face)


def _narrowed_by(other: Tree | None, tree: Tree, face: GwentFace) -> Tree:
    if tree.phrase in _IN_PILES:
        return tree
    parts = {slot: _narrowed_by(other, part, face) if isinstance(part, Tree) else part for slot, part in tree.parts}
    tree = tree_of(tree.phrase, parts)
    if tree.phrase is conditions.ThereIsAtMost and parts == {"n": 0, "counted": tree_of(nouns.Unit, {})}:
        return tree_of(conditions.FoundNone, {})
    slot = "noun" if tree.phrase is AtRandom and face.is_modern else _noun_that_leaves_itself_out(tree)
    noun = tree.part(slot)
    if other and isinstance(noun, Tree) and noun.phrase.category != "counted" and _could_be_itself(noun, face):
        return tree.with_part(slot, narrowed(noun, other) or noun)
    return tree


def _without_itself(tree: Tree, face: GwentFace) -> Tree | None:
    """A Deploy's count of the cards that were played, or of those with its own name, is of the earlier ones."""
    noun, other = tree.part("noun"), tree_of(Other, {})
    if not isinstance(noun, Tree):
        return None
    if tree.phrase is RaiseForEach and noun.phrase is Happened and str(noun.part("deed")).startswith("play,you"):
        played = narrowed(noun_of(noun), other) if _could_be_itself(noun_of(noun), face) else None
        return played and noun.with_part("noun", played)
    is_own_name = noun.phrase is Allied and any(inner.part("card") == face.id for inner in noun.walk())
    return narrowed(noun, other) if tree.phrase is ForEach and is_own_name else None


def _noun_that_leaves_itself_out(tree: Tree) -> str:
    if tree.phrase in (Chosen, UpTo, YouControlNo) or (tree.phrase is YouControl and tree.part("n") == 1):
        return "noun"
    asks_for_any = (tree.phrase, tree.part("n")) in ((conditions.ThereIs, 1), (conditions.ThereIsAtMost, 0))
    return "counted" if asks_for_any else ""


def _could_be_itself(noun: Tree, face: GwentFace) -> bool:
    other_side = Allied if face.traits & DISLOYAL else Enemy
    filters = noun
    while is_filter(filters):
        if filters.phrase in (Adjacent, Other, other_side, nouns.OnAnotherRow, Different):
            return False
        filters = noun_of(filters)
    return bool(instantiate(noun).admits(face))


def misreadings(tree: Tree, on_a_row: bool) -> Iterator[Text]:
    """Each reason to think that this reading is not what the card does."""
    if not on_a_row and _speaks_of_its_place(tree):
        en, ko = (
            "It speaks of itself or its row, and never stands on one.",
            "전열에 놓이지 않는 카드가 자신이나 자기 전열을 가리킵니다.",
        )
        yield localized(en, ko)
    for inner in _outside_piles(tree):
        n = inner.part("n")
        if (
            inner.phrase is Chosen
            and isinstance(n, int)
            and n > 2
            and any(each.phrase is Adjacent for each in inner.walk())
        ):
            yield localized(
                "Cannot read “{n} adjacent”: a stretch has 3, 5 or 7.", "“{n} adjacent”: 3, 5, 7만 쓸 수 있습니다.", n=n
            )
    if _seeks_a_face_down_card(tree):
        yield localized(
            "“Ambush”: only text that returns or counts its player's own reaches a face-down card (GK-1).",
            "“Ambush”: 뒷면 카드는 자기 카드를 되돌리거나 세는 효과만 가리킬 수 있습니다(GK-1).",
        )
    if any(_would_peek(inner) for inner in tree.walk() if inner.phrase is piles.InPiles):
        en = "To choose from the opponent's hand would show it, which the text does not say."
        yield localized(en, "상대의 손에서 고르면 손을 보게 되는데, 문구에는 그런 말이 없습니다.")


def _outside_piles(tree: Value) -> Iterator[Tree]:
    if isinstance(tree, Tree) and tree.phrase not in (*_IN_PILES, OwnRowEffect):
        yield tree
        for _, part in tree.parts:
            yield from _outside_piles(part)


def _speaks_of_its_place(tree: Tree) -> bool:
    for inner in _outside_piles(tree):
        target = inner.part("target")
        is_on_self = isinstance(target, Tree) and target.phrase is pronouns.Self
        if inner.phrase in _NEED_A_ROW or (is_on_self and inner.phrase not in (statuses.GiveCharges, statuses.Hasten)):
            return True
    return False


def _seeks_a_face_down_card(tree: Value) -> bool:
    """Whether it picks an Ambush on the board in words that would find only those already sprung."""
    if not isinstance(tree, Tree) or tree.phrase in (*_IN_PILES, nouns.FaceDownToo):
        return False
    if tree.phrase is nouns.WithFeature and tree.part("trait") == HAS_AMBUSH:
        return True
    return any(_seeks_a_face_down_card(part) for _, part in tree.parts)


def _would_peek(tree: Tree) -> bool:
    in_pile: piles.InPiles = instantiate(tree)
    is_their_hand = in_pile.piles.holder & piles.THEIRS and in_pile.piles.zones >> HAND & 1
    return bool(is_their_hand and in_pile.chooses and not in_pile.only_revealed)
