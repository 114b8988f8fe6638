"""The numbers of this game's own modifiers, and how the rules ask for those that concern certain cards."""

from typing import ClassVar, Final

from sampan.effects import stats
from sampan.effects.combat import perks
from sampan.effects.combat.position import Fighter
from sampan.effects.lasting import NO_STEPS
from sampan.effects.modifiers import Flag
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Watched
from sampan.engine.position import AnyPosition

PASSES_THROUGH: Final = stats.FIRST_GAME_FLAG
MOVES_DIAGONALLY: Final = PASSES_THROUGH + 1
NO_SHOVES: Final = PASSES_THROUGH + 2
NO_ENEMY_MOVES: Final = PASSES_THROUGH + 3
NO_SPECIALS: Final = PASSES_THROUGH + 4
IGNORES_TAUNT: Final = PASSES_THROUGH + 5
NO_RANGED_ATTACKS: Final = PASSES_THROUGH + 6
DOUBLE_ATTACKS: Final = perks.NO_ATTACKS + 1
UNHURT_BY_ATTACKS: Final = perks.UNATTACKABLE + 1
UNHURT_BY_ABILITIES: Final = UNHURT_BY_ATTACKS + 1
UNHURT_BY_SPECIALS: Final = UNHURT_BY_ATTACKS + 2
PIERCES: Final = UNHURT_BY_ATTACKS + 3
STRIKES_BACK: Final = UNHURT_BY_ATTACKS + 4
NO_STRIKES_BACK: Final = UNHURT_BY_ATTACKS + 5
# These have a size: a number of attacks, of energy tokens, or a bit for each status or each barred kind of play.
EXTRA_ATTACKS: Final = UNHURT_BY_ATTACKS + 6
SPECIAL_COST: Final = UNHURT_BY_ATTACKS + 7
IMMUNE: Final = UNHURT_BY_ATTACKS + 8
BARRED: Final = UNHURT_BY_ATTACKS + 9
# These concern certain other cards.
NO_ATTACKS_ON: Final = UNHURT_BY_ATTACKS + 10
NO_ATTACKS_FROM: Final = UNHURT_BY_ATTACKS + 11
MORE_DAMAGE_TO: Final = UNHURT_BY_ATTACKS + 12
DOUBLE_DAMAGE_TO: Final = UNHURT_BY_ATTACKS + 13
LESS_DAMAGE_FROM: Final = UNHURT_BY_ATTACKS + 14

# Bits of BARRED.
DEPLOYING: Final = 1
SUMMONING: Final = 2
USING_ABILITIES: Final = 4

# What is added to the cost of the card in hand that has it.
CHANGED_COST: Final = stats.FIRST_GAME_RECORD
# On a nexus: what is added to the cost of the cards that fit the grant's noun, or of the next one only.
COSTS: Final = CHANGED_COST + 1
NEXT_COST: Final = CHANGED_COST + 2

# As events name them.
NAMES: Final = {
    perks.NO_ATTACKS: "no_attacks",
    perks.UNATTACKABLE: "unattackable",
    perks.ATTACKS_A_TURN: "attacks_a_turn",
    perks.TAUNT: "taunt",
    PASSES_THROUGH: "passes_through",
    MOVES_DIAGONALLY: "moves_diagonally",
    NO_SHOVES: "no_shoves",
    NO_ENEMY_MOVES: "no_enemy_moves",
    NO_SPECIALS: "no_specials",
    IGNORES_TAUNT: "ignores_taunt",
    NO_RANGED_ATTACKS: "no_ranged_attacks",
    DOUBLE_ATTACKS: "double_attacks",
    UNHURT_BY_ATTACKS: "unhurt_by_attacks",
    UNHURT_BY_ABILITIES: "unhurt_by_abilities",
    UNHURT_BY_SPECIALS: "unhurt_by_specials",
    PIERCES: "pierces",
    STRIKES_BACK: "strikes_back",
    NO_STRIKES_BACK: "no_strikes_back",
    EXTRA_ATTACKS: "extra_attacks",
    SPECIAL_COST: "special_cost",
    IMMUNE: "immune",
    BARRED: "barred",
    NO_ATTACKS_ON: "no_attacks_on",
    NO_ATTACKS_FROM: "no_attacks_from",
    MORE_DAMAGE_TO: "more_damage_to",
    DOUBLE_DAMAGE_TO: "double_damage_to",
    LESS_DAMAGE_FROM: "less_damage_from",
    COSTS: "costs",
    NEXT_COST: "next_cost",
}


class Versus(Flag):
    """A modifier that counts only against certain cards. Its words are said by the card that gives it."""

    points: ClassVar[float] = 1.5
    watched: Watched[AnyPosition, Card]


def against(position: AnyPosition, card: Fighter, stat: int, other: Card) -> int:
    """How much of such a modifier a card has against another. Stats must be fresh."""
    total = 0
    for grant in card.special_grants:
        words = grant.words
        if grant.stat == stat and isinstance(words, Versus):
            frame = Frame(NO_STEPS, grant.giver, position.cards[grant.giver].side)
            frame.it = [card.index]
            total += grant.size if words.watched.fits(position, frame, other) else 0
    return total


def has_bit(card: Fighter, stat: int, bit: int) -> bool:
    return any(grant.stat == stat and grant.size & bit != 0 for grant in card.special_grants)
