"""Effects on a card's statuses, Armor and Orders."""

from typing import ClassVar

from sampan.effects.pronouns import Self
from sampan.effects.statuses import GiveStatus
from sampan.engine.card import EVERYONE, GRAVE
from sampan.engine.frame import Frame
from sampan.engine.phrase import HARMS, HELPS, Effect
from sampan.games.gwent.phrases.effects import OnGwentCards, OnUnits
from sampan.games.gwent.phrases.power import is_within_reach
from sampan.games.gwent.rules.cards import (
    ARMOR,
    BLEEDING_TURNS,
    CHARGES,
    HAS_CHARGES,
    HAS_VITALITY,
    IS_BLEEDING,
    LEADER_ZONE,
    LOCK,
    POISON,
    UNLIMITED,
    GwentCard,
)
from sampan.games.gwent.rules.events import CHARGED, COOLED
from sampan.games.gwent.rules.position import GwentPosition


class Lock(OnGwentCards):
    stored_as: ClassVar = "lock"
    en: ClassVar = ("lock {target}",)
    ko: ClassVar = ("{target}을/를 <구속한다|봉인한다>",)
    keywords: ClassVar = ("lock",)
    touches: ClassVar = ("unit", "artifact", "special")
    result_name: ClassVar = "locked"
    intent: ClassVar = HARMS

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.is_open() or position.is_answerable(card)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        position.give_status(card, LOCK, 1, source)


class Poison(OnGwentCards):
    stored_as: ClassVar = "poison"
    en: ClassVar = ("poison {target}",)
    ko: ClassVar = ("{target}을/를 중독시킨다",)
    keywords: ClassVar = ("poison",)
    intent: ClassVar = HARMS

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        position.give_status(card, POISON, 1, source)


class ToggleStatus(OnGwentCards):
    stored_as: ClassVar = "toggle_status"
    en: ClassVar = ("<toggle|give or remove> {status@any_status} <on|from> {target}",)
    ko: ClassVar = ("{target}에게 {status@any_status}을/를 주거나 없앤다",)
    status: int

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        if position.status(card, self.status):
            position.remove_status(card, self.status, source)
        else:
            position.give_status(card, self.status, 1, source)

    def each_worth(self) -> float:
        return 3.0


class GiveArmor(OnUnits):
    stored_as: ClassVar = "give_armor"
    en: ClassVar = (
        "gain {amount:number} Armor",
        "give {target@anywhere:within} {amount:number} Armor",
        "give {target@anywhere:within} Armor equal to {amount}",
    )
    ko: ClassVar = (
        "방어구 {amount:number}을/를 얻는다",
        "{amount}만큼 방어구을/를 얻는다",
        "방어구를 {amount}<만큼|> 얻는다",
        "{target@anywhere:within}에게 방어구 {amount:number}을/를 준다",
        "{target@anywhere:within}에게 방어구를 {amount}<만큼|> 준다",
    )
    touches: ClassVar = ("unit", "pile")
    implied: ClassVar = {"target": "self"}
    keywords: ClassVar = ("armor",)
    intent: ClassVar = HELPS

    def change(self, position: GwentPosition, frame: Frame, card: GwentCard, amount: int, source: GwentCard) -> None:
        card.armor += amount
        if card.seen == EVERYONE:
            position.emit("armor", card.side, card, source, amount, "gained")

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        may_be_held = self.names_a_pile() or position.cards[frame.source].printed.is_modern
        return position.is_unit_in_play(card) or (may_be_held and is_within_reach(card, self.names_a_pile()))

    def is_silent_when_hidden(self) -> bool:
        return isinstance(self.target, Self) and not self.amount_may_ask

    def each_worth(self) -> float:
        return 0.4 * self.amount.usual()


def has_orders_at_hand(card: GwentCard) -> bool:
    return (card.is_open() or card.zone == LEADER_ZONE) and len(card.printed.orders) > 0


