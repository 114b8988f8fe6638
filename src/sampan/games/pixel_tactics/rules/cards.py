"""Pixel Tactics' faces and cards."""

from typing import Any, ClassVar, Final, final

from mypy_extensions import i64

from sampan.effects.combat.given import gives_keyword, working_abilities
from sampan.effects.combat.perks import ATTACKS_A_TURN
from sampan.effects.combat.phrases import FIRST_FREE_EVENT, AbilitySet
from sampan.effects.combat.position import Fighter
from sampan.effects.granted import HasAbility
from sampan.effects.lasting import Aura, Modifier
from sampan.effects.replacements import Replacing
from sampan.effects.stats import FIRST_FLAG, FIRST_GAME_STAT, MORE_DAMAGE, SHIELD
from sampan.engine.card import BOARD, FIRST_GAME_ZONE, NO_GRANTS, Card, Face, Grant
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Ability, Effect, Reactions, Selector
from sampan.games.pixel_tactics.rules.stats import (
    ATTACKS_MADE,
    BASE_ATTACK,
    BASE_LIFE,
    INTERCEPT,
    LOSES_INTERCEPT,
    LOSES_RANGED,
    NO_ABILITIES,
    RANGED,
    UNCHOOSABLE_BY,
)

RESERVE: Final = 7
assert RESERVE == FIRST_GAME_ZONE
# A mode's own face-down piles.
MODE_PILE: Final = RESERVE + 1

VANGUARD: Final = 0
FLANK: Final = 1
REAR: Final = 2
# A slot is row * 3 + column.
CENTER: Final = 4
NO_SLOT: Final = -1
# A place is a seat's slot, one of its walls or reserve slots, or its whole unit: seat * PLACES + one of these.
PLACES: Final = 16
FIRST_WALL: Final = 9
FIRST_RESERVE: Final = 12
WHOLE_UNIT: Final = 15

NO_HAND_ABILITY: Final = 0
ORDER: Final = 1
OPERATION: Final = 2
TRAP: Final = 3

# Bits of what a leader copies from the one opposite.
COPIES_ABILITY: Final = 1
COPIES_STATS: Final = 2

RECRUITED: Final = FIRST_FREE_EVENT
FALLS: Final = FIRST_FREE_EVENT << 1
CASTS: Final = FIRST_FREE_EVENT << 2
ORDERED: Final = FIRST_FREE_EVENT << 3
HIT: Final = FIRST_FREE_EVENT << 4
DOOMS: Final = FIRST_FREE_EVENT << 5
HAS_ATTACKED: Final = FIRST_FREE_EVENT << 6
TOOK_ACTION: Final = FIRST_FREE_EVENT << 7
DREW: Final = FIRST_FREE_EVENT << 8
CLEARED: Final = FIRST_FREE_EVENT << 9
EVERY_EVENT: Final = -1


@final
class Program:
    """A spell, a leader action, an order or a trap."""

    def __init__(self, steps: list[Effect[Any]], tree: object) -> None:
        self.steps = steps
        self.tree = tree
        # Whether its player has an opponent to choose, when there are several (PT-40).
        self.names_enemy = True


class Casting(Ability[Any]):
    """An ability that is a spell."""


class Waiting(Ability[Any]):
    """A triggered ability that a player has for a while, apart from any card (PT-60)."""

    reactions: Reactions


class RuleModifier(Modifier):
    """A change to the rules for one player."""

    category: ClassVar[str] = "rule_modifier"

    def whose(self, frame: Frame) -> int:
        """The seat whose rules it modifies."""
        return frame.seat

    def worth(self) -> float:
        return 3.0


@final
class PlainAura:
    """An aura that gives a fixed number or a flag to the cards in certain places. See plain_auras.py."""

    def __init__(self, aura: Aura) -> None:
        self.aura = aura
        # What has been learned of whom it reaches, by its card's slot or the reserve, and then by own or enemy unit.
        self.reach = [0] * 20


def _is_plain(aura: Aura) -> bool:
    is_number = aura.stat < FIRST_GAME_STAT or aura.stat == MORE_DAMAGE
    is_flag = RANGED <= aura.stat < UNCHOOSABLE_BY and aura.stat != NO_ABILITIES
    is_positional = all(type(part).is_positional for part in aura.target.walk())
    return (is_number or is_flag) and aura.has_fixed_size and is_positional


