"""Triggers on statuses, Coins, piles and the start of the game."""

from typing import Any, ClassVar

from sampan.effects.piles import holders_of
from sampan.effects.position import TO_TOP
from sampan.effects.triggers import DAMAGED, MOVED, TURN_END, WatchedSelf
from sampan.engine.card import BOARD, DECK
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Noun, Trigger, Watched
from sampan.games.gwent.phrases.nouns import GwentNoun
from sampan.games.gwent.phrases.row_effect_turns import Weathers
from sampan.games.gwent.phrases.triggers import GwentTrigger, OwnEvent, YouPlay
from sampan.games.gwent.rules import events, notes
from sampan.games.gwent.rules.cards import ROW_EFFECT_ZONE, GwentCard
from sampan.games.gwent.rules.installing import EarlyTurnEnd
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.turn_flow import CLEARING, DEALING


class GameStarts(GwentTrigger):
    stored_as: ClassVar = "game_starts"
    en: ClassVar = ("at the <start|beginning> of the game",)
    ko: ClassVar = ("게임이 시작될 때", "게임 시작 시")
    event: ClassVar = events.GAME_START
    card_place: ClassVar = "anywhere"

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return True

    def heard_in(self, piles: int) -> int:
        return 1 << DECK


class OnCard(Trigger[GwentPosition, GwentCard]):
    watched: Watched[Any, Any]

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return (
            subject is not None and self.watched.fits(position, frame, subject) and self.holds(position, frame, subject)
        )

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return True

    def heard_in(self, piles: int) -> int:
        return 0 if isinstance(self.watched, WatchedSelf) else piles


class GainsStatus(OnCard):
    stored_as: ClassVar = "gains_status"
    en: ClassVar[tuple[str, ...]] = ("when {watched} <gains|receives> <|a >{status@status_or_any}",)
    ko: ClassVar[tuple[str, ...]] = ("{watched}이/가 {status@status_or_any}을/를 얻는다",)
    event: ClassVar = events.STATUS_GAINED
    gives: ClassVar = ("hurt",)
    touches: ClassVar = ("unit", "artifact")
    status: int

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return position.event_detail & self.status != 0


class YouGiveStatus(GainsStatus):
    stored_as: ClassVar = "you_give_status"
    en: ClassVar = ("when you give {watched} <|a >{status@status_or_any}",)
    ko: ClassVar = ("내가 {watched}에게 {status@status_or_any}을/를 준다",)

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return position.player == frame.seat and super().holds(position, frame, subject)


class LosesShield(OnCard):
    stored_as: ClassVar = "loses_shield"
    en: ClassVar = ("when {watched} loses <its |a |>Shield",)
    ko: ClassVar = ("{watched}이/가 보호막을 잃는다",)
    event: ClassVar = events.SHIELD_LOST
    keywords: ClassVar = ("shield",)


class LosesArmor(OnCard):
    stored_as: ClassVar = "loses_armor"
    en: ClassVar[tuple[str, ...]] = ("when {watched} loses Armor",)
    ko: ClassVar[tuple[str, ...]] = ("{watched}이/가 방어구를 잃는다",)
    event: ClassVar = events.ARMOR_LOST
    gives: ClassVar = ("hurt",)
    keywords: ClassVar = ("armor",)


class LosesLastArmor(LosesArmor):
    stored_as: ClassVar = "loses_last_armor"
    en: ClassVar = ("when {watched} loses its last Armor",)
    ko: ClassVar = ("{watched}이/가 마지막 방어구를 잃는다",)

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return subject.armor == 0


class Hurt(OnCard):
    event: ClassVar = DAMAGED
    gives: ClassVar = ("hurt",)
    touches: ClassVar = ("unit",)
    result_name: ClassVar = "damaged"


class BecomesDamaged(Hurt):
    stored_as: ClassVar = "becomes_damaged"
    en: ClassVar = ("when {watched} becomes damaged",)
    ko: ClassVar = ("{watched}이/가 피해를 입은 상태가 된다",)

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return position.event_detail >= subject.base > subject.power


class TakesExcess(Hurt):
    stored_as: ClassVar = "takes_excess"
    en: ClassVar = ("when {watched} takes excess damage",)
    ko: ClassVar = ("{watched}이/가 초과 피해를 받는다",)

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return position.event_amount > position.event_detail


