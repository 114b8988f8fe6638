"""Gaining, paying, losing and stealing energy and deploy tokens."""

from typing import ClassVar, Final, cast

from sampan.effects.players import ByPlayer, seats_of
from sampan.effects.position import AnyEffectPosition
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.one_punch.rules.position import PunchPosition

ENERGY: Final = 0
DEPLOY_TOKEN: Final = 1


def held(position: object, seat: int, token: int) -> int:
    side = cast(PunchPosition, position).sides[seat]
    return side.energy if token == ENERGY else side.deploy


def take_tokens(position: object, seat: int, token: int, most: int) -> int:
    """Take up to so many tokens from a player, and give how many that was."""
    table, taken = cast(PunchPosition, position), min(most, held(position, seat, token))
    if taken and token == ENERGY:
        table.sides[seat].energy -= taken
        table.emit("lose_energy", seat, amount=taken)
    elif taken:
        table.sides[seat].deploy -= taken
        table.emit("lose_tokens", seat, amount=taken)
    return taken


def _worth_of(token: int, count: int) -> float:
    return min(count, 6) * (0.5 if token == ENERGY else 1.0)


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


class PayTokens(Effect[PunchPosition]):
    """All of them or none."""

    stored_as: ClassVar = "pay_tokens"
    category: ClassVar = "scalable"
    en: ClassVar = ("<pay|spend> {n} {token}",)
    ko: ClassVar = (
        "{token}을/를 {n}<개|> <지불한다|소모한다|낸다>",
        "{token} {n}<개|>을/를 <지불한다|소모한다|낸다>",
    )
    # "Pay 2 energy to …" at the start of an activated ability is that ability's cost.
    parse_penalty: ClassVar = 1
    n: int
    token: int

    def can_succeed(self, position: PunchPosition, frame: Frame) -> bool:
        return held(position, frame.seat, self.token) >= self.n * frame.scale

    def run(self, position: PunchPosition, frame: Frame) -> None:
        frame.done = int(self.can_succeed(position, frame))
        take_tokens(position, frame.seat, self.token, frame.done * self.n * frame.scale)

    def worth(self) -> float:
        return -_worth_of(self.token, self.n)


class Losing(ByPlayer):
    """A player who has too few loses what they have."""

    gives: ClassVar = ("removal",)
    token: int

    def wanted(self, position: AnyEffectPosition, frame: Frame, seat: int) -> int:
        raise NotImplementedError

    def can_succeed(self, position: AnyEffectPosition, frame: Frame) -> bool:
        seats = seats_of(position, frame, self.player)
        return all(held(position, seat, self.token) >= max(self.wanted(position, frame, seat), 1) for seat in seats)

    def run(self, position: AnyEffectPosition, frame: Frame) -> None:
        frame.done, lost = int(self.can_succeed(position, frame)), 0
        for seat in seats_of(position, frame, self.player):
            lost += take_tokens(position, seat, self.token, self.wanted(position, frame, seat))
        frame.note("removal", lost)


class LoseTokens(Losing):
    stored_as: ClassVar = "lose_tokens"
    category: ClassVar = "scalable"
    en: ClassVar = ("lose {n} {token}", "{player} loses/lose {n} {token}")
    ko: ClassVar = (
        "{token}을/를 {n}<개|> 잃는다",
        "{token} {n}<개|>을/를 잃는다",
        "{player}<이/가|은/는> {token}을/를 {n}<개|> 잃는다",
        "{player}<이/가|은/는> {token} {n}<개|>을/를 잃는다",
    )
    n: int

    def wanted(self, position: AnyEffectPosition, frame: Frame, seat: int) -> int:
        return self.n * frame.scale

    def own_worth(self) -> float:
        return -_worth_of(self.token, self.n)


class LoseAllTokens(Losing):
    stored_as: ClassVar = "lose_all_tokens"
    en: ClassVar = (
        "<lose|spend|pay> all <your |of your |>{token:plural}",
        "{player} loses/lose all <|their |of their >{token:plural}",
    )
    ko: ClassVar = (
        "{token}을/를 <모두|전부> <잃는다|소모한다|지불한다>",
        "{player}<이/가|은/는> {token}을/를 <모두|전부> 잃는다",
    )

    def wanted(self, position: AnyEffectPosition, frame: Frame, seat: int) -> int:
        return held(position, seat, self.token)

    def own_worth(self) -> float:
        return -_worth_of(self.token, 3)


class StealTokens(Effect[PunchPosition]):
    stored_as: ClassVar = "steal_tokens"
    category: ClassVar = "scalable"
    en: ClassVar = (
        "<steal|take> {n} {token} from <your|the> opponent",
        "steal {n} <|of your opponent's >{token}",
    )
    ko: ClassVar = (
        "상대<의|에게서|로부터|> {token}을/를 {n}<개|> <빼앗는다|훔친다|가져온다>",
        "상대<의|에게서|로부터|> {token} {n}<개|>을/를 <빼앗는다|훔친다|가져온다>",
    )
    gives: ClassVar = ("removal",)
    keywords: ClassVar = ("steal",)
    n: int
    token: int

    def can_succeed(self, position: PunchPosition, frame: Frame) -> bool:
        return held(position, frame.foe, self.token) >= self.n * frame.scale

    def run(self, position: PunchPosition, frame: Frame) -> None:
        frame.done = int(self.can_succeed(position, frame))
        taken = take_tokens(position, frame.foe, self.token, self.n * frame.scale)
        frame.note("removal", taken)
        if self.token == ENERGY:
            position.gain_energy(frame.seat, taken)
        else:
            position.gain_deploy_tokens(frame.seat, taken)

    def worth(self) -> float:
        return 1.5 * _worth_of(self.token, self.n)
