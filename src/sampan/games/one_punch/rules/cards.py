"""The One-Punch Man TCG's faces and cards."""

from typing import Any, Final, final

from mypy_extensions import i64

from sampan.effects.combat.given import gives_keyword, working_abilities
from sampan.effects.combat.perks import ATTACKS_A_TURN, NO_ATTACKS
from sampan.effects.combat.phrases import FIRST_FREE_EVENT, AbilitySet
from sampan.effects.combat.position import Fighter
from sampan.effects.granted import HasAbility
from sampan.effects.lasting import NO_AURAS, Aura
from sampan.effects.replacements import NO_LIMIT
from sampan.effects.stats import ATTACK, CHANGED_DAMAGE, FIRST_GAME_STAT, LENT, NO_MOVES, WHOLE_GAME
from sampan.engine.card import HAND, NO_GRANTS, Card, Face, Grant
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Ability, Condition, Effect
from sampan.engine.position import AnyPosition
from sampan.games.one_punch.rules.perks import CHANGED_COST, EXTRA_ATTACKS
from sampan.games.one_punch.rules.secrets import retire_zones_read
from sampan.games.one_punch.rules.squares import NO_SQUARE

PIECES: Final = 4
# In an action, the nexus stands for a fifth piece.
NEXUS: Final = 4

HEALTH: Final = 4
assert HEALTH == FIRST_GAME_STAT
SPEED: Final = HEALTH + 1
RANGE: Final = HEALTH + 2
COST: Final = HEALTH + 3

# A unit's counters are one integer, with eight bits for each status.
STUN: Final = 0
BIND: Final = 1
SILENCE: Final = 2
WEAK: Final = 3
BURN: Final = 4
STATUS_NAMES: Final = ("stun", "bind", "silence", "weak", "burn")
MOST_COUNTERS: Final = 255
# Where text may speak of one status or of any.
ANY_STATUS: Final = -1

DEPLOYED: Final = FIRST_FREE_EVENT
SUMMONED: Final = FIRST_FREE_EVENT << 1
RETIRES: Final = FIRST_FREE_EVENT << 2
ARRIVES: Final = FIRST_FREE_EVENT << 3
ABOUT_TO_ATTACK: Final = FIRST_FREE_EVENT << 4
ABOUT_TO_BE_ATTACKED: Final = FIRST_FREE_EVENT << 5
# These events and the shared ones between two cards are fired only in a match whose `mechanics` has them.
ABOUT_TO_ATTACK_CARD: Final = FIRST_FREE_EVENT << 6
ABOUT_TO_USE: Final = FIRST_FREE_EVENT << 7
USES: Final = FIRST_FREE_EVENT << 8
FINISHES: Final = FIRST_FREE_EVENT << 9
GETS_STATUS: Final = FIRST_FREE_EVENT << 10
PAYS: Final = FIRST_FREE_EVENT << 11
DRAWS: Final = FIRST_FREE_EVENT << 12
# Further bits of `mechanics`: text changes costs; a lasting ability may change when a unit finishes.
CHANGES_COSTS: Final = FIRST_FREE_EVENT << 13
SEES_FINISHING: Final = FIRST_FREE_EVENT << 14

# Durations that end with a later turn. A grant holds that turn's number plus UNTIL_TURN instead.
UNTIL_YOUR_TURN: Final = LENT + 1
THROUGH_YOUR_TURN: Final = LENT + 2
THROUGH_OPPONENTS_TURN: Final = LENT + 3
THROUGH_ITS_TURN: Final = LENT + 4
UNTIL_TURN: Final = LENT + 5

ANY_TURN: Final = 0
OWN_TURN: Final = 1
OPPONENTS_TURN: Final = 2


# `Card.persistent_flags` has a bit for each limited ability used this turn, and above those, for each used this game.
# Activated abilities are numbered from the first bit up, and triggered ones from the last bit down.
MOST_LIMITED: Final = 16
USED_THIS_GAME: Final = ((1 << 16) - 1) << 16


def limit_mark(number: int, once_a_game: bool) -> int:
    return 1 << number + (MOST_LIMITED if once_a_game else 0)


@final
class Activated:
    def __init__(self, steps: list[Effect[Any]], energy: int, timing: int, limit: int, is_special: bool) -> None:
        self.steps = steps
        self.energy = energy
        self.timing = timing
        self.once_a_game = limit == WHOLE_GAME
        # One that is free is once a turn even if it prints no limit (OP-14).
        self.is_repeatable = limit == NO_LIMIT and energy > 0
        self.is_special = is_special
        # What it costs beside energy, and what must hold for it to be used.
        self.price: Effect[Any] | None = None
        self.condition: Condition[Any] | None = None
        # Of a given ability, whose number changes as others come and go: the words by which its use is remembered.
        self.given_as: Effect[Any] | None = None

    def mark(self, number: int) -> int:
        return limit_mark(number, self.once_a_game)


