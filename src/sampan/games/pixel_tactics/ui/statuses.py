"""In words: what has been given to a card, and how a player's rules are modified."""

from typing import Final

from sampan.effects.ui.statuses import StatusWriter, is_modified, status
from sampan.engine.ui.view_types import Status
from sampan.games.pixel_tactics.language.terms import TRAITS
from sampan.games.pixel_tactics.language.vocabulary import ACTION_TYPES
from sampan.games.pixel_tactics.rules import stats
from sampan.games.pixel_tactics.rules.cards import PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import ACTIONS, PixelSide
from sampan.i18n.text import Text, bilingual, localized

_TRAITS: Final = {stat: bilingual(*TRAITS[name]) for stat, name in stats.STAT_NAMES.items() if name in TRAITS}
_RULE_MODIFIERS: Final = {
    stats.ANY_ROW: bilingual("Recruits to any row", "어느 줄에나 배치"),
    stats.CORPSES_ATTACK: bilingual("Corpses can attack", "시체도 공격"),
    stats.NO_DRAW_LIMIT: bilingual("Draws with any hand", "소집 제한 없음"),
    stats.CHEAP_SWITCH: bilingual("A switch costs one action", "교체에 행동 1번"),
    **{
        first + action_type: localized(en, ko, action_type=bilingual(noun.split("|")[0], korean))
        for action_type, (noun, _, korean) in ACTION_TYPES.items()
        for first, en, ko in (
            (stats.FREE, "Free: {action_type}", "행동 없이 {action_type}"),
            (stats.FIRST_IS_FREE, "Free once a turn: {action_type}", "턴마다 한 번 행동 없이 {action_type}"),
            (stats.BARRED, "Not allowed: {action_type}", "{action_type} 불가"),
        )
    },
}


def statuses_of(position: PixelPosition, card: PixelCard, writer: StatusWriter) -> list[Status]:
    timers = card.ability_set().timers
    if card.is_corpse or not (is_modified(card) or timers or card.traits >> stats.PIERCING):
        return []
    found = writer.of(position, card, timers + card.gained.timers)
    return found + [status("trait", 1, text) for trait, text in _TRAITS.items() if card.has(trait)]


def rule_modifiers_of(side: PixelSide) -> list[Text]:
    rule_modifiers = (
        [text for rule_modifier, text in _RULE_MODIFIERS.items() if side.has(rule_modifier)]
        if side.rule_modifiers
        else []
    )
    if side.actions != ACTIONS:
        rule_modifiers.append(localized("Actions a turn: {n}", "턴마다 행동 {n}번", n=max(side.actions, 1)))
    if side.owed_actions:
        rule_modifiers.append(localized("Actions next turn: {n}", "다음 턴 행동 {n}", n=f"{side.owed_actions:+}"))
    return rule_modifiers
