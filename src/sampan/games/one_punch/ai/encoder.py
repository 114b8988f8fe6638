"""A One-Punch position in numbers. Each piece is described from its own end of the board."""

from typing import Final, final

from mypy_extensions import i64

from sampan.engine.card import BOARD, HAND
from sampan.engine.encoder import Encoded, Encoder, Fields
from sampan.games.one_punch.ai.team import Team
from sampan.games.one_punch.ai.terms import add_terms
from sampan.games.one_punch.rules.cards import NEXUS, STATUS_NAMES, USED_THIS_GAME, PunchCard
from sampan.games.one_punch.rules.costs import deploy_cost
from sampan.games.one_punch.rules.position import DECK_SIZE, PunchPosition
from sampan.games.one_punch.rules.squares import distance, start_zone

# Views: whether a card is yet to be deployed.
HELD: Final = 0
IN_PLAY: Final = 1

_FIELDS: Final = Fields()
_IN_HAND: Final = _FIELDS.add("in_hand")
_NEXUS: Final = _FIELDS.add("nexus")
_SHORT: Final = _FIELDS.add("tokens_short", 3, 4)
_HEALTH: Final = _FIELDS.add("health", 5, 8)
_ATTACK: Final = _FIELDS.add("attack", 4, 4)
_SPEED: Final = _FIELDS.add("speed", 3, 3)
_RANGE: Final = _FIELDS.add("range", 2, 2)
_GUARD: Final = _FIELDS.add("guard", 2, 2)
_RANK: Final = _FIELDS.add("rank", 3, 4)
_OFF_CENTRE: Final = _FIELDS.add("off_centre", 2, 2)
_AT_HOME: Final = _FIELDS.add("in_start_zone")
_NEAREST_ENEMY: Final = _FIELDS.add("nearest_enemy", 3, 4)
_ACTING: Final = _FIELDS.add("acting")
_STEPS: Final = _FIELDS.add("steps_left", 2, 2)
_MAY_ATTACK: Final = _FIELDS.add("may_attack")
_THREAT: Final = _FIELDS.add("threat", 4, 6)
_MAY_FALL: Final = _FIELDS.add("may_fall")
_GAIN: Final = _FIELDS.add("best_attack", 4, 6)
_AT_NEXUS: Final = _FIELDS.add("reaches_nexus")
_SPENT: Final = _FIELDS.add("spent")
_USED: Final = _FIELDS.add("used_ability")
_STATUSES: Final = [_FIELDS.add(name, 2, 2) for name in STATUS_NAMES]
_FARTHEST: Final = 7


@final
class PunchEncoder(Encoder[PunchPosition]):
    def __init__(self) -> None:
        super().__init__(_FIELDS, 1)

    def encode(self, position: PunchPosition, seat: int, encoded: Encoded) -> None:
        encoded.clear()
        position.refresh()
        mine, theirs, options = Team(position, seat), Team(position, 1 - seat), position.options
        add_terms(position, mine, theirs, encoded)
        encoded.prefix = ""
        encoded.flag("acting", position.active == seat)
        encoded.flag("turn_begins", position.window == "start")
        encoded.flag("turn_ends", position.window == "end")
        encoded.number("turn", min(position.turn, 30), 15.0)
        encoded.number("limit_near", max(position.turn + 10 - options.turn_limit, 0), 5.0)
        encoded.flag("abilities_repeat", options.repeat_abilities)
        encoded.flag("new_arrivals_pay", options.retire_new_arrivals)
        encoded.flag("retaliation", options.retaliation)
        encoded.prefix = "own_"
        _add_team(position, mine, encoded)
        encoded.prefix = "enemy_"
        _add_team(position, theirs, encoded)
        self._add_cards(position, mine, theirs, seat, encoded)
        self._add_cards(position, theirs, mine, seat, encoded)

    def _add_cards(self, position: PunchPosition, own: Team, other: Team, viewer: int, encoded: Encoded) -> None:
        side = position.sides[own.seat]
        for card in side.hand:
            if card.is_seen_by(viewer):
                key = self.key_off_board(card) | _SHORT.of(deploy_cost(position, card) - own.funds)
                encoded.card(card, viewer, key | _ACTING.when(position.active == own.seat))
        for unit in side.units:
            encoded.card(unit, viewer, _key_on_board(position, unit, own, other))
        encoded.card(side.nexus, viewer, _key_on_board(position, side.nexus, own, other))

    def key_off_board(self, card: PunchCard) -> i64:
        assert card.zone != BOARD
        return HELD | _IN_HAND.when(card.zone == HAND) | _SPENT.when(card.has_spent())


def _key_on_board(position: PunchPosition, card: PunchCard, own: Team, other: Team) -> i64:
    health, threat = card.life - card.damage, other.threat.on_piece(card.piece)
    nearest, is_acting = _FARTHEST, position.active == own.seat
    for enemy in position.sides[other.seat].units:
        nearest = min(nearest, distance(card.square, enemy.square, False))
    key = IN_PLAY | _HEALTH.of(health) | _ATTACK.of(card.strength()) | _ACTING.when(is_acting)
    key |= _GUARD.of(card.less_damage + card.less_from_attacks) | _NEAREST_ENEMY.of(nearest)
    key |= _THREAT.of(threat) | _MAY_FALL.when(threat >= health)
    key |= _SPENT.when(card.has_spent()) | _USED.when(card.persistent_flags & ~USED_THIS_GAME != 0)
    if card.piece == NEXUS:
        return key | _NEXUS.when(True)
    rank, file = card.square // 5, card.square % 5
    key |= _RANK.of(4 - rank if own.seat else rank) | _OFF_CENTRE.of(abs(file - 2))
    key |= _AT_HOME.when(start_zone(own.seat) >> card.square & 1 == 1) | _SPEED.of(card.speed) | _RANGE.of(card.range)
    key |= _GAIN.of(own.threat.gain_of(card.piece)) | _AT_NEXUS.when(own.threat.at_nexus >> card.piece & 1 == 1)
    if is_acting and not card.finished:
        key |= _STEPS.of(card.steps_left()) | _MAY_ATTACK.when(card.attacks_left() > 0)
    if card.counters:
        for status in range(len(_STATUSES)):
            key |= _STATUSES[status].of(card.count(status))
    return key


def _add_team(position: PunchPosition, team: Team, encoded: Encoded) -> None:
    side, threat = position.sides[team.seat], team.threat
    encoded.number("nexus", team.nexus, 15.0)
    encoded.number("nexus_danger", max(12 - team.nexus, 0), 6.0)
    encoded.number("cards", team.cards, 3.0)
    encoded.flag("no_cards", team.cards <= 0)
    encoded.number("tokens", team.tokens, 5.0)
    encoded.number("funds", team.funds, 6.0)
    encoded.number("energy", team.energy, 4.0)
    encoded.number("retired", len(side.grave), 8.0)
    encoded.number("running_out", max(len(side.grave) + 6 - DECK_SIZE, 0), 3.0)
    encoded.number("deck_cost", max(-1.5, min(team.deck_cost - 3.5, 1.5)), 1.0)
    encoded.number("units", team.units, 2.0)
    encoded.number("health", team.health, 15.0)
    encoded.number("attack", team.attack, 8.0)
    encoded.number("intruders", team.intruders, 10.0)
    encoded.number("threat_to_units", threat.to_units, 8.0)
    encoded.number("threat_to_nexus", threat.nexus_damage, 6.0)
    encoded.flag("lethal", threat.is_lethal)
