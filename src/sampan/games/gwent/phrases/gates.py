"""Conditions that only a keyword says, and abilities that work only while a condition holds."""

from typing import Any, ClassVar, Final, cast

from sampan.effects.conditions import AnyCondition, OfCards
from sampan.effects.flow import Step
from sampan.effects.lasting import NO_STEPS
from sampan.effects.position import AnyEffectPosition
from sampan.effects.selectors import strongest
from sampan.effects.stats import FOR_GOOD
from sampan.engine.card import BOARD, Card, Grant
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Ability, Condition, Effect, Trigger
from sampan.games.gwent.rules import notes
from sampan.games.gwent.rules.cards import IS_MET, LOCK, SPYING, GwentCard, Steps
from sampan.games.gwent.rules.events import CHANGED, GRACE, KEYWORD_FIRED, PLAYED
from sampan.games.gwent.rules.installing import Installer
from sampan.games.gwent.rules.position import CHOSE_SPY, GwentPosition

# Noted in a frame: that one of its steps has made a unit reach its Grace.
GRACED: Final = "graced"


class Berserk(Condition[GwentPosition]):
    stored_as: ClassVar = "berserk"
    category: ClassVar = "threshold_gate"
    en: ClassVar = ("Berserk {n}",)
    ko: ClassVar = ("광분 {n}",)
    keywords: ClassVar = ("berserk",)
    needs: ClassVar = ("board",)
    n: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.cards[frame.source].power <= self.n


class Grace(Condition[GwentPosition]):
    """Once the unit's power has reached the number, it holds for the rest of its stay."""

    stored_as: ClassVar = "grace"
    category: ClassVar = "threshold_gate"
    en: ClassVar = ("Grace {n}",)
    ko: ClassVar = ("<기품|은총 달성> {n}",)
    keywords: ClassVar = ("grace",)
    needs: ClassVar = ("board",)
    n: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        card = position.cards[frame.source]
        return max(card.power, card.noted(notes.PEAK_POWER)) >= self.n


class NotesPeak(Trigger[GwentPosition, GwentCard]):
    """It never fires. Being asked after each step, it notes the most power that its card has had."""

    event: ClassVar = CHANGED

    def __init__(self, goals: list[int]) -> None:
        super().__init__()
        self.goals = goals

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        card = position.cards[frame.source]
        peak = card.noted(notes.PEAK_POWER)
        if card.power > peak:
            if position.stack and any(peak < goal <= card.power for goal in self.goals):
                position.stack[-1].note(GRACED, 1)
            card.note(notes.PEAK_POWER, card.power)
        return False


class Begins(Trigger[GwentPosition, GwentCard]):
    """A condition begins to hold."""

    stored_as: ClassVar = "begins"
    category: ClassVar = "state_trigger"
    en: ClassVar = ("as soon as {condition@test}",)
    ko: ClassVar = ("{condition@test} 그 즉시",)
    event: ClassVar = CHANGED
    needs: ClassVar = ("board",)
    forbids: ClassVar = ("choice",)
    condition: AnyCondition

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        card = position.cards[frame.source]
        others = [grant for grant in card.grants if grant.words is not self]
        had_held, holds = len(others) < len(card.grants), self.condition.holds(position, frame)
        if holds != had_held:
            card.grants = [*others, Grant(IS_MET, 1, FOR_GOOD, NOBODY, self)] if holds else others
        return holds and not had_held


class AsSoonAs(Ability[Installer]):
    """It acts only if its condition still holds when its turn comes."""

    stored_as: ClassVar = "as_soon_as"
    category: ClassVar = "passive"
    en: ClassVar = ("{trigger@state_trigger}, {body}",)
    ko: ClassVar = ("{trigger@state_trigger} {body}",)
    trigger: Begins
    body: Step

    def install(self, holder: Installer) -> None:
        holder.add_reaction(self.trigger, self.body, self.trigger.condition)


class AnnounceGrace(Effect[GwentPosition]):
    def run(self, position: GwentPosition, frame: Frame) -> None:
        position.announce(KEYWORD_FIRED, position.cards[frame.source], frame.seat, detail=GRACE)


