"""Text that modifies a player's rules, or changes how many actions they have."""

from typing import Any, ClassVar, Final, cast

from sampan.effects.flow import Step, worth_of
from sampan.engine.card import Grant
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Effect, Reactions, Trigger
from sampan.engine.position import AnyPosition
from sampan.games.pixel_tactics.rules import stats
from sampan.games.pixel_tactics.rules.cards import PixelAbilitySet, RuleModifier, Waiting
from sampan.games.pixel_tactics.rules.field import ACTING
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import ACTIONS

_COSTS_NOTHING: Final = "<행동이 들지|행동을 쓰지|액션을 쓰지|행동을 소모하지|액션을 소모하지> 않는다"


class LastingRuleModifier(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "lasting_rule_modifier"
    en: ClassVar = ("{rule_modifier}",)
    ko: ClassVar = ("{rule_modifier}",)
    needs: ClassVar = ("printed",)
    rule_modifier: RuleModifier

    def install(self, holder: PixelAbilitySet) -> None:
        holder.rule_modifiers.append(self.rule_modifier)
        holder.is_lasting = True
        holder.worth += self.rule_modifier.worth()


class TemporaryRuleModifier(Effect[PixelPosition]):
    stored_as: ClassVar = "temporary_rule_modifier"
    en: ClassVar = ("{rule_modifier} {duration}", "{duration}, {rule_modifier}")
    ko: ClassVar = ("{duration} {rule_modifier}",)
    rule_modifier: RuleModifier
    duration: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        seat = self.rule_modifier.whose(frame)
        if position.can_touch(frame.seat, seat):
            side = position.sides[seat]
            side.temporary_rules = [
                *side.temporary_rules,
                Grant(
                    self.rule_modifier.which(),
                    self.rule_modifier.size(cast(AnyPosition, position), frame),
                    self.duration,
                ),
            ]
            position.note_bulk(len(side.temporary_rules))
            position.stale = True
            position.emit("bend", seat, None, position.cards[frame.source])

    def worth(self) -> float:
        return self.rule_modifier.worth()


class WaitsFor(Waiting):
    stored_as: ClassVar = "waits_for"
    category: ClassVar = "waiting"
    en: ClassVar = ("{trigger@any_trigger}, {body}",)
    ko: ClassVar = ("{trigger@any_trigger:when} {body}",)
    trigger: Trigger[Any, Any]
    body: Step

    def prepare(self) -> None:
        self.reactions = Reactions()
        self.reactions.add(self.trigger, self.body.steps())


class WaitsAWhile(Effect[PixelPosition]):
    """It takes the rest of the ability, as a triggered ability does."""

    stored_as: ClassVar = "waits_a_while"
    category: ClassVar = "gated"
    en: ClassVar = ("{duration}, {waiting}",)
    ko: ClassVar = ("{duration} {waiting}",)
    names_opponent: ClassVar = True
    duration: int
    waiting: WaitsFor

    def run(self, position: PixelPosition, frame: Frame) -> None:
        side = position.sides[frame.seat]
        rule = Grant(stats.WATCHING, 1, self.duration, frame.source, self.waiting)
        side.temporary_rules = [*side.temporary_rules, rule]
        position.listened_events |= self.waiting.reactions.events
        position.note_bulk(len(side.temporary_rules))
        position.stale = True
        position.emit("bend", frame.seat, None, position.cards[frame.source])

    def worth(self) -> float:
        return worth_of(self.waiting.body.steps())


class ActionsEachTurn(RuleModifier):
    stored_as: ClassVar = "actions_each_turn"
    en: ClassVar = ("you <have|get|take|may take> {count} action/actions <each|every|per|a> <turn|wave>",)
    ko: ClassVar = ("<내|나의> 턴마다 <행동|액션>을 {count} 번 한다",)
    count: int

    def which(self) -> int:
        return stats.MORE_ACTIONS

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.count - ACTIONS

    def worth(self) -> float:
        return 10.0 * (min(self.count, 5) - ACTIONS)


class MoreActionsEachTurn(RuleModifier):
    stored_as: ClassVar = "more_actions_each_turn"
    en: ClassVar = ("you <have|get|take> {count} <extra|more|additional> action/actions <each|every|per> <turn|wave>",)
    ko: ClassVar = ("<내|나의> 턴마다 <행동|액션>을 {count} 번 더 한다",)
    count: int

    def which(self) -> int:
        return stats.MORE_ACTIONS

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.count

    def worth(self) -> float:
        return 6.0 * min(self.count, 3)


class FewerActionsEachTurn(RuleModifier):
    stored_as: ClassVar = "fewer_actions_each_turn"
    names_opponent: ClassVar = True
    en: ClassVar = (
        "<your|the> <opponent|rival> <has|gets> {n} <fewer|less> action/actions <each|every|per> <turn|wave>",
    )
    ko: ClassVar = ("상대는 턴마다 <행동|액션>을 {n}번 덜 한다",)
    n: int

    def whose(self, frame: Frame) -> int:
        return frame.foe

    def which(self) -> int:
        return stats.MORE_ACTIONS

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return -self.n

    def worth(self) -> float:
        return 6.0


class RecruitAnywhere(RuleModifier):
    stored_as: ClassVar = "recruit_anywhere"
    en: ClassVar = ("you <can|may> recruit <|heroes ><to|into|in> any row",)
    ko: ClassVar = ("어느 줄에나 <영웅을 |>배치할 수 <있게 된다|있다>",)

    def which(self) -> int:
        return stats.ANY_ROW


class CorpsesAttack(RuleModifier):
    stored_as: ClassVar = "corpses_attack"
    en: ClassVar = ("<your corpses|allied corpses|corpses in your unit> <can|may> attack",)
    ko: ClassVar = ("<내|아군> 시체도 공격할 수 <있게 된다|있다>",)
    keywords: ClassVar = ("corpses_attack",)

    def which(self) -> int:
        return stats.CORPSES_ATTACK


class NoDrawLimit(RuleModifier):
    stored_as: ClassVar = "no_draw_limit"
    en: ClassVar = ("you <can|may> draw with any number of cards in <|your >hand", "you have no hand limit")
    ko: ClassVar = ("손에 든 카드 수와 상관없이 소집할 수 <있게 된다|있다>",)

    def which(self) -> int:
        return stats.NO_DRAW_LIMIT

    def worth(self) -> float:
        return 0.5


class CheapSwitch(RuleModifier):
    stored_as: ClassVar = "cheap_switch"
    en: ClassVar = ("<switching|a switch> costs <|you ><|only ><one|1> action",)
    ko: ClassVar = ("교체에 <행동|액션>을 한 번만 쓴다",)

    def which(self) -> int:
        return stats.CHEAP_SWITCH

    def worth(self) -> float:
        return 0.5


class AimsEnemyAttacks(RuleModifier):
    stored_as: ClassVar = "aims_enemy_attacks"
    names_opponent: ClassVar = True
    en: ClassVar = ("you <choose|decide> the targets <of|for> <enemy|your opponent's|opposing> {attack_kind} attacks",)
    ko: ClassVar = ("<적|상대>의 {attack_kind} 공격 대상은 내가 <고른다|정한다>",)
    keywords: ClassVar = ("attack_kind",)
    attack_kind: int

    def which(self) -> int:
        return stats.AIMS_ENEMY_MELEE if self.attack_kind == stats.BY_MELEE else stats.AIMS_ENEMY_RANGED


class FreeAction(RuleModifier):
    stored_as: ClassVar = "free_action"
    en: ClassVar = ("{action_type} <is a free action|is free|costs no action|does not cost an action><| for you>",)
    ko: ClassVar = ("{action_type}에 " + _COSTS_NOTHING,)
    keywords: ClassVar = ("free",)
    action_type: int

    def which(self) -> int:
        return stats.FREE + self.action_type


class FirstActionIsFree(RuleModifier):
    stored_as: ClassVar = "first_action_is_free"
    en: ClassVar = (
        "once <per|each|a> <turn|wave>, {action_type} <is a free action|is free|costs no action>",
        "{action_type} <is a free action|is free|costs no action> once <per|each|a> <turn|wave>",
    )
    ko: ClassVar = ("턴마다 한 번은 {action_type}에 " + _COSTS_NOTHING,)
    keywords: ClassVar = ("free",)
    # After a trigger, "once per turn" could also be the trigger's limit.
    parse_penalty: ClassVar = -1
    action_type: int

    def which(self) -> int:
        return stats.FIRST_IS_FREE + self.action_type


class FreeOnceARound(RuleModifier):
    stored_as: ClassVar = "free_once_a_round"
    en: ClassVar = (
        "once <per|each|a> round, {action_type} <is a free action|is free|costs no action>",
        "{action_type} <is a free action|is free|costs no action> once <per|each|a> round",
    )
    ko: ClassVar = ("라운드마다 한 번은 {action_type}에 " + _COSTS_NOTHING,)
    keywords: ClassVar = ("free",)
    # After a trigger, "once per round" could also be the trigger's limit.
    parse_penalty: ClassVar = -1
    action_type: int

    def which(self) -> int:
        return stats.FREE_ONCE_A_ROUND + self.action_type

    def worth(self) -> float:
        return 1.5


class OpponentCannot(RuleModifier):
    stored_as: ClassVar = "opponent_cannot"
    names_opponent: ClassVar = True
    en: ClassVar = ("<your|the> <opponent|rival> <cannot|can't|may not> {verb}",)
    ko: ClassVar = ("상대는 {verb}이/가 불가능하다", "상대는 {verb}을/를 <하지 못한다|할 수 없다>")
    verb: int

    def whose(self, frame: Frame) -> int:
        return frame.foe

    def which(self) -> int:
        return stats.BARRED + self.verb


class YouCannot(RuleModifier):
    stored_as: ClassVar = "you_cannot"
    en: ClassVar = ("you <cannot|can't|may not> {verb}",)
    ko: ClassVar = ("<나는|당신은> {verb}이/가 불가능하다", "<나는|당신은> {verb}을/를 <하지 못한다|할 수 없다>")
    verb: int

    def which(self) -> int:
        return stats.BARRED + self.verb

    def worth(self) -> float:
        return -3.0


class ExtraActions(Effect[PixelPosition]):
    stored_as: ClassVar = "extra_actions"
    en: ClassVar = (
        "gain {count} action/actions",
        "<gain|take|get> {count} <extra|more|additional|free> action/actions<| this turn| this wave>",
    )
    ko: ClassVar = ("<행동|액션>을 {count} 번 더 <얻는다|한다>",)
    count: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        if position.active == frame.seat and position.stage == ACTING:
            position.actions_left += self.count
            position.emit("actions", frame.seat, amount=self.count)

    def worth(self) -> float:
        return 1.5 * self.count


def _owe(position: PixelPosition, frame: Frame, seat: int, actions: int) -> None:
    if position.can_touch(frame.seat, seat):
        position.sides[seat].owed_actions += actions
        position.emit("owe", seat, amount=actions, detail="more" if actions > 0 else "fewer")


class ActionsNextTurn(Effect[PixelPosition]):
    stored_as: ClassVar = "actions_next_turn"
    en: ClassVar = ("<gain|take|get> {count} <|extra |more |additional >action/actions <on your |in your |>next turn",)
    ko: ClassVar = ("<내 |>다음 턴에 <행동|액션>을 {count} 번 더 <얻는다|한다>",)
    count: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        _owe(position, frame, frame.seat, self.count)

    def worth(self) -> float:
        return 1.5 * self.count


class LoseActions(Effect[PixelPosition]):
    stored_as: ClassVar = "lose_actions"
    en: ClassVar = ("<|you >lose {count} action/actions <on your |in your |>next turn",)
    ko: ClassVar = ("<내 |>다음 턴에 <행동|액션>을 {count} 번 잃는다",)
    count: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        _owe(position, frame, frame.seat, -self.count)

    def worth(self) -> float:
        return -1.5 * self.count


class OpponentLosesActions(Effect[PixelPosition]):
    stored_as: ClassVar = "opponent_loses_actions"
    names_opponent: ClassVar = True
    en: ClassVar = (
        "<your|the> <opponent|rival> loses {count} action/actions <on their |in their |>next turn",
        "<your|the> <opponent|rival> <has|gets> {count} <fewer|less> action/actions <on their |in their |>next turn",
    )
    ko: ClassVar = ("상대<가|는> 다음 턴에 <행동|액션>을 {count} 번 잃는다",)
    count: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        _owe(position, frame, frame.foe, -self.count)

    def worth(self) -> float:
        return 2.0 * min(self.count, ACTIONS)
