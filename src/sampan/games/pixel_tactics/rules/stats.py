"""The numbers for what a modifier changes on a card, and for how a card modifies a player's rules."""

from typing import Final

from sampan.effects import stats

DAMAGE: Final = 4
assert DAMAGE == stats.FIRST_GAME_STAT
BASE_ATTACK: Final = DAMAGE + 1
BASE_LIFE: Final = DAMAGE + 2

# Flags. These and the shared ones are each a bit of `PixelCard.traits`.
# effects/combat/perks.py has the same numbers for NO_ATTACKS and UNATTACKABLE.
RANGED: Final = 21
assert RANGED == stats.FIRST_GAME_FLAG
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
NOT_BY_MELEE: Final = RANGED + 15
NOT_BY_RANGE: Final = RANGED + 16
LOSES_RANGED: Final = RANGED + 17
LOSES_INTERCEPT: Final = RANGED + 18
CANNOT_FALL: Final = RANGED + 19
UNAFFECTED_BY_ORDERS: Final = RANGED + 20
ATTACKS_FOR_FREE: Final = RANGED + 21
UNCLEARABLE: Final = RANGED + 22
# From here on, a card keeps the grants as well as the bit. This one's size has a bit for each cause that cannot choose.
UNCHOOSABLE_BY: Final = RANGED + 23
# Of every `DamageModifier`. The general ones of effects/combat/perks.py come next.
CHANGES_DAMAGE: Final = RANGED + 24
# On a card that may attack more than once: how often it has in this wave.
ATTACKS_MADE: Final = stats.FIRST_GAME_RECORD
# A kind of damage goes by the flag that stops it. Damage of no kind, as from a trap, is 0.
BY_MELEE: Final = UNHURT_BY_MELEE
BY_RANGE: Final = UNHURT_BY_RANGED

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
    NOT_BY_MELEE: "not_by_melee",
    NOT_BY_RANGE: "not_by_range",
    LOSES_RANGED: "loses_ranged",
    LOSES_INTERCEPT: "loses_intercept",
    CANNOT_FALL: "cannot_fall",
    UNAFFECTED_BY_ORDERS: "unaffected_by_orders",
    ATTACKS_FOR_FREE: "attacks_for_free",
    UNCLEARABLE: "unclearable",
    **dict.fromkeys(range(UNCHOOSABLE_BY, stats.SHIELD), "ability"),
    **{stats.FIRST_COUNTER + number: name for number, name in enumerate(stats.COUNTERS)},
}

# Durations that become THIS_WAVE and THIS_ROUND when the running one ends.
THROUGH_NEXT_WAVE: Final = stats.LENT + 1
THROUGH_NEXT_ROUND: Final = stats.LENT + 2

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
# Its player chooses the targets of enemy melee attacks, and of ranged ones.
AIMS_ENEMY_MELEE: Final = 35
AIMS_ENEMY_RANGED: Final = 36
# It waits for an event, as its grant says.
WATCHING: Final = 37
# To these two, add an action type. The second is that of the first, once it has been used in this round.
FREE_ONCE_A_ROUND: Final = 38
USED_THIS_ROUND: Final = 48
ANY_BAR: Final = (1 << ANY_ROW) - (1 << BARRED)
