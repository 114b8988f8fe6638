"""The One-Punch Man TCG's actions in words."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Final

from sampan.effects.ui.presenter import EffectPresenter
from sampan.engine.actions import DECLINE, action_of, first_of, kind_of, seat_of, second_of
from sampan.engine.api.errors import IllegalAction
from sampan.engine.card import BOARD, Card
from sampan.engine.frame import Question
from sampan.engine.log import entries_of
from sampan.engine.ui.presenter import Move, name_of, refuse, word_among
from sampan.engine.ui.view_types import CardView
from sampan.games.one_punch.ai.useless_abilities import is_useless
from sampan.games.one_punch.phrases.effects import Summon
from sampan.games.one_punch.phrases.moves import MoveUnit
from sampan.games.one_punch.rules import action_kinds
from sampan.games.one_punch.rules.cards import NEXUS, PunchCard
from sampan.games.one_punch.rules.costs import energy_cost
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import SQUARES, square_name
from sampan.games.one_punch.rules.summoning import SUMMON_STEPS
from sampan.games.one_punch.rules.turn_flow import can_activate
from sampan.games.one_punch.ui.illegal_moves import refusal
from sampan.games.one_punch.ui.log_text import DETAILS, EVENTS, TRAITS
from sampan.games.one_punch.ui.statuses import PieceStatuses
from sampan.games.one_punch.ui.svg import svg
from sampan.games.one_punch.ui.view import PIECE_NAMES, as_text, table_view
from sampan.games.one_punch.ui.view_types import PunchView
from sampan.i18n.text import Language, Text, bilingual, localized

_PHASES: Final = ("draw", "draw", "standby", "main", "end", "end")
_PHASE_RULES: Final = {"draw": "OP-9", "standby": "OP-10", "main": "OP-11", "end": "OP-12"}


def _piece_word(card: PunchCard) -> str:
    return PIECE_NAMES[card.piece] or "nexus"


class PunchPresenter(EffectPresenter[PunchPosition]):
    topics: ClassVar = {
        "place": ("Choose a start square for {card}.", "{card}을/를 놓을 스타트 존 칸을 고르세요."),
        "retire": (
            "Too few tokens for {card}: choose a unit to retire.",
            "{card}의 토큰이 모자랍니다. 리타이어시킬 유닛을 고르세요.",
        ),
        "exhausted": (
            "Your deck is empty: choose a card to retire.",
            "덱이 비었습니다. 패에서 리타이어시킬 카드를 고르세요.",
        ),
    }
    sentences: ClassVar = EVENTS
    details: ClassVar = DETAILS
    traits: ClassVar = TRAITS

    def view(self, position: PunchPosition, viewer: int) -> PunchView:
        common = self.common_view(position, viewer, _PHASES[position.stage])
        statuses = PieceStatuses(self.statuses, self.print_effect)
        return table_view(common, position, statuses, viewer, _useless_actions(position, viewer))

    def as_text(self, view: PunchView, language: Language, name: Callable[[CardView], str]) -> str:
        return as_text(view, language, name)

    def svg(self, view: PunchView) -> str:
        return svg(view)

    def turn_prompt(self, position: PunchPosition, seat: int) -> tuple[str, Text]:
        if position.window == "end":
            return "respond", bilingual(
                "Their turn is about to end. You may respond.", "상대 턴이 곧 끝납니다. 대응할 수 있습니다."
            )
        if position.window:
            return "respond", bilingual(
                "You may respond: deploy, or use an ability.", "출격이나 능력으로 대응할 수 있습니다."
            )
        return "turn", bilingual(
            "Deploy, act with your units, or end your turn.", "출격하거나 유닛을 움직이거나 턴을 마치세요."
        )

    def turn_rule(self, position: PunchPosition) -> str:
        return "OP-26" if position.over else _PHASE_RULES[_PHASES[position.stage]]

    def describe_move(self, position: PunchPosition, action: int) -> Move:
        kind, side, second = kind_of(action), position.sides[seat_of(action)], second_of(action)
        if kind == action_kinds.END:
            return Move("end", (), ("End turn", "턴 종료"))
        if kind == action_kinds.DEPLOY:
            card = side.hand[first_of(action)]
            return Move("deploy", (word_among(card, side.hand),), ("Deploy {card}", "{card} 출격"), card)
        card = side.piece(first_of(action))
        word = _piece_word(card)
        if kind == action_kinds.FINISH:
            return Move("finish", (word,), ("Finish", "행동 종료"), card)
        if kind == action_kinds.MOVE:
            square = square_name(second)
            return Move(
                "move",
                (word, square),
                ("Move {card} to {place}", "{card}을/를 {place}(으)로 이동"),
                card,
                square,
                None,
                square,
            )
        if kind == action_kinds.ATTACK:
            return _attack(card, position.sides[1 - card.side].piece(second))
        return _activation(position, card, second)

    def describe_place(self, position: PunchPosition, question: Question, place: int) -> Move:
        square = square_name(place)
        return Move("place", (square,), ("Put it on {place}", "{place}에 놓기"), place=square, place_name=square)

    def ask(self, position: PunchPosition, question: Question, source: Card | None) -> Text:
        frame = position.stack[-1]
        if question.topic == "place" and isinstance(frame.steps[frame.next_step], MoveUnit):
            en, ko = "Choose a square for {card}.", "{card}을/를 옮길 칸을 고르세요."
            return localized(en, ko, card=name_of(position.cards[position.mover]))
        return super().ask(position, question, source)

    def describe_target(self, position: PunchPosition, card: Card, question: Question) -> Move:
        move = super().describe_target(position, card, question)
        if question.topic in ("retire", "exhausted"):
            move.kind, move.label = "retire", ("Retire {target}", "{target} 리타이어")
        return move

    def card_word(self, position: PunchPosition, card: Card, seat: int) -> str | None:
        return square_name(card.square) if isinstance(card, PunchCard) and card.zone == BOARD else None

    def candidate_moves(self, position: PunchPosition, seat: int) -> Iterable[int]:
        side, enemy = position.sides[seat], position.sides[1 - seat]
        yield from [action_of(action_kinds.DEPLOY, seat, place) for place in range(len(side.hand))]
        for card in (*side.units, side.nexus):
            abilities = [
                action_of(action_kinds.ACTIVATE, seat, card.piece, n)
                for n in range(len(card.printed.ability_set.activated))
            ]
            # The likeliest meaning of a touch comes first.
            yield from abilities if card.piece == NEXUS else ()
            yield from [action_of(action_kinds.MOVE, seat, card.piece, square) for square in range(SQUARES)]
            yield from [
                action_of(action_kinds.ATTACK, seat, card.piece, other.piece) for other in (*enemy.units, enemy.nexus)
            ]
            yield from () if card.piece == NEXUS else abilities
            yield action_of(action_kinds.FINISH, seat, card.piece)
        yield from (action_of(action_kinds.END, seat), action_of(DECLINE, seat))

    def why_illegal(self, position: PunchPosition, action: int) -> IllegalAction | None:
        return refusal(position, action)

    def refusals(self, position: PunchPosition, seat: int) -> Iterable[tuple[Move, IllegalAction]]:
        yield from super().refusals(position, seat)
        if position.question is not None:
            return
        # No action stands for an attack on one's own side, but a player may type or drag one.
        side = position.sides[seat]
        refusal = refuse("OP-22", "Only an enemy can be attacked.", "적만 공격할 수 있습니다.")
        for unit in side.units:
            yield from [(_attack(unit, ally), refusal) for ally in (*side.units, side.nexus) if ally is not unit]

    def refused_answers(self, position: PunchPosition, question: Question) -> Iterable[tuple[Move, IllegalAction]]:
        frame = position.stack[-1]
        if isinstance(step := frame.steps[frame.next_step], Summon):
            yield from _refused_summons(position.sides[question.seat].pile(step.pile), question)
        if question.topic == "place":
            en, ko = "A unit enters on a free square of your start zone.", "유닛은 내 스타트 존의 빈 칸에 놓습니다."
            refusal = refuse("OP-17" if frame.steps is SUMMON_STEPS else "OP-15", en, ko)
            if isinstance(step, MoveUnit):
                refusal = refuse(
                    "OP-4", "This ability cannot move it there.", "이 능력으로는 그 칸에 옮길 수 없습니다."
                )
            squares = [square for square in range(SQUARES) if square not in question.options]
            yield from [(self.describe_place(position, question, square), refusal) for square in squares]
        for card in position.in_play() if question.topic in ("retire", "target", "share") else ():
            if card.index not in question.options:
                yield self.describe_target(position, card, question), _target_refusal(position, question, card)

    def hidden_handles(self, position: PunchPosition, viewer: int) -> set[int]:
        """The opponent's retired cards, which the log names only in the turn that they retired (OP-7)."""
        hidden_handles: set[int] = set()
        this_turn: list[int] = []
        for entry in () if position.over else entries_of(position.log or ()):
            if entry.kind == "turn":
                hidden_handles.update(this_turn)
            elif (
                entry.kind == "retire" and entry.seat != viewer and entry.card and (card := entry.card.shown_to(viewer))
            ):
                this_turn.append(card["handle"])
        return hidden_handles


