"""What one Pixel Tactics player has, as far as everyone can see it."""

from typing import Final, final

from mypy_extensions import i64

from sampan.effects.stats import ATTACK, FIRST_COUNTER, FOR_GOOD, SHIELD
from sampan.games.pixel_tactics.rules.cards import CENTER, PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import PixelSide
from sampan.games.pixel_tactics.rules.stats import INTERCEPT, RANGED

# Three attacks of this size fit in six bits.
_MOST_ATTACK: Final = 20


@final
class SideSummary:
    def __init__(self) -> None:
        self.heroes = 0
        self.corpses = 0
        self.doomed = 0
        # Life left: in the vanguard, behind it, and the part of it that a hero's first few points make up.
        self.front_life = 0
        self.back_life = 0
        self.first_life = 0
        self.toughness = 0
        # A turn has two actions, so each row's attacks or spells count by rank.
        self.best_uses = 0.0
        self.second_uses = 0.0
        self.spare_uses = 0.0
        self.ranged_attack = 0
        self.blocked_attack = 0
        self.passing_attack = 0
        self.leader_attack = 0
        self.leader_abilities = 0.0
        self.abilities = 0.0
        self.auras = 0.0
        self.shields = 0
        self.markers = 0
        self.is_exposed = False
        self.guard_life = 0
        self.is_intercepted = False
        self.cards = 0
        self.spare_cards = 0
        self.has_cards = False
        self.operations = 0.0
        self.traps = 0
        self.actions = 0
        self.extra_actions = 0

    def count(self, position: PixelPosition, seat: int) -> "SideSummary":
        """Count what a seat has, and give this summary. Stats must be fresh."""
        side = position.sides[seat]
        self.cards = min(len(side.hand), 4)
        self.spare_cards = len(side.hand) - self.cards
        self.has_cards = self.cards > 0
        self.actions = actions_to_come(position, seat) + side.owed_actions
        self.extra_actions = side.actions - 2
        for row in range(3):
            self._muster_row(position, side, row)
        for held in side.reserve:
            if held is not None and held.turns:
                self.operations += held.turns * held.printed.hand.worth
            elif held is not None:
                self.traps += 1
        if side.leader() is not None:
            guard = side.living(CENTER - 3)
            self.guard_life = 0 if guard is None else max(min(position.life_left(guard), 6), 0)
            self.is_exposed = self.guard_life == 0
            self.is_intercepted = guard is not None and not self.is_exposed and guard.has(INTERCEPT)
        return self

    def _muster_row(self, position: PixelPosition, side: PixelSide, row: int) -> None:
        best, second, total = 0.0, 0.0, 0.0
        for slot in range(3 * row, 3 * row + 3):
            card = side.grid[slot]
            if card is None:
                continue
            if card.is_corpse:
                self.corpses += 1
            elif position.is_doomed(card) and not card.is_leader:
                self.doomed += 1
            else:
                use = self._count_fighter(position, side, card)
                total += use
                best, second = max(best, use), max(second, min(best, use))
        self.best_uses += best
        self.second_uses += second
        self.spare_uses += total - best - second

    def _count_fighter(self, position: PixelPosition, side: PixelSide, card: PixelCard) -> float:
        """Count one hero or leader, and give the worth of an action with it."""
        passing = self._count_grants(position, card) if card.grants else 0
        attack, ability_set = max(card.attack - passing, 0), card.ability_set()
        if not side.can_strike(card):
            self.blocked_attack += attack
            attack = 0
        elif not card.spent and card.slot // 3 == position.wave:
            self.passing_attack += passing
        if card.has(RANGED):
            self.ranged_attack += attack
        if card.is_leader:
            self.leader_attack = attack
            self.leader_abilities = ability_set.worth
            return float(attack)
        left = position.life_left(card)
        self.heroes += 1
        self.first_life += min(left, 4)
        self.toughness += card.less_damage + card.less_from_attacks
        if card.slot < 3:
            self.front_life += left
        else:
            self.back_life += left
        if ability_set.is_lasting:
            self.auras += ability_set.worth
        else:
            self.abilities += ability_set.worth
        return max(float(attack), 2.0 * ability_set.worth) if ability_set.spells else float(attack)

    def _count_grants(self, position: PixelPosition, card: PixelCard) -> int:
        """Count a card's grants, and give its attack that will not last. A marker helps whoever put it there."""
        passing = 0
        for grant in card.grants:
            if grant.stat == ATTACK and grant.duration != FOR_GOOD:
                passing += grant.size
            elif grant.stat == SHIELD:
                self.shields += min(grant.size, 6)
            elif grant.stat >= FIRST_COUNTER:
                self.markers += grant.size if position.cards[grant.giver].side == card.side else -grant.size
        return passing