class OnThreshold(Ability[Installer]):
    stored_as: ClassVar = "on_threshold"
    en: ClassVar = ("{gate@threshold_gate}: {body}",)
    ko: ClassVar = ("{gate@threshold_gate}: {body}",)
    # After another ability, these words do not go on with it.
    parse_penalty: ClassVar = -2
    gate: AnyCondition
    body: Step

    def install(self, holder: Installer) -> None:
        trigger = Begins()
        trigger.condition = self.gate
        announced: Steps = [AnnounceGrace()] if isinstance(self.gate, Grace) else []
        holder.face.reactions.add(trigger, announced + self.body.steps())


class Conspiracy(Condition[GwentPosition]):
    stored_as: ClassVar = "conspiracy"
    category: ClassVar = "state_gate"
    en: ClassVar = ("Conspiracy",)
    ko: ClassVar = ("음모",)
    keywords: ClassVar = ("conspiracy",)
    needs: ClassVar = ("it",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        if frame.noted(CHOSE_SPY):
            # The ability may since have killed its target, or seized it.
            return frame.noted(CHOSE_SPY) == 2
        return any(position.cards[index].has(SPYING) for index in frame.it or [])


class Lethal(Condition[GwentPosition]):
    """The damage of an earlier step destroyed a unit."""

    stored_as: ClassVar = "lethal"
    en: ClassVar[tuple[str, ...]] = ("that damage destroyed a unit",)
    ko: ClassVar[tuple[str, ...]] = ("그 피해로 유닛이 파괴되었다면",)
    keywords: ClassVar = ("deathblow",)
    needs: ClassVar = ("dealt",)
    effects: Steps

    def link(self, earlier: Steps) -> None:
        self.effects = [effect for effect in earlier if type(effect).result_name == "damaged"]
        for effect in self.effects:
            effect.tracked_as = effect

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        result = frame.result_of(self.effects)
        return result is not None and any(position.cards[index].zone != BOARD for index in result.cards or [])


class DeathblowDealt(Lethal):
    """A Deathblow that is part of the ability which strikes the blow."""

    stored_as: ClassVar = "deathblow_dealt"
    category: ClassVar = "gate"
    en: ClassVar = ("Deathblow",)
    ko: ClassVar = ("결정타",)
    # Reading makes it from the ability of this name.
    parse_penalty: ClassVar = 9


class PaysTribute(Condition[GwentPosition]):
    stored_as: ClassVar = "pays_tribute"
    en: ClassVar = ("you pay {gate@gate}",)
    ko: ClassVar = ("{gate@gate}을/를 낸다면",)
    gate: AnyCondition

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return self.gate.holds(position, frame)


class GatedPassive(Ability[Installer]):
    stored_as: ClassVar = "gated_passive"
    category: ClassVar = "gated_passive"
    en: ClassVar = ("{gate@state_gate}: {passive@placed_passive}",)
    ko: ClassVar = ("{gate@state_gate}: {passive@placed_passive}",)
    parse_penalty: ClassVar = 1
    gate: AnyCondition
    passive: Ability[Any]

    def install(self, holder: Installer) -> None:
        self.passive.install(holder.narrowed(condition=self.gate))


class OrderIsUnused(Condition[GwentPosition]):
    stored_as: ClassVar = "order_is_unused"
    en: ClassVar = ("<its|this card's|the|> Order is <unused|not used>",)
    ko: ClassVar = ("<이 카드의 |>명령을 쓰지 않았다면",)
    keywords: ClassVar = ("order",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        card = position.cards[frame.source]
        return card.charges != 0 and card.charges >= card.printed.charges and not card.cooldown


class HasInitiative(Condition[GwentPosition]):
    stored_as: ClassVar = "has_initiative"
    en: ClassVar = ("you have used no Order or Fee this turn",)
    ko: ClassVar = ("이번 턴에 명령과 요금을 쓰지 않았다면",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.active != frame.seat or not position.used_ability


class WonARound(Condition[GwentPosition]):
    stored_as: ClassVar = "won_a_round"
    en: ClassVar = ("{player@one_player} has/have won a round<| this game>",)
    ko: ClassVar = ("{player@one_player}이/가 라운드를 이긴 적이 있다면",)
    player: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.sides[frame.seat ^ self.player].wins > 0


class YouPassed(Condition[GwentPosition]):
    stored_as: ClassVar = "you_passed"
    en: ClassVar = ("you have passed",)
    ko: ClassVar = ("내가 패스했다면",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.sides[frame.seat].passed


class HasRow(Condition[GwentPosition]):
    stored_as: ClassVar = "has_row"
    en: ClassVar = ("you have a row with a total of {n} or more power",)
    ko: ClassVar = ("총 전력이 {n} 이상인 내 전열이 있다면",)
    n: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return any(position.total(row) >= self.n for row in position.rows_of(frame.seat))


class IsHighest(OfCards):
    stored_as: ClassVar = "is_highest"
    en: ClassVar = ("{pronoun@tested:named} is/are the {end} unit<| on the battlefield>",)
    ko: ClassVar = (
        "{pronoun@tested:named}이/가 전장에서 가장 {end@strength} 유닛이라면",
        "{pronoun@tested:named}의 전력이 전장에서 가장 {end} 수치라면",
    )
    end: int

    def passes(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        units = [each for each in position.in_play() if position.has_life(each)]
        return card in strongest(position, units, self.end)


class IsLastTurn(Condition[GwentPosition]):
    stored_as: ClassVar = "is_last_turn"
    en: ClassVar = ("this is its last turn",)
    ko: ClassVar = ("이번이 이 효과의 마지막 턴이라면",)
    needs: ClassVar = ("row_effect",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.cards[frame.source].turns == 1


class WouldThrive(OfCards):
    stored_as: ClassVar = "would_thrive"
    en: ClassVar = ("{pronoun@tested:named} would trigger <|any of >your {keyword@ability_keyword} units",)
    ko: ClassVar = ("{pronoun@tested:named}이/가 내 유닛의 {keyword@ability_keyword}을/를 발동시킨다면",)
    keyword: str

    def passes(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        board = cast(GwentPosition, position)
        board.player = frame.seat
        for unit in board.cards_in(frame.seat, BOARD):
            has_keyword = unit.has_keyword(self.keyword) and not unit.has(LOCK)
            for reaction in unit.printed.reactions.by_event.get(PLAYED, []) if has_keyword else []:
                if reaction.trigger.fits(board, Frame(NO_STEPS, unit.index, unit.side), card):
                    return True
        return False


class Predator(Condition[GwentPosition]):
    """It always holds. Reading narrows the targets that follow it."""

    stored_as: ClassVar = "predator"
    category: ClassVar = "state_gate"
    en: ClassVar = ("Predator",)
    ko: ClassVar = ("포식자",)
    keywords: ClassVar = ("predator",)
    needs: ClassVar = ("board",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return True


class YouHaveNotPassed(Condition[GwentPosition]):
    stored_as: ClassVar = "you_have_not_passed"
    en: ClassVar = ("you <have not|haven't> passed",)
    ko: ClassVar = ("내가 패스하지 않았다면",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return not position.sides[frame.seat].passed


class LeaderPrintsCharges(Condition[GwentPosition]):
    stored_as: ClassVar = "leader_prints_charges"
    en: ClassVar = ("the base version of your leader ability has more than {n} Charge/Charges",)
    ko: ClassVar = ("내 리더 능력의 기본 충전이 {n}보다 많다면",)
    keywords: ClassVar = ("charges",)
    n: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.sides[frame.seat].leader.original().charges > self.n


class SetOffGrace(Condition[GwentPosition]):
    stored_as: ClassVar = "set_off_grace"
    en: ClassVar = ("<that|it> triggered <a|an allied unit's> Grace<| ability>",)
    ko: ClassVar = ("그것으로 <기품|은총 달성>이 발동했다면",)
    keywords: ClassVar = ("grace",)
    needs: ClassVar = ("effect",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return frame.noted(GRACED) > 0


class HasUsesLeft(Condition[GwentPosition]):
    """Holding counts as a use, which the card does not get back by leaving the board."""

    stored_as: ClassVar = "has_uses_left"
    en: ClassVar = ("this ability has had fewer than {n} use/uses this game",)
    ko: ClassVar = ("이번 게임에서 이 능력을 쓴 횟수가 {n}번 미만이라면",)
    needs: ClassVar = ("self",)
    gives: ClassVar = ("choice",)
    n: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        card = position.cards[frame.source]
        card.note(notes.USES, card.noted(notes.USES) + 1)
        return card.noted(notes.USES) <= self.n
