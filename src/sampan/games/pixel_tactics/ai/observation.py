"""Pixel Tactics' observation and action indexes. The modes with one number of seats have the same layout."""

from typing import Final, cast, final

from mypy_extensions import i64

from sampan.effects.stats import INDESTRUCTIBLE, NO_HEALING, NO_MOVES, UNCHOOSABLE, UNHURT
from sampan.engine.action_indexes import HAND_ROWS, NO_INDEX
from sampan.engine.actions import first_of, kind_of, seat_of, second_of
from sampan.engine.card import BOARD, Card
from sampan.engine.encoder import Encoded, Fields
from sampan.engine.frame import Question
from sampan.engine.observation import Cards, Names, Observer
from sampan.games.pixel_tactics.ai.encoder import PixelEncoder
from sampan.games.pixel_tactics.modes import draft
from sampan.games.pixel_tactics.modes.duel import DuelPosition
from sampan.games.pixel_tactics.modes.kings import ASK_ATTACK, ASK_DEFENCE, NO_SIGNAL, SIGNAL, KingsPosition
from sampan.games.pixel_tactics.modes.siege import SiegePosition
from sampan.games.pixel_tactics.rules import actions, stats
from sampan.games.pixel_tactics.rules.cards import MODE_PILE, PLACES, RESERVE, PixelCard
from sampan.games.pixel_tactics.rules.field import CHOOSING_LEADERS
from sampan.games.pixel_tactics.rules.position import PixelPosition

_COLUMNS: Final = ("left", "center", "right")
_WALLS: Final = [f"wall_{column}" for column in _COLUMNS]
_ACTION_TYPES: Final = ("draw", "recruit", "order", "operation", "trap", "attack", "spell", "action", "move", "clear")
_DONE: Final = [f"did_{action_type}" for action_type in _ACTION_TYPES]
_RULE_MODIFIERS: Final = [
    *[f"{modifier}_{action_type}" for modifier in ("free", "first_free", "barred") for action_type in _ACTION_TYPES],
    *("any_row", "corpses_attack", "no_draw_limit", "cheap_switch"),
]
# A unit's nine slots and its three walls.
_TARGETS: Final = 12
_MOST_SPELLS: Final = 8
_MOST_DRAFTED: Final = draft.DRAFTS * draft.PACK_SIZE

_ENCODED_TRAITS: Final = [*range(stats.RANGED, stats.UNATTACKABLE + 1), NO_MOVES, NO_HEALING, UNHURT]
_EXTRA_TRAITS: Final = [UNCHOOSABLE, INDESTRUCTIBLE, *range(stats.UNHURT_BY_ATTACKS, stats.UNHURT_BY_ORDERS + 1)]
_EXTRA: Final = Fields()
# The encoder's is life less the damage that would defeat it, which an option can make 1 lower.
_DAMAGE: Final = _EXTRA.add("damage", 5, 8)
_EXTRA_FIELDS: Final = [_EXTRA.add(stats.STAT_NAMES[trait]) for trait in _EXTRA_TRAITS]

_NAMES: Final = Names(
    slots=" ".join([f"{row}-{column}" for row in ("vanguard", "flank", "rear", "reserve") for column in _COLUMNS]),
    topics="target may card discard share row column trap slot reserve foe aim",
    moves="draw recruit order operation trap attack batter spell action move transfer switch clear pass pick",
    hand="",
    board="leader corpse trap turns attack life_left damage doomed spent acts_now acts_next can_strike foremost threat "
    "may_fall_now may_fall_next guard shield markers ability_worth "
    + " ".join([stats.STAT_NAMES[trait] for trait in _ENCODED_TRAITS + _EXTRA_TRAITS]),
    offers="",
)


