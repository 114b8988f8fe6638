"""A Pixel Tactics position in numbers: one player's unit against the one opposite."""

from typing import Final, final

from mypy_extensions import i64

from sampan.effects.stats import FIRST_COUNTER, NO_HEALING, NO_MOVES, SHIELD, UNHURT
from sampan.engine.card import BOARD, HAND
from sampan.engine.encoder import Encoded, Encoder, Fields
from sampan.games.pixel_tactics.ai.side_summary import Prospects
from sampan.games.pixel_tactics.ai.terms import add_terms
from sampan.games.pixel_tactics.rules import stats
from sampan.games.pixel_tactics.rules.cards import RESERVE, PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import PixelSide

# Views: which of a card's texts works. A hero's is IN_VANGUARD plus its row.
HELD: Final = 0
IN_VANGUARD: Final = 1
LEADING: Final = 4
RESERVED: Final = 5
FALLEN: Final = 6

# The life that a leader is taken to have, where a mode judges leaders by itself.
USUAL_LEADER_LIFE: Final = 15

_FIELDS: Final = Fields()
_IN_HAND: Final = _FIELDS.add("in_hand")
_LEADER: Final = _FIELDS.add("leader")
_CORPSE: Final = _FIELDS.add("corpse")
_TRAP: Final = _FIELDS.add("trap")
_TURNS: Final = _FIELDS.add("turns", 3, 4)
_VANGUARD: Final = _FIELDS.add("vanguard")
_REAR: Final = _FIELDS.add("rear")
_CENTER: Final = _FIELDS.add("center")
_ATTACK: Final = _FIELDS.add("attack", 4, 4)
_LIFE_LEFT: Final = _FIELDS.add("life_left", 5, 8)
_DAMAGE: Final = _FIELDS.add("damage", 4, 6)
_DOOMED: Final = _FIELDS.add("doomed")
_SPENT: Final = _FIELDS.add("spent")
_ACTS_NOW: Final = _FIELDS.add("acts_now")
_ACTS_NEXT: Final = _FIELDS.add("acts_next")
_CAN_STRIKE: Final = _FIELDS.add("can_strike")
_FOREMOST: Final = _FIELDS.add("foremost")
_THREAT: Final = _FIELDS.add("threat", 4, 6)
_FALLS_NOW: Final = _FIELDS.add("may_fall_now")
_FALLS_NEXT: Final = _FIELDS.add("may_fall_next")
_GUARD: Final = _FIELDS.add("guard", 2, 2)
_SHIELD: Final = _FIELDS.add("shield", 2, 3)
_MARKERS: Final = _FIELDS.add("markers", 2, 3)
_WORTH: Final = _FIELDS.add("ability_worth", 4, 6)
_TRAITS: Final = [
    *range(stats.RANGED, stats.UNATTACKABLE + 1),
    NO_MOVES,
    NO_HEALING,
    UNHURT,
]
_TRAIT_FIELDS: Final = [_FIELDS.add(stats.STAT_NAMES[trait]) for trait in _TRAITS]


@final
class PixelEncoder(Encoder[PixelPosition]):
    def __init__(self) -> None:
        super().__init__(_FIELDS, 1)

    def encode(self, position: PixelPosition, seat: int, encoded: Encoded) -> None:
        self.encode_pair(position, seat, seat, False, encoded)

    def encode_pair(
        self, position: PixelPosition, owner: int, viewer: int, evens_leaders: bool, encoded: Encoded
    ) -> None:
        """Encode the units of `owner`, who is on the viewer's team, and of the player opposite."""
        encoded.clear()
        position.refresh()
        leader_life = USUAL_LEADER_LIFE if evens_leaders else 0
        mine, theirs = Prospects(position, owner, leader_life), Prospects(position, owner ^ 1, leader_life)
        add_terms(position, mine, theirs, encoded)
        encoded.prefix = ""
        encoded.flag("wave_vanguard", position.wave == 0)
        encoded.flag("wave_flank", position.wave == 1)
        encoded.flag("wave_rear", position.wave == 2)
        encoded.flag("ceasefire", position.is_ceasefire())
        encoded.number("round", min(position.round, 12), 6.0)
        encoded.flag("first", (position.first ^ owner) & 1 == 0)
        encoded.flag("acting", (position.active ^ owner) & 1 == 0)
        encoded.prefix = "own_"
        _add_side(position, mine, theirs, encoded)
        encoded.prefix = "enemy_"
        _add_side(position, theirs, mine, encoded)
        self._add_cards(position, mine, theirs, viewer, evens_leaders, encoded)
        self._add_cards(position, theirs, mine, viewer, evens_leaders, encoded)

    def _add_cards(
        self,
        position: PixelPosition,
        own: Prospects,
        other: Prospects,
        viewer: int,
        evens_leaders: bool,
        encoded: Encoded,
    ) -> None:
        side = position.sides[own.seat]
        for card in side.hand:
            if card.is_seen_by(viewer):
                encoded.card(card, viewer, self.key_off_board(card))
        for card in side.standing():
            life_left = own.leader_life if card.is_leader and evens_leaders else position.life_left(card)
            encoded.card(card, viewer, _key_on_board(position, side, card, life_left, own, other))
        for held in side.reserve:
            if held is not None:
                encoded.card(held, viewer, self.key_off_board(held))

    def key_off_board(self, card: PixelCard) -> i64:
        assert card.zone != BOARD
        if card.zone == RESERVE:
            return RESERVED | _TURNS.of(card.turns) | _TRAP.when(card.turns == 0)
        return HELD | _IN_HAND.when(card.zone == HAND)