def actions_to_come(position: PixelPosition, seat: int) -> int:
    """How many actions a seat still has in this wave."""
    if seat == position.active:
        return position.actions_left
    seats = len(position.sides)
    return 2 if (seat - position.first) % seats > (position.active - position.first) % seats else 0


@final
class Threat:
    """What a player's two best attacks could do in one wave, as the units now stand."""

    def __init__(self, position: PixelPosition, seat: int, wave: int, actions: int) -> None:
        self.damage = 0
        self.kills = 0
        self.to_leader = 0
        # For each of the enemy's slots, six bits of the attack that could reach it.
        self._on_slots: i64 = 0
        side, enemy = position.sides[seat], position.sides[seat ^ 1]
        # Waves past the third are the next round's.
        if actions == 0 or (position.is_ceasefire() and wave < 3):
            return
        attackers = 0
        for slot in range(wave % 3 * 3, wave % 3 * 3 + 3):
            card = side.grid[slot]
            if card is None or card.attack <= 0 or not side.can_strike(card):
                continue
            if card.spent if wave == position.wave else position.is_doomed(card):
                continue
            attackers += 1
            self.damage += card.attack
            reached = enemy.reached_by(card)
            self.kills += int(_can_kill(position, card.attack, enemy, reached))
            for target in range(9):
                self._on_slots += (reached >> target & 1) * i64(min(card.attack, _MOST_ATTACK)) << 6 * target
            if reached >> CENTER & 1:
                self.to_leader += enemy.occupant(CENTER).damage_from(card.attack, True)
        if attackers > actions:
            self.damage = self.damage * actions // attackers
            self.to_leader = self.to_leader * actions // attackers
            self.kills = min(self.kills, actions)

    def on_slot(self, slot: int) -> int:
        return self._on_slots >> 6 * slot & 63


@final
class Prospects:
    """A player's unit, with what it could do in this wave and the next. Stats must be fresh.

    If `leader_life` is not 0, it stands for the true figure.
    """

    def __init__(self, position: PixelPosition, seat: int, leader_life: int) -> None:
        leader = position.sides[seat].leader()
        self.seat = seat
        self.summary = SideSummary().count(position, seat)
        self.leader_life = leader_life or (1 if leader is None else position.life_left(leader))
        self.actions = actions_to_come(position, seat)
        self.now = Threat(position, seat, position.wave, self.actions)
        self.next = Threat(position, seat, position.wave + 1, 2)
        self.room = _room(position, seat)


def _room(position: PixelPosition, seat: int) -> int:
    """How many heroes it could recruit in its next turn."""
    side = position.sides[seat]
    row = position.wave if actions_to_come(position, seat) else (position.wave + 1) % 3
    free = 0
    for slot in range(3 * row, 3 * row + 3):
        free += int(side.grid[slot] is None)
    return min(min(free, 2), len(side.hand))


def _can_kill(position: PixelPosition, attack: int, enemy: PixelSide, reached: int) -> bool:
    for card in enemy.grid:
        if card is not None and reached >> card.slot & 1 and 0 < position.life_left(card) <= attack:
            return True
    return False