@final
class PixelAbilitySet(AbilitySet):
    def __init__(self, is_granted: bool = False) -> None:
        super().__init__(is_granted)
        # Of a set of given abilities: those that it was made from.
        self.given: list[HasAbility] = []
        self.traits = 0
        self.spells: list[Program] = []
        self.actions: list[Program] = []
        # Whom it leaves with no abilities, which is settled before any other aura.
        self.silenced: list[Selector[Any, Any]] = []
        # Each of `auras` is in one of these two.
        self.plain_auras: list[PlainAura] = []
        self.other_auras: list[Aura] = []
        self.rule_modifiers: list[RuleModifier] = []
        self.is_lasting = False
        self.copies = 0
        # Only in the hand column.
        self.hand_kind = NO_HAND_ABILITY
        self.order = Program([], None)

    def add_aura(self, target: Selector[Any, Any], modifier: Modifier) -> None:
        self.is_lasting = True
        if len(modifier.singles()) == 1 and modifier.which() == NO_ABILITIES:
            self.silenced.append(self.noted(Aura(target, modifier)).target)
            self.worth += target.usual_count()
            return
        known = len(self.auras)
        super().add_aura(target, modifier)
        for aura in self.auras[known:]:
            if _is_plain(aura):
                self.plain_auras.append(PlainAura(aura))
            else:
                self.other_auras.append(aura)

    def add_all(self, other: "PixelAbilitySet") -> None:
        self.auras += other.auras
        self.plain_auras += other.plain_auras
        self.other_auras += other.other_auras
        self.keywords += other.keywords
        self.timers += other.timers
        self.spells += other.spells
        self.actions += other.actions
        self.silenced += other.silenced
        self.rule_modifiers += other.rule_modifiers
        self.traits |= other.traits
        self.is_lasting = self.is_lasting or other.is_lasting
        self.is_conditional = self.is_conditional or other.is_conditional
        self.reads_stats = self.reads_stats or other.reads_stats
        self.worth += other.worth
        self.reactions.events |= other.reactions.events
        for event, reactions in other.reactions.by_event.items():
            self.reactions.by_event[event] = self.reactions.by_event.get(event, []) + reactions

    def next_limit(self) -> int:
        """A hero's limits in different rows share their numbers."""
        reactions = sum(len(each) for each in self.reactions.by_event.values())
        return (
            NOBODY if self.is_granted else reactions + sum(isinstance(aura.modifier, Replacing) for aura in self.auras)
        )


NO_ABILITY_SET: Final = PixelAbilitySet()


@final
class PixelFace(Face):
    """A hero side, or its other side: a leader, who has the same abilities in every row."""

    def __init__(
        self, card_id: str, name: str, name_ko: str, attack: int, life: int, rows: list[PixelAbilitySet]
    ) -> None:
        super().__init__(card_id, name, name_ko, frozenset())
        self.attack = attack
        self.life = life
        self.rows = rows
        self.hand = NO_ABILITY_SET
        # Of this side only (PT-26).
        self.is_banned = False
        # Every event that either side waits for.
        self.events = 0
        # Those that the abilities wait for which it can give or lend.
        self.given_events = 0

    def turned(self) -> "PixelFace":
        other = self.other_side
        assert isinstance(other, PixelFace)
        return other

    def is_trap(self) -> bool:
        return self.hand.hand_kind == TRAP and not self.is_banned


def blank_face(variant: int, is_trap: bool) -> PixelFace:
    """A card with no abilities, which stands for one that could be any."""
    size = 9 if variant else 1
    hero = PixelFace(f"?{variant}", "?", "?", size, size, [NO_ABILITY_SET] * 3)
    hero.other_side = PixelFace(hero.id, "?", "?", size, 20 + size, hero.rows)
    hero.other_side.other_side = hero
    if is_trap:
        hero.hand = PixelAbilitySet()
        hero.hand.hand_kind = TRAP
    return hero