@final
class PixelObserver(Observer[PixelPosition]):
    def __init__(self, seats: int, cards: Cards) -> None:
        super().__init__(seats, cards, _NAMES, PixelEncoder(), _EXTRA)
        team = seats // 2
        self.further_pile = MODE_PILE
        self.lead = self.block("lead", HAND_ROWS)
        self.recruit = self.block("recruit", HAND_ROWS, 9)
        self.hand_ability = self.block("hand_ability", HAND_ROWS)
        self.attack = self.block("attack", 9, team * _TARGETS)
        self.spell = self.block("spell", 9, _MOST_SPELLS)
        self.leader_action = self.block("leader_action")
        self.move = self.block("move", team * 9, team * 9)
        self.switch = self.block("switch", 9, 9)
        self.clear = self.block("clear", team * 9)
        self.draw = self.block("draw")
        self.passing = self.block("pass")
        self.place = self.block("place", seats, PLACES)
        self.pick = self.block("pick", draft.PACK_SIZE)
        self.cut = self.block("cut", _MOST_DRAFTED)
        self.keep = self.block("keep")
        self.signal = self.block("signal", 2)

    def encode(self, position: PixelPosition, owner: int, viewer: int, encoded: Encoded) -> None:
        cast(PixelEncoder, self.encoder).encode_pair(position, owner, viewer, False, encoded)

    def add_table(self, position: PixelPosition, viewer: int, extra: Encoded) -> None:
        extra.number("actions_left", position.actions_left, 2.0)
        extra.number("file", viewer // 2, 2.0)
        extra.flags(_DONE, position.action_types)
        extra.flag("choosing_leader", position.stage == CHOOSING_LEADERS)
        extra.flag("picking", position.stage == draft.PICKING)
        extra.flag("picking_leader", isinstance(position, draft.DraftPosition) and position.is_leader_pick())
        extra.flag("cutting", position.stage == draft.CUTTING)

    def add_seat(self, position: PixelPosition, seat: int, viewer: int, extra: Encoded) -> None:
        side = position.sides[seat]
        extra.flag("first", position.first == seat)
        extra.flag("opposite", seat == viewer ^ 1)
        extra.number("actions_a_turn", side.actions, 2.0)
        extra.number("owed_actions", side.owed_actions, 2.0)
        extra.flags(_RULE_MODIFIERS, side.rule_modifiers)
        for column in range(3):
            cards = len(position.walls[3 * seat + column]) if isinstance(position, SiegePosition) else 0
            extra.number(_WALLS[column], cards, 2.0)
        extra.number("leaders_lost", position.losses[seat] if isinstance(position, DuelPosition) else 0, 2.0)
        extra.flag("rebuilding", isinstance(position, DuelPosition) and position.lone == seat)
        extra.flag("out", isinstance(position, KingsPosition) and position.is_out(seat))
        signal = position.signals[seat] if isinstance(position, KingsPosition) else NO_SIGNAL
        extra.flag("signals_attack", signal == ASK_ATTACK)
        extra.flag("signals_defence", signal == ASK_DEFENCE)

    def extra_key(self, position: PixelPosition, card: Card, viewer: int) -> i64:
        hero = cast(PixelCard, card)
        if hero.zone != BOARD:
            return 0
        key = _DAMAGE.of(hero.damage)
        # Most heroes have no trait but Ranged or Intercept.
        if hero.traits & ~(3 << stats.RANGED):
            for number, trait in enumerate(_EXTRA_TRAITS):
                key |= _EXTRA_FIELDS[number].when(hero.has(trait))
        return key

    def known_lists(self, position: PixelPosition, viewer: int) -> i64:
        """A drafted deck is known to its player alone, who has no unseen cards of their own until the draft ends."""
        if not isinstance(position, draft.DraftPosition) or position.draft is None:
            return -1
        return 0 if position.is_drafting() else 1 << viewer

    def write_other_offers(self, position: PixelPosition, viewer: int, question: Question | None) -> None:
        if position.stage == draft.CUTTING:
            for place, card in enumerate(position.sides[viewer].deck):
                self.write_offer(position, place, card, viewer)

    def slot_of(self, position: PixelPosition, card: Card) -> int:
        slot = cast(PixelCard, card).slot
        return slot if card.zone == BOARD else 9 + slot if card.zone == RESERVE else NO_INDEX

    def _in_team(self, seat: i64, place: i64, slots: i64) -> i64:
        """A place's number among those of its team, whose units count on from `seat`."""
        on = place // PLACES - seat
        return (on + self.seats if on < 0 else on) // 2 * slots + place % PLACES

    def move_index(self, position: PixelPosition, action: int) -> int:
        kind, seat, first, second = kind_of(action), i64(seat_of(action)), i64(first_of(action)), i64(second_of(action))
        if kind == actions.RECRUIT:
            return self.recruit.at(first, second)
        if kind == actions.MOVE:
            return self.move.at(self._in_team(seat, first, 9), self._in_team(seat, second, 9))
        if kind == actions.SWITCH:
            return self.switch.at(first % PLACES, second % PLACES)
        if kind == actions.ATTACK:
            return self.attack.at(first % PLACES, self._in_team(seat, second, _TARGETS))
        if kind == actions.USE_HAND_ABILITY:
            return self.hand_ability.at(first)
        if kind == actions.SPELL:
            return self.spell.at(first % PLACES, second)
        if kind == actions.CLEAR:
            return self.clear.at(self._in_team(seat, first, 9))
        if kind == actions.LEAD:
            return self.lead.at(first)
        if kind == actions.LEADER_ACTION:
            return self.leader_action.start
        if kind == actions.DRAW or kind == actions.PASS:
            return (self.draw if kind == actions.DRAW else self.passing).start
        if kind == SIGNAL:
            return self.signal.at(first - 1)
        return self.keep.start if kind == draft.KEEP else (self.pick if kind == draft.PICK else self.cut).at(first)

    def place_index(self, position: PixelPosition, question: Question, number: int) -> int:
        place = question.options[number]
        return self.place.at(self.after(question.seat, place // PLACES), place % PLACES)
