"""What only Gwent's abilities can wait for."""

from typing import ClassVar

from sampan.effects.triggers import PERIOD_END, PERIOD_START, CardTrigger, Passage
from sampan.engine.card import DECK, Card
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Trigger
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.nouns import GwentNoun
from sampan.games.gwent.rules import events
from sampan.games.gwent.rules.cards import SPECIAL, GwentCard
from sampan.games.gwent.rules.position import GwentPosition


class IsDestroyed(Passage):
    stored_as: ClassVar = "is_destroyed"
    en: ClassVar = ("when {watched} <is destroyed|dies>",)
    ko: ClassVar = ("{watched}이/가 파괴된다",)
    event: ClassVar = events.DESTROYED
    touches: ClassVar = ("unit", "artifact")
    leaves_in: ClassVar = "gone"
    result_name: ClassVar = "destroyed"


class IsDiscarded(Passage):
    stored_as: ClassVar = "is_discarded"
    en: ClassVar = ("when you discard {watched}",)
    ko: ClassVar = ("<내가 |당신이 |>{watched}을/를 버린다",)
    event: ClassVar = events.DISCARDED
    leaves_in: ClassVar = "gone"
    result_name: ClassVar = "discarded"

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return subject is not None and subject.side == frame.seat and super().fits(position, frame, subject)


class Appears(Passage):
    stored_as: ClassVar = "appears"
    en: ClassVar[tuple[str, ...]] = ("when {watched} <appears|is placed|enters the battlefield>",)
    ko: ClassVar[tuple[str, ...]] = ("{watched}이/가 <나타난다|등장한다>",)
    event: ClassVar = events.APPEARED
    touches: ClassVar = ("unit", "artifact")


class IsPlayed(Passage):
    stored_as: ClassVar = "is_played"
    en: ClassVar = ("when {watched} is played",)
    ko: ClassVar = ("누구든 {watched}을/를 낸다",)
    event: ClassVar = events.PLAYED
    result_name: ClassVar = "played"


class IsBoosted(CardTrigger):
    stored_as: ClassVar = "is_boosted"
    en: ClassVar = ("when {watched} <is boosted|receives a boost>",)
    ko: ClassVar = ("{watched}이/가 <증폭된다|증폭을 받는다>",)
    event: ClassVar = events.BOOSTED
    gives: ClassVar = ("hurt",)
    touches: ClassVar = ("unit",)
    result_name: ClassVar = "boosted"


class Consumes(CardTrigger):
    stored_as: ClassVar = "consumes"
    en: ClassVar = ("when {watched} consumes a <card|unit>",)
    ko: ClassVar = ("{watched}이/가 <카드|유닛>을/를 <섭취한다|포식한다>",)
    event: ClassVar = events.CONSUMED
    keywords: ClassVar = ("consume",)
    other_party: ClassVar = "?"


class GainsCharges(CardTrigger):
    stored_as: ClassVar = "gains_charges"
    en: ClassVar = ("when {watched} gains <a |>Charge",)
    ko: ClassVar = ("{watched}이/가 충전을 획득한다",)
    event: ClassVar = events.CHARGED


class IsSprung(Passage):
    stored_as: ClassVar = "is_sprung"
    en: ClassVar = ("when {watched} is <sprung|triggered|turned over>",)
    ko: ClassVar = ("{watched}이/가 발동된다",)
    event: ClassVar = events.SPRUNG
    keywords: ClassVar = ("ambush",)
    touches: ClassVar = ("unit", "artifact")


class IsRevealed(CardTrigger):
    stored_as: ClassVar = "is_revealed"
    en: ClassVar[tuple[str, ...]] = ("when {watched} is revealed",)
    ko: ClassVar[tuple[str, ...]] = ("{watched}이/가 공개된다",)
    event: ClassVar = events.REVEALED
    keywords: ClassVar = ("reveal",)
    leaves_in: ClassVar = "pile"
    result_name: ClassVar = "revealed"


