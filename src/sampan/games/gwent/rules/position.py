"""The things that can happen on Gwent's board, whatever causes them."""

from typing import Any, Final, final

from sampan.effects import stats
from sampan.effects.position import TO_GRAVE, TO_HAND
from sampan.effects.replacements import after_prevention, guardian_of, is_replaced
from sampan.effects.triggers import DAMAGED, HEALED, MOVED
from sampan.effects.zones import Discard, Send
from sampan.engine.card import (
    BOARD,
    DECK,
    EVERYONE,
    GONE,
    GRAVE,
    HAND,
    PLAYING,
    Grant,
    kept_twins_of,
    sort_by_identity,
    take_out,
)
from sampan.engine.frame import DECLINED, NOBODY, Frame
from sampan.engine.limits import TOO_MANY_CARDS
from sampan.engine.log import NO_AMOUNT
from sampan.engine.phrase import Effect
from sampan.engine.position import Position
from sampan.games.gwent.rules.board import NO_CARDS, Board
from sampan.games.gwent.rules.cards import (
    ANY_ROW,
    BOUNTY,
    DOOMED,
    FIXED_POWER,
    FOREIGN,
    HAS_AMBUSH,
    HAS_VITALITY,
    HAZARD,
    HELD,
    HELD_STATUSES,
    IS_BLEEDING,
    LEADER_ZONE,
    LOCK,
    NO_BOOSTS,
    POISON,
    ROW_EFFECT_ZONE,
    SHIELD,
    SPECIAL,
    SPYING,
    STATUS_NAMES,
    STRATAGEM,
    UNIT,
    VEIL,
    WOULD_BE_HIT,
    ZEAL,
    GwentCard,
    GwentFace,
    HiddenTrigger,
    outlasts_stay,
)
from sampan.games.gwent.rules.events import (
    APPEARED,
    ARMOR_LOST,
    BOOSTED,
    BURIED,
    CHANGED,
    COINS_GAINED,
    COINS_OVERFLOWED,
    DESTROYED,
    DISCARDED,
    DRAWN,
    ENTERED_DECK,
    ENTERED_GRAVE,
    KILLED,
    LEFT_DECK,
    LEFT_GRAVE,
    PAID,
    REVEALED,
    ROW_EFFECT_APPLIED,
    SHIELD_LOST,
    SPRUNG,
    STATUS_GAINED,
    TARGETED,
)
from sampan.games.gwent.rules.modifiers import apply_modifiers
from sampan.games.gwent.rules.notes import COUNTER_CHANGE, SORTED_PLACE
from sampan.games.gwent.rules.places import row_at, seat_at
from sampan.games.gwent.rules.player_rules import MORE_DAMAGE, rule_change
from sampan.games.gwent.rules.side import MOST_COINS, Cards, GwentSide

# GW-18: row by row, the active player first, left to right; then leaders, and last the cards in piles or face down.
LEADERS_RANK: Final = 3
HIDDEN_TRIGGERS_TURN: Final = 8 << 24
# Noted in a frame whose text has spoken of its player's face-down cards.
REACHES_FACE_DOWN: Final = "face_down"
# The same for anyone's face-down cards.
REACHES_ANY_FACE_DOWN: Final = "any_face_down"
# Noted in a frame: the Fee that was paid for it, and 1 or 2 as the last cards that it chose lacked or had Spying.
FEE_SPENT: Final = "fee"
CHOSE_SPY: Final = "chose_spy"
# Noted in a frame: how many statuses it has taken away.
STATUSES_REMOVED: Final = "statuses_removed"


