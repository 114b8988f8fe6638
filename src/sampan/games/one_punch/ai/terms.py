"""The terms of a One-Punch position."""

from sampan.engine.encoder import BAD, EITHER, GOOD, Encoded
from sampan.games.one_punch.ai.card_values import nexus_worth, unit_worth
from sampan.games.one_punch.ai.team import Team
from sampan.games.one_punch.ai.threats import Threat
from sampan.games.one_punch.rules.costs import deploy_cost
from sampan.games.one_punch.rules.position import PunchPosition


def add_terms(position: PunchPosition, mine: Team, theirs: Team, encoded: Encoded) -> None:
    seat = mine.seat
    is_acting = seat == position.active
    encoded.term("nexus", GOOD, 0.073, nexus_worth(mine.nexus) - nexus_worth(theirs.nexus))
    encoded.term("cards", GOOD, 0.016, mine.cards - theirs.cards)
    encoded.term("first cards", GOOD, 0.014, min(mine.cards, 2) - min(theirs.cards, 2))
    encoded.term("tokens", GOOD, 0.15, mine.tokens - theirs.tokens)
    encoded.term("ready funds", GOOD, 0.059, mine.ready_funds() - theirs.ready_funds())
    deployment = _best_deployment(position, seat, mine.funds)
    encoded.term("my best deployment now", GOOD, 0.011, deployment if is_acting else 0.0)
    encoded.term("my best deployment next", GOOD, 0.007, 0.0 if is_acting else deployment)
    encoded.term("energy", GOOD, 0.059, mine.energy - theirs.energy)
    encoded.term("exhaustion", BAD, -6.6, mine.exhaustion - theirs.exhaustion)
    encoded.term("spent abilities", BAD, -0.15, mine.spent - theirs.spent)
    encoded.term("units", GOOD, 0.0063, mine.units - theirs.units)
    encoded.term("health", GOOD, 0.047, mine.health - theirs.health)
    encoded.term("first health", GOOD, 0.0016, mine.first_health - theirs.first_health)
    encoded.term("attack", GOOD, 0.013, mine.attack - theirs.attack)
    encoded.term("attack at range", GOOD, 0.062, mine.reach - theirs.reach)
    encoded.term("attack at speed", GOOD, 0.0032, mine.pace - theirs.pace)
    encoded.term("attack that lasts", GOOD, 0.0088, mine.might - theirs.might)
    encoded.term("powers", GOOD, 0.084, mine.abilities - theirs.abilities)
    encoded.term("abilities to use", GOOD, 0.085, mine.specials - theirs.specials)
    encoded.term("burning", BAD, -0.026, mine.burning - theirs.burning)
    encoded.term("hindered", BAD, -0.0032, mine.hindered - theirs.hindered)
    encoded.term("remoteness", BAD, -0.0009, mine.remoteness - theirs.remoteness)
    encoded.term("guards", EITHER, 0.029, 0.5 * (mine.guards * theirs.units - theirs.guards * mine.units))
    sign = 1.0 if is_acting else -1.0
    actor, other = (mine, theirs) if is_acting else (theirs, mine)
    encoded.term("intruders now", EITHER, 0.028, sign * 0.1 * other.intruders * actor.ready_funds())
    encoded.term("intruders next", EITHER, -0.0075, sign * 0.1 * actor.intruders * other.ready_funds())
    _describe_threats(actor.threat, other.threat, sign, encoded)
    _describe_haste(mine, theirs, encoded)
    encoded.term("is acting", EITHER, 0.018, sign)
    encoded.term("turn begins", EITHER, 0.36, sign if position.window == "start" else 0.0)
    encoded.term("constant", EITHER, -0.021, 1.0)


def _describe_threats(now: Threat, reply: Threat, sign: float, encoded: Encoded) -> None:
    """Add the terms of each side's coming attacks. `sign` is 1 if the seat is the one acting."""
    encoded.term("threat to units", GOOD, 0.046, sign * now.to_units)
    encoded.term("threatened kills", GOOD, 0.0032, sign * now.kills)
    encoded.term("threat to the nexus", GOOD, 0.04, sign * now.to_nexus)
    encoded.term("lethal threat", GOOD, 0.85, sign * int(now.is_lethal))
    encoded.term("reply to units", BAD, -0.0025, sign * reply.to_units)
    encoded.term("kills in reply", BAD, -0.0009, sign * reply.kills)
    encoded.term("reply to the nexus", BAD, -0.0047, sign * reply.to_nexus)
    encoded.term("lethal reply", BAD, -0.39, sign * int(reply.is_lethal))


def _describe_haste(mine: Team, theirs: Team, encoded: Encoded) -> None:
    """At a card a turn, the cheaper deck loses a long match. `haste` is how much cheaper mine is, from -1 to 1."""
    haste = max(-1.0, min(1.0, (theirs.deck_cost - mine.deck_cost) / 1.5))
    my_haste, their_haste = max(haste, 0.0), max(-haste, 0.0)
    encoded.term("haste", EITHER, -0.18, haste)
    encoded.term("harm in haste", GOOD, 0.12, my_haste * theirs.harm - their_haste * mine.harm)
    remoteness = my_haste * mine.remoteness - their_haste * theirs.remoteness
    encoded.term("remoteness in haste", BAD, -0.0072, remoteness)
    supplies = (1.0 - my_haste) * (mine.tokens + mine.cards) - (1.0 - their_haste) * (theirs.tokens + theirs.cards)
    encoded.term("supplies at leisure", GOOD, 0.023, supplies)


def _best_deployment(position: PunchPosition, seat: int, funds: int) -> float:
    """What the best card that it can pay for brings beyond its price."""
    best = 0.0
    for card in position.sides[seat].hand:
        face, cost = card.printed, deploy_cost(position, card)
        if cost <= funds:
            best = max(best, unit_worth(face, face.health) - cost - 0.8)
    return best