class GiveCharges(OnUnits):
    stored_as: ClassVar = "give_charges"
    en: ClassVar = (
        "gain {amount:number} Charge/Charges",
        "give {target@anywhere:within} {amount:number} Charge/Charges",
        "give {target@anywhere:within} Charges equal to {amount}",
    )
    ko: ClassVar = (
        "충전 {amount:number}을/를 얻는다",
        "{amount}만큼 충전을/를 얻는다",
        "충전을 {amount}<만큼|> 얻는다",
        "{target@anywhere:within}에게 충전 {amount:number}을/를 준다",
        "{target@anywhere:within}에게 충전을 {amount}<만큼|> 준다",
    )
    aspect: ClassVar = "charges"
    implied: ClassVar = {"target": "self"}
    keywords: ClassVar = ("charges",)
    touches: ClassVar = ("unit", "artifact", "off_board", "pile")
    intent: ClassVar = HELPS

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        face = card.printed
        if face.is_modern and not face.traits & HAS_CHARGES:
            return False
        is_held = (self.names_a_pile() or (face.is_modern and card.zone <= GRAVE)) and len(face.orders) > 0
        return (has_orders_at_hand(card) or is_held) and card.charges != UNLIMITED

    def change(self, position: GwentPosition, frame: Frame, card: GwentCard, amount: int, source: GwentCard) -> None:
        card.charges += amount
        position.emit_change("charges", card, source, amount)
        if has_orders_at_hand(card):
            position.fire(CHARGED, card)


class Strip(OnGwentCards):
    stored_as: ClassVar = "strip"
    en: ClassVar = ("remove <all |>{stock} from {target}",)
    ko: ClassVar = ("{target}의 <모든 |>{stock}을/를 <|모두 >제거한다",)
    gives: ClassVar = ("removal",)
    stock: int

    def can_do(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.is_open() and position.stat(card, self.stock) > 0

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        frame.note("removal", 0)
        super().resolve(position, frame)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        removed = position.stat(card, self.stock)
        frame.note("removal", frame.noted("removal") + removed)
        if self.stock == ARMOR:
            position.lose_armor(card, removed, source)
        elif self.stock != CHARGES:
            position.remove_status(card, IS_BLEEDING if self.stock == BLEEDING_TURNS else HAS_VITALITY, source)
        elif removed:
            card.charges = 0
            position.emit("strip", card.side, card, source, -removed, "charges")

    def each_worth(self) -> float:
        return 1.0


class GiveZeal(OnGwentCards):
    stored_as: ClassVar = "give_zeal"
    en: ClassVar = ("gain Zeal", "give {target} Zeal")
    ko: ClassVar = ("열의<| 능력>을/를 <획득한다|얻는다>", "{target}에게 열의<| 능력>을/를 준다")
    implied: ClassVar = {"target": "self"}
    keywords: ClassVar = ("zeal",)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        if card.just_arrived and card.printed.orders:
            card.just_arrived = False
            position.emit("zeal", card.side, card, source)

    def each_worth(self) -> float:
        return 1.0


def cool_down(position: GwentPosition, card: GwentCard, turns: int, source: GwentCard) -> None:
    cooled = min(turns, card.cooldown)
    card.cooldown -= cooled
    position.emit("hasten", card.side, card, source, turns)
    position.announce(COOLED, card, card.side, cooled)


class Hasten(OnGwentCards):
    stored_as: ClassVar = "hasten"
    category: ClassVar = "scalable"
    en: ClassVar = ("<reduce|decrease> <the |>Cooldown by {n}", "<reduce|decrease> the Cooldown of {target} by {n}")
    ko: ClassVar = ("쿨다운이 {n}만큼 감소한다", "{target}의 쿨다운을 {n}만큼 줄인다")
    implied: ClassVar = {"target": "self"}
    keywords: ClassVar = ("cooldown",)
    touches: ClassVar = ("unit", "artifact", "off_board")
    intent: ClassVar = HELPS
    n: int

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.cooldown > 0

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        cool_down(position, card, self.n * frame.scale, source)

    def each_worth(self) -> float:
        return 1.0


def refresh(position: GwentPosition, card: GwentCard) -> None:
    if has_orders_at_hand(card) and (card.cooldown or card.charges < card.printed.charges):
        card.charges = max(card.charges, card.printed.charges)
        card.cooldown = 0
        position.emit("refresh", card.side, card)


class Refresh(Effect[GwentPosition]):
    stored_as: ClassVar = "refresh"
    en: ClassVar = ("refresh this <card's Order|ability>",)
    ko: ClassVar = ("이 카드의 명령을 <재충전한다|다시 채운다>",)
    keywords: ClassVar = ("charges",)

    def run(self, position: GwentPosition, frame: Frame) -> None:
        refresh(position, position.cards[frame.source])

    def worth(self) -> float:
        return 1.0


class GiveSpying(GiveStatus):
    stored_as: ClassVar = "give_spying"
    en: ClassVar = (
        "gain {status@unprinted_status}",
        "give {target} {status@unprinted_status}",
        "give {status@unprinted_status} to {target}",
    )
    ko: ClassVar = (
        "{status@unprinted_status}을/를 <얻는다|획득한다>",
        "{target}에게 {status@unprinted_status}을/를 <준다|부여한다>",
    )
    intent: ClassVar = HARMS