@final
class GwentPosition(Board):
    def copy(self) -> "GwentPosition":
        cards = [card.copy() for card in self.cards]
        sides = [side.copy(cards) for side in self.sides]
        twin = GwentPosition(cards, sides, self.rng.copy(), self.config, self.starting_decks)
        self.copy_into(twin)
        return twin

    def setup(self) -> object:
        return self.config

    def copy_into(self, twin: Position[GwentCard, GwentSide]) -> None:
        super().copy_into(twin)
        assert isinstance(twin, GwentPosition)
        twin.starting_decks = self.starting_decks
        twin.round = self.round
        twin.starter = self.starter
        twin.row_effects = kept_twins_of(self.row_effects, twin.cards, twin.row_effects)
        twin.round_scores = self.round_scores
        twin.used_card = self.used_card
        twin.used_ability = self.used_ability
        twin.used_leader = self.used_leader
        twin.began_empty = self.began_empty
        twin.last_rank = self.last_rank
        twin.has_ambushes = self.has_ambushes
        twin.hidden_trigger_events = self.hidden_trigger_events
        twin.player = twin.event_source = NOBODY
        twin.event_detail = 0
        twin.just_killed = NO_CARDS
        twin.awaited = self.awaited
        twin.watches = self.watches
        twin.has_rule_changes = self.has_rule_changes
        twin.has_sorted_deck = self.has_sorted_deck
        twin.stratagems = self.stratagems
        twin.ratings = self.ratings

    def choose(self, frame: Frame, kind: int, topic: str, options: list[int], optional: bool = False) -> int:
        """A player who has passed is asked nothing: they decline where they may, and otherwise luck picks (GW-15)."""
        if self.question is not None or not self.sides[frame.seat].passed or self.config.choose_after_pass:
            return super().choose(frame, kind, topic, options, optional)
        self.work += 1 + (len(options) >> 5)
        return DECLINED if optional else options[self.roll(frame, len(options))]

    def choose_cards(self, frame: Frame, topic: str, cards: Cards, most: int, optional: bool = False) -> Cards:
        chosen = super().choose_cards(frame, topic, cards, most, optional)
        if chosen and self.cards[frame.source].printed.is_modern:
            frame.note(CHOSE_SPY, 1 + int(any(card.has(SPYING) for card in chosen)))
        self.announce_targets(frame, chosen)
        return chosen

    def announce_targets(self, frame: Frame, cards: Cards) -> None:
        """A step that asks twice runs twice, and must tell of each target once."""
        if not self.awaited & TARGETED:
            return
        for card in cards:
            key, source = f"targeted {frame.next_step} {card.index}", self.cards[frame.source]
            if card.zone == BOARD and not frame.noted(key):
                frame.note(key, 1)
                self.event_source = source.index
                self.announce(TARGETED, card, frame.seat, source.printed.provisions)

    def set_grants(self, card: GwentCard, grants: list[Grant]) -> None:
        card.grants = grants
        self.rechecks = True

    def recheck(self) -> None:
        """Bring modifiers up to date, and destroy the units that this leaves with no power (GW-17)."""
        while True:
            self.rechecks = apply_modifiers(self)
            powerless = [card for card in self.in_play() if card.power <= 0 and card.printed.kind == UNIT]
            if not powerless:
                break
            for card in powerless:
                card.power = 0
            for card in powerless:
                self.destroy(card, None)
        if not self.awaited & CHANGED:
            return
        for card in self.in_play():
            if card.printed.reactions.events & CHANGED:
                self.rechecks = True
                self.alert(card, CHANGED, card)

    def expire(self, duration: int) -> None:
        if self.watches:
            self.watches = [watch for watch in self.watches if watch.duration > duration]
        super().expire(duration)

    # Reactions

    def acting_seat(self) -> int:
        """The player of the running ability. For a spy's Deploy, that is not the side where it stands."""
        return self.stack[-1].seat if self.stack else NOBODY

    def note_abilities(self, card: GwentCard) -> None:
        """A card has come to where its abilities work, or has gained some."""
        face = card.printed
        self.awaited |= face.reactions.events
        self.has_rule_changes = self.has_rule_changes or len(face.rule_changes) > 0
        self.rechecks = self.rechecks or len(face.auras) > 0 or face.reactions.events & CHANGED != 0

    def announce(self, event: int, subject: GwentCard | None, player: int, amount: int = 0, detail: int = 0) -> None:
        """Fire an event that few cards wait for. Its card may react to it from a pile, if everyone sees it there."""
        own = 0 if subject is None else subject.printed.reactions.events
        if (self.awaited | self.hidden_trigger_events | own) & event:
            self.event_amount, self.event_detail = amount, detail
            if subject is None or subject.zone == BOARD or subject.zone == LEADER_ZONE or subject.seen != EVERYONE:
                self.fire(event, subject, player)
            else:
                self.fire_from_pile(event, subject, player)

    def announce_in_pile(self, event: int, card: GwentCard, amount: int) -> None:
        """Tell a card in a pile, and no other, what has happened to it."""
        if card.printed.hidden_trigger_events & event:
            frame = Frame(WAKE_ONE, card.index, card.side)
            frame.value, frame.amount, frame.others = event, amount, [self.event_source, 0]
            self.stack.append(frame)

    def _alert_watches(self, event: int, subject: GwentCard | None) -> None:
        for watch in self.watches:
            self.work += 1
            frame = watch.frame.copy()
            if watch.events & event and watch.trigger.fits(self, frame, subject):
                if subject is not None:
                    frame.set_subject(subject.index)
                frame.amount = self.event_amount
                self.enqueue(frame)
                if watch.is_once:
                    self.watches = [other for other in self.watches if other is not watch]

    def fire(self, event: int, subject: GwentCard | None, player: int = NOBODY) -> None:
        self.player = player
        for side in self.sides:
            if side.leader.printed.reactions.events & event and not self.config.leader_is_card:
                self.alert(side.leader, event, subject)
            for row in side.rows:
                for card in row:
                    if card.printed.reactions.events & event:
                        self.alert(card, event, subject)
        if self.watches:
            self._alert_watches(event, subject)
        if self.hidden_trigger_events & event:
            # Which cards wake is worked out only when this runs. Until then a resample would give them away.
            frame = Frame(WAKE, NOBODY if subject is None else subject.index, self.active)
            frame.value = event
            frame.amount = self.event_amount
            frame.actor = player
            frame.others = [self.event_source, self.event_detail, len(self.sides[0].grave), len(self.sides[1].grave)]
            frame.order = HIDDEN_TRIGGERS_TURN
            self.enqueue(frame)

    def alert(self, listener: GwentCard, event: int, subject: GwentCard | None) -> None:
        if listener.printed.reactions.events & event and not listener.has(LOCK) and not listener.face_down:
            row = LEADERS_RANK if listener.row == ANY_ROW else listener.row
            order = (row * 2 + (listener.side != self.active)) << 24 | listener.rank
            self.react(listener.printed.reactions, event, listener, subject, NOBODY, order)

    def fire_from_pile(self, event: int, subject: GwentCard, player: int = NOBODY) -> None:
        """Fire an event whose card is off the board, and may react to it all the same."""
        self.player = player
        self.alert(subject, event, subject)
        self.fire(event, subject, player)

    def fire_at_once(self, event: int, subject: GwentCard, player: int) -> None:
        """Fire an event, and resolve its reactions before the running program goes on."""
        earlier, self.unsorted = self.unsorted, 0
        self.fire(event, subject, player)
        self.interrupt()
        self.unsorted = earlier

    # Coming and going

    def create(self, face: GwentFace, seat: int) -> GwentCard:
        card = GwentCard(face, len(self.cards), seat)
        card.zone = GONE
        card.persistent_flags = FOREIGN
        self.cards.append(card)
        self.new_cards += 1
        self.note_bulk(self.new_cards)
        if self.new_cards > self.limits.new_cards:
            self.exceed(TOO_MANY_CARDS)
        self.hidden_trigger_events |= face.hidden_trigger_events
        self.reveal(card)
        return card

    def remove_from_zone(self, card: GwentCard) -> None:
        if card.zone == BOARD:
            take_out(card, self.sides[card.side].rows[card.row])
        else:
            super().remove_from_zone(card)
            if card.zone == DECK:
                if self.has_sorted_deck:
                    card.note(SORTED_PLACE, 0)
                self.announce(LEFT_DECK, None, card.side)
            elif card.zone == GRAVE:
                if card.noted(COUNTER_CHANGE):
                    card.note(COUNTER_CHANGE, 0)
                self.announce(LEFT_GRAVE, card, card.side)

    def shuffle(self, seat: int) -> None:
        """The cards of a sorted deck keep their order among themselves (GK-14)."""
        super().shuffle(seat)
        if not self.has_sorted_deck:
            return
        deck = self.sides[seat].deck
        places = [at for at in range(len(deck)) if deck[at].noted(SORTED_PLACE)]
        in_order = sorted([(deck[at].noted(SORTED_PLACE), deck[at].index) for at in places])
        for turn, at in enumerate(places):
            deck[at] = self.cards[in_order[turn][1]]

    def shuffle_on_purpose(self, seat: int) -> None:
        for card in self.sides[seat].deck if self.has_sorted_deck else []:
            card.note(SORTED_PLACE, 0)
        self.shuffle(seat)

    def put_in_deck(self, card: GwentCard, seat: int, place: int, source: GwentCard) -> None:
        super().put_in_deck(card, seat, place, source)
        self.announce(ENTERED_DECK, card, seat, detail=place)

    def hand_to(self, card: GwentCard, seat: int) -> None:
        if card.owner != seat:
            super().hand_to(card, seat)
            card.persistent_flags |= FOREIGN

    def bring_out(self, card: GwentCard, seat: int) -> None:
        """Show a card that is coming into play. An Ambush is hidden instead, wherever it comes from (GK-1)."""
        card.revealed = False
        if card.grants:
            card.forget_last_stay()
        if not card.printed.traits & HAS_AMBUSH:
            self.reveal(card)
        elif not card.face_down:
            self.hand_to(card, seat)
            self.has_ambushes = True
            card.face_down = True
            card.last_power = card.power
            card.power = 0
            card.statuses = 0
            card.seen &= 1 << seat
            self.show(card, 1 << seat)

    def spring(self, card: GwentCard) -> None:
        if card.face_down:
            card.face_down = False
            card.power = card.last_power
            card.statuses = card.printed.statuses
            # Its Order was the other way to spring it.
            card.charges = 0
            self.note_abilities(card)
            self.reveal(card)
            self.emit("spring", card.side, card)
            self.fire(SPRUNG, card)

    def insert(self, card: GwentCard, place: int, gap: int) -> None:
        row = self.row(place)
        row.insert(gap, card)
        self.note_bulk(card.printed.crewmen >> 6)
        self.note_lasting(len(card.printed.zeal_grants) + len(card.printed.auras))
        self.note_abilities(card)
        if card.grants and card.is_infused():
            self.rechecks = True
        card.zone = BOARD
        card.side = seat_at(place)
        card.row = row_at(place)
        # Ranks only grow, and those to the left stay, so that a card which has left can still find its gap.
        for shifted in range(gap, len(row)):
            self.last_rank += 1
            row[shifted].rank = self.last_rank

    def enter(self, card: GwentCard, place: int, gap: int) -> None:
        self.remove_from_zone(card)
        self.bring_out(card, seat_at(place))
        self.insert(card, place, gap)
        card.just_arrived = not card.printed.zeal and card.printed.kind != STRATAGEM
        if not card.face_down or card.printed.is_modern:
            self.event_detail = 0
            self.fire(APPEARED, card)

    def move(self, card: GwentCard, place: int, source: GwentCard, event: str = "move") -> bool:
        if not self.has_room(place) or card.granted(stats.NO_MOVES):
            return False
        self.remove_from_zone(card)
        self.insert(card, place, len(self.row(place)))
        self.emit(event, card.side, card, source)
        self.event_detail = 0
        self.fire(MOVED, card)
        return True

    def leave(self, card: GwentCard, banished: bool, seat: int = NOBODY) -> None:
        """Go out of the game, or to a graveyard: by default that of the side that it stands on (GW-9)."""
        self.remove_from_zone(card)
        self.reveal(card)
        last_power, last_face, last_grants = card.power, card.printed, card.grants
        counted = card.noted(COUNTER_CHANGE)
        card.face_down = False
        card.cleanse()
        card.last_power = last_power
        if counted:
            # Its Deathwish may still read it.
            card.note(COUNTER_CHANGE, counted)
        if last_grants:
            card.grants = [grant for grant in last_grants if outlasts_stay(grant)]
        if banished:
            card.zone = GONE
        else:
            self.put(card, GRAVE, card.side if seat == NOBODY else seat)
            # The abilities that it was given react to this too.
            card.printed = last_face
            self.alert(card, BURIED, card)
            card.printed = card.original()
            self.remember("enter_grave", card.side, card)
            self.announce(ENTERED_GRAVE, card, card.side)

    def destroy(self, card: GwentCard, source: GwentCard | None, killer: GwentCard | None = None) -> None:
        """Destroy a card. Every death goes through here (GW-17). `killer` is the card whose damage did it."""
        if card.zone != BOARD:
            return
        if card.grants and is_replaced(self, card, stats.WOULD_BE_DESTROYED, 0):
            card.power = max(card.power, int(self.has_life(card)))
            return
        if killer is not None:
            self.alert(killer, KILLED, killer)
        self.fire(DESTROYED, card)
        self._pay_bounty(card)
        self.leave(card, card.has(DOOMED))
        self.emit("destroy", card.side, card, source)

    def _pay_bounty(self, card: GwentCard) -> None:
        if card.has(BOUNTY) and card.zone == BOARD:
            self.remember("bounty_paid", card.side, card)
            self.gain_coins(1 - card.side, card.base)

    def is_answerable(self, card: GwentCard) -> bool:
        """Whether a card is a special that is about to take effect, which another card can still stop."""
        return card.zone == PLAYING and card.printed.kind == SPECIAL and self.stack[-1].source != card.index

    def is_within_touch(self, card: GwentCard) -> bool:
        """Whether a card stands on a row face up, or lies there face down and the running text takes those in."""
        if card.face_down and card.zone == BOARD and self.stack:
            return self.stack[-1].noted(REACHES_ANY_FACE_DOWN) > 0
        return card.is_open()

    def can_destroy(self, card: GwentCard) -> bool:
        return (self.is_within_touch(card) and not card.granted(stats.INDESTRUCTIBLE)) or self.is_answerable(card)

    def destroy_cards(self, frame: Frame, cards: Cards) -> None:
        for card in cards:
            if card.zone == PLAYING:
                self.leave(card, card.has(DOOMED))
                self.emit("destroy", card.side, card, self.cards[frame.source])
            else:
                self.destroy(card, self.cards[frame.source])

    def banish(self, card: GwentCard, source: GwentCard | None) -> None:
        self._pay_bounty(card)
        self.leave(card, True)
        self.emit("banish", card.side, card, source)

    def discard(self, card: GwentCard, by_ability: bool) -> None:
        self.leave(card, False)
        card.row = ANY_ROW
        self.emit("discard", card.side, card)
        if by_ability:
            self.fire_from_pile(DISCARDED, card)

    def discard_card(self, card: GwentCard) -> None:
        self.discard(card, True)

    def reveal_card(self, frame: Frame, card: GwentCard) -> None:
        card.revealed = card.zone == HAND and not self.cards[frame.source].printed.is_modern
        super().reveal_card(frame, card)
        self.fire_from_pile(REVEALED, card, frame.seat)

    def can_move(self, frame: Frame, card: GwentCard) -> bool:
        if card.zone == PLAYING:
            return card.index == frame.source and card.printed.is_modern
        if card.zone != BOARD:
            return card.zone == HAND or card.zone == DECK or card.zone == GRAVE
        return not card.face_down or (card.side == frame.seat and frame.noted(REACHES_FACE_DOWN) > 0)

    def move_cards(self, frame: Frame, cards: Cards, spot: int) -> None:
        for card in cards:
            self._send(card, self.seat_for(frame, card, spot), spot & ~3, self.cards[frame.source])

    def _send(self, card: GwentCard, seat: int, place: int, source: GwentCard) -> None:
        if card.zone == BOARD and card.has(DOOMED):
            self.banish(card, source)
            return
        if place == TO_GRAVE:
            self.leave(card, False, seat)
            self.emit("bury", seat, card, source)
            return
        if card.side != seat:
            # Else its new holder's resamples would know of a card that they never saw.
            self.reveal(card)
        self.remove_from_zone(card)
        if card.zone == BOARD:
            card.face_down = False
            card.cleanse()
        elif card.grants:
            card.forget_last_stay()
        card.zone, card.row, card.rank, card.revealed = GONE, ANY_ROW, 0, False
        if place == TO_HAND:
            self.put_in_hand(card, seat, "return")
        else:
            self.hand_to(card, seat)
            self.put_in_deck(card, seat, place, source)

    def draw(self, seat: int) -> None:
        if self.sides[seat].deck:
            card = self.sides[seat].deck[-1]
            self.put_in_hand(card, seat, "draw")
            if card.zone == HAND:
                self.announce(DRAWN, card, seat)

    def put_in_hand(self, card: GwentCard, seat: int, event: str) -> None:
        """Put a card into a hand, or into the graveyard if the hand is full (HC-10)."""
        if len(self.sides[seat].hand) >= self.config.hand_limit and not self._will_give_a_card_back(seat):
            self.discard(card, False)
            return
        self.remove_from_zone(card)
        self.hand_to(card, seat)
        self.put(card, HAND, seat)
        self.show(card, 1 << seat)
        self.emit(event, seat, card)

    def _will_give_a_card_back(self, seat: int) -> bool:
        """Whether a modern card's running ability goes on to take a card from its player's hand (GK-10)."""
        frame = self.stack[-1] if self.stack else None
        if (
            frame is None
            or frame.seat != seat
            or frame.source == NOBODY
            or not self.cards[frame.source].printed.is_modern
        ):
            return False
        return any(
            isinstance(step, (Send, Discard)) and step.is_from_own(HAND) for step in frame.steps[frame.next_step :]
        )

    def cancel_reactions(self, card: GwentCard) -> None:
        """For a card that has become another, and no longer has the abilities that were set off."""
        for waiting in self.queue:
            if waiting.source == card.index and waiting.order != HIDDEN_TRIGGERS_TURN:
                waiting.next_step = len(waiting.steps)

    # Numbers and statuses

    def is_unit_in_play(self, card: GwentCard) -> bool:
        return card.is_open() and card.printed.kind == UNIT

    def emit_change(self, kind: str, card: GwentCard, source: GwentCard | None, amount: int) -> None:
        """Log a change to a card, unless it is hidden: an event for each would tell how many there are."""
        if card.seen == EVERYONE:
            self.emit(kind, card.side, card, source, amount)

    def damage(self, card: GwentCard, amount: int, source: GwentCard | None, past_armor: bool = False) -> int:
        """Damage a unit, and give how much got through, which may be more than its power."""
        if amount <= 0 or not self.is_unit_in_play(card):
            return 0
        if source is not None and source.grants:
            amount += source.granted(stats.DEALS_MORE)
        if source is not None and self.has_rule_changes:
            is_hazard_source = source.zone == ROW_EFFECT_ZONE
            amount += rule_change(self, source.side ^ int(is_hazard_source), MORE_DAMAGE, source)
        self.event_source = NOBODY if source is None else source.index
        if card.grants:
            card = guardian_of(self, card)
            amount = max(amount + card.granted(stats.MORE_DAMAGE) - card.granted(stats.LESS_DAMAGE), 0)
            is_unhurt = card.granted(stats.UNHURT) + card.granted(FIXED_POWER) > 0
            amount = after_prevention(self, card, amount, source, is_unhurt)
            is_hit = source is not None and source is not card
            if not amount or (is_hit and is_replaced(self, card, WOULD_BE_HIT, amount)):
                return 0
        if card.has(SHIELD):
            card.statuses &= ~SHIELD
            self.emit("shield", card.side, card, source)
            self.announce(SHIELD_LOST, card, card.side)
            return 0
        soaked = 0 if past_armor else min(card.armor, amount)
        if soaked:
            card.armor -= soaked
            self.emit("armor", card.side, card, source, -soaked, "lost")
            self.announce(ARMOR_LOST, card, card.side, soaked)
        amount -= soaked
        if amount and card.power:
            # The power that it had tells whether it was unhurt until now, and how much of the damage is excess.
            self.event_detail = card.power
            card.power = max(card.power - amount, 0)
            self.emit("damage", card.side, card, source, amount)
            if self.history is not None and source is not None and source.side == card.side:
                self.remember("hurt_ally", card.side, card)
            self.event_amount = amount
            self.fire(DAMAGED, card)
            if card.power == 0:
                self.destroy(card, None, source)
        return amount

    def deal_damage(self, card: GwentCard, amount: int, source: GwentCard) -> int:
        dealt = self.damage(card, amount, source)
        if card.zone != BOARD:
            self.just_killed = [*self.just_killed, card]
        return dealt

    def aftermath(self) -> None:
        self.just_killed = NO_CARDS

    def heal(self, card: GwentCard, amount: int, source: GwentCard) -> int:
        healed = 0 if card.granted(stats.NO_HEALING) else min(amount, card.base - card.power)
        if healed <= 0 or is_replaced(self, card, stats.WOULD_BE_HEALED, healed):
            return 0
        card.power += healed
        self.emit("heal", card.side, card, source, healed)
        self.event_amount = healed
        self.fire(HEALED, card)
        return healed

    def boost(self, card: GwentCard, amount: int, source: GwentCard | None) -> None:
        if (
            amount > 0
            and self.is_unit_in_play(card)
            and not (card.grants and card.granted(NO_BOOSTS) + card.granted(FIXED_POWER))
        ):
            self.event_source = NOBODY if source is None else source.index
            card.power += amount
            self.emit("boost", card.side, card, source, amount)
            self.event_amount = amount
            if self.history is not None:
                self.remember("boosted_by", self.acting_seat(), card, source, amount)
            self.fire(BOOSTED, card, self.acting_seat())

    def tick(self, card: GwentCard) -> None:
        """Use up one turn of a unit's Vitality or Bleeding."""
        if card.turns > 0:
            card.turns -= 1
            self.boost(card, 1, None)
        else:
            card.turns += 1
            self.damage(card, 1, None, True)

    def give_status(self, card: GwentCard, status: int, amount: int, source: GwentCard) -> None:
        if card.has(VEIL):
            self.emit_change("veil", card, source, NO_AMOUNT)
            return
        if status in (IS_BLEEDING, HAS_VITALITY):
            if amount and self.has_life(card):
                card.turns += amount if status == HAS_VITALITY else -amount
                self.emit("status", card.side, card, source, amount, _name_of(status))
                self.announce(STATUS_GAINED, card, self.acting_seat(), amount, status)
            return
        for other in self.sides[card.side].on_rows() if status == BOUNTY else []:
            if other is not card:
                self.remove_status(other, BOUNTY, source)
        is_new = not card.has(status)
        second_dose = status == POISON and card.has(POISON)
        if status == LOCK and self.config.lock_purifies:
            self._clear(card, -1)
        card.statuses |= status
        if card.granted(HELD_STATUSES) & status:
            # It is now the card's own, and stays when the modifier goes.
            card.grants = [*card.grants, Grant(HELD_STATUSES, -status, stats.LENT)]
        self.emit("status", card.side, card, source, detail=STATUS_NAMES[status])
        if is_new or second_dose:
            self.announce(STATUS_GAINED, card, self.acting_seat(), 1, status)
        if status == SPYING:
            self.remember("made_spy", self.acting_seat(), card)
        if second_dose:
            self.destroy(card, None)

    def remove_status(self, card: GwentCard, status: int, source: GwentCard) -> None:
        if card.traits() & status:
            self._count_removed(1)
            self._clear(card, status)
            self.emit("status_end", card.side, card, source, detail=_name_of(status))
            if status == SHIELD:
                self.announce(SHIELD_LOST, card, card.side)

    def lose_armor(self, card: GwentCard, most: int, source: GwentCard) -> int:
        lost = min(card.armor, most)
        if lost > 0:
            card.armor -= lost
            self.emit("strip", card.side, card, source, -lost, "armor")
            self.announce(ARMOR_LOST, card, card.side, lost)
        return lost

    def clear_statuses(self, card: GwentCard) -> bool:
        had_some = card.statuses != 0 or card.turns != 0
        self._count_removed(card.status_bits().bit_count())
        if card.has(SHIELD):
            self.announce(SHIELD_LOST, card, card.side)
        self._clear(card, -1)
        return had_some

    def _count_removed(self, statuses: int) -> None:
        for frame in self.stack[-1:]:
            frame.note(STATUSES_REMOVED, frame.noted(STATUSES_REMOVED) + statuses)

    def _clear(self, card: GwentCard, statuses: int) -> None:
        """What a lasting ability lends comes back at once."""
        card.statuses &= ~statuses
        card.turns = 0 if statuses & (IS_BLEEDING | HAS_VITALITY) else card.turns
        if card.grants:
            held = [grant for grant in card.grants if HELD <= grant.stat < ZEAL and statuses >> grant.stat - HELD & 1]
            if held:
                self.set_grants(card, [grant for grant in card.grants if grant not in held])

    def gain_coins(self, seat: int, amount: int, source: GwentCard | None = None) -> None:
        side = self.sides[seat]
        gained = min(amount, MOST_COINS - side.coins)
        if gained:
            side.coins += gained
            self.emit("coins", seat, amount=gained, detail="gained" if gained > 0 else "spent")
        if gained < 0:
            self.event_amount = -gained
            self.fire(PAID, None, seat)
        elif amount > 0:
            self.announce(COINS_GAINED, None, seat, gained)
            if amount > gained and source is not None:
                self.announce(COINS_OVERFLOWED, source, seat, amount - gained)

    # Row effects

    def lay_row_effect(self, face: GwentFace, place: int, turns: int, source: GwentCard) -> None:
        effect = self.row_effect(place)
        stacks = (self.config.hazards_stack or source.printed.is_modern) and turns > 0
        if effect is not None and stacks and is_hazard(effect) and effect.printed is face and effect.turns:
            effect.turns += turns
        else:
            if effect is not None:
                self.remove_row_effect(effect)
            effect = self.create(face, source.side if face is source.printed else seat_at(place))
            effect.zone = ROW_EFFECT_ZONE
            effect.side = seat_at(place)
            effect.row = row_at(place)
            effect.turns = turns
            self.row_effects.append(effect)
        self.emit("row_effect", effect.side, effect, source)
        self.announce(ROW_EFFECT_APPLIED, None, source.side, turns)

    def remove_row_effect(self, effect: GwentCard) -> None:
        self.row_effects.remove(effect)
        effect.zone = GONE
        self.emit("row_clear", effect.side, effect)


