"""What the One-Punch Man TCG's cards can do, beyond what all fighting games share."""

from typing import Any, ClassVar

from sampan.effects.combat.phrases import Heal
from sampan.effects.flow import Step, guarded
from sampan.effects.selectors import Chosen, Known
from sampan.engine.card import BOARD, DECK, GRAVE, HAND
from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition, Effect, Noun, Selector
from sampan.engine.position import AnyPosition
from sampan.games.one_punch.rules.cards import MOST_COUNTERS, NEXUS, STATUS_NAMES, STUN, PunchCard
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import NO_SQUARE, step_away, walkable
from sampan.games.one_punch.rules.summoning import SUMMON_STEPS, bring, room


class HealBy(Heal):
    stored_as: ClassVar = "heal_by"
    en: ClassVar = ("heal {target} by {amount}", "heal {amount} damage from {target}")
    ko: ClassVar = ("{target}을/를 {amount}<만큼|> <회복한다|회복시킨다|치유한다>",)


class OnUnits(Effect[PunchPosition]):
    """An effect on units alone. A nexus is never moved, retired by an effect, or given a status."""

    target: Selector[Any, Any]

    def touch(self, position: PunchPosition, frame: Frame, unit: PunchCard, source: PunchCard) -> None:
        raise NotImplementedError

    def touch_all(self, position: PunchPosition, frame: Frame, units: list[PunchCard]) -> None:
        for unit in units:
            self.touch(position, frame, unit, position.cards[frame.source])

    def run(self, position: PunchPosition, frame: Frame) -> None:
        units = [card for card in position.targets(frame, self.target) if card.piece != NEXUS]
        if position.question is None:
            self.touch_all(position, frame, units)
            position.aftermath()

    def worth(self) -> float:
        return 1.5 * self.target.usual_count()


class GiveStatus(OnUnits):
    stored_as: ClassVar = "give_status"
    category: ClassVar = "scalable"
    en: ClassVar = ("give {target} {n} {status}", "give {target} {status} {n}")
    ko: ClassVar = (
        "{target}에게 {status} {n}<|개>을/를 <준다|부여한다>",
        "{target}에게 {status}을/를 {n}<만큼|개|> <준다|부여한다>",
    )
    n: int
    status: int

    def touch(self, position: PunchPosition, frame: Frame, unit: PunchCard, source: PunchCard) -> None:
        added = min(self.n * frame.scale, MOST_COUNTERS - unit.count(self.status))
        if self.status == STUN and unit.resists_stun:
            position.emit("resist", unit.side, unit, source)
        elif added:
            unit.counters += added << 8 * self.status
            position.stale = True
            position.emit("status", unit.side, unit, source, added, STATUS_NAMES[self.status])


class Cleanse(OnUnits):
    stored_as: ClassVar = "cleanse"
    en: ClassVar = ("remove <all|every> status counters from {target}",)
    ko: ClassVar = ("{target}의 상태 이상을 <모두 |><없앤다|제거한다>",)

    def touch(self, position: PunchPosition, frame: Frame, unit: PunchCard, source: PunchCard) -> None:
        if unit.counters:
            unit.counters = 0
            position.stale = True
            position.emit("cleanse", unit.side, unit, source)


class Retire(OnUnits):
    stored_as: ClassVar = "retire"
    en: ClassVar = ("retire {target}",)
    ko: ClassVar = ("{target}을/를 리타이어시킨다",)

    def touch_all(self, position: PunchPosition, frame: Frame, units: list[PunchCard]) -> None:
        position.retire(units)

    def worth(self) -> float:
        return 5.0 * self.target.usual_count()


def _is_known(target: Selector[Any, Any]) -> bool:
    return isinstance(target, Known)


class ReturnToHand(OnUnits):
    stored_as: ClassVar = "return_to_hand"
    en: ClassVar = ("return {target} to <hand|its owner's hand|your hand>",)
    ko: ClassVar = ("{target}을/를 <|주인의 ><패|손>(으)로 <되돌린다|돌려보낸다>",)

    def touch_all(self, position: PunchPosition, frame: Frame, units: list[PunchCard]) -> None:
        cards = units.copy()
        if _is_known(self.target):
            # "When this unit retires, return it to hand" finds it in the retire zone.
            just_retired = [card for card in position.cards if card.seen_after and card.zone == GRAVE]
            cards.extend(self.target.find(position, frame, just_retired))
        position.refresh()
        for card in cards:
            position.leave(card, HAND, "return")


