"""What the One-Punch Man TCG's cards can do, beyond what all games share."""

from typing import Any, ClassVar, cast

from sampan.effects.players import ByPlayer
from sampan.effects.position import AnyEffectPosition
from sampan.effects.selectors import Chosen
from sampan.effects.stats import NO_MOVES
from sampan.effects.targets import OnCards
from sampan.engine.card import BOARD, DECK
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect, Noun, Selector
from sampan.games.one_punch.rules.cards import NEXUS, PunchCard
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import NO_SQUARE, step_away, walkable
from sampan.games.one_punch.rules.summoning import SUMMON_STEPS, bring, room


class OnUnits(OnCards[PunchPosition, PunchCard]):
    """An effect that moves units. A nexus is never moved."""

    touches: ClassVar = ("unit",)
    result_name: ClassVar = "moved"

    def reaches(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        position.refresh()
        return card.piece != NEXUS and not card.modified(NO_MOVES)

    def each_worth(self) -> float:
        return 1.5


class Shove(OnUnits):
    n: int

    def resolve(self, position: PunchPosition, frame: Frame) -> None:
        units = self.reached(position, frame)
        frame.done = 0
        for unit in units:
            if self.reaches(position, frame, unit):
                self.touch(position, frame, unit, position.cards[frame.source])

    def shove(self, position: PunchPosition, frame: Frame, unit: PunchCard, source: PunchCard, sign: int) -> None:
        square, free = unit.square, position.free_squares(unit.side)
        for _ in range(0 if source.square == NO_SQUARE else min(self.n, 8)):
            following = step_away(square, source.square, sign)
            if following == NO_SQUARE or not free >> following & 1:
                break
            square = following
        if square != unit.square:
            position.shift(unit, square, source)
            frame.done += 1


class Push(Shove):
    stored_as: ClassVar = "push"
    en: ClassVar = ("push {target} away by {n} square/squares", "push {target} {n} square/squares<| away>")
    ko: ClassVar = ("{target}을/를 {n}칸 <밀어낸다|민다>",)
    keywords: ClassVar = ("push",)

    def touch(self, position: PunchPosition, frame: Frame, card: PunchCard, source: PunchCard) -> None:
        self.shove(position, frame, card, source, 1)


class Pull(Shove):
    stored_as: ClassVar = "pull"
    en: ClassVar = ("pull {target} closer by {n} square/squares", "pull {target} {n} square/squares<| closer>")
    ko: ClassVar = ("{target}을/를 {n}칸 <끌어당긴다|당긴다>",)
    keywords: ClassVar = ("push",)

    def touch(self, position: PunchPosition, frame: Frame, card: PunchCard, source: PunchCard) -> None:
        self.shove(position, frame, card, source, -1)


class Swap(OnUnits):
    stored_as: ClassVar = "swap"
    en: ClassVar = ("swap <this unit|places> with {target}",)
    ko: ClassVar = ("<|이 유닛이 >{target}와/과 <자리|위치>를 <바꾼다|맞바꾼다>",)
    needs: ClassVar = ("unit",)
    keywords: ClassVar = ("swap",)

    def run(self, position: PunchPosition, frame: Frame) -> None:
        source, swaps = position.cards[frame.source], 0
        for partner in self.target.select_from(position, frame, swap_partners(position, source)):
            # An earlier swap may have taken the source where this partner cannot stand.
            if _can_swap(source, partner):
                position.swap(source, partner)
                swaps += 1
        frame.done = swaps
        if position.question is None:
            position.aftermath()

    def worth(self) -> float:
        return 1.5


def swap_partners(position: PunchPosition, unit: PunchCard) -> list[PunchCard]:
    position.refresh()
    return [card for card in position.in_play() if _can_swap(unit, card)]


def _can_swap(one: PunchCard, other: PunchCard) -> bool:
    """Whether two pieces may each stand on the other's square. That rules a nexus out too (OP-4)."""
    if one is other or one.zone != BOARD or one.modified(NO_MOVES) or other.modified(NO_MOVES):
        return False
    return walkable(one.side) >> other.square & walkable(other.side) >> one.square & 1 == 1


class Summon(Effect[PunchPosition]):
    stored_as: ClassVar = "summon"
    en: ClassVar = ("summon {target} from your {pile}",)
    ko: ClassVar = ("<|내 >{pile}에서 {target}을/를 소환한다",)
    keywords: ClassVar = ("summon",)
    gives: ClassVar = ("it",)
    card_place: ClassVar = "pile"
    leaves_in: ClassVar = "play"
    result_name: ClassVar = "summoned"
    target: Selector[Any, Any]
    pile: int

    def run(self, position: PunchPosition, frame: Frame) -> None:
        frame.next_it = []
        most = min(room(position, frame.seat), len(position.sides[frame.seat].pile(self.pile)))
        if not most:
            return
        position.open_pile(frame.seat, self.pile, frame.seat)
        cards = self._find(position, frame, position.cards_in(frame.seat, self.pile), most)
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
        return position.choose_in_secret(frame, "target", noun.among(position, frame, pile), min(target.n, most))

    def worth(self) -> float:
        return 3.0


class GainEnergy(ByPlayer):
    stored_as: ClassVar = "gain_energy"
    category: ClassVar = "scalable"
    en: ClassVar = ("gain {n} energy<| token>", "{player} gains/gain {n} energy<| token>")
    ko: ClassVar = (
        "에너지<| 토큰>을/를 {n}<개|만큼|> 얻는다",
        "에너지<| 토큰> {n}<개|>을/를 얻는다",
        "{player}<이/가|은/는> 에너지<| 토큰>을/를 {n}<개|만큼|> 얻는다",
    )
    n: int

    def act(self, position: AnyEffectPosition, frame: Frame, seat: int) -> None:
        cast(PunchPosition, position).gain_energy(seat, self.n * frame.scale)

    def own_worth(self) -> float:
        return 0.5 * self.n


class GainDeployTokens(ByPlayer):
    stored_as: ClassVar = "gain_deploy_tokens"
    category: ClassVar = "scalable"
    en: ClassVar = ("gain {count} deploy token/tokens", "{player} gains/gain {count} deploy token/tokens")
    ko: ClassVar = (
        "출격 토큰을 {count} 개 얻는다",
        "출격 토큰 {count} <개|>을/를 얻는다",
        "{player}<이/가|은/는> 출격 토큰을 {count} 개 얻는다",
    )
    count: int

    def act(self, position: AnyEffectPosition, frame: Frame, seat: int) -> None:
        cast(PunchPosition, position).gain_deploy_tokens(seat, self.count * frame.scale)

    def own_worth(self) -> float:
        return 1.0 * self.count