def _name_of(status: int) -> str:
    return "bleeding" if status == IS_BLEEDING else "vitality" if status == HAS_VITALITY else STATUS_NAMES[status]


def is_hazard(effect: GwentCard) -> bool:
    """Whether a row effect is a hazard.

    A special that lays itself on a row is a hazard on the opponent's side, and a boon on its player's.
    """
    return effect.printed.kind == HAZARD or effect.owner != effect.side


class Wake(Effect[GwentPosition]):
    """Offer an event to the cards that lie face down or in a pile. One that acts is shown at once."""

    def run(self, position: GwentPosition, frame: Frame) -> None:
        cards: Cards = []
        _add_hidden_triggers(position, frame.seat, frame.value, cards)
        _add_hidden_triggers(position, 1 - frame.seat, frame.value, cards)
        if cards:
            self._offer(position, frame, cards)

    def _offer(self, position: GwentPosition, frame: Frame, cards: Cards) -> None:
        subject = None if frame.source == NOBODY else position.cards[frame.source]
        shown: list[Frame] = []
        silent: list[Frame] = []
        for card in cards:
            position.work += len(card.printed.hidden_triggers)
            for hidden_trigger in card.printed.hidden_triggers:
                position.player, position.event_amount = frame.actor, frame.amount
                position.event_source, position.event_detail = frame.others[0], frame.others[1]
                woken = _woken(position, card, hidden_trigger, frame, subject)
                if woken is not None and hidden_trigger.is_silent:
                    silent.append(woken)
                elif woken is not None:
                    position.spring(card)
                    position.reveal(card)
                    shown.append(woken)
        # The silent ones run first and ask nothing, so none is left on the stack for a resample to find.
        for started in reversed(silent + shown):
            position.stack.append(started)