def _source_fits(position: GwentPosition, frame: Frame, noun: GwentNoun) -> bool:
    """What the reaction itself does never counts, on this card or on a copy, or it would go on without end."""
    if position.stack and position.stack[-1].steps[-1:] == frame.steps[-1:]:
        return False
    if isinstance(noun, OtherAbilities):
        return True
    return position.event_source != NOBODY and noun.fits(position, frame, position.cards[position.event_source])


class DamagedBy(Hurt):
    stored_as: ClassVar = "damaged_by"
    en: ClassVar = ("when {watched} takes damage from <a |>{cause}",)
    ko: ClassVar = ("{watched}이/가 {cause} 때문에 피해를 받는다",)
    cause: GwentNoun

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return _source_fits(position, frame, self.cause)


class BoostedBy(OnCard):
    stored_as: ClassVar = "boosted_by"
    en: ClassVar = ("when {watched} is boosted by <a |>{cause}",)
    ko: ClassVar = ("{watched}이/가 {cause} 때문에 증폭된다",)
    event: ClassVar = events.BOOSTED
    gives: ClassVar = ("hurt",)
    touches: ClassVar = ("unit",)
    result_name: ClassVar = "boosted"
    cause: GwentNoun

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return _source_fits(position, frame, self.cause)


class OtherAbilities(Noun[GwentPosition, GwentCard]):
    """As a cause: anything but the reaction that asks."""

    stored_as: ClassVar = "other_abilities"
    category: ClassVar = "cause"
    en: ClassVar = ("other ability",)
    ko: ClassVar = ("다른 능력",)

    def fits(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return True


class CausedByRowEffect(Noun[GwentPosition, GwentCard]):
    stored_as: ClassVar = "caused_by_row_effect"
    category: ClassVar = "cause"
    en: ClassVar = ("{weather@weathers}",)
    ko: ClassVar = ("{weather@weathers}",)
    weather: Weathers

    def fits(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.zone == ROW_EFFECT_ZONE and self.weather.has(card)


class Spawns(GwentTrigger):
    stored_as: ClassVar = "spawns"
    en: ClassVar[tuple[str, ...]] = ("when {player@one_player} spawns/spawn a {noun:singular}",)
    ko: ClassVar[tuple[str, ...]] = ("{player@one_player}이/가 {noun}을/를 생성한다",)
    event: ClassVar = events.SPAWNED
    gives: ClassVar = ("it",)
    keywords: ClassVar = ("spawn",)
    result_name: ClassVar = "spawned"
    player: int
    noun: GwentNoun

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        is_theirs = position.player == frame.seat ^ self.player
        return (
            is_theirs
            and subject is not None
            and subject.index != frame.source
            and self.noun.fits(position, frame, subject)
        )


class SpawnsSome(Spawns):
    """Once for all the cards that one effect spawns."""

    stored_as: ClassVar = "spawns_some"
    en: ClassVar = ("when {player@one_player} spawns/spawn one or more {noun:plural}",)
    ko: ClassVar = ("{player@one_player}이/가 {noun}을/를 하나 이상 생성한다",)

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.event_amount == 1 and super().fits(position, frame, subject)


class ComesFrom(OwnEvent):
    stored_as: ClassVar = "comes_from"
    en: ClassVar = ("when this <unit|card> is played or summoned from <your|the> {pile}",)
    ko: ClassVar = ("이 <유닛|카드>을/를 {pile}에서 내거나 소환한다",)
    event: ClassVar = events.APPEARED
    pile: int

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return subject is not None and subject.index == frame.source and subject.played_from == self.pile


class YouDraw(GwentTrigger):
    stored_as: ClassVar = "you_draw"
    en: ClassVar = ("when you draw a {noun}",)
    ko: ClassVar = ("내가 {noun}을/를 뽑는다",)
    event: ClassVar = events.DRAWN
    gives: ClassVar = ("it",)
    leaves_in: ClassVar = "pile"
    result_name: ClassVar = "drawn"
    noun: GwentNoun

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return subject is not None and position.player == frame.seat and self.noun.fits(position, frame, subject)


class GainsCoins(GwentTrigger):
    stored_as: ClassVar = "gains_coins"
    en: ClassVar = ("when {player@one_player} gains/gain coins",)
    ko: ClassVar = ("{player@one_player}이/가 동전을 얻는다",)
    event: ClassVar = events.COINS_GAINED
    gives: ClassVar = ("hurt",)
    keywords: ClassVar = ("coins",)
    player: int

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.player == frame.seat ^ self.player and position.event_amount > 0


class RunsOutOfCoins(GwentTrigger):
    stored_as: ClassVar = "runs_out_of_coins"
    en: ClassVar = ("when you reach 0 coins",)
    ko: ClassVar = ("내 동전이 0개가 된다",)
    event: ClassVar = events.PAID
    keywords: ClassVar = ("coins",)

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.player == frame.seat and position.sides[frame.seat].coins == 0


def _reaches(card: GwentCard, amount: int, goal: int) -> bool:
    """Count towards a goal, and start again once it is reached."""
    tally = card.noted(notes.TALLY) + amount
    card.note(notes.TALLY, 0 if tally >= goal else tally)
    return tally >= goal


class SpendsTotal(GwentTrigger):
    stored_as: ClassVar = "spends_total"
    en: ClassVar = ("each time you have spent {n} more coin/coins",)
    ko: ClassVar = ("내가 동전을 {n}개 더 쓸 때마다",)
    event: ClassVar = events.PAID
    keywords: ClassVar = ("coins",)
    n: int

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.player == frame.seat and _reaches(position.cards[frame.source], position.event_amount, self.n)


class EveryFewTimes(Trigger[GwentPosition, GwentCard]):
    stored_as: ClassVar = "every_few_times"
    category: ClassVar = "timed_trigger"
    en: ClassVar = ("one time in {n}, {trigger}",)
    ko: ClassVar = ("{n}번에 한 번, {trigger}",)
    n: int
    trigger: Trigger[Any, Any]

    def events(self) -> list[int]:
        return self.trigger.events()

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return self.trigger.fits(position, frame, subject) and _reaches(position.cards[frame.source], 1, self.n)

    def heard_in(self, piles: int) -> int:
        return self.trigger.heard_in(piles)


class YouPayTribute(GwentTrigger):
    stored_as: ClassVar = "you_pay_tribute"
    en: ClassVar = ("when you pay a Tribute<| ability>",)
    ko: ClassVar = ("내가 공물을 낸다",)
    event: ClassVar = events.TRIBUTE_PAID
    gives: ClassVar = ("hurt",)
    keywords: ClassVar = ("tribute",)


class YouApplyRowEffect(GwentTrigger):
    stored_as: ClassVar = "you_apply_row_effect"
    en: ClassVar = ("when you apply a row effect",)
    ko: ClassVar = ("내가 전열 효과를 적용한다",)
    event: ClassVar = events.ROW_EFFECT_APPLIED
    gives: ClassVar = ("hurt",)
    keywords: ClassVar = ("row_effect",)


class EntersGrave(OnCard):
    stored_as: ClassVar = "enters_grave"
    en: ClassVar = ("when {watched@watched_other} enters {holder} graveyard",)
    ko: ClassVar = ("{watched@watched_other}이/가 {holder} 무덤에 들어간다",)
    event: ClassVar = events.ENTERED_GRAVE
    leaves_in: ClassVar = "pile"
    holder: int

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return subject.side in holders_of(self.holder, frame) and subject.index != frame.source


class Another(Watched[GwentPosition, GwentCard]):
    stored_as: ClassVar = "watched_other"
    category: ClassVar = "watched_other"
    en: ClassVar = ("a {noun}",)
    ko: ClassVar = ("{noun}<| 하나>",)
    noun: GwentNoun

    def fits(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return self.noun.fits(position, frame, card)


class PutInDeck(OwnEvent):
    stored_as: ClassVar = "put_in_deck"
    en: ClassVar[tuple[str, ...]] = (
        "when this <unit|card> is <put|put back|moved|shuffled> <into|to> <your|the> deck",
    )
    ko: ClassVar[tuple[str, ...]] = ("이 <유닛|카드>이/가 덱에 들어간다",)
    event: ClassVar = events.ENTERED_DECK
    leaves_in: ClassVar = "pile"

    def events(self) -> list[int]:
        return [events.ENTERED_DECK, events.MULLIGANED]

    def heard_in(self, piles: int) -> int:
        return 1 << DECK


class PutOnTop(PutInDeck):
    stored_as: ClassVar = "put_on_top"
    en: ClassVar = ("when this <unit|card> is moved to the top of your deck",)
    ko: ClassVar = ("이 <유닛|카드>이/가 내 덱 맨 위로 옮겨진다",)

    def events(self) -> list[int]:
        return [events.ENTERED_DECK]

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.event_detail == TO_TOP and super().fits(position, frame, subject)


class DeckChanges(GwentTrigger):
    stored_as: ClassVar = "deck_changes"
    en: ClassVar = ("when a card enters or leaves {holder} deck",)
    ko: ClassVar = ("{holder} 덱에 카드가 들어가거나 나온다",)
    holder: int

    def events(self) -> list[int]:
        return [events.ENTERED_DECK, events.LEFT_DECK]

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.player in holders_of(self.holder, frame)


class TargetsWith(OnCard):
    """The amount is the provision cost of the card that chose the target."""

    stored_as: ClassVar = "targets_with"
    en: ClassVar = ("when you target {watched} with a {cause@noun}",)
    ko: ClassVar = ("내가 {cause@noun}(으)로 {watched}을/를 대상으로 고른다",)
    event: ClassVar = events.TARGETED
    gives: ClassVar = ("hurt",)
    cause: GwentNoun

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return position.player == frame.seat and _source_fits(position, frame, self.cause)


class Cools(OnCard):
    stored_as: ClassVar = "cools"
    en: ClassVar = ("when the Cooldown of {watched} decreases",)
    ko: ClassVar = ("{watched}의 쿨다운이 줄어든다",)
    event: ClassVar = events.COOLED
    gives: ClassVar = ("hurt",)
    keywords: ClassVar = ("cooldown",)


class KeywordFires(OnCard):
    stored_as: ClassVar = "keyword_fires"
    en: ClassVar = ("when {watched} triggers <|its >{fired}",)
    ko: ClassVar = ("{watched}의 {fired}이/가 발동한다",)
    event: ClassVar = events.KEYWORD_FIRED
    fired: int

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return position.event_detail == self.fired


class UsesOrder(OnCard):
    stored_as: ClassVar = "uses_order"
    en: ClassVar = ("when {watched} uses its Order",)
    ko: ClassVar = ("{watched}이/가 명령을 쓴다",)
    event: ClassVar = events.USED
    keywords: ClassVar = ("order",)

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return subject.zone == BOARD


class UsesLastLeaderCharge(GwentTrigger):
    stored_as: ClassVar = "uses_last_leader_charge"
    en: ClassVar = ("when you use your <leader's last|last leader> Charge",)
    ko: ClassVar = ("내가 리더의 마지막 충전을 쓴다",)
    event: ClassVar = events.USED
    keywords: ClassVar = ("charges",)

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return subject is position.sides[frame.seat].leader and subject.charges == 0


class AfterLeader(GwentTrigger):
    stored_as: ClassVar = "after_leader"
    en: ClassVar = ("after <you use|using> your leader ability",)
    ko: ClassVar = ("내 리더 능력을 쓴 직후",)
    event: ClassVar = events.USED

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return subject is position.sides[frame.seat].leader


class BothPassed(GwentTrigger):
    stored_as: ClassVar = "both_passed"
    en: ClassVar = ("once both players have passed",)
    ko: ClassVar = ("두 플레이어가 모두 패스한다",)
    event: ClassVar = events.PASSED

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.sides[0].passed and position.sides[1].passed


class AnyTurnEnds(GwentTrigger):
    stored_as: ClassVar = "any_turn_ends"
    en: ClassVar = ("at the end of either player's turn",)
    ko: ClassVar = ("양쪽의 턴이 끝날 때",)
    event: ClassVar = TURN_END

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return True


class UsesLastCharge(GwentTrigger):
    stored_as: ClassVar = "uses_last_charge"
    en: ClassVar = ("once all Charges are used up",)
    ko: ClassVar = ("이 카드의 충전을 모두 쓴다",)
    event: ClassVar = events.USED
    keywords: ClassVar = ("charges",)

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return subject is not None and subject.index == frame.source and subject.charges == 0


class DealsTotal(GwentTrigger):
    stored_as: ClassVar = "deals_total"
    en: ClassVar = ("when the damage that your cards deal in a turn reaches {n}",)
    ko: ClassVar = ("내 카드가 한 턴에 준 피해가 {n}에 이른다",)
    event: ClassVar = DAMAGED
    n: int

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        if position.event_source == NOBODY or position.cards[position.event_source].side != frame.seat:
            return False
        card = position.cards[frame.source]
        before = card.noted(notes.TALLY) if card.noted(notes.TALLY_TURN) == position.turn + 1 else 0
        card.note(notes.TALLY, before + position.event_amount)
        card.note(notes.TALLY_TURN, position.turn + 1)
        return before < self.n <= before + position.event_amount


class OncePerEffect(Trigger[GwentPosition, GwentCard]):
    """It does not fire while its ability already waits to happen."""

    stored_as: ClassVar = "once_per_effect"
    category: ClassVar = "timed_trigger"
    en: ClassVar = ("once for each effect, {trigger@any_trigger}",)
    ko: ClassVar = ("효과 하나에 한 번씩 {trigger@any_trigger}",)
    trigger: Trigger[Any, Any]

    def events(self) -> list[int]:
        return self.trigger.events()

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        is_waiting = any(each.source == frame.source and each.steps is frame.steps for each in position.queue)
        return not is_waiting and self.trigger.fits(position, frame, subject)


class LeavesGrave(OnCard):
    stored_as: ClassVar = "leaves_grave"
    en: ClassVar = ("when {watched@watched_other} leaves your graveyard",)
    ko: ClassVar = ("{watched@watched_other}이/가 내 무덤을 떠난다",)
    event: ClassVar = events.LEFT_GRAVE
    leaves_in: ClassVar = "anywhere"

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return position.player == frame.seat


class YouPlayBefore(YouPlay):
    stored_as: ClassVar = "you_play_before"
    en: ClassVar = ("whenever you play a {noun}, before its Deploy",)
    ko: ClassVar = ("내가 낸 {noun}의 배치가 시작되려 한다",)
    event: ClassVar = events.ABOUT_TO_DEPLOY


class YouBoost(OnCard):
    stored_as: ClassVar = "you_boost"
    en: ClassVar = ("when you boost {watched}",)
    ko: ClassVar = ("내가 {watched}을/를 증폭한다",)
    event: ClassVar = events.BOOSTED
    gives: ClassVar = ("hurt",)
    touches: ClassVar = ("unit",)
    result_name: ClassVar = "boosted"

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return position.player == frame.seat


class Arrives(OnCard):
    """It appears on a row, or is moved there from another."""

    stored_as: ClassVar = "arrives"
    en: ClassVar = ("when {watched} arrives there",)
    ko: ClassVar = ("{watched}이/가 그 전열에 들어온다",)
    gives: ClassVar = ("it",)
    touches: ClassVar = ("unit", "artifact")

    def events(self) -> list[int]:
        return [events.APPEARED, MOVED]

    def holds(self, position: GwentPosition, frame: Frame, subject: GwentCard) -> bool:
        return position.event_detail != events.WITHIN_ROW and subject.index != frame.source


class BetweenRounds(GwentTrigger):
    """After the board is cleared, and before the next round is dealt."""

    stored_as: ClassVar = "between_rounds"
    en: ClassVar = ("between rounds",)
    ko: ClassVar = ("라운드가 바뀔 때",)
    event: ClassVar = events.BETWEEN_ROUNDS

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return True


class DuringTheRound(Trigger[GwentPosition, GwentCard]):
    stored_as: ClassVar = "during_the_round"
    category: ClassVar = "timed_trigger"
    en: ClassVar = ("{trigger} during the round",)
    ko: ClassVar = ("라운드 도중에 {trigger}",)
    trigger: Trigger[Any, Any]

    def events(self) -> list[int]:
        return self.trigger.events()

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.stage not in (CLEARING, DEALING) and self.trigger.fits(position, frame, subject)

    def heard_in(self, piles: int) -> int:
        return self.trigger.heard_in(piles)


class BeforeTurnEnds(EarlyTurnEnd):
    stored_as: ClassVar = "before_turn_ends"
    en: ClassVar = ("just before your turn ends",)
    ko: ClassVar = ("내 턴이 끝나기 직전에",)
