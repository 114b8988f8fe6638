"""Why a Pixel Tactics move is illegal."""

from sampan.effects.combat.perks import TAUNT
from sampan.effects.stats import NO_MOVES
from sampan.engine.actions import first_of, kind_of, seat_of, second_of
from sampan.engine.api.errors import IllegalAction
from sampan.engine.ui.presenter import name_of, refuse
from sampan.games.pixel_tactics.language.vocabulary import ACTION_TYPES
from sampan.games.pixel_tactics.rules import actions, cards, stats
from sampan.games.pixel_tactics.rules.actions import action_type_of, card_at
from sampan.games.pixel_tactics.rules.cards import FIRST_WALL, PLACES, PixelCard
from sampan.games.pixel_tactics.rules.field import CHOOSING_LEADERS
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import PixelSide
from sampan.i18n.text import bilingual

Refusal = IllegalAction | None
_RULES = {actions.ATTACK: "PT-10", actions.SPELL: "PT-11", actions.LEADER_ACTION: "PT-12", actions.MOVE: "PT-13"}
_ACTION_TYPE_RULES = ("PT-5", "PT-6", "PT-7", "PT-8", "PT-9", "PT-10", "PT-11", "PT-12", "PT-13", "PT-15")
_HINDRANCES = {
    actions.ATTACK: (
        stats.NO_ATTACKS,
        "An ability keeps {card} from attacking.",
        "{card}은/는 능력 때문에 공격할 수 없습니다.",
    ),
    actions.SPELL: (
        stats.NO_SPELLS,
        "An ability keeps {card} from casting.",
        "{card}은/는 능력 때문에 마법을 쓸 수 없습니다.",
    ),
    actions.MOVE: (
        NO_MOVES,
        "An ability keeps {card} from moving.",
        "{card}은/는 능력 때문에 이동할 수 없습니다.",
    ),
}


def refusal(position: PixelPosition, action: int) -> Refusal:
    kind, side = kind_of(action), position.sides[seat_of(action)]
    if position.stage == CHOOSING_LEADERS:
        return _to_leading(side.hand[first_of(action)]) if kind == actions.LEAD else _leader_first()
    if kind == actions.LEAD:
        return refuse("PT-6", "Leaders are placed only at setup.", "리더는 게임을 준비할 때만 놓습니다.")
    position.refresh()
    return None if kind == actions.PASS else _in_turn(position, side, action) or _if_barred(position, side, action)


def _in_turn(position: PixelPosition, side: PixelSide, action: int) -> Refusal:
    kind, first, second = kind_of(action), first_of(action), second_of(action)
    match kind:
        case actions.DRAW:
            return _to_drawing(side)
        case actions.RECRUIT:
            return _to_using(side.hand[first]) or _to_recruiting(position, side, second)
        case actions.USE_HAND_ABILITY:
            return _to_using(side.hand[first]) or _to_hand_ability(position, side, side.hand[first])
        case actions.CLEAR:
            card, en, ko = (
                card_at(position, first),
                "Only a hero's corpse can be cleared.",
                "영웅의 시체만 매장할 수 있습니다.",
            )
            if card.is_corpse and card.has(stats.UNCLEARABLE):
                return refuse(
                    "PT-15",
                    "An ability keeps that corpse from being cleared.",
                    "그 시체는 능력 때문에 매장할 수 없습니다.",
                )
            return None if card.is_corpse and not card.is_leader else refuse("PT-15", en, ko)
        case actions.SWITCH:
            return _to_switching(position, card_at(position, first), card_at(position, second))
    return _to_acting(position, card_at(position, first), kind, second)


def _if_barred(position: PixelPosition, side: PixelSide, action: int) -> Refusal:
    action_type = action_type_of(position, action)
    if not side.has(stats.BARRED + action_type):
        return None
    noun, _, korean = ACTION_TYPES[action_type]
    en, ko = "An ability keeps you from {action_type}.", "능력 때문에 {action_type}을/를 할 수 없습니다."
    return refuse(_ACTION_TYPE_RULES[action_type], en, ko, action_type=bilingual(noun.split("|")[0], korean))