class CostRule(Ability[Any]):
    """A lasting ability that changes what cards in hands cost to deploy."""

    def works_in_hand(self) -> bool:
        """Whether it is about its own card. Any other works while its card is in play."""
        return False

    def change(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        raise NotImplementedError


@final
class PunchAbilitySet(AbilitySet):
    def __init__(self) -> None:
        super().__init__()
        self.range = 1
        self.activated: list[Activated] = []
        # The abilities that it has been given, on a card's own version of its face.
        self.given: list[HasAbility] = []
        self.cost_rules: list[CostRule] = []
        # What deploying it costs beside tokens, and what must hold for it to be deployed.
        self.deploy_price: Effect[Any] | None = None
        self.deploy_price_frees_piece = False
        self.deploy_conditions: list[Condition[Any]] = []
        # The retire zones that lie face up while it is in play, as the bits of a pile's holder (OP-7).
        self.turns_up = 0

    def noted(self, aura: Aura) -> Aura:
        self.turns_up |= retire_zones_read(aura.target) | retire_zones_read(aura.modifier)
        return super().noted(aura)

    def extended(self, abilities: list[HasAbility]) -> "PunchAbilitySet":
        """A copy with these abilities too. Their auras are lent apart, and so are left out."""
        other = PunchAbilitySet()
        other.range, other.worth, other.is_granted, other.given = self.range, self.worth, True, abilities
        other.activated, other.reactions, other.keywords = (
            self.activated.copy(),
            self.reactions.copy(),
            self.keywords.copy(),
        )
        other.timers, other.cost_rules, other.turns_up = self.timers.copy(), self.cost_rules.copy(), self.turns_up
        for ability in abilities:
            ability.install(other)
        other.auras = self.auras
        del other.activated[MOST_LIMITED:]
        return other


@final
class PunchFace(Face):
    def __init__(self, card_id: str, name: str, name_ko: str, tags: frozenset[str], is_nexus: bool) -> None:
        super().__init__(card_id, name, name_ko, tags)
        self.is_nexus = is_nexus
        self.cost = 0
        self.health = 0
        self.attack = 0
        self.speed = 0
        self.ability_set = PunchAbilitySet()
        # Whether its text gives abilities, or has an aura that looks at more than the battlefield.
        self.needs_rechecks = False
        # A bit for each event that its text waits for, or gives another card to wait for, and for each rare mechanic.
        self.mechanics = 0

    def dial(self, stat: int) -> int:
        if stat in (ATTACK, COST):
            return self.attack if stat == ATTACK else self.cost
        return self.health if stat == HEALTH else self.speed if stat == SPEED else self.ability_set.range

    def extended(self, abilities: list[HasAbility]) -> "PunchFace":
        face = PunchFace(self.id, self.name, self.name_ko, self.tags, self.is_nexus)
        face.number, face.cost, face.health, face.attack = self.number, self.cost, self.health, self.attack
        face.speed, face.ability_set = self.speed, self.ability_set.extended(abilities)
        return face


def blank_face(variant: int) -> PunchFace:
    """A unit with no abilities, which stands for a card that could be any."""
    face = PunchFace(f"?{variant}", "?", "?", frozenset(), False)
    face.cost = face.health = face.attack = face.speed = 9 if variant else 1
    return face


@final
class PunchCard(Fighter):
    def __init__(self, face: PunchFace, index: int, owner: int) -> None:
        super().__init__(face, index, owner)
        # Its face, with the abilities that it has been given.
        self.printed = face
        # Not 0 from leaving the board until the abilities under way have resolved: what `seen` will then be.
        # Till then the card keeps its square and dials for those abilities, and resamples leave it be.
        self.seen_after = 0
        self.square = NO_SQUARE
        self.piece = NEXUS
        self.arrived = 0
        self.counters = 0
        self.resists_stun = False
        self.steps_taken = 0
        self.attacks = 0
        self.acted = False
        self.finished = False
        self.speed = 0
        self.range = 0
        # The card that has just damaged it, and whether by an attack. Needed only until the step is done.
        self.hurt_by = NOBODY
        self.is_hurt_by_attack = False

    def copy(self) -> "PunchCard":
        twin = PunchCard(self.printed, self.index, self.owner)
        twin.face = self.face
        self._copy_state_into(twin)
        return twin

    def copy_over(self, spare: Card) -> None:
        assert isinstance(spare, PunchCard)
        self.copy_identity_into(spare)
        spare.printed = self.printed
        spare.hurt_by, spare.is_hurt_by_attack = NOBODY, False
        self._copy_state_into(spare)

    def _copy_state_into(self, twin: "PunchCard") -> None:
        self.copy_into(twin)
        self.copy_stats_into(twin)
        twin.seen_after = self.seen_after
        twin.square = self.square
        twin.piece = self.piece
        twin.arrived = self.arrived
        twin.counters = self.counters
        twin.resists_stun = self.resists_stun
        twin.steps_taken = self.steps_taken
        twin.attacks = self.attacks
        twin.acted = self.acted
        twin.finished = self.finished
        twin.speed = self.speed
        twin.range = self.range

    def original(self) -> PunchFace:
        """Its face, without the abilities that it has been given."""
        face = self.face
        assert isinstance(face, PunchFace)
        return face

    def reset(self) -> None:
        self._shed()
        self.seen_after = 0
        self.square = NO_SQUARE
        self.attack = 0
        self.life = 0
        self.speed = 0
        self.range = 0

    def depart(self) -> None:
        """Leave the board. Needs fresh stats."""
        self.attack = self.strength()
        self.life -= self.damage
        grants = self.grants
        self._shed()
        if grants:
            # Its counters and changed numbers, for the abilities under way.
            self.grants = [grant for grant in grants if grant.stat >= CHANGED_DAMAGE]

    def forget_stay(self) -> None:
        if self.seen_after:
            self.seen = self.seen_after
            grants = self.grants
            self.reset()
            if grants and self.zone == HAND:
                self.grants = [grant for grant in grants if grant.stat == CHANGED_COST]

    def _shed(self) -> None:
        self.arrived = 0
        self.less_from_attacks = 0
        self.less_damage = 0
        self.damage = 0
        self.printed = self.original()
        self.grants = NO_GRANTS
        self.special_grants = NO_GRANTS
        self.counters = 0
        self.resists_stun = False
        self.piece = NEXUS
        self.stand_upright()

    def stand_upright(self) -> None:
        self.steps_taken = 0
        self.attacks = 0
        self.acted = False
        self.finished = False

    def search_key(self) -> int:
        key = (self.face.number << 1 | self.has_spent()) << 3 | self.piece
        return key | (self.granted(CHANGED_COST) & 15) << 32 if self.grants else key

    def has_spent(self) -> bool:
        """Whether it has used a once-a-game ability."""
        return self.persistent_flags & USED_THIS_GAME != 0

    def count(self, status: i64) -> int:
        counters: i64 = self.counters
        return counters >> 8 * status & MOST_COUNTERS

    def counters_of(self, status: int) -> int:
        """As `count`, but it takes ANY_STATUS too."""
        return sum(self.count(each) for each in range(len(STATUS_NAMES)) if status in (each, ANY_STATUS))

    def auras(self) -> list[Aura]:
        return NO_AURAS if self.counters and self.count(SILENCE) else self.printed.ability_set.auras

    def has_keyword(self, keyword: str) -> bool:
        if self.count(SILENCE):
            return False
        return keyword in self.original().ability_set.keywords or gives_keyword(self.special_grants, keyword)

    def take_own_stats(self) -> None:
        """Set its stats to what they are before any aura."""
        face = self.printed
        self.attack = face.attack
        self.life = face.health
        self.speed = face.speed
        self.range = face.ability_set.range
        self.less_from_attacks = 0
        self.less_damage = 0
        self.special_grants = NO_GRANTS
        for grant in self.grants:
            self.apply_grant(grant)

    def take_given_abilities(self) -> None:
        abilities = working_abilities(self.special_grants)
        if abilities != self.printed.ability_set.given:
            self.printed = self.original().extended(abilities) if abilities else self.original()

    def apply_grant(self, grant: Grant) -> None:
        if grant.stat == SPEED:
            self.speed += grant.size
        elif grant.stat == RANGE:
            self.range += grant.size
        else:
            super().apply_grant(grant)

    # These need fresh stats.

    def dial(self, stat: int) -> int:
        if stat in (ATTACK, COST):
            return self.strength() if stat == ATTACK else self.printed.cost
        return max(0, self.life - self.damage if stat == HEALTH else self.speed if stat == SPEED else self.range)

    def strength(self) -> int:
        attack = max(self.attack, 0)
        return attack // 2 if self.count(WEAK) else attack

    def attacks_allowed(self) -> int:
        most = 1
        for grant in self.special_grants:
            if grant.stat == ATTACKS_A_TURN:
                most = max(most, grant.size)
        return most + self.modified(EXTRA_ATTACKS)

    def attacks_left(self) -> int:
        if not self.special_grants:
            return 0 if self.attacks else 1
        return 0 if self.modified(NO_ATTACKS) else max(self.attacks_allowed() - self.attacks, 0)

    def is_out_of_attacks(self) -> bool:
        return self.attacks >= self.attacks_allowed()

    def steps_left(self) -> int:
        if self.finished or (self.counters and (self.count(STUN) or self.count(BIND))):
            return 0
        if self.special_grants and self.modified(NO_MOVES):
            return 0
        return max(self.speed - self.steps_taken, 0)
