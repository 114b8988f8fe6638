"""What published text leaves unsaid, and readings that would play other than as the card does."""

import re
from collections.abc import Iterator

from sampan.cards.language.phrase_table import all_slots
from sampan.cards.language.tree import Tree, Value, instantiate, is_filter, narrowed, noun_of, tree_of
from sampan.effects.amounts import YouControl, YouControlNo
from sampan.effects.nouns import Adjacent, Allied, Enemy, Other
from sampan.effects.selectors import Chosen, Neighbours
from sampan.engine.card import HAND
from sampan.games.gwent.phrases import amounts, conditions, nouns, piles, selectors, statuses
from sampan.games.gwent.phrases.abilities import OwnRowEffect
from sampan.games.gwent.phrases.effects import OnCards
from sampan.games.gwent.phrases.summoning import Resurrect
from sampan.games.gwent.phrases.zone_effects import Mulligan
from sampan.games.gwent.rules.cards import HAS_AMBUSH, SPYING, GwentFace
from sampan.i18n.text import Text, localized

_IN_PILES = (piles.InPiles, piles.CountedInPiles, Resurrect, Mulligan)
_NEED_A_ROW = (Adjacent, Neighbours, selectors.Beside, nouns.OnThisRow, nouns.OnAnotherRow, amounts.ThisUnitsStat)
# Verbs lose their -s when read, so this one would become the player's own action.
_THIRD_PERSON = re.compile(
    r"\b(?:opponent|each player|both players)\b[^.]*?\b(?:and|then) "
    r"((?:draw|discard|summon|play|boost|damage|destroy|reveal|spawn|gain|shuffle|move|set)s\b(?! it\b)[^.]*)",
    re.IGNORECASE,
)


def spelled_out(tree: Tree, face: GwentFace, on_a_row: bool) -> Tree:
    """Add the "other" that published text leaves out.

    A published card neither picks itself nor counts among the cards that it asks for, and here text must say so.
    """
    if tree.phrase in _IN_PILES:
        return tree
    parts = {slot: spelled_out(part, face, on_a_row) if isinstance(part, Tree) else part for slot, part in tree.parts}
    tree = tree_of(tree.phrase, parts)
    if tree.phrase is conditions.ThereIsAtMost and parts == {"n": 0, "counted": tree_of(nouns.Unit, {})}:
        return tree_of(conditions.FoundNone, {})
    slot = _noun_that_leaves_itself_out(tree)
    noun = tree.part(slot)
    if on_a_row and isinstance(noun, Tree) and noun.phrase.category != "counted" and _could_be_itself(noun, face):
        return tree.with_part(slot, narrowed(noun, tree_of(Other, {"noun": noun})) or noun)
    return tree


def _noun_that_leaves_itself_out(tree: Tree) -> str:
    if tree.phrase in (Chosen, selectors.UpTo, YouControlNo) or (tree.phrase is YouControl and tree.part("n") == 1):
        return "noun"
    asks_for_any = (tree.phrase, tree.part("n")) in ((conditions.ThereIs, 1), (conditions.ThereIsAtMost, 0))
    return "counted" if asks_for_any else ""


def _could_be_itself(noun: Tree, face: GwentFace) -> bool:
    other_side = Allied if face.statuses & SPYING else Enemy
    filters = noun
    while is_filter(filters):
        if filters.phrase in (Adjacent, other_side, nouns.OnAnotherRow, nouns.Different):
            return False
        filters = noun_of(filters)
    return nouns.admits(instantiate(noun), face)


def misreadings(tree: Tree, text: str, on_a_row: bool) -> Iterator[Text]:
    """Each reason to think that this reading is not what the card does."""
    if found := _THIRD_PERSON.search(text):
        en, ko = "Cannot tell who does “{words}”.", "“{words}” 부분을 누가 하는지 알 수 없습니다."
        yield localized(en, ko, words=found[1])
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
        if inner.phrase is nouns.WithFeature and inner.part("trait") == HAS_AMBUSH:
            yield localized(
                "“Ambush”: nothing can touch a face-down card (GK-1).",
                "“Ambush”: 뒷면 카드에는 효과를 줄 수 없습니다(GK-1).",
            )
    if any(_would_peek(inner) for inner in tree.walk() if inner.phrase is piles.InPiles):
        en = "To choose from the opponent's hand would show it, which the text does not say."
        yield localized(en, "상대의 손에서 고르면 손을 보게 되는데, 문구에는 그런 말이 없습니다.")
    for ability in _abilities(tree):
        yield from _doubtful_references(ability)


def _outside_piles(tree: Value) -> Iterator[Tree]:
    if isinstance(tree, Tree) and tree.phrase not in (*_IN_PILES, OwnRowEffect):
        yield tree
        for _, part in tree.parts:
            yield from _outside_piles(part)


def _speaks_of_its_place(tree: Tree) -> bool:
    for inner in _outside_piles(tree):
        target = inner.part("target")
        is_on_self = isinstance(target, Tree) and target.phrase is selectors.Self
        if inner.phrase in _NEED_A_ROW or (is_on_self and inner.phrase not in (statuses.GiveCharges, statuses.Hasten)):
            return True
    return False


def _would_peek(tree: Tree) -> bool:
    in_pile: piles.InPiles = instantiate(tree)
    is_their_hand = in_pile.piles.whose & piles.THEIRS and in_pile.piles.zones >> HAND & 1
    return bool(is_their_hand and in_pile.chooses and not in_pile.only_revealed)


def _abilities(tree: Tree) -> Iterator[Tree]:
    return (
        inner for inner in tree.walk() if inner.phrase.category in ("ability", "reaction", "ambush_reaction", "instant")
    )


def _doubtful_references(ability: Tree) -> Iterator[Text]:
    """Faults where “it” follows “self”.

    Once an ability has picked another card, people go on meaning that one, where the phrases mean this one.
    """
    had_another = means_self = False
    for inner in _in_order_of_play(ability):
        if "it" in inner.phrase.needs and means_self and had_another:
            en, ko = (
                "Cannot tell whether “it” after “self” is this card.",
                "“self” 뒤의 “it”이 이 카드인지 알 수 없습니다.",
            )
            yield localized(en, ko)
        target = inner.part("target")
        if issubclass(inner.phrase, OnCards) and isinstance(target, Tree) and "it" not in target.phrase.needs:
            if target.phrase is Neighbours and had_another:
                yield localized(
                    "Cannot tell what “adjacent” is adjacent to.", "“adjacent”가 무엇에 인접한 것인지 알 수 없습니다."
                )
            means_self = target.phrase is selectors.Self
            had_another |= not means_self


def _in_order_of_play(tree: Tree) -> Iterator[Tree]:
    """A tree's phrases in the order in which they run.

    An effect comes after its own parts, since they are worked out before it changes what “it” is.
    """
    parts = {slot: part for slot, part in tree.parts if isinstance(part, Tree)}
    for slot in sorted(all_slots(tree.phrase), key=lambda slot: slot.category != "counted"):
        if slot.name in parts:
            yield from _in_order_of_play(parts[slot.name])
    yield tree
