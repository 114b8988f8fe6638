"""In modern text, "A, then B" gives B only if A could be done, where A is its price (GK-10)."""

from sampan.cards.language.antecedents import part_of
from sampan.cards.language.mentions import sides_in
from sampan.cards.language.tree import Tree
from sampan.effects import flow
from sampan.effects.arithmetic import AsMany
from sampan.effects.branches import Otherwise
from sampan.effects.conditions import Did
from sampan.effects.damage import Damage, Destroy
from sampan.effects.piles import InPiles
from sampan.effects.pronouns import Known, Self
from sampan.effects.selectors import Chosen, Each, UpTo
from sampan.effects.statuses import RemoveStatus, WithStatus
from sampan.effects.zones import Discard, Draw, DrawFound, Send
from sampan.engine.card import HAND
from sampan.engine.phrase import OWN
from sampan.games.gwent.language.guards import guarded_by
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
from sampan.games.gwent.phrases.deck_order import DrawChosen
from sampan.games.gwent.phrases.nouns import Named
from sampan.games.gwent.phrases.removal import Banish, Consume
from sampan.games.gwent.phrases.selectors import Beside
from sampan.games.gwent.phrases.summoning import Play, Summon
from sampan.games.gwent.phrases.unit_damage import RemoveBoost

_PAID = make(Did)


def with_prices(body: Tree) -> Tree:
    if body.phrase is flow.Gated:
        return body.with_part("body", with_prices(part_of(body, "body")))
    first, *rest = sentences_in(body)
    if rest and rest[0].phrase is Otherwise and is_a(first, (Destroy, Banish)) and _gives_up_a_card(first):
        return body_of([first, guarded_by(_PAID, body_of(rest))])
    return body_of([each for sentence in (first, *rest) for each in _priced(sentence)])


def _priced(sentence: Tree) -> list[Tree]:
    if sentence.phrase is flow.Gated:
        return [with_prices(sentence)]
    if sentence.phrase in (Otherwise, flow.If):
        last = "clause" if sentence.phrase is flow.If else "sentence"
        return [sentence.with_part(last, sentence_of(_priced(part_of(sentence, last))))]
    first, *later = effects_in(sentence)
    rest = part_of(sentence, "clause" if sentence.phrase is flow.And else "sentence") if later else sentence
    if not later or not is_clause(rest) or not _is_price(first, later, holds_any(sentence, flow.Then)):
        return [sentence]
    if first.phrase is RemoveStatus and is_a(first.part("target"), Chosen):
        first = only_those(first, make(WithStatus, status=first.part("status") or 0))
    return [first, make(flow.If, condition=_PAID, clause=rest)]


def _is_price(first: Tree, later: list[Tree], has_then: bool) -> bool:
    target = first.part("target")
    if is_a(first, (Draw, DrawFound, DrawChosen)):
        return has_then and any(
            is_a(each, (Discard, Send)) and _is_from_hand(each) and _takes_so_many(each) for each in later
        )
    if not isinstance(target, Tree) or not _takes_so_many(first):
        return False
    if first.phrase is Summon and holds_any(target, Self) and is_a(later[0], Consume):
        return True
    if is_a(target, Known):
        return is_a(target, Self) and is_a(first, RemoveBoost)
    if not has_then:
        return first.phrase is Destroy and _gives_up_a_card(first)
    if later[0].phrase is Draw or is_a(first, RemoveStatus) or (is_a(first, Play) and _is_from_hand(first)):
        return True
    return is_a(first, (Destroy, Banish, Consume, Damage, Discard, Send)) and _gives_up_a_card(first)


def _takes_so_many(effect: Tree) -> bool:
    return not holds_any(part_of(effect, "target"), (Each, UpTo, AsMany))


def _gives_up_a_card(effect: Tree) -> bool:
    """A card that is named, with no side, is one of its player's own tokens."""
    target = part_of(effect, "target")
    is_own = sides_in(target) == {OWN} or (not sides_in(target) and is_a(target.part("noun"), Named))
    return (is_own and holds_any(target, Chosen)) or is_a(target, Beside)


def _is_from_hand(effect: Tree) -> bool:
    target = effect.part("target")
    return isinstance(target, Tree) and is_a(target, InPiles) and part_of(target, "piles").part("zones") == 1 << HAND
