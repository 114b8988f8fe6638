"""The numbers for what a modifier changes on a card, and for how a card modifies a player's rules."""

from typing import Final

from sampan.effects import stats

DAMAGE: Final = stats.FIRST_GAME_STAT
BASE_ATTACK: Final = DAMAGE + 1
BASE_LIFE: Final = DAMAGE + 2

# Flags. These and the shared ones are each a bit of `PixelCard.traits`.
RANGED: Final = stats.FIRST_GAME_FLAG
INTERCEPT: Final = RANGED + 1
NO_ABILITIES: Final = RANGED + 2
PIERCING: Final = RANGED + 3
ANY_WAVE: Final = RANGED + 4
HASTE: Final = RANGED + 5
FRAIL: Final = RANGED + 6
NO_ATTACKS: Final = RANGED + 7
NO_SPELLS: Final = RANGED + 8
UNATTACKABLE: Final = RANGED + 9
UNHURT_BY_ATTACKS: Final = RANGED + 10
UNHURT_BY_MELEE: Final = RANGED + 11
UNHURT_BY_RANGED: Final = RANGED + 12
UNHURT_BY_SPELLS: Final = RANGED + 13
UNHURT_BY_ORDERS: Final = RANGED + 14
# Every flag, in the order in which views and observations list them.
FLAGS: Final = (
    *range(RANGED, UNATTACKABLE),
    *(stats.NO_MOVES, stats.NO_HEALING, UNATTACKABLE, stats.UNCHOOSABLE, stats.INDESTRUCTIBLE, stats.UNHURT),
    *range(UNHURT_BY_ATTACKS, UNHURT_BY_ORDERS + 1),
)

# As events and views name them.
STAT_NAMES: Final = {
    **stats.STAT_NAMES,
    stats.ATTACK: "attack",
    stats.LIFE: "life",
    BASE_ATTACK: "base_attack",
    BASE_LIFE: "base_life",
    RANGED: "ranged",
    INTERCEPT: "intercept",
    NO_ABILITIES: "no_abilities",
    PIERCING: "piercing",
    ANY_WAVE: "any_wave",
    HASTE: "haste",
    FRAIL: "frail",
    NO_ATTACKS: "no_attacks",
    NO_SPELLS: "no_spells",
    UNATTACKABLE: "unattackable",
    UNHURT_BY_ATTACKS: "unhurt_by_attacks",
    UNHURT_BY_MELEE: "unhurt_by_melee",
    UNHURT_BY_RANGED: "unhurt_by_ranged",
    UNHURT_BY_SPELLS: "unhurt_by_spells",
    UNHURT_BY_ORDERS: "unhurt_by_orders",
    **{stats.FIRST_COUNTER + number: name for number, name in enumerate(stats.COUNTERS)},
}

# Action types: the kinds of action that text can make free, or bar.
NO_ACTION_TYPE: Final = -1
DRAWING: Final = 0
RECRUITING: Final = 1
ORDERING: Final = 2
OPERATING: Final = 3
TRAPPING: Final = 4
ATTACKING: Final = 5
CASTING: Final = 6
LEADING: Final = 7
MOVING: Final = 8
CLEARING: Final = 9

# Rule modifiers, each a bit of `PixelSide.rule_modifiers`. To the first three, add an action type.
FREE: Final = 0
FIRST_IS_FREE: Final = 10
BARRED: Final = 20
ANY_ROW: Final = 30
CORPSES_ATTACK: Final = 31
NO_DRAW_LIMIT: Final = 32
CHEAP_SWITCH: Final = 33
# This one has a size.
MORE_ACTIONS: Final = 34
ANY_BAR: Final = (1 << ANY_ROW) - (1 << BARRED)
