"""What one One-Punch player has, as far as everyone can see it. Stats must be fresh."""

from typing import Final, final

from sampan.effects.stats import ATTACK, FOR_GOOD
from sampan.games.one_punch.ai.card_values import nexus_worth, unit_worth
from sampan.games.one_punch.ai.threats import Threat
from sampan.games.one_punch.rules.cards import BIND, BURN, SILENCE, STUN, WEAK, PunchCard
from sampan.games.one_punch.rules.position import DECK_SIZE, PunchPosition
from sampan.games.one_punch.rules.squares import around, distance, start_zone

# A unit this near a nexus can be struck by what is deployed beside it.
_HOME: Final = 3


@final
class Team:
    """A player's pieces and supplies. The one who is not acting counts the tokens and the card that come next."""

    def __init__(self, position: PunchPosition, seat: int) -> None:
        side, options = position.sides[seat], position.options
        is_acting = seat == position.active
        self.seat = seat
        self.threat = Threat(position, seat, is_acting)
        self.deck_cost = _deck_cost(position, seat)
        self.nexus = side.nexus.life - side.nexus.damage
        self.harm = nexus_worth(side.nexus.life) - nexus_worth(self.nexus)
        self.cards = len(side.hand) + (0 if is_acting else 1 if side.deck else -1)
        self.tokens = side.deploy if is_acting else min(side.deploy + options.deploy_gain, options.deploy_cap)
        # With the units that could be retired to pay (OP-16).
        self.funds = self.tokens
        self.energy = side.energy
        self.exhaustion = 1.0 / max(DECK_SIZE - len(side.grave), 1)
        self.spent = int(side.nexus.has_spent())
        self.units = len(side.units)
        self.health = 0
        self.first_health = 0
        self.attack = 0
        self.reach = 0
        self.pace = 0
        self.might = 0
        self.abilities = 0.0
        self.specials = 0
        self.burning = 0.0
        self.hindered = 0.0
        self.remoteness = 0
        self.intruders = 0.0
        self.guards = 0
        for unit in side.units:
            self._count_body(unit)
            self._count_place(position, unit)
            if unit.counters:
                self._count_statuses(unit, int(is_acting))
            if is_acting and not unit.finished:
                self.energy += options.energy_gain
        self.energy = min(self.energy, options.energy_cap)

    def _count_body(self, unit: PunchCard) -> None:
        face, health = unit.printed, unit.life - unit.damage
        attack = face.attack
        for grant in unit.grants:
            if grant.stat == ATTACK and grant.duration == FOR_GOOD:
                attack += grant.size
        self.health += health
        self.first_health += min(health, 5)
        self.attack += attack
        self.reach += attack * (face.ability_set.range - 1)
        self.pace += attack * face.speed
        self.might += attack * min(health, 10)
        self.abilities += face.ability_set.worth
        self.specials += len(face.ability_set.activated)
        self.spent += int(unit.has_spent())

    def _count_place(self, position: PunchPosition, unit: PunchCard) -> None:
        goal, own = position.sides[1 - unit.side].nexus, position.sides[unit.side].nexus
        way = distance(unit.square, goal.square, False)
        self.remoteness += (1 + unit.printed.attack) * max(way - unit.range, 0)
        self.guards += around(own.square, 1, False) >> unit.square & 1
        if way <= _HOME:
            self.intruders += unit_worth(unit.printed, 0)
        # Counting a new arrival would make it look good to deploy a small unit on the way to a great one, for nothing.
        if start_zone(unit.side) >> unit.square & 1 and unit.arrived != position.turn:
            self.funds += unit.printed.cost

    def _count_statuses(self, unit: PunchCard, wearing_off: int) -> None:
        """Count what a unit's statuses cost it. It loses `wearing_off` counters of each before its next turn."""
        face, health, burns = unit.printed, unit.life - unit.damage, unit.count(BURN)
        self.burning += 0.7 * unit_worth(face, health) if burns >= health else 0.6 * burns
        lost_turns = max(unit.count(STUN) - wearing_off, 0) + 0.4 * max(unit.count(WEAK) - wearing_off, 0)
        lost_turns += 0.3 * max(unit.count(BIND) - wearing_off, 0)
        self.hindered += face.attack * min(lost_turns, 2.0)
        if unit.count(SILENCE) > wearing_off:
            self.hindered += 2.0 * face.ability_set.worth

    def ready_funds(self) -> int:
        return min(self.funds, 6) if self.cards > 0 else 0


def _deck_cost(position: PunchPosition, seat: int) -> float:
    total = 0
    for card in position.cards:
        if card.owner == seat:
            total += card.printed.cost
    return total / DECK_SIZE
