"""Gwent's actions in words, and why one is refused."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Final

from sampan.effects.ui.presenter import EffectPresenter
from sampan.engine.actions import PICK_CARD, PICK_PLACE, action_of, first_of, kind_of, seat_of
from sampan.engine.api.errors import IllegalAction
from sampan.engine.card import BOARD, Card
from sampan.engine.frame import Question
from sampan.engine.ui.presenter import Move, name_of, refuse, word_among
from sampan.engine.ui.view_types import CardView
from sampan.games.gwent.rules import action_kinds, turn_flow
from sampan.games.gwent.rules.cards import IMMUNE, LOCK, GwentCard
from sampan.games.gwent.rules.places import ROW_SIZE, gap_at, place_of, row_at, seat_at
from sampan.games.gwent.rules.player_rules import can_pay_fee
from sampan.games.gwent.rules.playing import can_play
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.ui.log_text import DETAILS, EVENTS, TRAITS
from sampan.games.gwent.ui.svg import svg
from sampan.games.gwent.ui.view import KOREAN_ROW_NAMES, ROW_NAMES, as_text, shown, table_view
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
# A card that is only offered has no handle of its own yet.
_FIRST_OFFER_HANDLE: Final = 1_000_000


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

    def view(self, position: GwentPosition, viewer: int) -> GwentView:
        phase = "mulligan" if position.stage == turn_flow.MULLIGANS else "play"
        view = table_view(self.common_view(position, viewer, phase), position, self.statuses, viewer)
        if view["prompt"] and position.question:
            cards = self._off_table(position, position.question)
            view["prompt"]["cards"] = [shown(position, self.statuses, card, viewer) for card in cards]
        return view

    def _off_table(self, position: GwentPosition, question: Question) -> list[GwentCard]:
        if question.kind == PICK_PLACE and question.topic == "card":
            return [_offer(position, question, number) for number in question.options]
        cards = [position.cards[index] for index in question.options] if question.kind == PICK_CARD else []
        return [card for card in cards if self.is_off_table(card, question.seat)]

    def describe(self, position: GwentPosition, action: int) -> Move:
        move, question = super().describe(position, action), position.question
        if question and question.topic == "tribute":
            move.label = ("Pay", "낸다") if move.kind == "accept" else ("Do not pay", "내지 않는다")
        elif question and question.kind == PICK_CARD and move.kind == "decline":
            move.label = ("No more", "그만 고르기")
        return move

    def as_text(self, view: GwentView, language: Language, name: Callable[[CardView], str]) -> str:
        return as_text(view, language, name)

    def svg(self, view: GwentView) -> str:
        return svg(view)

    def turn_prompt(self, position: GwentPosition, seat: int) -> tuple[str, Text]:
        side = position.sides[seat]
        if position.stage == turn_flow.MULLIGANS:
            en, ko = "Redraw up to {left}, or keep your hand.", "카드를 {left}장까지 교체하거나 이대로 시작하세요."
            return "mulligan", localized(en, ko, left=side.mulligans)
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
            label = _GIVEN_LABELS[kind] if _uses_given(card, kind) else _ABILITY_MOVES[kind][1]
            return Move(_ABILITY_MOVES[kind][0], (word,), label, card)
        if kind == action_kinds.LEAD:
            return Move("leader", (), ("Play {card}", "{card} 내기"), position.sides[seat].leader)
        return Move(_PLAIN_MOVES[kind][0], (), _PLAIN_MOVES[kind][1])

    def describe_place(self, position: GwentPosition, question: Question, place: int) -> Move:
        if question.topic == "card":
            card = _offer(position, question, place)
            return Move("target", (card.face.id,), ("Choose {target}", "{target} 선택"), target=card)
        seat, row, mine = seat_at(place), ROW_NAMES[row_at(place)], seat_at(place) == question.seat
        name = bilingual(
            f"{'your' if mine else 'the enemy'} {row} row",
            f"{'내' if mine else '적'} {KOREAN_ROW_NAMES[row_at(place)]} 전열",
        )
        word = row if mine else f"enemy-{row}"
        if question.topic == "row":
            return Move("row", (word,), ("Choose {place}", "{place} 선택"), place=f"{seat}:{row}", place_name=name)
        number = gap_at(place) + 1
        name = localized("{row}, place {number}", "{row} {number}번째 자리", row=name, number=number)
        label = ("Put it on {place}", "{place}에 놓기")
        return Move("place", (f"{word}-{number}",), label, place=f"{seat}:{row}:{gap_at(place)}", place_name=name)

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
        kind, seat = kind_of(action), seat_of(action)
        if position.stage == turn_flow.MULLIGANS:
            if kind in (action_kinds.MULLIGAN, action_kinds.KEEP):
                return None
            return refuse("GW-3", "Finish your mulligan first.", "멀리건을 먼저 마치세요.")
        if kind in (action_kinds.MULLIGAN, action_kinds.KEEP):
            return refuse("GW-3", "The mulligan is over.", "멀리건은 이미 끝났습니다.")
        if kind in _ABILITY_MOVES:
            return _ability_refusal(position, action_kinds.user_of(position, action), kind)
        turn_rule = "OB-6" if position.config.leader_is_card else "HC-5"
        if kind == action_kinds.DISCARD and position.config.leader_is_card:
            return refuse(
                "OB-6",
                "In the Open Beta you cannot discard at will.",
                "오픈 베타에서는 카드를 마음대로 버릴 수 없습니다.",
            )
        if kind == action_kinds.END:
            en, ko = "Use your turn's card first, or pass.", "먼저 이번 턴의 카드를 쓰세요. 아니면 패스하세요."
            return None if position.used_card else refuse(turn_rule, en, ko)
        if position.used_card:
            return refuse(
                turn_rule, "You have used your one card for this turn.", "이번 턴에는 이미 카드를 사용했습니다."
            )
        if kind == action_kinds.PASS and not turn_flow.may_pass(position, seat):
            en = "You used an ability this turn, so you must play or discard a card."
            return refuse("HC-6", en, "이번 턴에 능력을 사용했으므로 카드를 내거나 버려야 합니다.")
        side = position.sides[seat]
        if kind == action_kinds.LEAD and not side.leader.charges:
            return refuse("OB-3", "You have played your leader in this match.", "리더는 이번 경기에서 이미 냈습니다.")
        played = (
            side.leader
            if kind == action_kinds.LEAD
            else side.hand[first_of(action)]
            if kind == action_kinds.PLAY
            else None
        )
        if played and not can_play(position, played.printed, seat):
            return refuse("GW-16", "Every row that it could go on is full.", "놓을 수 있는 전열이 모두 가득 찼습니다.")
        return None

    def refused_answers(self, position: GwentPosition, question: Question) -> Iterable[tuple[Move, IllegalAction]]:
        if question.topic == "place":
            for row in position.rows_of(0) + position.rows_of(1):
                for gap in range(len(position.row(row)) + 1):
                    place = place_of(seat_at(row), row_at(row), gap)
                    if place not in question.options:
                        yield self.describe_place(position, question, place), _place_refusal(position, question, row)
        elif question.topic == "row":
            for row in position.rows_of(0) + position.rows_of(1):
                if row not in question.options:
                    yield self.describe_place(position, question, row), _row_refusal(position, question, row)
        elif question.kind == PICK_CARD:
            for card in position.in_play():
                if card.index not in question.options:
                    yield self.describe_target(position, card, question), _target_refusal(position, question, card)


def _uses_given(card: GwentCard, kind: int) -> bool:
    """Whether the Order or Fee that a card would use is one that it was given."""
    face, own = card.printed, card.original()
    if face is own:
        return False
    ability = card.ability_here(face.orders if kind == action_kinds.ORDER else face.fees)
    return ability is not None and ability not in own.orders + own.fees


def _offer(position: GwentPosition, question: Question, number: int) -> GwentCard:
    card = GwentCard(position.config.by_number[number], -1, question.seat)
    card.handle = card.own_handle = _FIRST_OFFER_HANDLE + question.options.index(number)
    return card


def _ability_refusal(position: GwentPosition, card: GwentCard, kind: int) -> IllegalAction | None:
    name = name_of(card)
    if position.order_is_ready(card) if kind == action_kinds.ORDER else can_pay_fee(position, card):
        return None
    abilities = card.printed.orders if kind == action_kinds.ORDER else card.printed.fees
    if not abilities:
        rule = "GK-1" if kind == action_kinds.ORDER else "GK-6"
        return refuse(rule, "{card} has no such ability to use.", "{card}에는 사용할 능력이 없습니다.", card=name)
    if card.has(LOCK):
        return refuse("GK-4", "{card} is locked.", "{card}은/는 구속되어 있습니다.", card=name)
    ability = card.ability_here(abilities)
    if ability is None:
        return refuse(
            "HC-8",
            "{card}'s ability works on the other row.",
            "{card}의 능력은 다른 전열에서만 쓸 수 있습니다.",
            card=name,
        )
    if card.cooldown:
        return refuse("GK-1", "{card} is still cooling down.", "{card}은/는 아직 쿨다운 중입니다.", card=name)
    if not position.is_offered(card, ability):
        return refuse("GK-10", "{card}'s condition does not hold.", "{card}의 조건이 충족되지 않았습니다.", card=name)
    if kind == action_kinds.FEE:
        return refuse("GK-6", "You have too few coins.", "동전이 모자랍니다.")
    if card.charges == 0:
        return refuse("GK-1", "{card}'s Order is used up.", "{card}의 명령은 이미 다 썼습니다.", card=name)
    en, ko = (
        "{card} has just arrived: its Order is ready next turn.",
        "{card}은/는 방금 나와서 다음 턴부터 명령을 쓸 수 있습니다.",
    )
    return refuse("GK-1", en, ko, card=name)


def _full_row() -> IllegalAction:
    return refuse("GW-16", "That row is full: it holds {size}.", "그 전열은 {size}장으로 가득 찼습니다.", size=ROW_SIZE)


def _row_refusal(position: GwentPosition, question: Question, row: int) -> IllegalAction:
    if len(position.row(row)) >= ROW_SIZE and any(seat_at(option) == seat_at(row) for option in question.options):
        return _full_row()
    return refuse("GW-19", "This ability cannot choose that row.", "이 능력으로는 그 전열을 고를 수 없습니다.")


def _place_refusal(position: GwentPosition, question: Question, row: int) -> IllegalAction:
    side = seat_at(question.options[0])
    if seat_at(row) == side and position.has_room(row):
        return refuse("OB-7", "This card cannot go on that row.", "이 카드는 그 전열에 놓을 수 없습니다.")
    if seat_at(row) == side:
        return _full_row()
    if side == question.seat:
        return refuse("GW-9", "Only a spy goes on the opponent's side.", "상대 진영에는 첩보 카드만 놓을 수 있습니다.")
    return refuse("GW-9", "A spy goes on the opponent's side.", "첩보 카드는 상대 진영에만 놓을 수 있습니다.")


def _target_refusal(position: GwentPosition, question: Question, card: GwentCard) -> IllegalAction:
    if card.has(IMMUNE):
        return refuse("GK-4", "{card} is immune.", "{card}은/는 면역이라 고를 수 없습니다.", card=name_of(card))
    if position.is_defended(card, question.seat):
        return refuse("GK-4", "A Defender guards that row.", "수호자가 그 전열을 지키고 있습니다.")
    return refuse(
        "GW-19", "This ability cannot choose {card}.", "이 능력으로는 {card}을/를 고를 수 없습니다.", card=name_of(card)
    )
