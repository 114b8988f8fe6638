"""What a One-Punch position's worth rests on. The guesses are in points that are each about a deploy token."""

from typing import Final, final

from sampan.effects.stats import ATTACK, FOR_GOOD
from sampan.engine.linear_model import BAD, EITHER, GOOD, Features
from sampan.games.one_punch.ai.card_values import nexus_worth, unit_worth
from sampan.games.one_punch.ai.threats import Threat
from sampan.games.one_punch.rules.cards import BIND, BURN, SILENCE, STUN, WEAK, PunchCard
from sampan.games.one_punch.rules.costs import deploy_cost
from sampan.games.one_punch.rules.position import DECK_SIZE, PunchPosition
from sampan.games.one_punch.rules.squares import around, distance, start_zone

_POINT: Final = 0.1
# A unit this near a nexus can be struck by what is deployed beside it.
_HOME: Final = 3


@final
class Team:
    """A player's pieces and supplies. The one who is not acting counts the tokens and the card that come next."""

    def __init__(self, position: PunchPosition, seat: int) -> None:
        side, options = position.sides[seat], position.options
        is_acting = seat == position.active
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


def add_features(position: PunchPosition, seat: int, features: Features) -> None:
    position.refresh()
    is_acting = seat == position.active
    mine, theirs = Team(position, seat), Team(position, 1 - seat)
    features.add("nexus", GOOD, _POINT, nexus_worth(mine.nexus) - nexus_worth(theirs.nexus))
    features.add("cards", GOOD, 0.5 * _POINT, mine.cards - theirs.cards)
    features.add("first cards", GOOD, 0.1 * _POINT, min(mine.cards, 2) - min(theirs.cards, 2))
    features.add("tokens", GOOD, 0.5 * _POINT, mine.tokens - theirs.tokens)
    features.add("ready funds", GOOD, 0.05 * _POINT, mine.ready_funds() - theirs.ready_funds())
    deployment = _best_deployment(position, seat, mine.funds)
    features.add("my best deployment now", GOOD, 0.35 * _POINT, deployment if is_acting else 0.0)
    features.add("my best deployment next", GOOD, 0.15 * _POINT, 0.0 if is_acting else deployment)
    features.add("energy", GOOD, 0.6 * _POINT, mine.energy - theirs.energy)
    features.add("exhaustion", BAD, -35 * _POINT, mine.exhaustion - theirs.exhaustion)
    features.add("spent abilities", BAD, -0.7 * _POINT, mine.spent - theirs.spent)
    features.add("units", GOOD, 0.2 * _POINT, mine.units - theirs.units)
    features.add("health", GOOD, 0.35 * _POINT, mine.health - theirs.health)
    features.add("first health", GOOD, 0.05 * _POINT, mine.first_health - theirs.first_health)
    features.add("attack", GOOD, 0.25 * _POINT, mine.attack - theirs.attack)
    features.add("attack at range", GOOD, 0.3 * _POINT, mine.reach - theirs.reach)
    features.add("attack at speed", GOOD, 0.08 * _POINT, mine.pace - theirs.pace)
    features.add("attack that lasts", GOOD, 0.07 * _POINT, mine.might - theirs.might)
    features.add("powers", GOOD, 0.35 * _POINT, mine.abilities - theirs.abilities)
    features.add("abilities to use", GOOD, 0.45 * _POINT, mine.specials - theirs.specials)
    features.add("burning", BAD, -0.3 * _POINT, mine.burning - theirs.burning)
    features.add("hindered", BAD, -0.1 * _POINT, mine.hindered - theirs.hindered)
    features.add("remoteness", BAD, -0.03 * _POINT, mine.remoteness - theirs.remoteness)
    features.add("guards", EITHER, 0.0, 0.5 * (mine.guards * theirs.units - theirs.guards * mine.units))
    sign = 1.0 if is_acting else -1.0
    actor, other = (mine, theirs) if is_acting else (theirs, mine)
    features.add("intruders now", EITHER, 0.0, sign * 0.1 * other.intruders * actor.ready_funds())
    features.add("intruders next", EITHER, 0.0, sign * 0.1 * actor.intruders * other.ready_funds())
    _describe_threats(position, sign, features)
    _describe_haste(mine, theirs, _haste(position, seat), features)
    features.add("is acting", EITHER, 0.0, sign)
    features.add("turn begins", EITHER, 2 * _POINT, sign if position.window == "start" else 0.0)
    features.add("constant", EITHER, 0.0, 1.0)


def _describe_threats(position: PunchPosition, sign: float, features: Features) -> None:
    """Add the features of each side's coming attacks. `sign` is 1 if the seat is the one acting."""
    now, reply = Threat(position, position.active, True), Threat(position, 1 - position.active, False)
    features.add("threat to units", GOOD, 0.5 * _POINT, sign * now.to_units)
    features.add("threatened kills", GOOD, 0.1 * _POINT, sign * now.kills)
    features.add("threat to the nexus", GOOD, 0.3 * _POINT, sign * now.to_nexus)
    features.add("lethal threat", GOOD, 15 * _POINT, sign * int(now.is_lethal))
    features.add("reply to units", BAD, -0.08 * _POINT, sign * reply.to_units)
    features.add("kills in reply", BAD, -0.03 * _POINT, sign * reply.kills)
    features.add("reply to the nexus", BAD, -0.15 * _POINT, sign * reply.to_nexus)
    features.add("lethal reply", BAD, -1.5 * _POINT, sign * int(reply.is_lethal))


def _haste(position: PunchPosition, seat: int) -> float:
    """From -1 to 1: how much cheaper the seat's deck is. At a card a turn, the cheaper deck loses a long match."""
    dearer = 0
    for card in position.cards:
        dearer += -card.printed.cost if card.owner == seat else card.printed.cost
    return max(-1.0, min(1.0, dearer / (1.5 * DECK_SIZE)))


def _describe_haste(mine: Team, theirs: Team, haste: float, features: Features) -> None:
    my_haste, their_haste = max(haste, 0.0), max(-haste, 0.0)
    features.add("haste", EITHER, 0.0, haste)
    features.add("harm in haste", GOOD, _POINT, my_haste * theirs.harm - their_haste * mine.harm)
    remoteness = my_haste * mine.remoteness - their_haste * theirs.remoteness
    features.add("remoteness in haste", BAD, -0.05 * _POINT, remoteness)
    supplies = (1.0 - my_haste) * (mine.tokens + mine.cards) - (1.0 - their_haste) * (theirs.tokens + theirs.cards)
    features.add("supplies at leisure", GOOD, 0.5 * _POINT, supplies)


def _best_deployment(position: PunchPosition, seat: int, funds: int) -> float:
    """What the best card that it can pay for brings beyond its price."""
    best = 0.0
    for card in position.sides[seat].hand:
        face, cost = card.printed, deploy_cost(position, card)
        if cost <= funds:
            best = max(best, unit_worth(face, face.health) - cost - 0.8)
    return best