def _leader_first() -> IllegalAction:
    return refuse("PT-1", "Choose your leader first.", "먼저 리더를 고르세요.")


def ceasefire(position: PixelPosition) -> IllegalAction:
    if position.round > 1:
        en = "You are rebuilding in a ceasefire, which touches only your own cards."
        return refuse("PT-33", en, "혼자 치르는 휴전 중에는 자기 카드만 다룰 수 있습니다.")
    en = "Round 1 is a ceasefire: no attacks, spells, orders or operations."
    return refuse("PT-17", en, "1라운드는 휴전이라 공격, 마법, 주문, 작전을 쓸 수 없습니다.")


def _spent(card: PixelCard) -> IllegalAction:
    en, ko = "{card} has already acted in this wave.", "{card}은/는 이번 웨이브에 이미 행동했습니다."
    return refuse("PT-3", en, ko, card=name_of(card))


def _leader_stays() -> IllegalAction:
    return refuse("PT-1", "The leader never moves.", "리더는 움직이지 않습니다.")


def _hindrance(card: PixelCard, kind: int) -> Refusal:
    trait, en, ko = _HINDRANCES[kind]
    return refuse(_RULES[kind], en, ko, card=name_of(card)) if card.has(trait) else None


def _to_leading(card: PixelCard) -> Refusal:
    leader = card.printed.turned()
    en, ko = "{leader} is banned as a leader in constructed play.", "{leader}은/는 조합 덱에서 리더로 쓸 수 없습니다."
    return refuse("PT-26", en, ko, leader=bilingual(leader.name, leader.name_ko)) if leader.is_banned else None


def _to_using(card: PixelCard) -> Refusal:
    en = "{card} is banned as a hero in constructed play, and so is its hand ability."
    ko = "{card}은/는 조합 덱에서 영웅으로 쓸 수 없고, 손 능력도 쓸 수 없습니다."
    return refuse("PT-26", en, ko, card=name_of(card)) if card.printed.is_banned else None


def _to_drawing(side: PixelSide) -> Refusal:
    if not side.deck:
        return refuse("PT-5", "Your deck is empty.", "덱에 카드가 없습니다.")
    if len(side.hand) >= actions.DRAW_LIMIT and not side.has(stats.NO_DRAW_LIMIT):
        return refuse(
            "PT-5", "You cannot draw with five or more cards in hand.", "손에 카드가 5장 이상이면 소집할 수 없습니다."
        )
    return None


def _to_recruiting(position: PixelPosition, side: PixelSide, slot: int) -> Refusal:
    if slot // 3 != position.wave and not side.has(stats.ANY_ROW):
        return refuse(
            "PT-6", "You can recruit only to the current wave's row.", "현재 웨이브의 줄에만 배치할 수 있습니다."
        )
    return refuse("PT-6", "That slot is taken.", "그 칸은 비어 있지 않습니다.") if side.grid[slot] else None


def _to_hand_ability(position: PixelPosition, side: PixelSide, card: PixelCard) -> Refusal:
    kind = card.printed.hand.hand_kind
    if kind == cards.NO_HAND_ABILITY:
        return refuse("PT-7", "{card} has no order.", "{card}에는 주문이 없습니다.", card=name_of(card))
    if kind != cards.TRAP and position.is_ceasefire():
        return ceasefire(position)
    if kind != cards.ORDER and all(side.reserve):
        return refuse("PT-9" if kind == cards.TRAP else "PT-8", "Your reserve row is full.", "예비열이 가득 찼습니다.")
    return None


def _to_switching(position: PixelPosition, one: PixelCard, other: PixelCard) -> Refusal:
    if one.is_leader or other.is_leader:
        return _leader_stays()
    if position.actions_left < 2 and not position.sides[one.side].has(stats.CHEAP_SWITCH):
        return refuse("PT-14", "A switch costs two actions.", "교체에는 행동이 2번 듭니다.")
    stuck = next((card for card in (one, other) if not actions.can_be_switched(card)), None)
    return stuck and (_hindrance(stuck, actions.MOVE) or _spent(stuck))


