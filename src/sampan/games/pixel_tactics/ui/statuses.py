"""In words: what has been given to a card, and how a player's rules are modified."""

from collections.abc import Callable
from typing import Any, Final

from sampan.effects.granted import HasAbility
from sampan.effects.stats import FIRST_FLAG, GUARDED, LENT, MOST_DAMAGE
from sampan.effects.ui.statuses import StatusWriter, is_modified, status
from sampan.engine.card import EVERYONE, Grant
from sampan.engine.ui.presenter import name_of
from sampan.engine.ui.view_types import Status
from sampan.games.pixel_tactics.language.leaders_words import in_leaders_words
from sampan.games.pixel_tactics.language.terms import TRAITS
from sampan.games.pixel_tactics.language.vocabulary import ACTION_TYPES
from sampan.games.pixel_tactics.rules import stats
from sampan.games.pixel_tactics.rules.cards import FLANK, Casting, PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import ACTIONS, PixelSide
from sampan.i18n.text import Text, bilingual, localized

Printer = Callable[[Any], Text]

_TRAITS: Final = {stat: bilingual(*TRAITS[name]) for stat, name in stats.STAT_NAMES.items() if name in TRAITS}
_RULE_MODIFIERS: Final = {
    stats.ANY_ROW: bilingual("Recruits to any row", "어느 줄에나 배치"),
    stats.CORPSES_ATTACK: bilingual("Corpses can attack", "시체도 공격"),
    stats.NO_DRAW_LIMIT: bilingual("Draws with any hand", "소집 제한 없음"),
    stats.CHEAP_SWITCH: bilingual("A switch costs one action", "교체에 행동 1번"),
    stats.AIMS_ENEMY_MELEE: bilingual("Chooses the targets of enemy melee attacks", "적 근접 공격의 대상을 고름"),
    stats.AIMS_ENEMY_RANGED: bilingual("Chooses the targets of enemy ranged attacks", "적 원거리 공격의 대상을 고름"),
    **{
        first + action_type: localized(en, ko, action_type=bilingual(noun.split("|")[0], korean))
        for action_type, (noun, _, korean) in ACTION_TYPES.items()
        for first, en, ko in (
            (stats.FREE, "Free: {action_type}", "행동 없이 {action_type}"),
            (stats.FIRST_IS_FREE, "Free once a turn: {action_type}", "턴마다 한 번 행동 없이 {action_type}"),
            (stats.FREE_ONCE_A_ROUND, "Free once a round: {action_type}", "라운드마다 한 번 행동 없이 {action_type}"),
            (stats.USED_THIS_ROUND, "Used this round: {action_type}", "이번 라운드의 무료 {action_type} 사용함"),
            (stats.BARRED, "Not allowed: {action_type}", "{action_type} 불가"),
        )
    },
}


def statuses_of(position: PixelPosition, card: PixelCard, writer: StatusWriter) -> list[Status]:
    """Its markers, shield, given spells and traits."""
    if card.is_corpse:
        return [status("trait", 1, _TRAITS[stats.UNCLEARABLE])] if card.has(stats.UNCLEARABLE) else []
    if not (card.grants or card.special_grants or card.traits >> stats.PIERCING):
        return []
    spells = {id(grant.words): grant for grant in card.special_grants if _is_spell(grant)}
    guards = [grant for grant in card.special_grants if grant.stat == GUARDED or grant.stat == MOST_DAMAGE]
    flags = {grant.stat: grant for grant in card.special_grants if grant.stat >= FIRST_FLAG}
    found = writer.held(position, card) + writer.each_of(position, card, [*spells.values(), *guards, *flags.values()])
    return found + [status("trait", 1, text) for trait, text in _TRAITS.items() if card.has(trait)]


def modifiers_of(position: PixelPosition, card: PixelCard, writer: StatusWriter, print_effect: Printer) -> list[Status]:
    """All else that it has been given or lent, and its timers."""
    timers = card.ability_set().timers
    is_copy = card.is_leader and card.row_ability_sets is not card.printed.rows[FLANK]
    if card.is_corpse or not (is_modified(card) or timers or is_copy):
        return []
    grants = [grant for grant in card.special_grants if GUARDED < grant.stat < FIRST_FLAG and not _is_spell(grant)]
    found = writer.given(position, card, grants, timers + card.gained.timers)
    for grant in card.special_grants:
        # A card's own lasting ability is in its text already.
        if grant.stat >= stats.UNCHOOSABLE_BY and grant.words and (grant.giver != card.index or grant.duration != LENT):
            found.append(status("trait", 1, _from(position.cards[grant.giver], print_effect(grant.words.tree))))
    if is_copy:
        found.append(status("trait", 1, bilingual("Copies the enemy leader", "적 리더를 복사함")))
    return found


def _from(giver: PixelCard, text: Text) -> Text:
    if giver.seen != EVERYONE:
        return text
    text = in_leaders_words(text) if giver.is_leader else text
    return localized("{text} (from {card})", "{text} ({card}의 효과)", text=text, card=name_of(giver))


def _is_spell(grant: Grant) -> bool:
    words = grant.words
    return isinstance(words, HasAbility) and isinstance(words.text, Casting)


def rule_modifiers_of(side: PixelSide, print_effect: Printer) -> list[Text]:
    rule_modifiers = (
        [text for rule_modifier, text in _RULE_MODIFIERS.items() if side.has(rule_modifier)]
        if side.rule_modifiers
        else []
    )
    rule_modifiers += [print_effect(rule.words.tree) for rule in side.temporary_rules if rule.words]
    if side.actions != ACTIONS:
        rule_modifiers.append(localized("Actions a turn: {n}", "턴마다 행동 {n}번", n=max(side.actions, 1)))
    if side.owed_actions:
        rule_modifiers.append(localized("Actions next turn: {n}", "다음 턴 행동 {n}", n=f"{side.owed_actions:+}"))
    return rule_modifiers
