"""In modern text, "A, then B" gives B only if A could be done, where A is its price (GK-10)."""

from sampan.cards.language.antecedents import part_of
from sampan.cards.language.mentions import sides_in
from sampan.cards.language.tree import Tree
from sampan.effects import flow
from sampan.effects.branches import Otherwise
from sampan.effects.conditions import Did
from sampan.effects.damage import Damage, Destroy
from sampan.effects.piles import InPiles
from sampan.effects.pronouns import Known, Self
from sampan.effects.selectors import Chosen, Each, UpTo
from sampan.effects.statuses import RemoveStatus, WithStatus
from sampan.effects.zones import Discard, Draw, Send
from sampan.engine.card import HAND
from sampan.engine.phrase import OWN
from sampan.games.gwent.language.outline import (
    body_of,
    effects_in,
    holds_any,
    is_a,
    is_clause,
    make,
    sentence_of,
    sentences_in,
)
from sampan.games.gwent.language.unsaid import only_those
from sampan.games.gwent.phrases.removal import Banish, Consume
from sampan.games.gwent.phrases.selectors import Beside
from sampan.games.gwent.phrases.summoning import Play
from sampan.games.gwent.phrases.unit_damage import RemoveBoost


def with_prices(body: Tree) -> Tree:
    if body.phrase is flow.Gated:
        return body.with_part("body", with_prices(part_of(body, "body")))
    return body_of([each for sentence in sentences_in(body) for each in _priced(sentence)])


def _priced(sentence: Tree) -> list[Tree]:
    if sentence.phrase is flow.Gated:
        return [with_prices(sentence)]
    if sentence.phrase is Otherwise:
        *price, rest = _priced(part_of(sentence, "sentence"))
        return [sentence.with_part("sentence", sentence_of([*price, rest]))]
    if sentence.phrase is not flow.Then:
        return [sentence]
    first, rest = part_of(sentence, "effect"), part_of(sentence, "sentence")
    if not is_clause(rest) or not _is_price(first, rest):
        return [sentence]
    if first.phrase is RemoveStatus and is_a(first.part("target"), Chosen):
        first = only_those(first, make(WithStatus, status=first.part("status") or 0))
    return [first, make(flow.If, condition=make(Did), clause=rest)]


def _is_price(first: Tree, following: Tree) -> bool:
    target = first.part("target")
    if first.phrase is Draw:
        return is_a(following, (Discard, Send)) and _is_from_hand(following)
    if not isinstance(target, Tree) or any(is_a(words, (Each, UpTo)) for words in target.walk()):
        return False
    if is_a(target, Known):
        return is_a(target, Self) and is_a(first, RemoveBoost)
    if (
        effects_in(following)[0].phrase is Draw
        or is_a(first, RemoveStatus)
        or (is_a(first, Play) and _is_from_hand(first))
    ):
        return True
    is_own = (sides_in(target) == {OWN} and holds_any(target, Chosen)) or is_a(target, Beside)
    return is_own and is_a(first, (Destroy, Banish, Consume, Damage, Discard, Send))


def _is_from_hand(effect: Tree) -> bool:
    target = effect.part("target")
    return isinstance(target, Tree) and is_a(target, InPiles) and part_of(target, "piles").part("zones") == 1 << HAND
