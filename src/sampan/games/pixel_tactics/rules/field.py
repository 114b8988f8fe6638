"""The units as they stand: who is where, whom text can reach, and what the lasting abilities make of it."""

from typing import Any, Final, cast, final

from mypy_extensions import i64

from sampan.effects.combat.position import CombatPosition
from sampan.effects.lasting import NO_STEPS, Aura, Loan
from sampan.effects.stats import ABILITY, ATTACK, LENT, LIFE, THIS_ROUND, THIS_WAVE, UNCHOOSABLE
from sampan.engine.card import ASIDE, BOARD, HAND, Card, Face, Grant
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Selector
from sampan.engine.position import AnyPosition, Position
from sampan.engine.rng import Rng
from sampan.games.pixel_tactics.rules.cards import (
    CENTER,
    NO_ABILITY_SET,
    NO_SLOT,
    REAR,
    RESERVE,
    VANGUARD,
    PixelCard,
    PixelFace,
)
from sampan.games.pixel_tactics.rules.plain_auras import apply_to_slots, layout_bit, slots_reached
from sampan.games.pixel_tactics.rules.side import ACTIONS, Cards, PixelSide
from sampan.games.pixel_tactics.rules.stats import (
    CANNOT_FALL,
    CORPSES_ATTACK,
    MORE_ACTIONS,
    THROUGH_NEXT_WAVE,
)

# Stages: what the rules do next. A mode numbers its own from FIRST_MODE_STAGE.
DEALING: Final = 0
CHOOSING_LEADERS: Final = 1
ACTING: Final = 2
ENDING_TURN: Final = 3
CASUALTIES: Final = 4
ENDING_WAVE: Final = 5
FIRST_MODE_STAGE: Final = 6


@final
class PixelOptions:
    def __init__(self, equal_is_lethal: bool, operation_turns: int) -> None:
        self.equal_is_lethal = equal_is_lethal
        self.operation_turns = operation_turns


def are_opponents(seat: int, other: int) -> bool:
    """Even seats play against odd ones, however many there are."""
    return (seat ^ other) & 1 == 1


def _rule_modifier(side: PixelSide, rule_modifier: int, size: int) -> None:
    if rule_modifier == MORE_ACTIONS:
        side.actions += size
    else:
        side.rule_modifiers |= 1 << rule_modifier


def _give(card: PixelCard, grant: Grant, waiting: list[Loan] | None) -> None:
    if waiting is None:
        card.apply_grant(grant)
    else:
        waiting.append(Loan(card, grant))


def _has_given_abilities(sides: list[PixelSide]) -> bool:
    for side in sides:
        for card in side.standing():
            if card.gained is not NO_ABILITY_SET or (card.special_grants and card.modified(ABILITY) > 0):
                return True
    return False


def _after(grant: Grant, period: int) -> Grant:
    """A grant as it is once a period has ended."""
    left = THIS_WAVE if grant.duration == THROUGH_NEXT_WAVE else THIS_ROUND
    if grant.duration < THROUGH_NEXT_WAVE or period < left:
        return grant
    return Grant(grant.stat, grant.size, left, grant.giver, grant.words)


