"""The rule against each move that Gwent does not allow."""

from collections.abc import Callable
from typing import Any

from sampan.effects.nouns import Compared
from sampan.effects.stats import UNCHOOSABLE
from sampan.engine.actions import first_of, kind_of, seat_of
from sampan.engine.api.errors import IllegalAction
from sampan.engine.frame import Question
from sampan.engine.ui.presenter import name_of, refuse
from sampan.games.gwent.phrases.gates import Predator
from sampan.games.gwent.rules import action_kinds, turn_flow
from sampan.games.gwent.rules.cards import HAS_AMBUSH, HAS_INSANITY, IMMUNE, LOCK, GwentCard, RowAbility
from sampan.games.gwent.rules.places import ROW_SIZE, seat_at
from sampan.games.gwent.rules.player_rules import can_pay_fee, fee_of
from sampan.games.gwent.rules.playing import can_play
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.ui.questions import asking_step
from sampan.i18n.text import Text

Print = Callable[[Any], Text]


def why_illegal(position: GwentPosition, action: int, print_effect: Print) -> IllegalAction | None:
    kind, seat = kind_of(action), seat_of(action)
    if position.stage == turn_flow.MULLIGANS:
        if kind in (action_kinds.MULLIGAN, action_kinds.KEEP):
            return None
        return refuse("GW-3", "Finish your mulligan first.", "멀리건을 먼저 마치세요.")
    if kind in (action_kinds.MULLIGAN, action_kinds.KEEP):
        return refuse("GW-3", "The mulligan is over.", "멀리건은 이미 끝났습니다.")
    if kind in (action_kinds.ORDER, action_kinds.FEE):
        return _ability_refusal(position, action_kinds.user_of(position, action), kind, print_effect)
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
        return refuse(turn_rule, "You have used your one card for this turn.", "이번 턴에는 이미 카드를 사용했습니다.")
    if kind == action_kinds.PASS and not turn_flow.may_pass(position, seat):
        en = "You used an ability this turn, so you must play or discard a card."
        return refuse("HC-6", en, "이번 턴에 능력을 사용했으므로 카드를 내거나 버려야 합니다.")
    side = position.sides[seat]
    if kind == action_kinds.LEAD and not side.leader.charges:
        return refuse("OB-3", "You have played your leader in this match.", "리더는 이번 경기에서 이미 냈습니다.")
    played = (
        side.leader if kind == action_kinds.LEAD else side.hand[first_of(action)] if kind == action_kinds.PLAY else None
    )
    if played and not can_play(position, played.printed, seat):
        return refuse("GW-16", "Every row that it could go on is full.", "놓을 수 있는 전열이 모두 가득 찼습니다.")
    return None


def _ability_refusal(position: GwentPosition, card: GwentCard, kind: int, print_effect: Print) -> IllegalAction | None:
    name, is_order = name_of(card), kind == action_kinds.ORDER
    if position.order_is_ready(card) if is_order else can_pay_fee(position, card):
        return None
    abilities = card.printed.orders if is_order else card.printed.fees
    if not abilities:
        rule = "GK-1" if is_order else "GK-6"
        return refuse(rule, "{card} has no such ability to use.", "{card}에는 사용할 능력이 없습니다.", card=name)
    if card.has(LOCK):
        return refuse("GK-4", "{card} is locked.", "{card}은/는 구속되어 있습니다.", card=name)
    ability = card.ability_here(abilities)
    if ability is None:
        en, ko = "{card}'s ability works on the other row.", "{card}의 능력은 다른 전열에서만 쓸 수 있습니다."
        return refuse("HC-8", en, ko, card=name)
    if card.cooldown:
        return refuse("GK-1", "{card} is still cooling down.", "{card}은/는 아직 쿨다운 중입니다.", card=name)
    if is_order and not position.order_has_waited(card):
        return _unready_order(card)
    if ability.condition is not None and not position.is_offered(card, ability):
        condition = print_effect(ability.condition.tree)
        en, ko = "{card}'s condition does not hold: {condition}", "{card}의 조건이 충족되지 않았습니다: {condition}"
        return refuse("GK-10", en, ko, card=name, condition=condition)
    return _unpaid_fee(position, card, ability)