class WakeOne(Wake):
    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        if card.printed.is_modern:
            self._offer(position, frame, [card])


def _add_hidden_triggers(position: GwentPosition, seat: int, event: int, cards: Cards) -> None:
    side = position.sides[seat]
    if position.has_ambushes:
        cards += [card for card in side.face_down() if card.printed.hidden_trigger_events & event]
    _add_from_pile(side.grave, event, cards)
    _add_from_pile(side.hand, event, cards)
    _add_from_pile(side.deck, event, cards)


def _add_from_pile(pile: Cards, event: int, cards: Cards) -> None:
    start = len(cards)
    for card in pile:
        if card.printed.hidden_trigger_events & event:
            cards.append(card)
    if len(cards) > start + 1:
        sort_by_identity(cards, start)


def _came_later(position: GwentPosition, card: GwentCard, wake: Frame) -> bool:
    """Whether a card has reached its graveyard since the event, which noted how many cards each one held."""
    return len(wake.others) > 2 and position.sides[card.side].grave.index(card) >= wake.others[2 + card.side]


def _woken(
    position: GwentPosition, card: GwentCard, hidden_trigger: HiddenTrigger, wake: Frame, subject: GwentCard | None
) -> Frame | None:
    if not hidden_trigger.events & wake.value or not hidden_trigger.zones >> card.zone & 1 or card.is_open():
        return None
    if card.face_down and subject is not None and subject.face_down:
        return None
    if card.zone == GRAVE and card.printed.is_modern and card is not subject and _came_later(position, card, wake):
        return None
    frame = Frame(hidden_trigger.steps, card.index, card.side)
    frame.required_zone = card.zone
    frame.amount = wake.amount
    if subject is not None:
        frame.set_subject(subject.index)
    if not hidden_trigger.trigger.fits(position, frame, subject):
        return None
    if hidden_trigger.condition is not None and not hidden_trigger.condition.holds(position, frame):
        return None
    if frame.next_it is not None:
        frame.it, frame.next_it = frame.next_it, None
    return frame


WAKE: Final[list[Effect[Any]]] = [Wake()]
WAKE_ONE: Final[list[Effect[Any]]] = [WakeOne()]