class Shove(OnUnits):
    n: int

    def shove(self, position: PunchPosition, unit: PunchCard, source: PunchCard, sign: int) -> None:
        square, free = unit.square, position.free_squares(unit.side)
        for _ in range(0 if source.square == NO_SQUARE else min(self.n, 8)):
            following = step_away(square, source.square, sign)
            if following == NO_SQUARE or not free >> following & 1:
                break
            square = following
        if square != unit.square:
            position.shift(unit, square, source)


class Push(Shove):
    stored_as: ClassVar = "push"
    en: ClassVar = ("push {target} away by {n} square/squares", "push {target} {n} square/squares<| away>")
    ko: ClassVar = ("{target}을/를 {n}칸 <밀어낸다|민다>",)
    keywords: ClassVar = ("push",)

    def touch(self, position: PunchPosition, frame: Frame, unit: PunchCard, source: PunchCard) -> None:
        self.shove(position, unit, source, 1)


class Pull(Shove):
    stored_as: ClassVar = "pull"
    en: ClassVar = ("pull {target} closer by {n} square/squares", "pull {target} {n} square/squares<| closer>")
    ko: ClassVar = ("{target}을/를 {n}칸 <끌어당긴다|당긴다>",)
    keywords: ClassVar = ("push",)

    def touch(self, position: PunchPosition, frame: Frame, unit: PunchCard, source: PunchCard) -> None:
        self.shove(position, unit, source, -1)


class Swap(Effect[PunchPosition]):
    stored_as: ClassVar = "swap"
    en: ClassVar = ("swap <this unit|places> with {target}",)
    ko: ClassVar = ("<|이 유닛이 >{target}와/과 <자리|위치>를 <바꾼다|맞바꾼다>",)
    needs: ClassVar = ("unit",)
    keywords: ClassVar = ("swap",)
    target: Selector[Any, Any]

    def run(self, position: PunchPosition, frame: Frame) -> None:
        source = position.cards[frame.source]
        for partner in self.target.select_from(position, frame, swap_partners(position, source)):
            # An earlier swap may have taken the source where this partner cannot stand.
            if _can_swap(source, partner):
                position.swap(source, partner)
        if position.question is None:
            position.aftermath()

    def worth(self) -> float:
        return 1.5


def swap_partners(position: PunchPosition, unit: PunchCard) -> list[PunchCard]:
    return [card for card in position.in_play() if _can_swap(unit, card)]


def _can_swap(one: PunchCard, other: PunchCard) -> bool:
    """Whether two pieces may each stand on the other's square. That rules a nexus out too (OP-4)."""
    if one is other or one.zone != BOARD:
        return False
    return walkable(one.side) >> other.square & walkable(other.side) >> one.square & 1 == 1


class Summon(Effect[PunchPosition]):
    stored_as: ClassVar = "summon"
    en: ClassVar = ("summon {target} from your {pile}",)
    ko: ClassVar = ("<|내 >{pile}에서 {target}을/를 소환한다",)
    keywords: ClassVar = ("summon",)
    target: Selector[Any, Any]
    pile: int

    def run(self, position: PunchPosition, frame: Frame) -> None:
        frame.next_it = []
        most = min(room(position, frame.seat), len(position.sides[frame.seat].pile(self.pile)))
        if not most:
            return
        cards = self._find(position, frame, position.search(frame.seat, self.pile), most)
        if position.question is not None:
            return
        frame.next_it = [card.index for card in cards]
        for card in reversed(cards):
            bring(position, card, SUMMON_STEPS)
        if self.pile == DECK:
            position.shuffle(frame.seat)

    def _find(self, position: PunchPosition, frame: Frame, pile: list[PunchCard], most: int) -> list[PunchCard]:
        target = self.target
        if not isinstance(target, Chosen):
            found: list[PunchCard] = self.target.find(position, frame, pile)
            return found[:most]
        # The pile is secret, so its owner is asked whatever it holds, and may decline (OP-17).
        noun: Noun[Any, Any] = target.noun
        left: list[PunchCard] = noun.among(position, frame, pile)
        chosen: list[PunchCard] = []
        while len(chosen) < min(target.n, most):
            card = position.choose_card(frame, "target", left, True)
            if card is None:
                break
            left.remove(card)
            chosen.append(card)
        return chosen

    def worth(self) -> float:
        return 3.0