def _unready_order(card: GwentCard) -> IllegalAction:
    if card.charges:
        en = "{card} has just arrived: its Order is ready next turn."
        ko = "{card}은/는 방금 나와서 다음 턴부터 명령을 쓸 수 있습니다."
    elif card.printed.traits & HAS_AMBUSH and not card.face_down:
        en, ko = "{card} has already been turned over.", "{card}은/는 이미 앞면으로 뒤집혔습니다."
    elif card.printed.charges == 1:
        en, ko = "{card}'s Order is used up.", "{card}의 명령은 이미 다 썼습니다."
    else:
        en, ko = "{card} has no Charges.", "{card}에 충전이 없습니다."
    return refuse("GK-1", en, ko, card=name_of(card))


def _unpaid_fee(position: GwentPosition, card: GwentCard, ability: RowAbility) -> IllegalAction:
    fee, coins = fee_of(position, card, ability), position.sides[card.side].coins
    en = "You have too few coins: the Fee is {fee}, and you have {coins}."
    ko = (
        "동전이 모자랍니다. 요금은 {fee}개인데 {coins}개뿐입니다."
        if coins
        else "동전이 없습니다. 요금은 {fee}개입니다."
    )
    if not card.printed.traits & HAS_INSANITY:
        return refuse("GK-6", en, ko, fee=fee, coins=coins)
    if card.power <= fee:
        en += " Paying by Insanity would destroy {card}."
        ko += " 광기로 내면 {card}이/가 파괴됩니다."
    else:
        en += " {card} cannot pay by Insanity while it is protected from damage."
        ko += " {card}은/는 피해를 받지 않는 동안 광기로 낼 수 없습니다."
    return refuse("GK-12", en, ko, fee=fee, coins=coins, card=name_of(card))


def _full_row() -> IllegalAction:
    return refuse("GW-16", "That row is full: it holds {size}.", "그 전열은 {size}장으로 가득 찼습니다.", size=ROW_SIZE)


def row_refusal(position: GwentPosition, question: Question, row: int) -> IllegalAction:
    if len(position.row(row)) >= ROW_SIZE and any(seat_at(option) == seat_at(row) for option in question.options):
        return _full_row()
    return refuse("GW-19", "This ability cannot choose that row.", "이 능력으로는 그 전열을 고를 수 없습니다.")


def place_refusal(position: GwentPosition, question: Question, row: int) -> IllegalAction:
    side = seat_at(question.options[0])
    if seat_at(row) == side and position.has_room(row):
        return refuse("OB-7", "This card cannot go on that row.", "이 카드는 그 전열에 놓을 수 없습니다.")
    if seat_at(row) == side:
        return _full_row()
    if side == question.seat:
        return refuse("GW-9", "Only a spy goes on the opponent's side.", "상대 진영에는 첩보 카드만 놓을 수 있습니다.")
    return refuse("GW-9", "A spy goes on the opponent's side.", "첩보 카드는 상대 진영에만 놓을 수 있습니다.")


def target_refusal(position: GwentPosition, question: Question, card: GwentCard) -> IllegalAction:
    if card.has(IMMUNE):
        return refuse("GK-4", "{card} is immune.", "{card}은/는 면역이라 고를 수 없습니다.", card=name_of(card))
    if position.is_defended(card, question.seat):
        return refuse("GK-4", "A Defender guards that row.", "수호자가 그 전열을 지키고 있습니다.")
    if card.side != question.seat and card.granted(UNCHOOSABLE):
        en, ko = "Enemy abilities cannot choose {card}.", "{card}은/는 적의 능력으로 고를 수 없습니다."
        return refuse("GK-9", en, ko, card=name_of(card))
    source = position.cards[position.stack[-1].source]
    if _is_too_strong_for(position, source, card):
        en = "{source} is a Predator: it can choose only a unit with less than {power} power."
        ko = "{source}은/는 포식자라서 전력이 {power}보다 낮은 유닛만 고를 수 있습니다."
        return refuse("GK-11", en, ko, source=name_of(source), power=source.power)
    return refuse(
        "GW-19", "This ability cannot choose {card}.", "이 능력으로는 {card}을/를 고를 수 없습니다.", card=name_of(card)
    )


def _is_too_strong_for(position: GwentPosition, source: GwentCard, card: GwentCard) -> bool:
    """Whether the open question is a Predator's, which the card has too much power for."""
    text = source.original().text
    is_predator = text is not None and any(isinstance(part, Predator) for part in text.walk())
    compares = any(isinstance(part, Compared) for part in asking_step(position).walk())
    return is_predator and compares and card is not source and card.power >= source.power
