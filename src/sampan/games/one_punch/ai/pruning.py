"""The actions that a search spends its time on."""

from typing import Final

from sampan.engine.actions import first_of, kind_of, seat_of, second_of
from sampan.games.one_punch.ai.threats import Threat
from sampan.games.one_punch.ai.useless_abilities import is_useless
from sampan.games.one_punch.rules.action_kinds import ACTIVATE, DEPLOY, FINISH, MOVE
from sampan.games.one_punch.rules.cards import ARRIVES, DEPLOYED, PunchCard
from sampan.games.one_punch.rules.costs import energy_cost
from sampan.games.one_punch.rules.position import PunchPosition, PunchSide

_ON_DEPLOYMENT: Final = DEPLOYED | ARRIVES
# Cards that pay for themselves can be used without end, and each use may look like a gain.
MOST_PLAYS: Final = 30


def promising(position: PunchPosition, legal: list[int]) -> list[int]:
    """The legal actions that are worth searching. Ending the turn, or declining, is always among them."""
    side = position.sides[seat_of(legal[0])]
    needs_energy = not position.window and _is_short_of_energy(position, side)
    kept: list[int] = []
    for action in legal:
        kind = kind_of(action)
        if kind == MOVE:
            keep = not _has_only_moved(side.piece(first_of(action)))
        elif kind == FINISH:
            # Ending the turn finishes it anyway, so this only brings the energy sooner.
            keep = needs_energy
        elif side.plays >= MOST_PLAYS and kind in (ACTIVATE, DEPLOY):
            keep = False
        elif kind == ACTIVATE:
            keep = not is_useless(position, side.piece(first_of(action)), second_of(action))
        elif kind == DEPLOY and position.window:
            keep = _gains_by_responding(position, side, side.hand[first_of(action)])
        else:
            keep = True
        if keep:
            kept.append(action)
    return kept


def _has_only_moved(unit: PunchCard) -> bool:
    """Whether a unit has moved and done nothing else, so that a second move goes where the first could have."""
    return unit.steps_taken > 0 and not unit.attacks and unit.persistent_flags == 0


def _is_short_of_energy(position: PunchPosition, side: PunchSide) -> bool:
    """Whether finishing units could pay for an ability that cannot be paid for now."""
    for card in side.units:
        if _costs_just_more(position, card, side):
            return True
    return _costs_just_more(position, side.nexus, side)


def _costs_just_more(position: PunchPosition, card: PunchCard, side: PunchSide) -> bool:
    activated = card.printed.ability_set.activated
    for number in range(len(activated)):
        if 0 < energy_cost(card, activated[number]) - side.energy <= len(side.units) and not position.is_used_up(
            card, number
        ):
            return True
    return False


def _gains_by_responding(position: PunchPosition, side: PunchSide, card: PunchCard) -> bool:
    """Whether deploying a card in the opponent's turn gains anything.

    A unit acts no sooner for coming now. That serves its ability, the nexus, or tokens that would be lost.
    """
    options, ability_set = position.options, card.printed.ability_set
    if position.window == "end":
        return side.deploy + options.deploy_gain > options.deploy_cap
    if ability_set.reactions.events & _ON_DEPLOYMENT != 0 or len(ability_set.auras) > 0:
        return True
    return Threat(position, position.active, True).is_lethal
