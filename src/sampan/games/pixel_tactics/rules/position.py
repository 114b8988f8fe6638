"""The things that can happen to the units, whatever causes them, and the traps and abilities that they set off."""

from typing import Any, Final

from sampan.effects.combat.phrases import ATTACKS, ATTACKS_CARD, HURTS, KILLS, KILLS_BY_ATTACK
from sampan.effects.position import TO_DECK, TO_GRAVE, TO_HAND
from sampan.effects.replacements import after_prevention, guardian_of
from sampan.effects.stats import ATTACK, DEALS_MORE, FIRST_FLAG, SHIELD, UNHURT
from sampan.effects.triggers import DAMAGED, MOVED
from sampan.engine.card import BOARD, DECK, GRAVE, HAND, PLAYING, is_among
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Effect, Selector
from sampan.engine.position import Position
from sampan.engine.rng import Rng
from sampan.games.pixel_tactics.rules.cards import (
    DOOMS,
    DREW,
    EVERY_EVENT,
    FALLS,
    FLANK,
    HIT,
    NO_SLOT,
    OPERATION,
    RECRUITED,
    RESERVE,
    Casting,
    PixelAbilitySet,
    PixelCard,
    Waiting,
    blank_face,
)
from sampan.games.pixel_tactics.rules.copied_leaders import as_copy_of
from sampan.games.pixel_tactics.rules.damage_modifiers import (
    ATTACK_BONUS,
    PassesDamage,
    damage_dealt,
    damage_taken,
    modified_damage,
)
from sampan.games.pixel_tactics.rules.field import Field, PixelOptions, are_opponents
from sampan.games.pixel_tactics.rules.side import Cards, PixelSide
from sampan.games.pixel_tactics.rules.stats import (
    BY_MELEE,
    BY_RANGE,
    CHANGES_DAMAGE,
    FRAIL,
    HASTE,
    RANGED,
    STAT_NAMES,
    UNAFFECTED_BY_ORDERS,
    UNCHOOSABLE_BY,
    UNHURT_BY_ATTACKS,
    UNHURT_BY_MELEE,
    UNHURT_BY_ORDERS,
    UNHURT_BY_RANGED,
    UNHURT_BY_SPELLS,
)

# A frame's `cause`: the program of a spell or an order, or the declaring of one of those or of an attack.
A_SPELL: Final = 1
AN_ORDER: Final = 2
DECLARED_SPELL: Final = 3
DECLARED_ORDER: Final = 4
DECLARED_ATTACK: Final = 5
# An ability that a draw has set off. What it draws sets off no more (PT-62).
_AFTER_DRAW: Final = -2

# A moment for a delayed effect, beside the events.
ROUND_END: Final = -4

# In the history: the second card of a switch.
SWITCHED: Final = "switched"

# The events of an attack whose subject is the attacker.
_OF_ATTACKER: Final = ATTACKS | ATTACKS_CARD

# Among simultaneous reactions, every player's traps come before the first ability.
_AFTER_TRAPS: Final = 6


