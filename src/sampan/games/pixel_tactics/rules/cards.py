"""Pixel Tactics' faces and cards."""

from typing import Any, ClassVar, Final, final

from mypy_extensions import i64

from sampan.effects.combat.phrases import FIRST_FREE_EVENT, AbilitySet
from sampan.effects.combat.position import NO_GRANTS, Fighter, Grant, Modifier
from sampan.engine.card import BOARD, FIRST_GAME_ZONE, Face
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect, Selector
from sampan.engine.position import Position
from sampan.games.pixel_tactics.rules.stats import (
    BASE_ATTACK,
    BASE_LIFE,
    DAMAGE,
    LENT_SPELL,
    MORE_DAMAGE,
    MOST_DAMAGE,
    NO_ABILITIES,
    RANGED,
    SHIELD,
)

RESERVE: Final = FIRST_GAME_ZONE
# A mode's own face-down piles.
MODE_PILE: Final = FIRST_GAME_ZONE + 1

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

RECRUITED: Final = FIRST_FREE_EVENT
FALLS: Final = FIRST_FREE_EVENT << 1
CASTS: Final = FIRST_FREE_EVENT << 2
ORDERED: Final = FIRST_FREE_EVENT << 3
WAVE_END: Final = FIRST_FREE_EVENT << 4
WAVE_START: Final = FIRST_FREE_EVENT << 5
MOVED: Final = FIRST_FREE_EVENT << 6
HEALED: Final = FIRST_FREE_EVENT << 7
HURTS: Final = FIRST_FREE_EVENT << 8
DOOMS: Final = FIRST_FREE_EVENT << 9
HAS_ATTACKED: Final = FIRST_FREE_EVENT << 10
TOOK_ACTION: Final = FIRST_FREE_EVENT << 11
EVERY_EVENT: Final = -1


@final
class Program:
    """A spell, a leader action, an order or a trap."""

    def __init__(self, steps: list[Effect[Any]], tree: object) -> None:
        self.steps = steps
        self.tree = tree
        # Whether its player has an opponent to choose, when there are several (PT-40).
        self.names_enemy = True


class RuleModifier(Modifier):
    """A change to the rules for one player."""

    category: ClassVar[str] = "bend"

    def whose(self, frame: Frame) -> int:
        """The seat whose rules it modifies."""
        return frame.seat

    def size(self, position: Position[Any, Any], frame: Frame) -> int:
        return 1

    def worth(self) -> float:
        return 3.0


class SpellModifier(Modifier):
    """A spell that one card lends to another."""

    def __init__(self, spell: Program) -> None:
        super().__init__()
        self.spell = spell

    def which(self) -> int:
        return LENT_SPELL

    def size(self, position: Position[Any, Any], frame: Frame) -> int:
        return 1


@final
class PixelAbilitySet(AbilitySet):
    def __init__(self) -> None:
        super().__init__()
        self.traits = 0
        self.spells: list[Program] = []
        self.actions: list[Program] = []
        # Whom it leaves with no abilities, which is settled before any other aura.
        self.silenced: list[Selector[Any, Any]] = []
        self.rule_modifiers: list[RuleModifier] = []
        self.is_lasting = False
        # Whether its auras look at more than the units, such as a hand or the wave.
        self.is_conditional = False
        self.reads_stats = False
        # Only in the hand column.
        self.hand_kind = NO_HAND_ABILITY
        self.order = Program([], None)

    def add_aura(self, target: Selector[Any, Any], modifier: Modifier) -> None:
        self.is_lasting = True
        if len(modifier.singles()) == 1 and modifier.which() == NO_ABILITIES:
            self.silenced.append(target)
            self.worth += target.usual_count()
        else:
            super().add_aura(target, modifier)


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
        # Worked out by `PixelPosition.refresh`. Boons are replaced, never changed.
        self.traits: i64 = 0
        self.special_grants = NO_GRANTS

    def copy(self) -> "PixelCard":
        twin = PixelCard(self.printed, self.index, self.owner)
        if self.slot == NO_SLOT:
            self.copy_into(twin)
        else:
            self.copy_stats_into(twin)
            twin.slot = self.slot
            twin.row_ability_sets = self.row_ability_sets
            twin.is_leader = self.is_leader
            twin.is_corpse = self.is_corpse
            twin.spent = self.spent
            twin.turns = self.turns
            twin.traits = self.traits
            twin.special_grants = self.special_grants
        return twin

    def reset(self) -> None:
        face = self.face
        assert isinstance(face, PixelFace)
        self.printed = face
        self.damage = 0
        self.grants = NO_GRANTS
        self.is_corpse = False
        self.traits = 0
        self.special_grants = NO_GRANTS

    def turn_round(self) -> None:
        """Turn the card from its hero side to its leader side, or back."""
        self.face = self.printed.turned()
        self.is_leader = not self.is_leader
        self.reset()

    def search_key(self) -> int:
        return self.face.number << 4 | self.slot + 1

    def is_alive(self) -> bool:
        return self.zone == BOARD and not self.is_corpse

    def granted(self, stat: int) -> int:
        total = 0
        for grant in self.grants:
            if grant.stat == stat:
                total += grant.size
        return total

    # All that follows needs fresh stats.

    def has(self, trait: i64) -> bool:
        return self.traits >> trait & 1 == 1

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
        for boon in self.special_grants:
            modifier = boon.modifier
            if isinstance(modifier, SpellModifier) and modifier.spell not in spells and not self.is_corpse:
                spells = [*spells, modifier.spell]
        return spells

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

    def silence(self) -> None:
        self.take_own_stats(0)
        self.traits |= 1 << NO_ABILITIES

    def apply_grant(self, grant: Grant) -> None:
        stat = grant.stat
        if stat < DAMAGE:
            self.adjust(stat, grant.size)
        elif stat >= RANGED:
            if stat < SHIELD:
                self.traits |= 1 << stat
        elif stat >= MOST_DAMAGE:
            self.special_grants = [*self.special_grants, grant]
        elif stat == MORE_DAMAGE:
            self.less_damage -= grant.size
        elif not self.has(stat):
            # A stat is replaced only once, and its bonuses stay.
            self.traits |= 1 << stat
            if stat == BASE_ATTACK:
                self.attack += grant.size - self.printed.attack
            elif stat == BASE_LIFE:
                self.life += grant.size - self.printed.life

    def absorb(self, amount: int) -> int:
        """What is left of some damage after its limits and its shields, which this uses up."""
        for boon in self.special_grants:
            if boon.stat == MOST_DAMAGE:
                amount = min(amount, boon.size)
        kept: list[Grant] = []
        for grant in self.grants:
            used = min(amount, grant.size) if grant.stat == SHIELD else 0
            amount -= used
            if not used:
                kept.append(grant)
            elif used < grant.size:
                kept.append(Grant(SHIELD, grant.size - used, grant.duration))
        self.grants = kept
        return amount