def _attack(unit: PunchCard, target: PunchCard) -> Move:
    label = ("Attack {target} with {card}", "{card}(으)로 {target} 공격")
    return Move("attack", (_piece_word(unit), square_name(target.square)), label, unit, target=target)


def _useless_actions(position: PunchPosition, viewer: int) -> list[str]:
    if position.question is not None or not position.waiting >> viewer & 1:
        return []
    side = position.sides[viewer]
    return [
        _activation(position, card, number).notation
        for card in (*side.units, side.nexus)
        for number in range(len(card.printed.ability_set.activated))
        if can_activate(position, card, number) and is_useless(position, card, number)
    ]


def _activation(position: PunchPosition, card: PunchCard, number: int) -> Move:
    """The move that uses a card's ability.

    Specials and abilities are counted apart, and the first of each needs no number.
    """
    activated = card.printed.ability_set.activated
    ability = activated[number]
    count = sum(other.is_special == ability.is_special for other in activated[: number + 1])
    words = [_piece_word(card), *([str(count)] if count > 1 else [])]
    name = bilingual("Special", "필살기") if ability.is_special else bilingual("Ability", "능력")
    own = len(card.original().ability_set.activated)
    if number >= own:
        name = (
            bilingual("Given special", "받은 필살기") if ability.is_special else bilingual("Given ability", "받은 능력")
        )
        count = sum(other.is_special == ability.is_special for other in activated[own : number + 1])
    label = localized("{name} {n}", "{name} {n}", name=name, n=count) if count > 1 else name
    position.refresh()
    if ability.energy or energy_cost(card, ability):
        label = localized("{label} ({n} energy)", "{label} (에너지 {n})", label=label, n=energy_cost(card, ability))
    if is_useless(position, card, number):
        label = localized("{label}: no target", "{label}: 대상 없음", label=label)
    return Move("special" if ability.is_special else "ability", words, (label["en"], label["ko"]), card)


def _refused_summons(pile: list[PunchCard], question: Question) -> Iterable[tuple[Move, IllegalAction]]:
    en, ko = "This ability cannot summon {card}.", "이 능력으로는 {card}을/를 소환할 수 없습니다."
    for card in pile:
        if card.index not in question.options:
            move = Move("target", (word_among(card, pile),), ("Choose {target}", "{target} 선택"), target=card)
            yield move, refuse("OP-17", en, ko, card=name_of(card))


def _target_refusal(position: PunchPosition, question: Question, card: PunchCard) -> IllegalAction:
    if question.topic == "retire" and position.options.retire_new_arrivals:
        en = "Only your own unit that stands in your start zone can pay."
        return refuse("OP-16", en, "내 스타트 존에 있는 내 유닛만 리타이어시킬 수 있습니다.")
    if question.topic == "retire":
        en = "Only your own unit that stands in your start zone, and did not arrive this turn, can pay."
        return refuse("OP-16", en, "내 스타트 존에 있고 이번 턴에 나오지 않은 내 유닛만 리타이어시킬 수 있습니다.")
    en, ko = "This ability cannot choose {card}.", "이 능력으로는 {card}을/를 고를 수 없습니다."
    return refuse("OP-14", en, ko, card=name_of(card))