class PixelPosition(Field):
    def __init__(self, cards: Cards, sides: list[PixelSide], rng: Rng, options: PixelOptions) -> None:
        super().__init__(cards, sides, rng, options)
        self.actions_left = 0
        # A bit for each type of action taken in this turn.
        self.action_types = 0

    def blank(self, cards: Cards, sides: list[PixelSide], rng: Rng) -> "PixelPosition":
        """A position of this mode, to be made a copy."""
        return PixelPosition(cards, sides, rng, self.options)

    def copy(self) -> "PixelPosition":
        cards = [card.copy() for card in self.cards]
        twin = self.blank(cards, [side.copy(cards) for side in self.sides], self.rng.copy())
        self.copy_into(twin)
        return twin

    def copy_into(self, twin: Position[PixelCard, PixelSide]) -> None:
        super().copy_into(twin)
        assert isinstance(twin, PixelPosition)
        twin.actions_left = self.actions_left
        twin.action_types = self.action_types

    def note_decks(self) -> None:
        """Take in what the cards of the match can do, once it is settled whose they are."""
        for seat, side in enumerate(self.sides):
            traps = [card.printed for card in self.cards if card.owner == seat and card.printed.is_trap()]
            side.traps = sorted(traps, key=lambda face: face.number)
            for trap in traps:
                side.trap_events |= trap.hand.reactions.events
        for card in self.cards:
            self.given_events |= card.printed.given_events
        self.listened_events |= self.given_events

    def aiming(self) -> list[Effect[Any]] | None:
        """A mode's own steps for an attack that a card causes."""
        return None

    def stat_name(self, stat: int) -> str:
        return STAT_NAMES[stat]

    def ability_name(self, ability: object) -> str:
        return "spell" if isinstance(ability, Casting) else "ability"

    def attacked_card(self) -> int:
        attack = self.declared_attack()
        return NOBODY if attack is None else attack.actor

    def declared_attack(self) -> Frame | None:
        """The attack that is being answered or is landing. Its `amount` is its kind, if a card has said which."""
        for frame in reversed(self.stack):
            if frame.cause >= DECLARED_SPELL:
                return frame if frame.cause == DECLARED_ATTACK else None
        return None

    def attack_kind(self) -> int:
        """Whether the declared attack is melee or ranged (PT-50); 0 if there is none."""
        attack = self.declared_attack()
        if attack is None or attack.amount:
            return 0 if attack is None else attack.amount
        self.refresh()
        attacker = self.cards[attack.source]
        if attack.actor == NOBODY or not attacker.has(RANGED):
            return BY_MELEE
        target = self.cards[attack.actor]
        return BY_MELEE if target.has(UNHURT_BY_RANGED) and self._are_near(attacker, target) else BY_RANGE

    def _are_near(self, one: PixelCard, other: PixelCard) -> bool:
        return self.sides[one.side].is_foremost(one.slot) and self.sides[other.side].is_foremost(other.slot)

    def affected(self, frame: Frame, cards: Cards) -> Cards:
        """Those of the cards that the frame's effect can change."""
        if frame.cause != AN_ORDER:
            return cards
        self.refresh()
        return [card for card in cards if card.zone != BOARD or not card.has(UNAFFECTED_BY_ORDERS)]

    def targets(self, frame: Frame, selector: Selector[Any, Any]) -> Cards:
        return self.affected(frame, super().targets(frame, selector))

    def choosable(self, seat: int, cards: Cards) -> Cards:
        cards = super().choosable(seat, cards)
        if self.traits >> UNAFFECTED_BY_ORDERS and self.stack and self.stack[-1].cause > 0:
            frame = self.stack[-1]
            return [card for card in self.affected(frame, cards) if not _is_unchoosable_by(card, frame.cause)]
        return cards

    def clear_statuses(self, card: PixelCard) -> bool:
        kept = [grant for grant in card.grants if not FIRST_FLAG <= grant.stat < SHIELD]
        had_some = len(kept) < len(card.grants)
        self.set_grants(card, kept)
        return had_some

    # Reactions. `party` is a seat that the event involves, besides its subject's.

    def fire(
        self, event: int, subject: PixelCard | None, party: int = NOBODY, amount: int = 0, actor: int = NOBODY
    ) -> None:
        if event & self.listened_events:
            self.offer_traps(event, subject, actor, party, amount)
            self.alert_abilities(event, subject, actor, party, amount)

    def announce(self, event: int, card: PixelCard, source: PixelCard, amount: int) -> None:
        self.fire(event, card, source.side, amount)

    def count_listeners(self) -> None:
        """Take out of `listened_events` the events that only cards now gone or moved were waiting for."""
        self.listened_events = self.given_events
        for side in self.sides:
            for card in side.standing():
                self.listened_events |= card.row_ability_sets.reactions.events
            for held in side.reserve:
                if held is not None:
                    self.listened_events |= side.events_of_held(held)
            for rule in side.temporary_rules:
                words = rule.words
                if isinstance(words, Waiting):
                    self.listened_events |= words.reactions.events

    def alert_abilities(self, event: int, subject: PixelCard | None, actor: int, party: int, amount: int) -> None:
        if not event & self.listened_events:
            return
        may_be_given = self.given_events & event != 0
        for side in self.sides:
            for card in side.standing():
                if may_be_given or card.row_ability_sets.reactions.events & event:
                    self._alert(card, event, subject, actor, party, amount)
            for held in side.reserve:
                if held is not None and held.turns and held.printed.events & event:
                    self._alert(held, event, subject, actor, party, amount)
        self._alert_players(event, subject, actor, party, amount)

    def _alert_players(self, event: int, subject: PixelCard | None, actor: int, party: int, amount: int) -> None:
        """Set off the abilities that players have for a while (PT-60)."""
        for seat in range(len(self.sides)):
            for rule in self.sides[seat].temporary_rules:
                words = rule.words
                if not isinstance(words, Waiting) or not words.reactions.events & event:
                    continue
                if _is_seen_from(seat, subject) and not self.is_paused(seat) and not self.is_over_budget():
                    self.work += 1
                    reaction = words.reactions.by_event[event][0]
                    frame = Frame(reaction.steps, rule.giver, seat)
                    frame.foe = _foe_involved(seat, subject, party)
                    frame.amount, frame.actor = amount, actor
                    frame.cause = _AFTER_DRAW if event == DREW else 0
                    if reaction.trigger.fits(self, frame, subject):
                        self._queue(frame, subject, _AFTER_TRAPS)

    def run_wave_delayed(self, moment: int) -> None:
        """Queue what waited for this edge of a wave or a round, whoever's turn it is."""
        waiting, self.later = self.later, []
        for frame in waiting:
            if frame.value == moment and not self.is_paused(frame.seat):
                self.enqueue(frame.copy())
            else:
                self.later.append(frame)

    def _alert(
        self, listener: PixelCard, event: int, subject: PixelCard | None, actor: int, party: int, amount: int
    ) -> None:
        self.refresh()
        own, gained, seat = listener.ability_set().reactions, listener.gained.reactions, listener.side
        if not (own.events | gained.events) & event or not _is_seen_from(seat, subject) or self.is_paused(seat):
            return
        if self.is_over_budget():
            return
        reactions = own.by_event[event] if own.events & event else gained.by_event[event]
        if own.events & gained.events & event:
            reactions = reactions + gained.by_event[event]
        for reaction in reactions:
            self.work += 1
            frame = Frame(reaction.steps, listener.index, seat)
            frame.foe = _foe_involved(seat, subject, party)
            frame.amount = amount
            frame.actor = actor
            frame.cause = _AFTER_DRAW if event == DREW else 0
            if reaction.trigger.fits(self, frame, subject):
                frame.required_zone = NOBODY if listener is subject else listener.zone
                self._queue(frame, subject, _AFTER_TRAPS)

    def _queue(self, frame: Frame, subject: PixelCard | None, first_order: int) -> None:
        if subject is not None:
            frame.set_subject(subject.index)
        frame.order = first_order + (frame.seat - self.active) % len(self.sides)
        self.enqueue(frame)

    def offer_traps(self, events: int, subject: PixelCard | None, actor: int, party: int, amount: int) -> None:
        """Open a window for whoever has a trap set, if any trap in their deck list would fit one of the events."""
        if self.is_ceasefire():
            return
        for seat, side in enumerate(self.sides):
            if not side.trap_events & events:
                continue
            for card in side.reserve:
                if card is not None and not card.turns:
                    frame = Frame(TRAP_WINDOW, card.index, seat)
                    frame.foe = _foe_involved(seat, subject, party)
                    frame.amount = amount
                    frame.actor = actor
                    self._offer(frame, events, subject)
                    break

    def _offer(self, frame: Frame, events: int, subject: PixelCard | None) -> None:
        fitting = 0
        for number, trap in enumerate(self.sides[frame.seat].traps):
            event = trap.hand.reactions.events
            if event & events:
                watched = self.cards[frame.actor] if event & _OF_ATTACKER else subject
                trigger = trap.hand.reactions.by_event[event][0].trigger
                if _is_seen_from(frame.seat, watched) and trigger.fits(self, frame, watched):
                    fitting |= 1 << number
        if fitting:
            # Any set trap could stand in as the triggers' source, but the window belongs to none of them.
            frame.source = NOBODY
            frame.scale = fitting
            self._queue(frame, subject, 0)

    def has_face_down_card(self, owner: int) -> bool:
        return bool(self.sides[owner].set_traps())

    def hide_deck_list(self, owner: int, hidden: Cards, viewer: int, variant: int) -> None:
        for card in hidden:
            card.face = blank_face(variant, card.zone == RESERVE)
        self.sides[owner].traps = []
        self.sides[owner].trap_events = 0
        self.listened_events = EVERY_EVENT
        # Whether a window is waiting for them depends on their list.
        for frame in self.stack + self.queue:
            if frame.steps is TRAP_WINDOW and frame.seat == owner:
                frame.next_step = len(frame.steps)

    # Coming and going

    def remove_from_zone(self, card: PixelCard) -> None:
        if card.zone == BOARD:
            self.sides[card.side].fill(card.slot, None)
            self.mark_stale(card.side)
        elif card.zone == RESERVE:
            self.sides[card.side].reserve[card.slot] = None
            self.mark_stale(card.side)
        else:
            super().remove_from_zone(card)
            self.mark_conditions_stale()

    def put(self, card: PixelCard, zone: int, seat: int) -> None:
        super().put(card, zone, seat)
        self.mark_conditions_stale()

    def draw_top(self, seat: int) -> PixelCard | None:
        card = super().draw_top(seat)
        if (
            card is not None
            and self.listened_events & DREW
            and not (self.stack and self.stack[-1].cause == _AFTER_DRAW)
        ):
            self.fire(DREW, None, seat, seat)
        return card

    def station(self, card: PixelCard, seat: int, slot: int) -> None:
        self.sides[seat].fill(slot, card)
        card.zone = BOARD
        card.side = seat
        card.slot = slot
        card.row_ability_sets = card.printed.rows[slot // 3]
        self.listened_events |= card.row_ability_sets.reactions.events
        self._note_powers(card.row_ability_sets)
        self.mark_stale(seat)
        if card.is_leader:
            other = self.sides[seat ^ 1].leader()
            if other is not None:
                self._copy_leader(card, other)
                self._copy_leader(other, card)

    def _copy_leader(self, leader: PixelCard, other: PixelCard) -> None:
        if leader.printed.rows[FLANK].copies:
            leader.row_ability_sets = as_copy_of(leader.printed, other.printed)
            self.listened_events |= leader.row_ability_sets.reactions.events

    def _note_powers(self, ability_set: PixelAbilitySet) -> None:
        if ability_set.is_lasting:
            self.note_lasting(len(ability_set.auras) + len(ability_set.rule_modifiers) + len(ability_set.silenced))

    def hold(self, card: PixelCard) -> None:
        """Set a trap, or begin an operation."""
        side = self.sides[card.side]
        if card.printed.is_trap():
            # Those who have seen the hand must not learn which of its traps is set.
            for held in side.hand:
                if held.printed.is_trap():
                    held.seen &= 1 << held.owner
        self.remove_from_zone(card)
        card.zone = RESERVE
        card.slot = side.free_reserve_slot()
        side.reserve[card.slot] = card
        if card.printed.hand.hand_kind == OPERATION:
            self.reveal(card)
            card.turns = self.options.operation_turns
            self._note_powers(card.printed.hand)
            self.mark_stale(card.side)
        self.listened_events |= side.events_of_held(card)

    def recruit(self, card: PixelCard, slot: int, seat: int = NOBODY) -> None:
        """Recruit to a seat's unit, or else to that of the player whose pile the card is in."""
        self.remove_from_zone(card)
        self.reveal(card)
        self.station(card, card.side if seat == NOBODY else seat, slot)
        self.refresh()
        card.spent = not card.has(HASTE)
        self.emit("recruit", card.side, card)
        self.fire(RECRUITED, card)

    def move(self, card: PixelCard, seat: int, slot: int) -> None:
        kind = "move" if seat == card.side else "transfer"
        self.remove_from_zone(card)
        self.station(card, seat, slot)
        self.emit(kind, seat, card)
        self.fire(MOVED, card)

    def switch(self, one: PixelCard, other: PixelCard) -> None:
        slot = other.slot
        self.station(other, other.side, one.slot)
        self.station(one, one.side, slot)
        self.emit("switch", one.side, one, other)
        if self.history is not None:
            self.remember(SWITCHED, other.side, other)
        self.fire(MOVED, one)
        self.fire(MOVED, other)

    def send(self, card: PixelCard, zone: int) -> None:
        """Send a card to one of its owner's piles, as a hero with nothing on it."""
        self.remove_from_zone(card)
        self.put(card, zone, card.owner)
        if card.is_leader:
            card.turn_round()
        card.reset()
        card.slot = NO_SLOT
        card.turns = 0
        card.spent = False

    def take_back(self, card: PixelCard, source: PixelCard) -> None:
        """Return a card to its owner's hand, where it is secret again."""
        self.send(card, HAND)
        self.emit("return", card.side, card, source)
        card.seen = 1 << card.owner

    def discard(self, card: PixelCard, event: str) -> None:
        self.reveal(card)
        self.send(card, GRAVE)
        self.emit(event, card.side, card)

    def can_discard(self, frame: Frame, card: PixelCard) -> bool:
        return card.zone != GRAVE and self.can_move(frame, card)

    def discard_card(self, card: PixelCard) -> None:
        self.discard(card, "disband" if card.zone == BOARD else "discard")

    def can_move(self, frame: Frame, card: PixelCard) -> bool:
        is_in_reach = card.zone == BOARD or card.zone == HAND or card.zone == DECK or card.zone == GRAVE
        is_in_reach = is_in_reach and len(self.affected(frame, [card])) > 0
        return is_in_reach and not card.is_leader and self.can_touch(frame.seat, card.side)

    def hand_to(self, card: PixelCard, seat: int) -> None:
        # Both players must know that the card has changed decks, since each knows the deck lists.
        self.reveal(card)
        super().hand_to(card, seat)
        side = self.sides[seat]
        if card.printed.is_trap() and card.printed not in side.traps:
            side.traps = [*side.traps, card.printed]
            side.trap_events |= card.printed.hand.reactions.events

    def move_cards(self, frame: Frame, cards: Cards, spot: int) -> None:
        source, place = self.cards[frame.source], spot & ~3
        for card in cards:
            seat = self.seat_for(frame, card, spot)
            if not self.can_touch(frame.seat, seat) and seat != card.owner:
                continue
            if seat != card.owner:
                self.hand_to(card, seat)
            if place == TO_GRAVE:
                self.discard_card(card)
            elif place == TO_HAND and card.zone == DECK and card.side == seat:
                self.take_from_deck(card, seat)
            elif place == TO_HAND:
                self.take_back(card, source)
            else:
                self._bury(card, place, source)

    def _bury(self, card: PixelCard, place: int, source: PixelCard) -> None:
        self.conceal_hand(card)
        self.send(card, DECK)
        if place == TO_DECK:
            self.emit("bury", card.side, card, source)
            self.shuffle(card.side)
        else:
            self.remove_from_zone(card)
            self.put_in_deck(card, card.owner, place, source)

    def begin_resolving(self, card: PixelCard) -> None:
        self.remove_from_zone(card)
        self.reveal(card)
        card.zone = PLAYING
        card.slot = NO_SLOT

    def begin(self, steps: list[Effect[Any]], source: PixelCard, seat: int, foe: int, cause: int = 0) -> Frame:
        frame = self.start(steps, source.index, seat)
        frame.foe = foe
        frame.cause = cause
        self.note_bulk(len(self.stack) >> 3)
        return frame

    # Damage and falling

    def strike(self, attacker: PixelCard, target: PixelCard) -> None:
        """The declared attack's blow lands on a card."""
        amount = self.stat(attacker, ATTACK)
        if attacker.has(CHANGES_DAMAGE):
            amount = modified_damage(self, attacker, ATTACK_BONUS, amount, self.attack_kind(), target)
        self.hurt(target, amount, attacker, True)

    def hurt(self, card: PixelCard, amount: int, source: PixelCard, is_attack: bool) -> int:
        if amount <= 0:
            return 0
        self.refresh()
        if source.special_grants:
            amount = damage_dealt(self, source, amount + source.modified(DEALS_MORE), self._harm(is_attack), card)
        if card.special_grants:
            card = guardian_of(self, card)
        if card.special_grants:
            dealt = damage_taken(self, card, amount, self._harm(is_attack), source, is_attack)
        else:
            dealt = card.damage_from(amount, is_attack)
        if card.special_grants or card.grants or card.traits >> UNHURT_BY_ATTACKS:
            waiting = len(self.queue)
            dealt = after_prevention(self, card, dealt, source, self._is_unhurt(card, source, is_attack))
            if len(self.queue) > waiting:
                instead = self.queue[-1]
                instead.foe = _foe_involved(instead.seat, card, source.side)
        if not dealt:
            return 0
        kept = self._pass_on(card, dealt, source, is_attack) if card.has(CHANGES_DAMAGE) else dealt
        if kept:
            self._add_damage(card, kept, source, is_attack)
        return dealt

    def _pass_on(self, card: PixelCard, dealt: int, source: PixelCard, is_attack: bool) -> int:
        """Have others take their part of a card's damage (PT-53). Gives what is left for the card."""
        for grant in card.special_grants:
            words = grant.words
            if isinstance(words, PassesDamage):
                guard, passed = self.cards[grant.giver], words.passed(dealt, self.life_left(card))
                if passed > 0 and guard is not card and guard.is_alive():
                    self.emit("share", card.side, card, guard, passed)
                    self._add_damage(guard, passed, source, is_attack)
                    dealt -= passed
        return dealt

    def _add_damage(self, card: PixelCard, dealt: int, source: PixelCard, is_attack: bool) -> None:
        dooms = 0 < self.life_left(card) <= dealt
        card.damage += dealt
        if dooms:
            card.killer, card.is_killed_by_attack = source.index, is_attack
        self.note_damage()
        self.emit("damage", card.side, card, source, dealt)
        self.fire(DAMAGED, card, source.side, dealt)
        if is_attack:
            self.fire(HIT, card, source.side, dealt, source.index)
        if source.zone == BOARD:
            self.other_party = card.index
            self.fire(HURTS, source, card.side, dealt, card.index)
            if dooms:
                self.fire(DOOMS, source, card.side, dealt)

    def _harm(self, is_attack: bool) -> int:
        """The kind of the damage that is being dealt."""
        if is_attack:
            return self.attack_kind()
        cause = self.stack[-1].cause
        return UNHURT_BY_SPELLS if cause == A_SPELL else UNHURT_BY_ORDERS if cause == AN_ORDER else 0

    def _is_unhurt(self, card: PixelCard, source: PixelCard, is_attack: bool) -> bool:
        if card.has(UNHURT):
            return True
        attack = self.declared_attack() if is_attack else None
        if attack is None or attack.amount:
            harm = self._harm(is_attack)
            return (harm != 0 and card.has(harm)) or (is_attack and card.has(UNHURT_BY_ATTACKS))
        # A ranged attacker may attack in melee instead, and does whichever gets through (PT-21).
        by_melee = (self._are_near(source, card) or not source.has(RANGED)) and not card.has(UNHURT_BY_MELEE)
        by_range = source.has(RANGED) and not card.has(UNHURT_BY_RANGED)
        return card.has(UNHURT_BY_ATTACKS) or not (by_melee or by_range)

    def fell(self, fallen: Cards, party: int = NOBODY) -> None:
        """Make cards fall.

        They fall at once: each is seen as it was, and only by itself and by those who remain (PT-18).
        """
        for card in fallen:
            self.offer_traps(FALLS, card, card.killer, party, 0)
            for listener in self.aura_sources(self.in_play()):
                events = listener.printed.events | listener.row_ability_sets.reactions.events | self.given_events
                if events & FALLS and (listener is card or not is_among(listener, fallen)):
                    self._alert(listener, FALLS, card, card.killer, party, 0)
            self._alert_players(FALLS, card, card.killer, party, 0)
            if self.listened_events & (KILLS | KILLS_BY_ATTACK) and card.killer != NOBODY:
                self._announce_kill(self.cards[card.killer], card, fallen)
        for card in fallen:
            card.reset()
            card.is_corpse = True
            self.mark_stale(card.side)
            self.emit("fall", card.side, card)

    def _announce_kill(self, killer: PixelCard, victim: PixelCard, fallen: Cards) -> None:
        if killer.is_alive() and killer not in fallen:
            self.other_party = victim.index
            self.fire(KILLS, killer, victim.side, 0, victim.index)
            if victim.is_killed_by_attack:
                self.fire(KILLS_BY_ATTACK, killer, victim.side, 0, victim.index)

    def defeat(self, fallen: Cards, party: int) -> bool:
        """Make cards fall at once, and check for victory. Gives whether any was to fall."""
        if fallen:
            self.fell(self.not_spared(fallen), party)
            self.judge(False)
        return len(fallen) > 0

    def destroy_cards(self, frame: Frame, cards: Cards) -> None:
        for card in cards:
            card.killer, card.is_killed_by_attack = frame.source, False
        self.defeat(cards, frame.seat)

    def fell_frail(self) -> bool:
        """Make those cards fall that do not wait for the wave's end. Gives whether any fell."""
        self.refresh()
        if not self.traits >> FRAIL & 1:
            return False
        return self.defeat([card for card in self.in_play() if card.has(FRAIL) and self.is_doomed(card)], self.active)

    # Victory

    def team(self, seat: int) -> int:
        """A bit for each seat that wins with this one."""
        return (0b010101 << (seat & 1)) & ((1 << len(self.sides)) - 1)

    def has_lost(self, team: int) -> bool:
        return self.sides[team].leader() is None

    def tie_break(self) -> int:
        """How far the even seats are ahead, when neither side has lost alone."""
        lead = 0
        for seat, side in enumerate(self.sides):
            lead += -side.heroes() if seat & 1 else side.heroes()
        return lead

    def verdict(self, is_tie_break: bool) -> str:
        """The cause of the match's end, for its last event."""
        return "heroes" if is_tie_break else "leader"

    def judge(self, is_final: bool) -> None:
        """End the match if a side has lost, or if this is the last round's end (PT-19)."""
        even_lost, odd_lost = self.has_lost(0), self.has_lost(1)
        if even_lost != odd_lost:
            self.finish(self.team(int(even_lost)), self.verdict(False))
        elif even_lost or is_final:
            lead = self.tie_break()
            self.finish(self.team(int(lead < 0)) if lead else 0, self.verdict(True) if lead else "heroes")


def _is_unchoosable_by(card: PixelCard, cause: int) -> bool:
    return any(grant.stat == UNCHOOSABLE_BY and grant.size >> cause & 1 for grant in card.special_grants)


def _is_seen_from(seat: int, card: PixelCard | None) -> bool:
    """Whether a seat's text can speak of a card. It never speaks of an ally's unit (PT-40)."""
    return card is None or card.side == seat or are_opponents(seat, card.side)


def _foe_involved(seat: int, subject: PixelCard | None, party: int) -> int:
    """The opponent in an event, else the one opposite (PT-40)."""
    if subject is not None and are_opponents(seat, subject.side):
        return subject.side
    return party if party != NOBODY and are_opponents(seat, party) else seat ^ 1


def _has_bit(side: PixelSide, trap: PixelCard, traps: int) -> bool:
    """False for the blank that stands for a trap of an unknown deck list, which is not listed."""
    for number, face in enumerate(side.traps):
        if face is trap.printed:
            return traps >> number & 1 == 1
    return False


def _fitting(side: PixelSide, cards: Cards, traps: int) -> Cards:
    return [card for card in cards if card.printed.is_trap() and _has_bit(side, card, traps)]


class TrapWindow(Effect[PixelPosition]):
    """Ask a player whether to spring a trap.

    `frame.scale` has a bit for each trap of the deck list that the event fits.
    """

    def run(self, position: PixelPosition, frame: Frame) -> None:
        side = position.sides[frame.seat]
        traps = side.set_traps()
        if not traps:
            return
        fitting = _fitting(side, traps, frame.scale)
        # Which cards are out of the opponent's sight is public, so being asked tells nothing (PT-9).
        if not (fitting or _fitting(side, position.out_of_sight(frame.seat), frame.scale)):
            return
        card = position.choose_card(frame, "trap", fitting, True)
        if card is None:
            return
        position.begin_resolving(card)
        position.emit("spring", frame.seat, card)
        # Afterwards, ask again: another trap may fit the same event.
        frame.next_step = 0
        position.start(DISCARD_SOURCE, card.index, frame.seat)
        sprung = position.begin(card.printed.hand.order.steps, card, frame.seat, frame.foe)
        subject = frame.actor if card.printed.hand.reactions.events & _OF_ATTACKER else frame.subject
        if subject != NOBODY:
            sprung.set_subject(subject)
        sprung.actor = frame.actor
        sprung.amount = frame.amount


class DiscardSource(Effect[PixelPosition]):
    def run(self, position: PixelPosition, frame: Frame) -> None:
        position.discard(position.cards[frame.source], "spent")


TRAP_WINDOW: Final[list[Effect[Any]]] = [TrapWindow()]
DISCARD_SOURCE: Final[list[Effect[Any]]] = [DiscardSource()]