@final
class PixelCard(Fighter):
    def __init__(self, face: PixelFace, index: int, owner: int) -> None:
        super().__init__(face, index, owner)
        self.printed = face
        self.slot = NO_SLOT
        # What is printed for the row where it last stood.
        self.row_ability_sets = NO_ABILITY_SET
        self.is_leader = False
        self.is_corpse = False
        self.spent = False
        # For an operation, the turn ends that it has left.
        self.turns = 0
        # The index of the card that last dealt it lethal damage or defeated it, and whether by an attack.
        self.killer = NOBODY
        self.is_killed_by_attack = False
        # Worked out by `PixelPosition.refresh`.
        self.traits: i64 = 0
        self.gained = NO_ABILITY_SET

    def copy(self) -> "PixelCard":
        twin = PixelCard(self.printed, self.index, self.owner)
        if self.slot != NO_SLOT:
            self._copy_stay_into(twin)
        self.copy_into(twin)
        return twin

    def copy_over(self, spare: Card) -> None:
        assert isinstance(spare, PixelCard)
        self.copy_identity_into(spare)
        spare.printed = self.printed
        (_UNPLAYED if self.slot == NO_SLOT else self)._copy_stay_into(spare)
        self.copy_into(spare)

    def _copy_stay_into(self, twin: "PixelCard") -> None:
        self.copy_stats_into(twin)
        twin.slot = self.slot
        twin.row_ability_sets = self.row_ability_sets
        twin.is_leader = self.is_leader
        twin.is_corpse = self.is_corpse
        twin.spent = self.spent
        twin.turns = self.turns
        twin.killer = self.killer
        twin.is_killed_by_attack = self.is_killed_by_attack
        twin.traits = self.traits
        twin.gained = self.gained

    def reset(self) -> None:
        face = self.face
        assert isinstance(face, PixelFace)
        self.printed = face
        self.damage = 0
        self.killer = NOBODY
        self.grants = NO_GRANTS
        self.is_corpse = False
        self.traits = 0
        self.special_grants = NO_GRANTS
        self.gained = NO_ABILITY_SET

    def turn_round(self) -> None:
        """Turn the card from its hero side to its leader side, or back."""
        self.face = self.printed.turned()
        self.is_leader = not self.is_leader
        self.reset()

    def search_key(self) -> int:
        return self.face.number << 4 | self.slot + 1

    def is_alive(self) -> bool:
        return self.zone == BOARD and not self.is_corpse

    # All that follows needs fresh stats.

    def has(self, trait: i64) -> bool:
        return self.traits >> trait & 1 == 1

    def may_attack_again(self) -> bool:
        """Whether it has acted only by attacking, and has an attack left (PT-63)."""
        made = self.granted(ATTACKS_MADE)
        return made > 0 and any(grant.stat == ATTACKS_A_TURN and grant.size > made for grant in self.special_grants)

    def ability_set(self) -> PixelAbilitySet:
        """The printed abilities that work where it now is (PT-4, PT-24)."""
        if self.zone == RESERVE:
            return self.printed.hand if self.turns else NO_ABILITY_SET
        if self.is_corpse or self.traits >> NO_ABILITIES & 1:
            return NO_ABILITY_SET
        return self.row_ability_sets

    def spells(self) -> list[Program]:
        """The card's own spells, and then those that it was lent, each once."""
        spells = self.ability_set().spells
        for spell in self.gained.spells:
            if spell not in spells:
                spells = [*spells, spell]
        return spells

    def has_keyword(self, keyword: str) -> bool:
        if self.slot == NO_SLOT:
            return any(keyword in row.keywords for row in self.printed.rows)
        return keyword in self.ability_set().keywords or gives_keyword(self.special_grants, keyword)

    def take_given_abilities(self) -> None:
        abilities = [] if self.is_corpse else working_abilities(self.special_grants)
        if abilities != self.gained.given:
            self.gained = PixelAbilitySet(True) if abilities else NO_ABILITY_SET
            for ability in abilities:
                self.gained.given.append(ability)
                ability.install(self.gained)
        self.traits |= self.gained.traits

    def take_own_stats(self, printed_traits: i64) -> None:
        """Set its stats to what they are before any aura."""
        self.attack = self.printed.attack
        self.life = self.printed.life
        self.less_from_attacks = 0
        self.less_damage = 0
        self.traits = 0
        self.special_grants = NO_GRANTS
        for grant in self.grants:
            self.apply_grant(grant)
        if not self.is_corpse and not self.has(NO_ABILITIES):
            self.traits |= printed_traits

    def drop_lost_keywords(self) -> None:
        if self.has(LOSES_RANGED):
            self.traits &= ~(1 << RANGED)
        if self.has(LOSES_INTERCEPT):
            self.traits &= ~(1 << INTERCEPT)

    def silence(self) -> None:
        self.take_own_stats(0)
        self.traits |= 1 << NO_ABILITIES

    def apply_grant(self, grant: Grant) -> None:
        stat = grant.stat
        if stat in (BASE_ATTACK, BASE_LIFE):
            self._replace_stat(stat, grant.size)
            return
        if FIRST_FLAG <= stat < SHIELD:
            self.traits |= 1 << stat
        if stat < RANGED or stat >= UNCHOOSABLE_BY:
            super().apply_grant(grant)

    def apply_plain(self, stat: i64, size: int) -> None:
        """What `apply_grant` does with a number or a flag, for which no grant is kept."""
        if stat >= RANGED:
            self.traits |= 1 << stat
        else:
            self.add_to_stat(stat, size)

    def _replace_stat(self, stat: int, size: int) -> None:
        """A stat is replaced only once, and its bonuses stay."""
        if not self.has(stat):
            self.traits |= 1 << stat
            if stat == BASE_ATTACK:
                self.attack += size - self.printed.attack
            else:
                self.life += size - self.printed.life


_UNPLAYED: Final = PixelCard(blank_face(0, False), 0, 0)
