"""What a deployment or an ability costs, once abilities have changed that (OP-30)."""

from typing import Any, cast

from sampan.effects.lasting import NO_STEPS
from sampan.engine.card import Grant
from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition, Effect, Noun
from sampan.engine.position import AnyPosition
from sampan.games.one_punch.rules.cards import CHANGES_COSTS, SILENCE, Activated, PunchCard
from sampan.games.one_punch.rules.perks import CHANGED_COST, COSTS, NEXT_COST, SPECIAL_COST
from sampan.games.one_punch.rules.position import PunchPosition


def deploy_cost(position: PunchPosition, card: PunchCard) -> int:
    if not position.mechanics & CHANGES_COSTS:
        return card.printed.cost
    position.refresh()
    cost = card.printed.cost + card.granted(CHANGED_COST) + _change_by(position, card, card)
    for side in position.sides:
        if side.nexus.printed.ability_set.cost_rules:
            cost += _change_by(position, side.nexus, card)
        for unit in side.units:
            if unit.printed.ability_set.cost_rules and not unit.count(SILENCE):
                cost += _change_by(position, unit, card)
        for grant in side.nexus.grants:
            if (grant.stat == COSTS or grant.stat == NEXT_COST) and _concerns(position, side.nexus, grant, card):
                cost += grant.size
    return max(cost, 0)


def _change_by(position: PunchPosition, source: PunchCard, card: PunchCard) -> int:
    change = 0
    for rule in source.printed.ability_set.cost_rules:
        if rule.works_in_hand() == (source is card):
            change += rule.change(cast(AnyPosition, position), Frame(NO_STEPS, source.index, source.side), card)
    return change


def _concerns(position: PunchPosition, nexus: PunchCard, grant: Grant, card: PunchCard) -> bool:
    noun = grant.words
    return isinstance(noun, Noun) and noun.fits(position, Frame(NO_STEPS, nexus.index, nexus.side), card)


def use_next_costs(position: PunchPosition, card: PunchCard) -> None:
    """End the changes that were only for the next such card to be deployed."""
    for side in position.sides:
        nexus = side.nexus
        if nexus.grants:
            kept = [
                each for each in nexus.grants if each.stat != NEXT_COST or not _concerns(position, nexus, each, card)
            ]
            position.set_grants(nexus, kept)


def is_allowed(position: PunchPosition, card: PunchCard, condition: Condition[Any] | None) -> bool:
    return condition is None or condition.holds(position, Frame(NO_STEPS, card.index, card.side))


def can_pay(position: PunchPosition, card: PunchCard, price: Effect[Any] | None) -> bool:
    return price is None or price.can_succeed(position, Frame(NO_STEPS, card.index, card.side))


def energy_cost(card: PunchCard, ability: Activated) -> int:
    """Stats must be fresh."""
    if not card.special_grants or not ability.is_special:
        return ability.energy
    return max(ability.energy + card.modified(SPECIAL_COST), 0)
