"""Effects that make, cancel, redirect or copy an attack, a spell or an order."""

from typing import Any, ClassVar

from sampan.engine.card import EVERYONE
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import HELPS, Effect
from sampan.games.pixel_tactics.phrases.effects import Targeted
from sampan.games.pixel_tactics.rules import declarations
from sampan.games.pixel_tactics.rules.cards import ORDER, PixelCard, PixelFace, Program
from sampan.games.pixel_tactics.rules.field import are_opponents
from sampan.games.pixel_tactics.rules.position import A_SPELL, AN_ORDER, DECLARED_ATTACK, PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards


class MakesAttack(Targeted):
    stored_as: ClassVar = "makes_attack"
    en: ClassVar = ("{target} makes/make an <|extra |free |immediate >attack",)
    ko: ClassVar = ("{target}이/가 <한 번|즉시|한 번 더> 공격한다",)
    names_opponent: ClassVar = True

    def run(self, position: PixelPosition, frame: Frame) -> None:
        attacks = 0
        for card in reversed(position.targets(frame, self.target)):
            foe = frame.foe if card.side == frame.seat else frame.seat
            if are_opponents(card.side, foe):
                position.begin(position.aiming() or declarations.AIM_STEPS, card, card.side, foe)
                attacks += int(declarations.has_attack(position, card, foe))
        frame.done = attacks

    def worth(self) -> float:
        return 3.0 * self.target.usual_count()


class StrikesBack(Targeted):
    stored_as: ClassVar = "strikes_back"
    en: ClassVar = ("{target} <strikes/strike back|counterattacks|counter-attacks|retaliates>",)
    ko: ClassVar = ("{target}이/가 반격한다",)
    needs: ClassVar = ("attack",)
    keywords: ClassVar = ("strike_back",)
    intent: ClassVar = HELPS

    def run(self, position: PixelPosition, frame: Frame) -> None:
        cards = position.targets(frame, self.target)
        frame.done = 0
        if frame.actor == NOBODY or not position.cards[frame.actor].is_alive():
            return
        attacker = position.cards[frame.actor]
        position.refresh()
        for card in reversed(cards):
            is_able = position.sides[card.side].can_fight(card) and not declarations.is_attacking(position, card)
            if is_able and are_opponents(card.side, attacker.side):
                declarations.declare_attack(position, card, attacker)
                frame.done += 1

    def worth(self) -> float:
        return 3.0