class YouReveal(IsRevealed):
    stored_as: ClassVar = "you_reveal"
    en: ClassVar = ("when you reveal {watched}",)
    ko: ClassVar = ("<내가 |당신이 |>{watched}을/를 공개한다",)

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        cause: object = position
        return (
            isinstance(cause, GwentPosition) and cause.player == frame.seat and super().fits(position, frame, subject)
        )


class GwentTrigger(Trigger[GwentPosition, GwentCard]):
    """A trigger that, unless a subclass says otherwise, waits for something that its own player does."""

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.player == frame.seat


class OwnEvent(GwentTrigger):
    gives: ClassVar = ("it",)
    own_party: ClassVar = "self"

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return subject is not None and subject.index == frame.source

    def heard_in(self, piles: int) -> int:
        return 0


class IsBuried(OwnEvent):
    stored_as: ClassVar = "is_buried"
    en: ClassVar = ("when this <unit|card> <goes to|moves to|enters> <the|your> graveyard",)
    ko: ClassVar = ("이 <유닛|카드>이/가 무덤으로 <간다|이동한다>",)
    event: ClassVar = events.BURIED
    leaves_in: ClassVar = "gone"


class IsLost(OwnEvent):
    stored_as: ClassVar = "is_lost"
    en: ClassVar = ("when this <unit|card> is <discarded or destroyed|destroyed or discarded>",)
    ko: ClassVar = ("이 <유닛|카드>이/가 버려지거나 파괴된다",)
    leaves_in: ClassVar = "gone"

    def events(self) -> list[int]:
        return [events.DISCARDED, events.DESTROYED]


class IsMulliganed(OwnEvent):
    stored_as: ClassVar = "is_mulliganed"
    en: ClassVar = ("when you mulligan this <unit|card>",)
    ko: ClassVar = ("<내가 |>이 <유닛|카드>을/를 멀리건한다",)
    event: ClassVar = events.MULLIGANED
    keywords: ClassVar = ("mulligan",)
    leaves_in: ClassVar = "pile"

    def heard_in(self, piles: int) -> int:
        return 1 << DECK


class YouMulligan(GwentTrigger):
    stored_as: ClassVar = "you_mulligan"
    en: ClassVar = ("whenever you mulligan a card",)
    ko: ClassVar = ("<내가 |>카드를 <멀리건할 때마다|멀리건한다>",)
    event: ClassVar = events.MULLIGANED
    keywords: ClassVar = ("mulligan",)


