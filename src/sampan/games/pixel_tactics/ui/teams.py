"""The team modes in words. Notation names another player's place with their seat, as in 3:rear-left."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import ClassVar, Final

from sampan.engine.actions import action_of, first_of, kind_of, seat_of, second_of
from sampan.engine.api.errors import IllegalAction
from sampan.engine.frame import NOBODY, Question
from sampan.engine.ui.presenter import Move, refuse
from sampan.engine.ui.view_types import CardView
from sampan.games.pixel_tactics.modes.duel import as_duel
from sampan.games.pixel_tactics.modes.kings import (
    ASK_ATTACK,
    ASK_DEFENCE,
    SIGNAL,
    SIGNAL_NAMES,
    as_kings,
    spare_actions,
)
from sampan.games.pixel_tactics.modes.teams import OUT_OF_REACH, as_teams
from sampan.games.pixel_tactics.rules.actions import ATTACK, CLEAR, MOVE
from sampan.games.pixel_tactics.rules.cards import PLACES, WHOLE_UNIT
from sampan.games.pixel_tactics.rules.field import ACTING, CHOOSING_LEADERS, are_opponents
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.ui.draft import DraftPresenter
from sampan.games.pixel_tactics.ui.illegal_moves import ceasefire
from sampan.games.pixel_tactics.ui.presenter import occupied, place_id, slots
from sampan.games.pixel_tactics.ui.view_types import PixelView
from sampan.i18n.text import Language, Text, localized

_SIGNAL_LABELS: Final = {
    ASK_ATTACK: ("Ask allies to attack", "공격 부탁"),
    ASK_DEFENCE: ("Ask allies to defend", "방어 부탁"),
}


def _priced(move: Move, surcharge: int) -> Move:
    if 0 < surcharge < OUT_OF_REACH:
        move.label = (f"{move.label[0]} (one more action)", f"{move.label[1]} (행동 1번 추가)")
    return move


class TeamPresenter(DraftPresenter):
    def place_word(self, place: int, seat: int) -> str:
        return super().place_word(place, seat) if place // PLACES == seat else place_id(place)

    def move_word(self, place: int, seat: int) -> str:
        return self.place_word(place, seat)

    def describe_move(self, position: PixelPosition, action: int) -> Move:
        move, seat, unit = super().describe_move(position, action), seat_of(action), second_of(action) // PLACES
        if kind_of(action) == MOVE and unit != seat:
            move.place_name = localized(
                "{place} of player {n}", "플레이어 {n}의 {place}", place=move.place_name, n=unit + 1
            )
        return _priced(move, as_teams(position).surcharge(seat, unit)) if kind_of(action) in (ATTACK, MOVE) else move

    def describe_place(self, position: PixelPosition, question: Question, place: int) -> Move:
        if question.topic != "foe":
            return super().describe_place(position, question, place)
        foe = place // PLACES
        label = ("Aim at player {place}", "플레이어 {place} 노리기")
        move = Move("enemy", (str(foe),), label, place=place_id(place), place_name=foe + 1)
        return _priced(move, as_teams(position).surcharge(question.seat, foe))

    def candidate_moves(self, position: PixelPosition, seat: int) -> Iterable[int]:
        yield from super().candidate_moves(position, seat)
        for ally in [ally for ally in range(seat & 1, self.seats, 2) if ally != seat]:
            mine, theirs = occupied(position, seat), occupied(position, ally)
            for places in (*product(mine, slots(ally)), *product(theirs, [*slots(seat), *slots(ally)])):
                yield action_of(MOVE, seat, *places)
            yield from [action_of(CLEAR, seat, place) for place in theirs]


class DuelPresenter(TeamPresenter):
    seats: ClassVar = 4
    victory_rule: ClassVar = "PT-34"

    def view(self, position: PixelPosition, viewer: int) -> PixelView:
        view, duel = super().view(position, viewer), as_duel(position)
        lone = None if duel.lone == NOBODY else duel.lone
        view["duel"] = {"losses": list(duel.losses), "of_one": duel.of_one(), "of_each": duel.of_each(), "lone": lone}
        return view

    def as_text(self, view: PixelView, language: Language, name: Callable[[CardView], str]) -> str:
        lost = ", ".join(map(str, view["duel"]["losses"]))
        score = localized("Leaders lost, by seat: {lost}", "자리별로 잃은 리더: {lost}", lost=lost)
        return f"{super().as_text(view, language, name)}\n{score[language]}"

    def turn_prompt(self, position: PixelPosition, seat: int) -> tuple[str, Text]:
        kind, text = super().turn_prompt(position, seat)
        is_lone = as_duel(position).lone != NOBODY
        return kind, localized(
            "You are rebuilding. {text}", "부대를 다시 세웁니다. {text}", text=text
        ) if is_lone else text

    def turn_rule(self, position: PixelPosition) -> str:
        rule = super().turn_rule(position)
        if rule == "PT-2" and position.question is None:
            return "PT-31" if as_duel(position).lone == NOBODY else "PT-33"
        return rule

    def why_illegal(self, position: PixelPosition, action: int) -> IllegalAction | None:
        kind, seat = kind_of(action), seat_of(action)
        units = {first_of(action) // PLACES, second_of(action) // PLACES if kind == MOVE else seat}
        if kind in (MOVE, CLEAR) and units != {seat} and position.stage != CHOOSING_LEADERS:
            if as_duel(position).lone != NOBODY:
                return ceasefire(position)
            if seat not in units:
                en, ko = (
                    "You can move your ally's heroes only into your unit.",
                    "동료의 영웅은 내 부대로만 옮길 수 있습니다.",
                )
                return refuse("PT-32", en, ko)
        return super().why_illegal(position, action)


class KingsPresenter(TeamPresenter):
    seats: ClassVar = 6
    victory_rule: ClassVar = "PT-39"

    def view(self, position: PixelPosition, viewer: int) -> PixelView:
        view, kings, seats = super().view(position, viewer), as_kings(position), range(self.seats)
        surcharges = [[kings.surcharge(seat, unit) for unit in seats] for seat in seats]
        view["kings"] = {
            "out": [kings.is_out(seat) for seat in seats],
            "signals": [SIGNAL_NAMES[signal] for signal in kings.signals],
            "reach": [[None if more == OUT_OF_REACH else 1 + more for more in row] for row in surcharges],
        }
        return view

    def turn_rule(self, position: PixelPosition) -> str:
        rule = super().turn_rule(position)
        return "PT-35" if rule == "PT-2" and position.question is None else rule

    def describe_move(self, position: PixelPosition, action: int) -> Move:
        if kind_of(action) == SIGNAL:
            return Move("signal", (SIGNAL_NAMES[first_of(action)],), _SIGNAL_LABELS[first_of(action)])
        return super().describe_move(position, action)

    def candidate_moves(self, position: PixelPosition, seat: int) -> Iterable[int]:
        yield from super().candidate_moves(position, seat)
        yield from [action_of(SIGNAL, seat, signal) for signal in _SIGNAL_LABELS if position.stage == ACTING]

    def why_illegal(self, position: PixelPosition, action: int) -> IllegalAction | None:
        kind, seat = kind_of(action), seat_of(action)
        if kind == SIGNAL:
            en, ko = "You have signalled in this turn already.", "이번 턴에는 이미 신호를 보냈습니다."
            return refuse("PT-38", en, ko) if as_kings(position).signals[seat] else None
        if kind in (MOVE, CLEAR) and first_of(action) // PLACES != seat:
            en = "You can send your heroes to an ally, but not handle an ally's."
            return refuse("PT-36", en, "내 영웅을 동료에게 보낼 수는 있지만 동료의 카드를 다룰 수는 없습니다.")
        refusal = super().why_illegal(position, action)
        if refusal or kind not in (ATTACK, MOVE):
            return refusal
        return _to_reaching(position, seat, second_of(action) // PLACES, spare_actions(position, action))

    def refused_answers(self, position: PixelPosition, question: Question) -> Iterable[tuple[Move, IllegalAction]]:
        yield from super().refused_answers(position, question)
        for foe in range(self.seats) if question.topic == "foe" else ():
            refusal = _to_reaching(position, question.seat, foe, position.actions_left)
            if refusal and are_opponents(question.seat, foe):
                yield self.describe_place(position, question, foe * PLACES + WHOLE_UNIT), refusal


def _to_reaching(position: PixelPosition, seat: int, unit: int, spare: int) -> IllegalAction | None:
    kings = as_kings(position)
    if kings.is_out(unit):
        return refuse("PT-39", "That player is out.", "그 플레이어는 탈락했습니다.")
    if kings.surcharge(seat, unit) == OUT_OF_REACH:
        return refuse("PT-37", "That player is out of your reach.", "그 플레이어는 너무 멀어서 닿지 않습니다.")
    if kings.surcharge(seat, unit) > spare:
        return refuse("PT-37", "Reaching that player costs two actions.", "그 플레이어에게 닿으려면 행동이 2번 듭니다.")
    return None
