"""Gwent's actions in words."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Final

from sampan.effects.ui.presenter import EffectPresenter
from sampan.engine.actions import PICK_CARD, PICK_PLACE, action_of, first_of, kind_of, seat_of
from sampan.engine.api.errors import IllegalAction
from sampan.engine.card import BOARD, Card
from sampan.engine.frame import Question
from sampan.engine.ui.presenter import Move, word_among
from sampan.engine.ui.view_types import CardView
from sampan.games.gwent.rules import action_kinds, turn_flow
from sampan.games.gwent.rules.cards import HAS_INSANITY, GwentCard
from sampan.games.gwent.rules.places import gap_at, place_of, row_at, seat_at
from sampan.games.gwent.rules.player_rules import can_pay_fee, fee_of
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.ui.illegal_moves import place_refusal, row_refusal, target_refusal, why_illegal
from sampan.games.gwent.ui.log_text import DETAILS, EVENTS, TRAITS
from sampan.games.gwent.ui.modifiers import ModifierWriter
from sampan.games.gwent.ui.questions import as_it_stands, asked_tribute, asking_step, is_a_look, offer, starting_deck
from sampan.games.gwent.ui.svg import svg
from sampan.games.gwent.ui.view import KOREAN_ROW_NAMES, ROW_NAMES, ViewWriter, as_text
from sampan.games.gwent.ui.view_types import GwentView
from sampan.i18n.text import Language, Text, bilingual, localized

_HAND_MOVES: Final = {
    action_kinds.MULLIGAN: ("mulligan", ("Redraw {card}", "{card} 교체")),
    action_kinds.PLAY: ("play", ("Play {card}", "{card} 내기")),
    action_kinds.DISCARD: ("discard", ("Discard {card}", "{card} 버리기")),
}
_ABILITY_MOVES: Final = {
    action_kinds.ORDER: ("order", ("Use {card}'s Order", "{card} 명령 사용")),
    action_kinds.FEE: ("fee", ("Pay {card}'s Fee", "{card} 요금 지불")),
}
_GIVEN_LABELS: Final = {
    action_kinds.ORDER: ("Use the Order that {card} was given", "{card}이/가 받은 명령 사용"),
    action_kinds.FEE: ("Pay the Fee that {card} was given", "{card}이/가 받은 요금 지불"),
}
_PLAIN_MOVES: Final = {
    action_kinds.KEEP: ("keep", ("Keep this hand", "이대로 시작")),
    action_kinds.PASS: ("pass", ("Pass", "패스")),
    action_kinds.END: ("end", ("End turn", "턴 종료")),
}


class GwentPresenter(EffectPresenter[GwentPosition]):
    topics: ClassVar = {
        "place": ("Choose a place for {card}.", "{card}을/를 놓을 자리를 고르세요."),
        "row": ("Choose a row.", "전열을 고르세요."),
        "middle": ("Choose the middle one.", "가운데가 될 유닛을 고르세요."),
        "tribute": ("Pay the Tribute?", "공물을 낼까요?"),
    }
    sentences: ClassVar = EVENTS
    details: ClassVar = DETAILS
    traits: ClassVar = TRAITS

    def __init__(self, game_id: str, print_effect: Callable[[Any], Text]) -> None:
        super().__init__(game_id, print_effect)
        self._modifiers = ModifierWriter(self.statuses, self.print_effect)
        # `print_effect` keeps each tree for good, which those made for one prompt must not be.
        self._print_once = print_effect

    def view(self, position: GwentPosition, viewer: int) -> GwentView:
        phase = "mulligan" if position.stage == turn_flow.MULLIGANS else "play"
        # Asking whether a condition holds counts as work, which looking at a match must not use up.
        work, writer = position.work, ViewWriter(position, self._modifiers, viewer)
        view = writer.table(self.common_view(position, viewer, phase))
        if view["prompt"] and position.question:
            view["prompt"]["cards"] = [writer.card(card) for card in self._off_table(position, position.question)]
            if is_a_look(position):
                view["prompt"]["kind"] = "look"
        position.work = work
        return view

    def _off_table(self, position: GwentPosition, question: Question) -> list[GwentCard]:
        if is_a_look(position):
            return starting_deck(position, question)
        if question.kind == PICK_PLACE and question.topic == "card":
            return [offer(position, question, number) for number in question.options]
        cards = [position.cards[index] for index in question.options] if question.kind == PICK_CARD else []
        return [card for card in cards if self.is_off_table(card, question.seat)]

    def describe(self, position: GwentPosition, action: int) -> Move:
        move, question = super().describe(position, action), position.question
        if question and question.topic == "tribute":
            move.label = ("Pay", "낸다") if move.kind == "accept" else ("Do not pay", "내지 않는다")
        elif move.kind == "decline" and is_a_look(position):
            move.label = ("Done", "다 봤습니다")
        elif question and question.kind == PICK_CARD and move.kind == "decline":
            move.label = ("No more", "그만 고르기")
        return move

    def question_text(self, position: GwentPosition, question: Question, source: Card | None) -> Text:
        if is_a_look(position):
            return bilingual("This is the deck that your opponent started with.", "상대의 시작 덱입니다.")
        numbers = self._modifiers.numbers_of(source) if isinstance(source, GwentCard) else []
        tree = as_it_stands(position, numbers) if numbers and question.topic != "option" else None
        if tree is None:
            return super().question_text(position, question, source)
        ask = self.ask(position, question, source)
        return localized("{effect} {ask}", "{effect} {ask}", effect=self._print_once(tree), ask=ask)

    def ask(self, position: GwentPosition, question: Question, source: Card | None) -> Text:
        tribute = asked_tribute(position) if question.topic == "tribute" else None
        if tribute is not None:
            cost = tribute.cost(position.copy(), position.stack[-1].copy())
            if cost != tribute.n:
                return localized("Pay the Tribute, which is now {n}?", "지금 공물은 {n}입니다. 낼까요?", n=cost)
            if not asking_step(position).tree:
                return localized("Pay Tribute {n}?", "공물 {n}을/를 낼까요?", n=cost)
        return super().ask(position, question, source)

    def as_text(self, view: GwentView, language: Language, name: Callable[[CardView], str]) -> str:
        return as_text(view, language, name)

    def svg(self, view: GwentView) -> str:
        return svg(view)

    def turn_prompt(self, position: GwentPosition, seat: int) -> tuple[str, Text]:
        side = position.sides[seat]
        if position.stage == turn_flow.MULLIGANS:
            en, ko = "Redraw up to {left}, or keep your hand.", "카드를 {left}장까지 교체하거나 이대로 시작하세요."
            return "mulligan", localized(en, ko, left=side.mulligans)
        if position.used_card and _can_pay_a_fee(position, seat):
            return "turn", bilingual(
                "Use a Fee or an Order, or end your turn.", "요금이나 명령을 쓰거나 턴을 마치세요."
            )
        if position.used_card:
            return "turn", bilingual("Use an Order, or end your turn.", "명령을 사용하거나 턴을 마치세요.")
        if position.config.leader_is_card and side.leader.charges:
            return "turn", bilingual("Play a card or your leader, or pass.", "카드나 리더를 내거나 패스하세요.")
        if not side.hand:
            return "turn", bilingual("Use an Order, or pass.", "명령을 사용하거나 패스하세요.")
        if turn_flow.may_pass(position, seat):
            return "turn", bilingual("Play a card, or pass.", "카드를 내거나 패스하세요.")
        return "turn", bilingual("Now play or discard a card.", "이제 카드를 내거나 버리세요.")

    def turn_rule(self, position: GwentPosition) -> str:
        return "GW-1" if position.over else "GW-3" if position.stage == turn_flow.MULLIGANS else "GW-4"

    def describe_move(self, position: GwentPosition, action: int) -> Move:
        kind, seat = kind_of(action), seat_of(action)
        if kind in _HAND_MOVES:
            hand = position.sides[seat].hand
            card = hand[first_of(action)]
            return Move(_HAND_MOVES[kind][0], (word_among(card, hand),), _HAND_MOVES[kind][1], card)
        if kind in _ABILITY_MOVES:
            card = action_kinds.user_of(position, action)
            word = self.card_word(position, card, seat) or ("leader" if card.printed.is_leader else "stratagem")
            return Move(_ABILITY_MOVES[kind][0], (word,), _ability_label(position, card, kind), card)
        if kind == action_kinds.LEAD:
            return Move("leader", (), ("Play {card}", "{card} 내기"), position.sides[seat].leader)
        return Move(_PLAIN_MOVES[kind][0], (), _PLAIN_MOVES[kind][1])

    def describe_place(self, position: GwentPosition, question: Question, place: int) -> Move:
        if question.topic == "card":
            card = offer(position, question, place)
            return Move("target", (card.face.id,), ("Choose {target}", "{target} 선택"), target=card)
        seat, row, mine = seat_at(place), ROW_NAMES[row_at(place)], seat_at(place) == question.seat
        word = row if mine else f"enemy-{row}"
        if question.topic == "row":
            name = _row_name(place, question.seat)
            return Move("row", (word,), ("Choose {place}", "{place} 선택"), place=f"{seat}:{row}", place_name=name)
        number, name = gap_at(place) + 1, _place_name(place, question.seat)
        label = ("Put it on {place}", "{place}에 놓기")
        return Move("place", (f"{word}-{number}",), label, place=f"{seat}:{row}:{gap_at(place)}", place_name=name)

    def describe_target(self, position: GwentPosition, card: Card, question: Question) -> Move:
        if not isinstance(card, GwentCard) or card.zone != BOARD or card.is_seen_by(question.seat):
            return super().describe_target(position, card, question)
        # A face-down card has neither a name nor a handle for its opponent, and so goes by its place.
        index = position.sides[card.side].rows[card.row].index(card)
        name = _place_name(place_of(card.side, card.row, index), question.seat)
        label = ("Choose the face-down card on {place}", "{place}의 뒷면 카드 선택")
        word = self.card_word(position, card, question.seat) or ""
        place = f"{card.side}:{ROW_NAMES[card.row]}:card-{index}"
        return Move("target", (word,), label, place=place, place_name=name)

    def card_word(self, position: GwentPosition, card: Card, seat: int) -> str | None:
        if not isinstance(card, GwentCard) or card.zone != BOARD:
            return None
        number = position.sides[card.side].rows[card.row].index(card) + 1
        return f"{'' if card.side == seat else 'enemy-'}{ROW_NAMES[card.row]}-{number}"

    def candidate_moves(self, position: GwentPosition, seat: int) -> Iterable[int]:
        side = position.sides[seat]
        for kind in sorted(_HAND_MOVES, key=lambda kind: kind == action_kinds.MULLIGAN):
            yield from [action_of(kind, seat, place) for place in range(len(side.hand))]
        for row, cards in (
            *enumerate(side.rows),
            (action_kinds.OFF_ROWS, [] if position.config.leader_is_card else side.off_rows()),
        ):
            for place, card in enumerate(cards):
                wanted = (
                    (action_kinds.FEE, action_kinds.ORDER)
                    if card.printed.fees
                    else (action_kinds.ORDER, action_kinds.FEE)
                )
                yield from [action_of(kind, seat, row, place) for kind in wanted]
        if position.config.leader_is_card:
            yield action_of(action_kinds.LEAD, seat)
        yield from [action_of(kind, seat) for kind in _PLAIN_MOVES]

    def why_illegal(self, position: GwentPosition, action: int) -> IllegalAction | None:
        return why_illegal(position, action, self.print_effect)

    def refused_answers(self, position: GwentPosition, question: Question) -> Iterable[tuple[Move, IllegalAction]]:
        if question.topic == "place":
            for row in position.rows_of(0) + position.rows_of(1):
                for gap in range(len(position.row(row)) + 1):
                    place = place_of(seat_at(row), row_at(row), gap)
                    if place not in question.options:
                        yield self.describe_place(position, question, place), place_refusal(position, question, row)
        elif question.topic == "row":
            for row in position.rows_of(0) + position.rows_of(1):
                if row not in question.options:
                    yield self.describe_place(position, question, row), row_refusal(position, question, row)
        elif question.kind == PICK_CARD:
            for card in position.in_play():
                if card.index not in question.options:
                    yield self.describe_target(position, card, question), target_refusal(position, question, card)


def _row_name(place: int, viewer: int) -> Text:
    is_mine, row = seat_at(place) == viewer, row_at(place)
    return bilingual(
        f"{'your' if is_mine else 'the enemy'} {ROW_NAMES[row]} row",
        f"{'내' if is_mine else '적'} {KOREAN_ROW_NAMES[row]} 전열",
    )


def _place_name(place: int, viewer: int) -> Text:
    row, number = _row_name(place, viewer), gap_at(place) + 1
    return localized("{row}, place {number}", "{row} {number}번째 자리", row=row, number=number)


def _can_pay_a_fee(position: GwentPosition, seat: int) -> bool:
    return any(can_pay_fee(position, card) for card in position.sides[seat].on_rows() if card.printed.fees)


def _ability_label(position: GwentPosition, card: GwentCard, kind: int) -> tuple[str, str]:
    if kind == action_kinds.ORDER and card.face_down and card.printed.is_modern:
        return "Spring {card}", "{card} 발동"
    fee = card.ability_here(card.printed.fees) if kind == action_kinds.FEE else None
    if fee and card.printed.traits & HAS_INSANITY and fee_of(position, card, fee) > position.sides[card.side].coins:
        return "Pay {card}'s Fee by Insanity", "{card} 요금을 광기로 지불"
    return _GIVEN_LABELS[kind] if _uses_given(card, kind) else _ABILITY_MOVES[kind][1]


def _uses_given(card: GwentCard, kind: int) -> bool:
    """Whether the Order or Fee that a card would use is one that it was given."""
    face, own = card.printed, card.original()
    if face is own:
        return False
    ability = card.ability_here(face.orders if kind == action_kinds.ORDER else face.fees)
    return ability is not None and ability not in own.orders + own.fees