class Plays(GwentTrigger):
    event: ClassVar = events.PLAYED
    gives: ClassVar = ("it",)
    result_name: ClassVar = "played"
    noun: GwentNoun

    def by(self, player: int, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        if subject is None or subject.index == frame.source or position.player != player:
            return False
        return self.noun.fits(position, frame, subject)


class YouPlay(Plays):
    stored_as: ClassVar = "you_play"
    en: ClassVar = ("whenever you play a {noun}",)
    ko: ClassVar = ("<내가 |당신이 |>{noun}<| 하나>을/를 <낼 때마다|낸다>",)

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return self.by(frame.seat, position, frame, subject)


class YouPlayFrom(Plays):
    stored_as: ClassVar = "you_play_from"
    en: ClassVar = ("whenever you play a {noun} from <your|the> {pile}",)
    ko: ClassVar = ("<내가 |당신의 |>{pile}에서 {noun}<| 하나>을/를 <낼 때마다|낸다>",)
    pile: int

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return (
            subject is not None and subject.played_from == self.pile and self.by(frame.seat, position, frame, subject)
        )


class OpponentPlays(Plays):
    stored_as: ClassVar = "opponent_plays"
    en: ClassVar[tuple[str, ...]] = ("when <your|the> opponent plays a {noun}",)
    ko: ClassVar[tuple[str, ...]] = ("상대가 {noun}<| 하나>을/를 낸다",)

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return self.by(1 - frame.seat, position, frame, subject)


class BeforeDeploy(OpponentPlays):
    stored_as: ClassVar = "before_deploy"
    category: ClassVar = "trap"
    en: ClassVar = ("when your opponent plays a {noun}, before <it takes effect|its Deploy>",)
    ko: ClassVar = ("상대가 {noun}을/를 내면 그 <효과|배치>보다 먼저",)
    event: ClassVar = events.ABOUT_TO_DEPLOY


class AppearsBeforeDeploy(Appears):
    stored_as: ClassVar = "appears_before_deploy"
    category: ClassVar = "trap"
    en: ClassVar = ("when {watched} appears, before its Deploy",)
    ko: ClassVar = ("{watched}이/가 나타나면 그 배치보다 먼저",)

    def events(self) -> list[int]:
        return [events.ABOUT_TO_DEPLOY, events.APPEARED]

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        is_special = isinstance(subject, GwentCard) and subject.printed.kind == SPECIAL
        return not is_special and super().fits(position, frame, subject)


class YouUseLeader(GwentTrigger):
    stored_as: ClassVar = "you_use_leader"
    en: ClassVar = ("whenever you <use|play> your leader<| ability|'s ability>",)
    ko: ClassVar = ("<내가 |당신이 |>리더<| 능력>을/를 <사용할 때마다|사용한다>",)
    event: ClassVar = events.USED

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return subject is position.sides[frame.seat].leader and subject.index != frame.source


class YouUseOrder(GwentTrigger):
    stored_as: ClassVar = "you_use_order"
    en: ClassVar = ("whenever you use <an Order|an Order ability>",)
    ko: ClassVar = ("<내가 |당신이 |>명령<| 능력>을 <사용할 때마다|사용한다>",)
    event: ClassVar = events.USED
    gives: ClassVar = ("it",)

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.player == frame.seat and subject is not None and len(subject.printed.orders) > 0


class YouSpend(GwentTrigger):
    stored_as: ClassVar = "you_spend"
    en: ClassVar = ("whenever you <spend|pay> coins",)
    ko: ClassVar = ("<내가 |>동전을 <쓸 때마다|쓴다>",)
    event: ClassVar = events.PAID
    keywords: ClassVar = ("coins",)


class YouPass(GwentTrigger):
    stored_as: ClassVar = "you_pass"
    en: ClassVar = ("when you pass",)
    ko: ClassVar = ("<내가|당신이> 패스한다",)
    event: ClassVar = events.PASSED


class OpponentPasses(GwentTrigger):
    stored_as: ClassVar = "opponent_passes"
    en: ClassVar = ("when your opponent passes",)
    ko: ClassVar = ("상대가 패스한다",)
    event: ClassVar = events.PASSED

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.player != frame.seat


class LaterRoundStarts(GwentTrigger):
    stored_as: ClassVar = "later_round_starts"
    en: ClassVar = ("at the start of rounds 2 and 3",)
    ko: ClassVar = ("2라운드와 3라운드가 시작될 때",)
    event: ClassVar = PERIOD_START

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.round > 1


class YouWinRound(GwentTrigger):
    """Its player wins a round. A tied round is won by both (GW-6)."""

    stored_as: ClassVar = "you_win_round"
    en: ClassVar = ("when you win <a|the> round",)
    ko: ClassVar = ("<내가 |>라운드에서 <이긴다|승리한다>",)
    event: ClassVar = PERIOD_END

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.player in (frame.seat, NOBODY)


class YouLoseRound(GwentTrigger):
    stored_as: ClassVar = "you_lose_round"
    en: ClassVar = ("when you lose <a|the> round",)
    ko: ClassVar = ("<내가 |>라운드에서 <진다|패한다>",)
    event: ClassVar = PERIOD_END

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.player == 1 - frame.seat