class Field(CombatPosition[PixelCard, PixelSide]):
    def __init__(self, cards: Cards, sides: list[PixelSide], rng: Rng, options: PixelOptions) -> None:
        super().__init__(cards, sides, rng)
        self.options = options
        self.round = 1
        self.wave = 0
        self.first = 0
        # Every event that a card in play may be waiting for. The others cost nothing.
        self.listened_events = 0
        # Those that a given ability may wait for, by the deck lists.
        self.given_events = 0
        # Worked out by `refresh`: every trait in play, and whether an aura looks at more than the units.
        self.traits = 0
        self.is_conditional = False
        self._has_silencers = False
        self._has_other_auras = False
        # A bit for each seat whose cards have changed, where `stale` would stand for all.
        self.stale_seats = 0
        # Worked out by `refresh`: the seats with an aura that reads stats, which every conditional one does.
        self.varying_seats = 0

    def setup(self) -> object:
        return self.options

    def copy_into(self, twin: Position[PixelCard, PixelSide]) -> None:
        super().copy_into(twin)
        assert isinstance(twin, Field)
        twin.round = self.round
        twin.wave = self.wave
        twin.first = self.first
        twin.listened_events = self.listened_events
        twin.given_events = self.given_events
        twin.traits = self.traits
        twin.is_conditional = self.is_conditional
        twin._has_silencers = self._has_silencers
        twin._has_other_auras = self._has_other_auras
        twin.stale_seats = self.stale_seats
        twin.varying_seats = self.varying_seats

    # Looking

    def is_ceasefire(self) -> bool:
        return self.round == 1

    def can_touch(self, seat: int, other: int) -> bool:
        """Whether a player's abilities may affect another's hand, unit or turns (PT-17)."""
        return other == seat or self.round > 1

    def life_left(self, card: PixelCard) -> int:
        """How much more damage makes it fall. Stats must be fresh."""
        return max(card.life, 0) - card.damage + int(not self.options.equal_is_lethal)

    def is_doomed(self, card: PixelCard) -> bool:
        return not card.is_corpse and self.life_left(card) <= 0 and not card.has(CANNOT_FALL)

    def can_destroy(self, card: PixelCard) -> bool:
        return super().can_destroy(card) and not card.has(CANNOT_FALL)

    def is_in_play(self, card: PixelCard) -> bool:
        return card.is_alive()

    def has_left_play(self, card: PixelCard) -> bool:
        return not card.is_alive()

    def can_carry(self, card: PixelCard) -> bool:
        return card.slot != NO_SLOT

    def is_round_edge(self, is_start: bool) -> bool:
        return self.wave == (VANGUARD if is_start else REAR)

    def status(self, card: PixelCard, status: int) -> int:
        self.refresh()
        return int(card.has(status))

    def cards_in(self, seat: int, zone: int) -> Cards:
        side = self.sides[seat]
        return [card for card in side.reserve if card is not None] if zone == RESERVE else side.pile(zone)

    def in_play(self) -> Cards:
        """The heroes, leaders and corpses in the units."""
        cards = self.sides[0].standing() + self.sides[1].standing()
        for seat in range(2, len(self.sides)):
            cards.extend(self.sides[seat].standing())
        return cards

    def aura_sources(self, in_play: Cards) -> Cards:
        sources = in_play.copy()
        for side in self.sides:
            for card in side.reserve:
                if card is not None:
                    sources.append(card)
        return sources

    def targets(self, frame: Frame, selector: Selector[Any, Any]) -> Cards:
        return [card for card in super().targets(frame, selector) if not card.is_corpse]

    def choosable(self, seat: int, cards: Cards) -> Cards:
        self.refresh()
        return [
            card
            for card in cards
            if card.side == seat or (self.can_touch(seat, card.side) and not card.has(UNCHOOSABLE))
        ]

    def are_adjacent(self, one: PixelCard, other: PixelCard) -> bool:
        if one.side != other.side or one.zone != BOARD:
            return False
        return abs(one.slot // 3 - other.slot // 3) + abs(one.slot % 3 - other.slot % 3) == 1

    def stat(self, card: PixelCard, stat: int) -> int:
        if stat != ATTACK and stat != LIFE:
            return card.damage
        self.refresh()
        if card.zone != BOARD or (card.is_corpse and not self.sides[card.side].has(CORPSES_ATTACK)):
            return card.printed.attack if stat == ATTACK else card.printed.life
        return max(0, card.attack if stat == ATTACK else card.life)

    # Secrets

    def concealed(self, owner: int) -> Cards:
        return self.sides[owner].set_traps() + super().concealed(owner)

    def out_of_sight(self, seat: int) -> Cards:
        """A player's hidden cards, other than their set traps."""
        side = self.sides[seat]
        return side.hand + side.deck

    def could_be(self, card: PixelCard, face: Face) -> bool:
        assert isinstance(face, PixelFace)
        if card.zone == RESERVE:
            return face.is_trap()
        if self.stage != CHOOSING_LEADERS:
            return True
        # Whoever is choosing a leader has one that is not banned (PT-26).
        side = self.sides[card.owner]
        leads = card.zone == ASIDE or (card.zone == HAND and not side.aside and card is side.hand[0])
        return not (leads and side.grid[CENTER] is None and face.turned().is_banned)

    # Lasting abilities

    def mark_stale(self, seat: i64) -> None:
        """Note that a seat's cards in play have changed."""
        self.stale_seats |= 1 << seat

    def set_grants(self, card: PixelCard, grants: list[Grant]) -> None:
        card.grants = grants
        self.mark_stale(card.side)

    def mark_conditions_stale(self) -> None:
        """Note that something other than the units has changed, which a conditional aura may look at."""
        if self.is_conditional:
            self.stale_seats |= self.varying_seats

    def remember(
        self,
        kind: str,
        seat: int,
        card: Card | None = None,
        source: Card | None = None,
        amount: int = 0,
        detail: str = "",
    ) -> None:
        super().remember(kind, seat, card, source, amount, detail)
        # An aura that asks what has happened counts as one that reads stats.
        self.note_damage()

    def note_damage(self) -> None:
        self.stale_seats |= self.varying_seats

    def refresh(self) -> None:
        if self.stale:
            self._work_out_stats(self.sides)
        elif self.stale_seats:
            self._work_out_stats(self.sides_seen_from(self.stale_seats | self.varying_seats))

    def sides_seen_from(self, seats: int) -> list[PixelSide]:
        """The sides of these seats, with those that their auras reach or look at."""
        return self.sides

    def _work_out_stats(self, sides: list[PixelSide]) -> None:
        # Cleared first, since an aura may look at stats. It sees them without any aura, so their order cannot matter.
        self.stale = False
        self.stale_seats = 0
        sources = self._take_own_stats(sides)
        if self._has_silencers:
            self._silence(sources)
        if self._has_other_auras:
            self._apply_other_auras(sources)
        for source in sources:
            self._apply_plain_auras(source)
        if _has_given_abilities(sides):
            self._take_given_abilities(sides)
        for side in sides:
            side.settle_traits()
        traits: i64 = 0
        for side in self.sides:
            traits |= side.traits
        self.traits = traits

    def _take_own_stats(self, sides: list[PixelSide]) -> Cards:
        """Set all to what it is before any aura, and give the cards that have lasting abilities."""
        self.is_conditional = self._has_silencers = self._has_other_auras = False
        self.varying_seats = 0
        sources: Cards = []
        for side in sides:
            layout: i64 = 0
            for card in side.standing():
                layout |= layout_bit(card)
                card.take_own_stats(card.row_ability_sets.traits)
                if card.row_ability_sets.is_lasting:
                    self._add_source(card, sources)
            side.layout = layout
        for side in sides:
            side.rule_modifiers = 0
            side.actions = ACTIONS
            for rule in side.temporary_rules:
                _rule_modifier(side, rule.stat, rule.size)
            for held in side.reserve:
                if held is not None:
                    self._add_source(held, sources)
        return sources

    def _take_given_abilities(self, sides: list[PixelSide]) -> None:
        holders = [card for side in sides for card in side.standing() if card.special_grants]
        self.lend_through([card for card in holders if not card.is_corpse])
        for side in sides:
            for card in side.standing():
                if card.special_grants or card.gained is not NO_ABILITY_SET:
                    card.take_given_abilities()
                    if card.gained.is_lasting:
                        self.is_conditional = True
                        self.varying_seats |= 1 << card.side

    def _add_source(self, card: PixelCard, sources: Cards) -> None:
        ability_set = card.ability_set()
        if ability_set.is_lasting:
            sources.append(card)
            self._has_silencers = self._has_silencers or len(ability_set.silenced) > 0
            if ability_set.other_auras or ability_set.rule_modifiers:
                self._has_other_auras = True
            self.is_conditional = self.is_conditional or ability_set.is_conditional
            if ability_set.reads_stats:
                self.varying_seats |= 1 << card.side

    def _silence(self, sources: Cards) -> None:
        """Take away abilities all at once, so that two cards that silence each other are both silenced (PT-24)."""
        silenced: Cards = []
        for source in sources:
            for selector in source.ability_set().silenced:
                frame = Frame(NO_STEPS, source.index, source.side)
                found: Cards = selector.find(self, frame, self.in_scope(frame))
                silenced += [card for card in found if self.can_touch(source.side, card.side)]
        for card in silenced:
            card.silence()

    def _apply_plain_auras(self, source: PixelCard) -> None:
        common, seat = cast(AnyPosition, self), source.side
        for plain in source.ability_set().plain_auras:
            stat, size = plain.aura.stat, plain.aura.fixed_size(common)
            if plain.aura.is_on_source:
                if source.zone == BOARD and self.can_touch(seat, seat):
                    source.apply_plain(stat, size)
                continue
            own = slots_reached(common, plain, source, self.sides[seat], False)
            if own and self.can_touch(seat, seat):
                apply_to_slots(self.sides[seat], own, stat, size)
            enemy = slots_reached(common, plain, source, self.sides[seat ^ 1], True)
            if enemy and self.can_touch(seat, seat ^ 1):
                apply_to_slots(self.sides[seat ^ 1], enemy, stat, size)

    def _apply_other_auras(self, sources: Cards) -> None:
        # Grants wait until all are known, if an aura could otherwise see another's.
        waiting: list[Loan] | None = [] if self.varying_seats else None
        frame = Frame(NO_STEPS, NOBODY, 0)
        for source in sources:
            frame.source, frame.seat, frame.foe = source.index, source.side, source.side ^ 1
            ability_set = source.ability_set()
            for aura in ability_set.other_auras:
                self._apply_aura(aura, frame, source, waiting)
            for rule_modifier in ability_set.rule_modifiers:
                if self.can_touch(frame.seat, rule_modifier.whose(frame)):
                    _rule_modifier(
                        self.sides[rule_modifier.whose(frame)],
                        rule_modifier.which(),
                        rule_modifier.size(cast(AnyPosition, self), frame),
                    )
        if waiting is not None:
            for loan in waiting:
                cast(PixelCard, loan.card).apply_grant(loan.grant)

    def _apply_aura(self, aura: Aura, frame: Frame, source: PixelCard, waiting: list[Loan] | None) -> None:
        modifier, common = aura.modifier, cast(AnyPosition, self)
        grant = (
            None if aura.is_personal else Grant(aura.stat, modifier.size(common, frame), LENT, source.index, modifier)
        )
        if aura.is_on_source and grant is not None and source.zone == BOARD:
            if self.can_touch(source.side, source.side):
                _give(source, grant, waiting)
            return
        found: Cards = aura.target.find(self, frame, self.in_scope(frame))
        for card in found:
            if self.can_touch(source.side, card.side):
                _give(card, grant or Grant(aura.stat, modifier.size_on(common, frame, card), LENT), waiting)

    def is_paused(self, seat: int) -> bool:
        """Whether time stands still for a player: their abilities are not set off, and their grants do not run out."""
        return False

    def end_grants(self, duration: int) -> None:
        for seat, side in enumerate(self.sides):
            if self.is_paused(seat):
                continue
            if side.temporary_rules:
                side.temporary_rules = self._outlasting(seat, side.temporary_rules, duration)
            for card in side.standing():
                if card.grants:
                    card.grants = self._outlasting(seat, card.grants, duration)
            for held in side.reserve:
                if held is not None and held.grants:
                    held.grants = self._outlasting(seat, held.grants, duration)

    def _outlasting(self, seat: int, grants: list[Grant], duration: int) -> list[Grant]:
        for grant in grants:
            if grant.duration <= duration or grant.duration >= THROUGH_NEXT_WAVE:
                self.mark_stale(seat)
                return [_after(kept, duration) for kept in grants if kept.duration > duration]
        self.mark_conditions_stale()
        return grants
