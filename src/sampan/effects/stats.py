"""The numbers for what a card can be given, and for how long."""

from typing import Final

# Stats that add up. A game numbers its own from FIRST_GAME_STAT, below MORE_DAMAGE. In Gwent, ATTACK is power.
ATTACK: Final = 0
LIFE: Final = 1
LESS_FROM_ATTACKS: Final = 2
LESS_DAMAGE: Final = 3
FIRST_GAME_STAT: Final = 4
MORE_DAMAGE: Final = 8

# These are read from a card's list of modifiers.
MOST_DAMAGE: Final = 9
GUARDED: Final = 10
ABILITY: Final = 11
DEALS_MORE: Final = 12
WOULD_TAKE_DAMAGE: Final = 13
WOULD_BE_HEALED: Final = 14
WOULD_BE_DESTROYED: Final = 15

# Flags, which a card has or has not. A game numbers its own from FIRST_GAME_FLAG, below SHIELD.
FIRST_FLAG: Final = 16
NO_MOVES: Final = 16
NO_HEALING: Final = 17
UNCHOOSABLE: Final = 18
INDESTRUCTIBLE: Final = 19
UNHURT: Final = 20
FIRST_GAME_FLAG: Final = 21

# From here on, only a card's own grants have them: no lasting ability lends one.
SHIELD: Final = 48
USED_UP: Final = 49
TICKS: Final = 50
# What has been added to the numbers in its abilities.
CHANGED_DAMAGE: Final = 51
CHANGED_HEALING: Final = 52
CHANGED_BOOST: Final = 53
# On a guard, so that its duty ends when it leaves play. The size is the index of the card that it guards.
GUARDING: Final = 54
FIRST_GAME_RECORD: Final = 55
FIRST_COUNTER: Final = 90

COUNTERS: Final[tuple[str, ...]] = (
    "power",
    "poison",
    "curse",
    "blessing",
    "charge",
    "burn",
    "frost",
    "target",
    "plain",
)
PLAIN_COUNTER: Final = FIRST_COUNTER + 8

# As events name them.
STAT_NAMES: Final[dict[int, str]] = {
    LESS_FROM_ATTACKS: "guard",
    LESS_DAMAGE: "guard",
    MORE_DAMAGE: "weakness",
    MOST_DAMAGE: "most_damage",
    GUARDED: "guarded",
    ABILITY: "ability",
    DEALS_MORE: "deals_more",
    NO_MOVES: "no_moves",
    NO_HEALING: "no_healing",
    UNCHOOSABLE: "unchoosable",
    INDESTRUCTIBLE: "undefeatable",
    UNHURT: "unhurt",
    SHIELD: "shield",
    CHANGED_DAMAGE: "ability_damage",
    CHANGED_HEALING: "ability_healing",
    CHANGED_BOOST: "ability_boost",
    **{FIRST_COUNTER + number: f"{name}_counter" for number, name in enumerate(COUNTERS)},
}

# Durations, shortest first. FOR_GOOD lasts until the card leaves play, and WHOLE_GAME follows it out.
THIS_TURN: Final = 0
THIS_WAVE: Final = 1
THIS_ROUND: Final = 2
FOR_GOOD: Final = 3
WHOLE_GAME: Final = 4
# What a lasting ability gives, for as long as it applies.
LENT: Final = 5

# States that text can ask about in every game. A game's own are other bits.
IS_DAMAGED: Final = 1 << 9
IS_UNDAMAGED: Final = 1 << 40
