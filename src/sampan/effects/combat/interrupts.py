"""Effects that change an attack before it hits, or save a card from being destroyed."""

from typing import ClassVar

from sampan.effects.combat.position import AnyCombatPosition, Fighter
from sampan.effects.targets import OnCards
from sampan.effects.triggers import LIVING
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import HELPS, Effect


class CancelAttack(Effect[AnyCombatPosition]):
    stored_as: ClassVar = "cancel_attack"
    en: ClassVar = ("<cancel|negate|stop|prevent> <that|the> attack",)
    ko: ClassVar = ("<그|해당> 공격을 <취소한다|무효로 한다|무효화한다>",)
    needs: ClassVar = ("attack",)
    keywords: ClassVar = ("negate",)

    def run(self, position: AnyCombatPosition, frame: Frame) -> None:
        frame.done = int(position.pending_attacker() != NOBODY)
        if frame.done:
            position.cancel_attack(position.cards[frame.source])

    def worth(self) -> float:
        return 4.0


class Redirect(OnCards[AnyCombatPosition, Fighter]):
    stored_as: ClassVar = "redirect"
    en: ClassVar = ("redirect <that|the> attack to {target}", "{target} becomes the target of <that|the> attack")
    ko: ClassVar = ("<그|해당> 공격의 대상을 {target}(으)로 <바꾼다|변경한다>",)
    needs: ClassVar = ("attack",)
    touches: ClassVar = LIVING

    def run(self, position: AnyCombatPosition, frame: Frame) -> None:
        attacker, defender = position.pending_attacker(), position.attacked_card()
        others = [card for card in position.in_scope(frame) if card.index != attacker and card.index != defender]
        pool = [] if attacker == NOBODY else [card for card in others if position.has_life(card)]
        cards: list[Fighter] = self.target.select_from(position, frame, pool)
        frame.done = min(len(cards), 1)
        if cards:
            position.redirect_attack(cards[0])
            position.emit("redirect", cards[0].side, cards[0], position.cards[attacker])

    def worth(self) -> float:
        return 3.0


class Survives(OnCards[AnyCombatPosition, Fighter]):
    """What happens instead of being destroyed. The replacement saves the card, and this only sets its life."""

    stored_as: ClassVar = "survives"
    en: ClassVar = (
        "{target:named} <survives/survive|remains|stays> <with|at> {n} <health|life>",
        "survive <with|at> {n} <health|life>",
    )
    ko: ClassVar = (
        "<체력|생명력> {n}(으)로 <살아남는다|버틴다>",
        "{target:named}<이/가|은/는> <체력|생명력> {n}(으)로 <살아남는다|버틴다>",
    )
    implied: ClassVar = {"target": "it"}
    touches: ClassVar = LIVING
    intent: ClassVar = HELPS
    n: int

    def touch(self, position: AnyCombatPosition, frame: Frame, card: Fighter, source: Fighter) -> None:
        position.set_life(card, self.n, source)

    def each_worth(self) -> float:
        return 0.5 * self.n
