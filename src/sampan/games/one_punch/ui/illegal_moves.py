"""Why a One-Punch move is illegal."""

from sampan.effects.combat.perks import NO_ATTACKS
from sampan.effects.stats import NO_MOVES
from sampan.engine.actions import DECLINE, first_of, kind_of, seat_of, second_of
from sampan.engine.api.errors import IllegalAction
from sampan.engine.ui.presenter import name_of, refuse
from sampan.games.one_punch.rules import action_kinds, attacks, perks, turn_flow
from sampan.games.one_punch.rules.cards import BIND, NEXUS, SILENCE, STUN, PunchCard
from sampan.games.one_punch.rules.costs import can_pay, deploy_cost, energy_cost, is_allowed
from sampan.games.one_punch.rules.movement import steps_to
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import SQUARES, walkable
from sampan.games.one_punch.rules.summoning import can_deploy

Refusal = IllegalAction | None


def refusal(position: PunchPosition, action: int) -> Refusal:
    kind, side, second = kind_of(action), position.sides[seat_of(action)], second_of(action)
    position.refresh()
    if kind == DECLINE:
        return (
            None
            if position.window
            else refuse("OP-11", "There is nothing to respond to.", "지금은 대응할 것이 없습니다.")
        )
    if kind == action_kinds.END:
        return refuse("OP-12", "It is not your turn to end.", "내 턴이 아닙니다.") if position.window else None
    if kind == action_kinds.DEPLOY:
        return _to_deploying(position, side.hand[first_of(action)])
    card = side.piece(first_of(action))
    if kind == action_kinds.ACTIVATE:
        return _to_activating(position, card, second)
    if refusal := _to_acting(position, card):
        return refusal
    if kind == action_kinds.MOVE:
        return _to_moving(position, card, second)
    return (
        _to_attacking(position, card, position.sides[1 - card.side].piece(second))
        if kind == action_kinds.ATTACK
        else None
    )


def _to_deploying(position: PunchPosition, card: PunchCard) -> Refusal:
    if position.barring(card.side, perks.DEPLOYING):
        return refuse("OP-31", "An ability keeps you from deploying.", "능력 때문에 지금은 출격할 수 없습니다.")
    cost, tokens = deploy_cost(position, card), position.sides[card.side].deploy
    if can_deploy(position, card):
        return None
    abilities = card.printed.ability_set
    if not all(is_allowed(position, card, condition) for condition in abilities.deploy_conditions):
        en, ko = "The condition for deploying {card} is not met.", "{card}의 출격 조건이 맞지 않습니다."
        return refuse("OP-30", en, ko, card=name_of(card))
    if not can_pay(position, card, abilities.deploy_price):
        en, ko = "You cannot pay {card}'s additional cost.", "{card}의 추가 비용을 치를 수 없습니다."
        return refuse("OP-30", en, ko, card=name_of(card))
    if cost <= tokens:
        return refuse("OP-2", "All four of your pieces are in play.", "말 네 개가 모두 전장에 있습니다.")
    en, ko = (
        "{card} costs {cost} deploy tokens, and you have {tokens}.",
        "{card}의 비용은 {cost}인데 출격 토큰이 {tokens}개입니다.",
    )
    return refuse(
        "OP-15" if cost == card.printed.cost else "OP-30", en, ko, card=name_of(card), cost=cost, tokens=tokens
    )


def _to_acting(position: PunchPosition, card: PunchCard) -> Refusal:
    if card.piece == NEXUS:
        return refuse("OP-5", "A nexus never moves or acts.", "넥서스는 움직이거나 행동하지 않습니다.")
    if position.window:
        return refuse(
            "OP-11", "Your units cannot act on the opponent's turn.", "상대 턴에는 내 유닛이 행동할 수 없습니다."
        )
    if card.count(STUN):
        return refuse("OP-24", "{card} is stunned.", "{card}은/는 기절해 있습니다.", card=name_of(card))
    if card.finished:
        return refuse(
            "OP-18",
            "{card} has finished for this turn.",
            "{card}은/는 이번 턴의 행동을 마쳤습니다.",
            card=name_of(card),
        )
    return None


def _first_turn() -> IllegalAction:
    return refuse(
        "OP-15", "On the first turn no unit attacks or uses a special.", "첫 턴에는 공격과 필살기를 쓸 수 없습니다."
    )