def _to_acting(position: PixelPosition, card: PixelCard, kind: int, second: int) -> Refusal:
    name, rule = name_of(card), _RULES[kind]
    if card.is_corpse and not (kind == actions.ATTACK and position.sides[card.side].can_fight(card)):
        return refuse("PT-18", "A corpse cannot act.", "시체는 행동할 수 없습니다.")
    if kind in (actions.ATTACK, actions.SPELL) and position.is_ceasefire():
        return ceasefire(position)
    if kind == actions.MOVE and card.is_leader:
        return _leader_stays()
    if card.spent and not (kind == actions.ATTACK and card.may_attack_again()):
        return _spent(card)
    if kind in _HINDRANCES and (hindrance := _hindrance(card, kind)):
        return hindrance
    if kind == actions.MOVE:
        is_taken = position.sides[second // PLACES].grid[second % PLACES]
        return refuse(rule, "That slot is taken.", "그 칸은 비어 있지 않습니다.") if is_taken else None
    is_timeless = kind == actions.LEADER_ACTION or (kind == actions.ATTACK and card.has(stats.ANY_WAVE))
    if not is_timeless and card.slot // 3 != position.wave:
        return refuse(
            rule, "{card} is not in the current wave's row.", "{card}은/는 현재 웨이브의 줄에 있지 않습니다.", card=name
        )
    if kind == actions.ATTACK:
        return _to_attacking(position, card, second)
    if card.spells() if kind == actions.SPELL else card.ability_set().actions:
        return None
    if card.has(stats.NO_ABILITIES):
        return refuse("PT-24", "{card} has lost its abilities.", "{card}은/는 능력을 잃은 상태입니다.", card=name)
    return refuse(
        rule, "{card} has no such ability here.", "{card}에는 이 자리에서 쓸 그런 능력이 없습니다.", card=name
    )


def _to_attacking(position: PixelPosition, card: PixelCard, place: int) -> Refusal:
    enemy, slot = position.sides[place // PLACES], place % PLACES
    is_wall = slot >= FIRST_WALL
    if not is_wall and enemy.living(slot) is None:
        return refuse("PT-10", "A corpse cannot be attacked.", "시체는 공격할 수 없습니다.")
    by_kind = stats.NOT_BY_RANGE if card.has(stats.RANGED) else stats.NOT_BY_MELEE
    if not is_wall and (enemy.occupant(slot).has(stats.UNATTACKABLE) or enemy.occupant(slot).has(by_kind)):
        return refuse(
            "PT-10", "An ability keeps that target from being attacked.", "그 대상은 능력 때문에 공격받지 않습니다."
        )
    reached = [each for each in enemy.standing() if enemy.is_in_reach(each.slot, card)]
    if not is_wall and reached and reached[0].has(TAUNT) and not enemy.occupant(slot).has(TAUNT):
        en, ko = "{card} must be attacked first.", "{card}을/를 먼저 공격해야 합니다."
        return refuse("PT-63", en, ko, card=name_of(reached[0]))
    if card.has(stats.RANGED) and not is_wall:
        en, ko = (
            "Intercept shields that target from ranged attacks.",
            "그 대상은 앞쪽의 도발 때문에 원거리 공격이 닿지 않습니다.",
        )
        return None if enemy.is_in_reach(slot, card) else refuse("PT-22", en, ko)
    if not position.sides[card.side].is_foremost(card.slot):
        en, ko = (
            "In melee, {card} must be foremost in its column.",
            "근접 공격을 하려면 {card}이/가 자기 세로줄의 맨 앞에 있어야 합니다.",
        )
        return refuse("PT-30" if is_wall else "PT-10", en, ko, card=name_of(card))
    en, ko = "Melee reaches only the foremost in each column.", "근접 공격은 각 세로줄의 맨 앞만 노릴 수 있습니다."
    return None if is_wall or enemy.is_foremost(slot) else refuse("PT-10", en, ko)
