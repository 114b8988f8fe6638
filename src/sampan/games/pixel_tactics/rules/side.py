"""One player's piles, unit and reserve row."""

from typing import Final, final

from mypy_extensions import i64

from sampan.effects.combat.perks import TAUNT
from sampan.engine.card import NO_GRANTS, Side, twins_of
from sampan.games.pixel_tactics.rules.cards import CENTER, NO_SLOT, PixelCard, PixelFace
from sampan.games.pixel_tactics.rules.stats import (
    CORPSES_ATTACK,
    INTERCEPT,
    LOSES_INTERCEPT,
    LOSES_RANGED,
    NO_ATTACKS,
    NOT_BY_MELEE,
    NOT_BY_RANGE,
    PIERCING,
    RANGED,
    UNATTACKABLE,
)

Cards = list[PixelCard]
Slots = list[PixelCard | None]

ACTIONS: Final = 2
ALL_SLOTS: Final = 0b111_111_111


def _twin_slots(slots: Slots, cards: Cards) -> Slots:
    return [None if card is None else cards[card.index] for card in slots]


def _are_twins(slots: Slots, twins: Slots) -> bool:
    for card, twin in zip(slots, twins):  # noqa: B905
        if card is not twin and (card is None or twin is None or card.index != twin.index):
            return False
    return True


@final
class PixelSide(Side[PixelCard]):
    def __init__(
        self, hand: Cards, deck: Cards, grave: Cards, aside: Cards, grid: Slots, reserve: Slots, traps: list[PixelFace]
    ) -> None:
        super().__init__(hand, deck, grave, aside)
        # Changed only by `fill`, which keeps the next two in step: a bit for each empty slot, and the cards in order.
        self.grid = grid
        self.vacant = ALL_SLOTS
        self._standing: Cards | None = None
        self.reserve = reserve
        # Every trap in its deck list, which all players know, and the events that they wait for.
        self.traps = traps
        self.trap_events = 0
        # Rule modifiers with a duration; replaced, never changed.
        self.temporary_rules = NO_GRANTS
        # Actions gained or lost for its next turn.
        self.owed_actions = 0
        # Worked out by `PixelPosition.refresh`.
        self.rule_modifiers = 0
        self.actions = ACTIONS
        self.layout: i64 = 0
        self.traits: i64 = 0

    def copy(self, cards: Cards) -> "PixelSide":
        twin = PixelSide(
            twins_of(self.hand, cards),
            twins_of(self.deck, cards),
            twins_of(self.grave, cards),
            twins_of(self.aside, cards),
            _twin_slots(self.grid, cards),
            _twin_slots(self.reserve, cards),
            self.traps,
        )
        self._copy_state_into(twin)
        return twin

    def copy_over(self, spare: Side[PixelCard], cards: Cards) -> None:
        assert isinstance(spare, PixelSide)
        self.copy_piles_over(spare, cards)
        if not _are_twins(self.grid, spare.grid):
            spare.grid, spare._standing = _twin_slots(self.grid, cards), None
        if not _are_twins(self.reserve, spare.reserve):
            spare.reserve = _twin_slots(self.reserve, cards)
        spare.traps = self.traps
        self._copy_state_into(spare)

    def _copy_state_into(self, twin: "PixelSide") -> None:
        twin.vacant = self.vacant
        twin.trap_events = self.trap_events
        twin.temporary_rules = self.temporary_rules
        twin.owed_actions = self.owed_actions
        twin.rule_modifiers = self.rule_modifiers
        twin.actions = self.actions
        twin.layout = self.layout
        twin.traits = self.traits

    def fill(self, slot: int, card: PixelCard | None) -> None:
        self.grid[slot] = card
        self.vacant = self.vacant | 1 << slot if card is None else self.vacant & ~(1 << slot)
        self._standing = None

    def standing(self) -> Cards:
        """The side's heroes, leader and corpses, by slot. The list is shared, and must not be changed."""
        cards = self._standing
        if cards is None:
            cards = self._standing = [card for card in self.grid if card is not None]
        return cards

    def occupant(self, slot: int) -> PixelCard:
        card = self.grid[slot]
        assert card is not None
        return card

    def living(self, slot: int) -> PixelCard | None:
        card = self.grid[slot]
        return None if card is None or card.is_corpse else card

    def leader(self) -> PixelCard | None:
        """The side's leader, or None once it has fallen."""
        card = self.living(CENTER)
        return card if card is not None and card.is_leader else None

    def is_foremost(self, slot: int) -> bool:
        return (slot < 3 or self.living(slot - 3) is None) and (slot < 6 or self.living(slot - 6) is None)

    def heroes(self) -> int:
        return sum(not card.is_corpse and not card.is_leader for card in self.standing())

    def empty_slots(self) -> list[int]:
        return [slot for slot in range(9) if self.grid[slot] is None]

    def free_reserve_slot(self) -> int:
        for slot in range(len(self.reserve)):
            if self.reserve[slot] is None:
                return slot
        return NO_SLOT

    def events_of_held(self, card: PixelCard) -> int:
        """What a card of the reserve may be waiting for, as far as everyone knows."""
        return card.printed.events if card.turns else self.trap_events

    def set_traps(self) -> Cards:
        return [card for card in self.reserve if card is not None and not card.turns]

    def settle_traits(self) -> None:
        """The last step in working out stats: note every trait that a card has, and take lost keywords away."""
        traits: i64 = 0
        for card in self.standing():
            traits |= card.traits
        self.traits = traits
        if traits & (1 << LOSES_RANGED | 1 << LOSES_INTERCEPT):
            for card in self.standing():
                card.drop_lost_keywords()

    # All that follows needs fresh stats.

    def has(self, rule_modifier: i64) -> bool:
        bits: i64 = self.rule_modifiers
        return bits >> rule_modifier & 1 == 1

    def can_fight(self, card: PixelCard) -> bool:
        """Whether one of its cards could attack, were it in the right place."""
        return not card.has(NO_ATTACKS) and (not card.is_corpse or (self.has(CORPSES_ATTACK) and not card.is_leader))

    def can_strike(self, card: PixelCard) -> bool:
        return self.can_fight(card) and (card.has(RANGED) or self.is_foremost(card.slot))

    def reached_by(self, attacker: PixelCard) -> i64:
        """A bit for each slot that an attacker that can strike may choose."""
        return self.reached(attacker.has(RANGED), attacker.has(PIERCING))

    def reached(self, is_ranged: bool, pierces: bool) -> i64:
        """A bit for each slot that a melee or a ranged attack may choose."""
        reached: i64 = 0
        screened: i64 = 0
        taunting: i64 = 0
        safe: i64 = 1 << UNATTACKABLE | (1 << NOT_BY_RANGE if is_ranged else 1 << NOT_BY_MELEE)
        for card in self.standing():
            if not card.is_corpse:
                slot: i64 = card.slot
                here = 1 << slot
                if not card.traits & safe:
                    reached |= here
                    if card.has(TAUNT):
                        taunting |= here
                if not is_ranged or (card.has(INTERCEPT) and not pierces):
                    screened |= here << 3 | here << 6
        taunting &= ~screened
        return taunting if taunting else reached & ~screened

    def is_in_reach(self, slot: int, attacker: PixelCard) -> bool:
        return self.reached_by(attacker) >> slot & 1 == 1


def side_with(deck: Cards) -> PixelSide:
    return PixelSide([], deck, [], [], [None] * 9, [None] * 3, [])
