"""The cards that an ability has spoken of, and what can be told of them without playing."""

from dataclasses import dataclass

from sampan.cards.language.tree import Tree, is_filter, noun_of
from sampan.effects.piles import MINE, THEIRS
from sampan.engine.phrase import ENEMY, HARMS, HELPS, OWN, Phrase

# Values of `Mention.place`, beside "pile" and "gone".
IN_PLAY = "play"
UNKNOWN = ""
# The same, where a phrase declares it.
ANYWHERE = "anywhere"
# The kind of a card that no effect can touch, such as a special while it resolves.
UNTOUCHABLE = frozenset({"nothing"})
# The slots through which words for cards are narrowed.
_NARROWING = ("noun", "counted", "group", "pile_selector", "piles", "rows", "watched", "trigger")
# The side that a word in a slot keeps to.
_SIDES: dict[tuple[str, int | str], int] = {
    (slot, word): side
    for slot, own, other in (("whose", 0, 1), ("side", 0, 1), ("holder", MINE, THEIRS))
    for word, side in ((own, OWN), (other, ENEMY))
}


@dataclass(eq=False)
class Mention:
    # Words that mean just these cards. An effect's cards have none of their own, and go by what it did.
    name: Tree | None = None
    # Empty if they could be of any kind.
    kinds: frozenset[str] = frozenset()
    side: int = 0
    place: str = IN_PLAY
    is_plural: bool = False
    # Whether the words join several targets with "and".
    is_pair: bool = False
    # What was last done to them.
    result: str = ""


def mention_of(words: Tree) -> Mention:
    """The cards that a selector or a trigger's subject means."""
    sides = sides_in(words)
    place = words.phrase.card_place or IN_PLAY
    side = sides.pop() if len(sides) == 1 else 0
    return Mention(None, kinds_of(words), side, place, not _is_single(words), words.phrase.category == "pair")


def _narrowing(words: Tree) -> list[Tree]:
    return [part for slot in _NARROWING if isinstance(part := words.part(slot), Tree)]


def kinds_of(words: Tree) -> frozenset[str]:
    if words.phrase.card_kinds:
        return frozenset(words.phrase.card_kinds)
    if is_filter(words):
        return kinds_of(noun_of(words))
    if either := [kinds_of(part) for slot in ("kind", "kinds") if isinstance(part := words.part(slot), Tree)]:
        return frozenset().union(*either) if all(either) else frozenset()
    return next((kinds for part in _narrowing(words) if (kinds := kinds_of(part))), frozenset())


def sides_in(words: Tree) -> set[int]:
    """Each side that the words keep to. With both, no card fits."""
    sides = {words.phrase.card_side} if words.phrase.card_side else set()
    for slot, part in words.parts:
        if isinstance(part, Tree):
            if slot in _NARROWING:
                sides |= sides_in(part)
        elif (slot, part) in _SIDES:
            sides.add(_SIDES[slot, part])
    return sides


def _is_single(words: Tree) -> bool:
    inner = words.part("group") or words.part("pile_selector")
    if isinstance(inner, Tree):
        return _is_single(inner)
    if words.phrase.plural:
        return False
    n = words.part("n")
    return n == 1 if n is not None else "choice" in words.phrase.gives or words.phrase.category != "group"


def can_touch(effect: type[Phrase], cards: Mention) -> bool:
    if not effect.touches or cards.place in (UNKNOWN, ANYWHERE):
        return True
    if cards.place != IN_PLAY:
        return cards.place in effect.touches
    return not cards.kinds.isdisjoint(effect.touches) if cards.kinds else not {"pile", "gone"} >= set(effect.touches)


def intent_of(effect: Tree) -> int:
    """Whether an effect helps or harms its target; 0 if that cannot be told."""
    modifier = effect.part("modifier")
    signed = effect.part("signed")
    if isinstance(signed, int):
        return HELPS if signed > 0 else HARMS
    return intent_of(modifier) if isinstance(modifier, Tree) else effect.phrase.intent
