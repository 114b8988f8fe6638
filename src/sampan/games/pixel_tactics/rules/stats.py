"""The numbers for what a modifier changes on a card, and for how a card modifies a player's rules."""

from typing import Final

from sampan.effects.combat.position import ATTACK, FIRST_GAME_STAT, LESS_DAMAGE, LESS_FROM_ATTACKS, LIFE

DAMAGE: Final = FIRST_GAME_STAT
MORE_DAMAGE: Final = 5
BASE_ATTACK: Final = 6
BASE_LIFE: Final = 7
# These are read from a card's boons.
MOST_DAMAGE: Final = 8
GUARDED: Final = 9
LENT_SPELL: Final = 10

# Traits, which a card has or has not. Each number is a bit of `PixelCard.traits`.
RANGED: Final = 11
INTERCEPT: Final = 12
NO_ABILITIES: Final = 13
PIERCING: Final = 14
ANY_WAVE: Final = 15
HASTE: Final = 16
FRAIL: Final = 17
NO_ATTACKS: Final = 18
NO_SPELLS: Final = 19
NO_MOVES: Final = 20
NO_HEALING: Final = 21
UNATTACKABLE: Final = 22
UNCHOOSABLE: Final = 23
UNDEFEATABLE: Final = 24
UNHURT: Final = 25
UNHURT_BY_ATTACKS: Final = 26
UNHURT_BY_MELEE: Final = 27
UNHURT_BY_RANGED: Final = 28
UNHURT_BY_SPELLS: Final = 29
UNHURT_BY_ORDERS: Final = 30

# These are read from a card's grants.
SHIELD: Final = 31
USED_UP: Final = 32
FIRST_MARKER: Final = 33

MARKERS: Final = ("power", "poison", "curse", "blessing", "charge", "burn", "frost", "target")
# As events and views name them.
STAT_NAMES: Final = {
    ATTACK: "attack",
    LIFE: "life",
    LESS_FROM_ATTACKS: "guard",
    LESS_DAMAGE: "guard",
    MORE_DAMAGE: "weakness",
    BASE_ATTACK: "base_attack",
    BASE_LIFE: "base_life",
    MOST_DAMAGE: "most_damage",
    GUARDED: "guarded",
    LENT_SPELL: "spell",
    RANGED: "ranged",
    INTERCEPT: "intercept",
    NO_ABILITIES: "no_abilities",
    PIERCING: "piercing",
    ANY_WAVE: "any_wave",
    HASTE: "haste",
    FRAIL: "frail",
    NO_ATTACKS: "no_attacks",
    NO_SPELLS: "no_spells",
    NO_MOVES: "no_moves",
    NO_HEALING: "no_healing",
    UNATTACKABLE: "unattackable",
    UNCHOOSABLE: "unchoosable",
    UNDEFEATABLE: "undefeatable",
    UNHURT: "unhurt",
    UNHURT_BY_ATTACKS: "unhurt_by_attacks",
    UNHURT_BY_MELEE: "unhurt_by_melee",
    UNHURT_BY_RANGED: "unhurt_by_ranged",
    UNHURT_BY_SPELLS: "unhurt_by_spells",
    UNHURT_BY_ORDERS: "unhurt_by_orders",
    SHIELD: "shield",
    **{FIRST_MARKER + number: name for number, name in enumerate(MARKERS)},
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