def _key_on_board(
    position: PixelPosition, side: PixelSide, card: PixelCard, life_left: int, own: Prospects, other: Prospects
) -> i64:
    slot, row = card.slot, card.slot // 3
    key = _VANGUARD.when(row == 0) | _REAR.when(row == 2) | _CENTER.when(slot % 3 == 1)
    acts_now = row == position.wave and own.actions > 0
    key |= _ACTS_NOW.when(acts_now) | _ACTS_NEXT.when(row == (position.wave + 1) % 3)
    if card.is_corpse:
        return key | FALLEN | _CORPSE.when(True)
    key |= LEADING | _LEADER.when(True) if card.is_leader else i64(IN_VANGUARD + row)
    key |= _ATTACK.of(card.attack) | _LIFE_LEFT.of(life_left) | _DAMAGE.of(card.life - life_left)
    key |= _DOOMED.when(life_left <= 0) | _SPENT.when(card.spent and own.actions > 0)
    key |= _CAN_STRIKE.when(side.can_strike(card)) | _FOREMOST.when(side.is_foremost(slot))
    now, later = other.now.on_slot(slot), other.next.on_slot(slot)
    key |= _THREAT.of(now + later) | _FALLS_NOW.when(0 < life_left <= now) | _FALLS_NEXT.when(0 < life_left <= later)
    key |= _GUARD.of(card.less_damage + card.less_from_attacks) | _WORTH.of(int(2.0 * card.ability_set().worth))
    if card.grants:
        markers = 0
        for grant in card.grants:
            if grant.stat >= FIRST_COUNTER:
                markers += grant.size
        key |= _SHIELD.of(card.granted(SHIELD)) | _MARKERS.of(markers)
    if card.traits:
        for number in range(len(_TRAITS)):
            if card.has(_TRAITS[number]):
                key |= _TRAIT_FIELDS[number].when(True)
    return key


def _add_side(position: PixelPosition, own: Prospects, other: Prospects, encoded: Encoded) -> None:
    side, summary = position.sides[own.seat], own.summary
    encoded.number("leader_life", own.leader_life, 10.0)
    encoded.number("leader_danger", max(10 - own.leader_life, 0), 5.0)
    encoded.flag("leader_doomed", own.leader_life <= 0)
    encoded.flag("leader_exposed", summary.is_exposed)
    encoded.number("cards", len(side.hand), 3.0)
    encoded.flag("no_cards", not side.hand)
    encoded.number("deck_running_out", max(6 - len(side.deck), 0), 4.0)
    encoded.number("actions", summary.actions, 2.0)
    encoded.number("room", own.room, 2.0)
    encoded.number("heroes", summary.heroes, 4.0)
    encoded.number("corpses", summary.corpses + summary.doomed, 2.0)
    encoded.number("force", summary.best_uses + summary.second_uses, 12.0)
    encoded.number("damage_now", own.now.damage, 6.0)
    encoded.number("damage_next", own.next.damage, 6.0)
    encoded.number("to_leader_now", own.now.to_leader, 5.0)
    encoded.number("to_leader_next", own.next.to_leader, 5.0)
    encoded.flag("lethal_now", 0 < other.leader_life <= own.now.to_leader)
    encoded.flag("lethal_next", 0 < other.leader_life - own.now.to_leader <= own.next.to_leader)