class HasRetired(Condition[AnyPosition]):
    stored_as: ClassVar = "has_retired"
    en: ClassVar = ("{whose} retire zone <holds|has> {count} or more units",)
    ko: ClassVar = ("{whose} 리타이어 존에 유닛이 {count} <장|개|> 이상 <있다면|있으면>",)
    whose: int
    count: int

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return len(position.sides[frame.seat ^ self.whose].grave) >= self.count


class LookAtRetired(Effect[PunchPosition]):
    stored_as: ClassVar = "look_at_retired"
    en: ClassVar = ("look at <the enemy|the opponent's|your opponent's> retire zone",)
    ko: ClassVar = ("<상대|적><의|> 리타이어 존을 <본다|확인한다>",)

    def run(self, position: PunchPosition, frame: Frame) -> None:
        for card in position.sides[1 - frame.seat].grave:
            position.show(card, 1 << frame.seat)
            if card.seen_after:
                card.seen_after |= 1 << frame.seat
        position.emit("look", frame.seat)


class GainEnergy(Effect[PunchPosition]):
    stored_as: ClassVar = "gain_energy"
    category: ClassVar = "scalable"
    en: ClassVar = ("gain {n} energy<| token>",)
    ko: ClassVar = ("에너지<| 토큰>을/를 {n}<개|만큼|> 얻는다", "에너지<| 토큰> {n}<개|>을/를 얻는다")
    n: int

    def run(self, position: PunchPosition, frame: Frame) -> None:
        position.gain_energy(frame.seat, self.n * frame.scale)

    def worth(self) -> float:
        return 0.5 * self.n


class GainDeployTokens(Effect[PunchPosition]):
    stored_as: ClassVar = "gain_deploy_tokens"
    category: ClassVar = "scalable"
    en: ClassVar = ("gain {count} deploy token/tokens",)
    ko: ClassVar = ("출격 토큰을 {count} 개 얻는다", "출격 토큰 {count} <개|>을/를 얻는다")
    count: int

    def run(self, position: PunchPosition, frame: Frame) -> None:
        position.gain_deploy_tokens(frame.seat, self.count * frame.scale)

    def worth(self) -> float:
        return 1.0 * self.count


class RollDie(Effect[PunchPosition]):
    stored_as: ClassVar = "roll_die"
    en: ClassVar = ("roll <a|the> <die|dice>",)
    ko: ClassVar = ("주사위를 <굴린다|던진다>",)
    gives: ClassVar = ("die",)

    def run(self, position: PunchPosition, frame: Frame) -> None:
        position.die = 1 + position.rng.below(6)
        frame.value = position.die
        position.emit("roll", frame.seat, amount=position.die)


class Rolled(Condition[AnyPosition]):
    def __init__(self, least: int, most: int) -> None:
        super().__init__()
        self.least = least
        self.most = most

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return self.least <= frame.value <= self.most


class OnRoll(Effect[PunchPosition]):
    stored_as: ClassVar = "on_roll"
    category: ClassVar = "sentence"
    en: ClassVar = ("on <|a >{n} {bound}, {clause}",)
    ko: ClassVar = ("<눈이 |결과가 |>{n} {bound}<이면/면|이/가 나오면> {clause}",)
    needs: ClassVar = ("die",)
    n: int
    bound: int
    clause: Step

    def steps(self) -> list[Step]:
        return guarded(Rolled(self.n, 6) if self.bound > 0 else Rolled(1, self.n), self.clause.steps())