def _to_moving(position: PunchPosition, unit: PunchCard, square: int) -> Refusal:
    free = position.free_squares(unit.side)
    if unit.count(BIND):
        return refuse("OP-24", "{card} is bound.", "{card}은/는 속박되어 있습니다.", card=name_of(unit))
    if unit.modified(NO_MOVES):
        return refuse(
            "OP-19",
            "An ability keeps {card} from moving.",
            "{card}은/는 능력 때문에 이동할 수 없습니다.",
            card=name_of(unit),
        )
    if not walkable(unit.side) >> square & 1:
        en = "No piece may stand on a nexus square or in the opponent's start zone."
        return refuse("OP-4", en, "넥서스 칸과 상대의 스타트 존에는 들어갈 수 없습니다.")
    if not free >> square & 1:
        return refuse("OP-4", "That square is taken.", "그 칸에는 이미 말이 있습니다.")
    steps = steps_to(unit, square, free)
    if steps <= unit.steps_left() and steps < SQUARES:
        return None
    if steps_to(unit, square, (1 << SQUARES) - 1) <= unit.steps_left():
        return refuse("OP-4", "The way there is blocked.", "그 칸으로 가는 길이 막혀 있습니다.")
    en, ko = "That is too far. Steps left for {card}: {left}.", "너무 멉니다. {card}의 남은 이동은 {left}칸입니다."
    return refuse("OP-21", en, ko, card=name_of(unit), left=unit.steps_left())


def _to_attacking(position: PunchPosition, unit: PunchCard, target: PunchCard) -> Refusal:
    if position.is_truce():
        return _first_turn()
    if unit.modified(NO_ATTACKS):
        en, ko = "An ability keeps {card} from attacking.", "{card}은/는 능력 때문에 공격할 수 없습니다."
        return refuse("OP-31", en, ko, card=name_of(unit))
    if unit.is_out_of_attacks():
        return refuse(
            "OP-22",
            "{card} has already attacked this turn.",
            "{card}은/는 이번 턴에 이미 공격했습니다.",
            card=name_of(unit),
        )
    if position.distance(unit, target) > unit.range:
        return refuse("OP-22", "{card} is out of range.", "{card}은/는 사거리 밖에 있습니다.", card=name_of(target))
    if attacks.is_barred(position, unit, target):
        en, ko = (
            "An ability keeps {card} from attacking {target}.",
            "{card}은/는 능력 때문에 {target}을/를 공격할 수 없습니다.",
        )
        return refuse("OP-31", en, ko, card=name_of(unit), target=name_of(target))
    if attacks.is_too_far(position, unit, target):
        en, ko = "Only an adjacent unit can attack {card}.", "{card}은/는 인접한 유닛만 공격할 수 있습니다."
        return refuse("OP-31", en, ko, card=name_of(target))
    if taunter := attacks.taunter(position, unit, target):
        en, ko = "{card} has Taunt, and must be attacked first.", "도발이 있는 {card}을/를 먼저 공격해야 합니다."
        return refuse("OP-31", en, ko, card=name_of(taunter))
    return None


def _to_activating(position: PunchPosition, card: PunchCard, number: int) -> Refusal:
    if turn_flow.can_activate(position, card, number):
        return None
    ability, energy = card.printed.ability_set.activated[number], position.sides[card.side].energy
    rule = "OP-23" if ability.is_special else "OP-14"
    if card.count(SILENCE):
        return refuse("OP-24", "{card} is silenced.", "{card}은/는 침묵 상태입니다.", card=name_of(card))
    if ability.is_special and (refusal := _to_acting(position, card) or (position.is_truce() and _first_turn())):
        return refusal
    if ability.is_special and card.modified(perks.NO_SPECIALS):
        en, ko = "An ability keeps {card} from using specials.", "{card}은/는 능력 때문에 필살기를 쓸 수 없습니다."
        return refuse("OP-31", en, ko, card=name_of(card))
    if not ability.is_special and position.barring(card.side, perks.USING_ABILITIES):
        return refuse(
            "OP-31", "An ability keeps you from using abilities.", "다른 능력 때문에 지금은 능력을 쓸 수 없습니다."
        )
    if position.is_used_up(card, number):
        if ability.once_a_game:
            return refuse(rule, "That can be used only once a game.", "게임에 한 번만 쓸 수 있습니다.")
        return refuse(rule, "That has been used this turn.", "이번 턴에 이미 사용했습니다.")
    if (cost := energy_cost(card, ability)) > energy:
        en, ko = "That costs {cost} energy, and you have {energy}.", "에너지가 {cost}개 필요한데 {energy}개뿐입니다."
        return refuse(rule, en, ko, cost=cost, energy=energy)
    if not is_allowed(position, card, ability.condition):
        return refuse("OP-30", "The condition for using that is not met.", "사용 조건이 맞지 않습니다.")
    if not can_pay(position, card, ability.price):
        return refuse("OP-30", "You cannot pay that cost in full.", "그 비용을 다 치를 수 없습니다.")
    return refuse(rule, "That cannot be used on this player's turn.", "이 능력은 지금 턴에는 쓸 수 없습니다.")
