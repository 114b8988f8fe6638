"""Pixel Tactics' observation and action indexes. The modes with one number of seats have the same layout."""

from collections.abc import Callable
from typing import Any, Final, cast, final

from mypy_extensions import i64

from sampan.effects.stats import FIRST_COUNTER, SHIELD
from sampan.engine.actions import first_of, kind_of, seat_of, second_of
from sampan.engine.card import BOARD, Card
from sampan.engine.feature_buffers import FeatureRow
from sampan.engine.frame import Question
from sampan.engine.observation import HAND_ACTIONS, NO_INDEX, OFFER_ROWS, ObservationWriter, Observer
from sampan.games.pixel_tactics.modes import draft
from sampan.games.pixel_tactics.modes.duel import DuelPosition
from sampan.games.pixel_tactics.modes.kings import SIGNAL, KingsPosition
from sampan.games.pixel_tactics.modes.siege import SiegePosition
from sampan.games.pixel_tactics.rules import actions, stats
from sampan.games.pixel_tactics.rules.cards import MODE_PILE, PLACES, RESERVE, PixelCard
from sampan.games.pixel_tactics.rules.field import CHOOSING_LEADERS
from sampan.games.pixel_tactics.rules.position import PixelPosition

_ROWS: Final = ("vanguard", "flank", "rear")
_COLUMNS: Final = ("left", "center", "right")
_ACTION_TYPES: Final = ("draw", "recruit", "order", "operation", "trap", "attack", "spell", "action", "move", "clear")
_TRAITS: Final = len(stats.FLAGS)
# A unit's nine slots and its three walls.
_TARGETS: Final = 12
_MOST_SPELLS: Final = 8


@final
class PixelObserver(Observer[PixelPosition]):
    def __init__(self, seats: int, printed: dict[str, bytes], describe: Callable[[Any], bytes]) -> None:
        super().__init__(seats, printed, describe)
        team = seats // 2
        self.further_pile = MODE_PILE
        self.lead = self.block("lead", HAND_ACTIONS)
        self.recruit = self.block("recruit", HAND_ACTIONS, 9)
        self.hand_ability = self.block("hand_ability", HAND_ACTIONS)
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
        self.cut = self.block("cut", OFFER_ROWS)
        self.keep = self.block("keep")
        self.signal = self.block("signal", 2)

    def topic_names(self) -> list[str]:
        of_cards = ["target", "may", "card", "discard", "share", "row", "column", "trap"]
        return [*of_cards, "slot", "reserve", "foe", "aim"]

    def table_names(self) -> list[str]:
        turn = ["round", *[f"wave_{row}" for row in _ROWS], "actions_left", "ceasefire", "file", "choosing_leader"]
        return [*turn, *[f"did_{action_type}" for action_type in _ACTION_TYPES], "picking", "picking_leader", "cutting"]

    def write_table(self, feature_row: FeatureRow, position: PixelPosition, viewer: int) -> None:
        position.refresh()
        feature_row.number(position.round)
        feature_row.bits(1 << position.wave, 3)
        feature_row.number(position.actions_left)
        feature_row.flag(position.is_ceasefire())
        feature_row.number(viewer // 2)
        feature_row.flag(position.stage == CHOOSING_LEADERS)
        feature_row.bits(position.action_types, 10)
        feature_row.flag(position.stage == draft.PICKING)
        feature_row.flag(isinstance(position, draft.DraftPosition) and position.is_leader_pick())
        feature_row.flag(position.stage == draft.CUTTING)

    def seat_names(self) -> list[str]:
        rule_modifiers = [
            f"{rule_modifier}_{action_type}"
            for rule_modifier in ("free", "first_free", "barred")
            for action_type in _ACTION_TYPES
        ]
        rule_modifiers += ["any_row", "corpses_attack", "no_draw_limit", "cheap_switch"]
        modes = [*[f"wall_{column}" for column in _COLUMNS], "leaders_lost", "rebuilding", "out", "signal"]
        return ["first", "actions", "owed_actions", *rule_modifiers, *modes]

    def write_seat(self, feature_row: FeatureRow, position: PixelPosition, seat: int, viewer: int) -> None:
        side = position.sides[seat]
        feature_row.flag(position.first == seat)
        feature_row.number(side.actions)
        feature_row.number(side.owed_actions)
        feature_row.bits(side.rule_modifiers, stats.MORE_ACTIONS)
        for column in range(3):
            feature_row.number(len(position.walls[3 * seat + column]) if isinstance(position, SiegePosition) else 0)
        feature_row.number(position.losses[seat] if isinstance(position, DuelPosition) else 0)
        feature_row.flag(isinstance(position, DuelPosition) and position.lone == seat)
        feature_row.flag(isinstance(position, KingsPosition) and position.is_out(seat))
        feature_row.number(position.signals[seat] if isinstance(position, KingsPosition) else 0)

    def live_names(self) -> list[str]:
        counts = ["attack", "life", "damage", "guard", "shield", "markers", "turns"]
        traits = [stats.STAT_NAMES[flag] for flag in stats.FLAGS]
        return [*counts, "leader", "corpse", "spent", "doomed", *traits]

    def write_live(self, feature_row: FeatureRow, position: PixelPosition, card: Card, viewer: int) -> None:
        hero = cast(PixelCard, card)
        if hero.zone == RESERVE:
            feature_row.bits(0, 6)
            feature_row.number(hero.turns)
            feature_row.bits(0, 4 + _TRAITS)
        elif hero.zone != BOARD:
            feature_row.bits(0, self.live_count)
        else:
            markers = 0
            for grant in hero.grants:
                if grant.stat >= FIRST_COUNTER:
                    markers += grant.size
            feature_row.number(max(hero.attack, 0))
            feature_row.number(max(hero.life, 0))
            feature_row.number(hero.damage)
            feature_row.number(hero.less_damage + hero.less_from_attacks)
            feature_row.number(hero.granted(SHIELD))
            feature_row.number(markers)
            state = int(hero.is_leader) << 1 | int(hero.is_corpse) << 2 | int(hero.spent and not hero.is_corpse) << 3
            feature_row.bits(state | int(position.is_doomed(hero)) << 4 | _flags(hero) << 5, 5 + _TRAITS)

    def slot_names(self) -> list[str]:
        return [f"{row}-{column}" for row in (*_ROWS, "reserve") for column in _COLUMNS]

    def write_board(self, writer: ObservationWriter, position: PixelPosition, seat: int) -> None:
        side = position.sides[seat]
        written = 0
        for hero in side.standing():
            writer.skip(hero.slot - written)
            self.write_card(writer, position, hero)
            written = hero.slot + 1
        writer.skip(9 - written)
        for card in side.reserve:
            self.write_card(writer, position, card)

    def knows_lists(self, position: PixelPosition) -> bool:
        return not (isinstance(position, draft.DraftPosition) and position.is_drafting())

    def write_other_offers(self, writer: ObservationWriter, position: PixelPosition) -> int:
        if position.stage != draft.CUTTING:
            return 0
        self.write_cards(writer, position, position.sides[writer.seat].deck, OFFER_ROWS)
        return OFFER_ROWS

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


def _flags(hero: PixelCard) -> int:
    """A bit for each of FLAGS. Most heroes have none but the first two."""
    if not hero.traits & ~(3 << stats.RANGED):
        return hero.traits >> stats.RANGED
    return sum(1 << number for number, flag in enumerate(stats.FLAGS) if hero.has(flag))