class Redirect(Targeted):
    stored_as: ClassVar = "redirect"
    en: ClassVar = ("redirect <that|the> attack to {target}", "{target} becomes the target of <that|the> attack")
    ko: ClassVar = ("<그|해당> 공격의 대상을 {target}(으)로 바꾼다",)
    needs: ClassVar = ("attack",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        attack = position.declared_attack()
        frame.done = 0
        if attack is None or attack.value == declarations.SETTLED:
            return
        others = [
            card for card in position.in_scope(frame) if card.index != attack.source and card.index != attack.actor
        ]
        cards: Cards = self.target.select_from(position, frame, [card for card in others if not card.is_corpse])
        if cards:
            attack.actor = cards[0].index
            frame.done = 1
            position.emit("redirect", cards[0].side, cards[0], position.cards[attack.source])

    def worth(self) -> float:
        return 3.0


class Cancel(Effect[PixelPosition]):
    def run(self, position: PixelPosition, frame: Frame) -> None:
        declarations.cancel(position, position.cards[frame.source])

    def worth(self) -> float:
        return 4.0


class CancelAttack(Cancel):
    stored_as: ClassVar = "cancel_attack"
    en: ClassVar = ("<cancel|negate|stop|prevent> <that|the> attack",)
    ko: ClassVar = ("<그|해당> 공격을 <취소한다|무효로 한다|무효화한다>",)
    needs: ClassVar = ("attack",)


class CancelSpell(Cancel):
    stored_as: ClassVar = "cancel_spell"
    en: ClassVar = ("<cancel|negate|stop|counter> <that|the> spell",)
    ko: ClassVar = ("<그|해당> 마법을 <취소한다|무효로 한다|무효화한다>",)
    needs: ClassVar = ("spell",)


class CancelOrder(Cancel):
    stored_as: ClassVar = "cancel_order"
    en: ClassVar = ("<cancel|negate|stop|counter> <that|the> order",)
    ko: ClassVar = ("<그|해당> 주문을 <취소한다|무효로 한다|무효화한다>",)
    needs: ClassVar = ("order",)


def _copy(position: PixelPosition, frame: Frame, steps: list[Effect[Any]], original: PixelCard, cause: int) -> None:
    """Run a copy of a spell or an order as the copier's own. It is not declared, so nothing can interrupt it."""
    source = position.cards[frame.source]
    position.emit("copy", frame.seat, original, source, detail="spell" if cause == A_SPELL else "order")
    position.begin(steps, source, frame.seat, frame.foe, cause)


class CopyDeclared(Effect[PixelPosition]):
    def run(self, position: PixelPosition, frame: Frame) -> None:
        depth = declarations.latest(position)
        if depth != NOBODY and position.stack[depth].cause != DECLARED_ATTACK:
            program = position.stack[depth - 1]
            # A lent spell could hold these very words.
            if program.steps is not frame.steps:
                _copy(position, frame, program.steps, position.cards[program.source], program.cause)

    def worth(self) -> float:
        return 4.0


class CopyThatSpell(CopyDeclared):
    stored_as: ClassVar = "copy_that_spell"
    en: ClassVar = ("copy <that|the> spell",)
    ko: ClassVar = ("<그|해당> 마법을 <복사한다|따라 한다>",)
    needs: ClassVar = ("spell",)
    keywords: ClassVar = ("copy",)


class CopyThatOrder(CopyDeclared):
    stored_as: ClassVar = "copy_that_order"
    en: ClassVar = ("copy <that|the> order",)
    ko: ClassVar = ("<그|해당> 주문을 <복사한다|따라 한다>",)
    needs: ClassVar = ("order",)
    keywords: ClassVar = ("copy",)


def _can_copy(position: PixelPosition, program: Program) -> bool:
    """Whether a program may be copied: not in a ceasefire, nor while it resolves, so that copying ends."""
    return not position.is_ceasefire() and not any(frame.steps is program.steps for frame in position.stack)


def _has_order(position: PixelPosition, face: PixelFace) -> bool:
    return face.hand.hand_kind == ORDER and not face.is_banned and _can_copy(position, face.hand.order)


class CopySpell(Targeted):
    stored_as: ClassVar = "copy_spell"
    en: ClassVar = ("<copy|cast|use> the spell of {target}",)
    ko: ClassVar = ("{target}의 마법을 <복사한다|따라 한다>",)
    keywords: ClassVar = ("copy",)
    names_opponent: ClassVar = True

    def run(self, position: PixelPosition, frame: Frame) -> None:
        position.refresh()
        casters = [card for card in position.in_scope(frame) if card.spells() and _can_copy(position, card.spells()[0])]
        cards: Cards = self.target.select_from(position, frame, casters)
        for card in cards[:1]:
            _copy(position, frame, card.spells()[0].steps, card, A_SPELL)

    def worth(self) -> float:
        return 3.0


class CopyOrder(Targeted):
    stored_as: ClassVar = "copy_order"
    en: ClassVar = ("<copy|use> the order of {target}",)
    ko: ClassVar = ("{target}의 주문을 <복사한다|따라 한다>",)
    keywords: ClassVar = ("copy",)
    names_opponent: ClassVar = True
    touches: ClassVar = ("unit", "corpse", "gone")

    def run(self, position: PixelPosition, frame: Frame) -> None:
        holders = [card for card in position.in_scope(frame) if _has_order(position, card.printed)]
        cards: Cards = self.target.select_from(position, frame, holders)
        for card in cards[:1]:
            _copy(position, frame, card.printed.hand.order.steps, card, AN_ORDER)

    def worth(self) -> float:
        return 5.0


class ActivateOrder(Targeted):
    """Copy the order on any card, be it in a pile or on a leader's other side (PT-55)."""

    stored_as: ClassVar = "activate_order"
    en: ClassVar = ("<activate|execute|resolve> the order<| effect> <of|on> {target@anywhere:within}",)
    ko: ClassVar = ("{target@anywhere:within}의 주문<| 효과>을/를 <발동한다|실행한다>",)
    keywords: ClassVar = ("activate",)
    names_opponent: ClassVar = True
    touches: ClassVar = ("unit", "leader", "corpse", "pile", "gone")

    def run(self, position: PixelPosition, frame: Frame) -> None:
        cards = position.referents(frame, self.target)
        if position.question is not None:
            return
        position.close_piles()
        frame.done = 0
        for card in reversed(cards):
            if card.seen != EVERYONE:
                position.reveal_card(frame, card)
            hero = card.printed.turned() if card.is_leader else card.printed
            if _has_order(position, hero):
                _copy(position, frame, hero.hand.order.steps, card, AN_ORDER)
                frame.done += 1
        if self.names_a_pile():
            position.hide_again_later(cards)

    def worth(self) -> float:
        return 5.0


class CopyDiscardedOrder(Effect[PixelPosition]):
    stored_as: ClassVar = "copy_discarded_order"
    en: ClassVar = ("<copy|use> <an order|the order of a card> <in|from> {whose} <discard pile|discards|discard>",)
    ko: ClassVar = ("{whose} 버린 카드 더미<에 있는|의> 주문 하나를 <복사한다|따라 한다>",)
    keywords: ClassVar = ("copy",)
    names_opponent: ClassVar = True
    whose: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        pile = position.sides[frame.foe if self.whose else frame.seat].grave
        cards = [card for card in pile if _has_order(position, card.printed)]
        card = position.choose_card(frame, "card", cards) if cards else None
        if card is not None:
            _copy(position, frame, card.printed.hand.order.steps, card, AN_ORDER)

    def worth(self) -> float:
        return 4.0
