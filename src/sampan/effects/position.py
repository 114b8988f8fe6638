"""The primitives that the general phrases rest on. Each game keeps its secrets and its events behind them."""

from typing import Any, Final

from sampan.effects import stats
from sampan.effects.triggers import TURN_END
from sampan.engine.card import BOARD, DECK, HAND, C, Card, Grant, Side, sort_by_identity
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.limits import ENDLESS
from sampan.engine.phrase import Effect, Selector
from sampan.engine.position import Position, S
from sampan.engine.rng import Rng

# A spot is a place plus a holder.
TO_HAND: Final = 0
TO_TOP: Final = 4
TO_BOTTOM: Final = 8
TO_DECK: Final = 12
TO_GRAVE: Final = 16
YOURS: Final = 0
OPPONENTS: Final = 1
OWNERS: Final = 2

# Bits of the rule by which a player chooses in a pile.
OPTIONAL: Final = 1
IN_DECK: Final = 2
# Set if the choice would tell nothing even if it were skipped: the pile is the chooser's, and any card of it will do.
ANY_OWN_CARD: Final = 4
IN_OWN_GRAVE: Final = 8
# Set if the player may decline, and must then have shown nothing of what the pile holds.
IS_PRIVATE: Final = 16

# In the history: the end of a period, whose duration is the amount.
PERIOD_OVER: Final = "period_over"

NO_FRAMES: Final[list[Frame]] = []
# Among simultaneous reactions, a deck's shuffle comes last.
_LAST: Final = 1 << 28
# `Card.persistent_flags` has so many bits for once-a-game abilities, above the game's own first one.
_MOST_LIMITS: Final = 30


class EffectPosition(Position[C, S]):
    def __init__(self, cards: list[C], sides: list[S], rng: Rng) -> None:
        super().__init__(cards, sides, rng)
        # Delayed effects, each with the event that it waits for as its `value`. Replaced, never changed.
        self.later = NO_FRAMES
        # A bit for each deck that the running step has looked through, and must shuffle.
        self.opened = 0
        # The same for a deck whose shuffle waits for the end of the ability.
        self.exposed = 0
        # Whether any card may hold a grant that runs out.
        self.has_timed_grants = False

    def copy_into(self, twin: Position[C, S]) -> None:
        super().copy_into(twin)
        assert isinstance(twin, EffectPosition)
        twin.later = self.later
        twin.opened = 0
        twin.exposed = self.exposed
        twin.has_timed_grants = self.has_timed_grants

    # Reaching cards

    def is_in_play(self, card: C) -> bool:
        return card.zone == BOARD

    def is_beside_board(self, card: C) -> bool:
        """Whether a card acts from a place off the board where everyone sees it, as a Gwent leader does."""
        return False

    def has_left_play(self, card: C) -> bool:
        return card.zone != BOARD

    def can_touch(self, seat: int, other: int) -> bool:
        """Whether a player's abilities may affect a player's cards, piles and turns."""
        return True

    def referents(self, frame: Frame, selector: Selector[Any, Any]) -> list[C]:
        """The cards that a selector means, in play or in a pile."""
        raise NotImplementedError

    def targets(self, frame: Frame, selector: Selector[Any, Any]) -> list[C]:
        """The cards that a selector picks for an effect on cards in play."""
        return self.referents(frame, selector)

    def aftermath(self) -> None:
        """What follows at once from an effect, after it has touched all its targets."""

    def refresh(self) -> None:
        """Make stats and modifiers fresh."""

    # Stats, damage and statuses

    def own_stat(self, frame: Frame, stat: int) -> int:
        return self.last_stat(self.cards[frame.source], stat)

    def stat_name(self, stat: int) -> str:
        return stats.STAT_NAMES[stat]

    def ability_name(self, ability: object) -> str:
        """What the event calls an ability that a card is given."""
        return "ability"

    def has_life(self, card: C) -> bool:
        """Whether a card is of a kind that damage can hurt."""
        return True

    def life_left(self, card: C) -> int:
        """How much more damage destroys a card. Stats must be fresh."""
        raise NotImplementedError

    def damage_on(self, card: C) -> int:
        raise NotImplementedError

    def deal_damage(self, card: C, amount: int, source: C) -> int:
        """Gives how much got through, which may be more than the card had left."""
        raise NotImplementedError

    def heal(self, card: C, amount: int, source: C) -> int:
        """Gives how much was healed."""
        raise NotImplementedError

    def can_destroy(self, card: C) -> bool:
        """Whether an ability can destroy a card."""
        self.refresh()
        return self.is_in_play(card) and not card.modified(stats.INDESTRUCTIBLE)

    def destroy_cards(self, frame: Frame, cards: list[C]) -> None:
        raise NotImplementedError

    def is_in_state(self, card: C, state: int) -> bool:
        return (self.damage_on(card) > 0) == (state == stats.IS_DAMAGED)

    def status(self, card: C, status: int) -> int:
        """How much of one of the game's own statuses a card has."""
        raise NotImplementedError

    def give_status(self, card: C, status: int, amount: int, source: C) -> None:
        raise NotImplementedError

    def remove_status(self, card: C, status: int, source: C) -> None:
        raise NotImplementedError

    def clear_statuses(self, card: C) -> bool:
        """Take away the game's own statuses, with no event. Gives whether the card had any."""
        return False

    # Grants

    def set_grants(self, card: C, grants: list[Grant]) -> None:
        """The one way in which a card's grants change. A game adds what that makes stale."""
        card.grants = grants

    def can_carry(self, card: C) -> bool:
        """Whether a card is where it keeps count of its own limits, timers and changed numbers."""
        return card.zone == BOARD

    def grant(self, card: C, grant: Grant, name: str = "") -> None:
        self.set_grants(card, [*card.grants, grant])
        self.has_timed_grants = self.has_timed_grants or grant.duration < stats.FOR_GOOD
        self.note_bulk(len(card.grants))
        self.emit("grant", card.side, card, self.cards[grant.giver], grant.size, name or self.stat_name(grant.stat))

    def set_counter(self, card: C, stat: int, size: int, giver: int) -> None:
        kept = [grant for grant in card.grants if grant.stat != stat]
        self.set_grants(card, [*kept, Grant(stat, size, stats.FOR_GOOD, giver)] if size else kept)

    def expire(self, duration: int) -> None:
        """A period is over."""
        if self.history is not None:
            self.remember(PERIOD_OVER, NOBODY, amount=duration)
        self.end_grants(duration)

    def end_grants(self, duration: int) -> None:
        """End the grants that last this long or less."""
        if not self.has_timed_grants:
            return
        for card in self.cards:
            if card.grants:
                self.set_grants(card, [grant for grant in card.grants if grant.duration > duration])

    def use_limit(self, card: C, number: int, period: int, granted: Effect[Any] | None) -> bool:
        """Mark a limited ability as used, and give whether it was unused.

        `number` tells a card's printed abilities apart, and `granted` stands for one that it was given.
        """
        if period == stats.WHOLE_GAME and granted is None:
            return self.use_flag(card, 2 << number % _MOST_LIMITS)
        uses = len([each for each in card.grants if _is_use(each, number, granted)])
        if uses and (granted is None or uses >= _times_given(card, granted)):
            return False
        if self.can_carry(card):
            card.grants = [*card.grants, Grant(stats.USED_UP, number, period, NOBODY, granted)]
            self.has_timed_grants = True
        return True

    def use_flag(self, card: C, flag: int) -> bool:
        was_unused = card.persistent_flags & flag == 0
        card.persistent_flags |= flag
        return was_unused

    # Piles

    def cards_in(self, seat: int, zone: int) -> list[C]:
        """The cards in a zone of a seat. The list may be shared, and must not be changed."""
        side: Side[C] = self.sides[seat]
        return side.pile(zone)

    def owner_of(self, card: C) -> int:
        """Whose piles a card goes to, when text does not say."""
        return card.owner

    def hand_to(self, card: C, seat: int) -> None:
        """Make the seat a card's owner, since a hidden card belongs to the side that holds it."""
        card.owner = seat
        card.own_handle = card.handle

    def can_move(self, frame: Frame, card: C) -> bool:
        """Whether an effect can send a card to a pile."""
        raise NotImplementedError

    def move_cards(self, frame: Frame, cards: list[C], spot: int) -> None:
        raise NotImplementedError

    def seat_for(self, frame: Frame, card: C, spot: int) -> int:
        holder = spot & 3
        return self.owner_of(card) if holder == OWNERS else frame.foe if holder == OPPONENTS else frame.seat

    def put_in_deck(self, card: C, seat: int, place: int, source: C) -> None:
        """Put a card that lies nowhere on top of a deck, under it, or into it. `close_piles` must follow."""
        if (self.opened | self.exposed) >> seat & 1 and place != TO_DECK:
            self.shuffle(seat)
        self.put(card, DECK, seat)
        if place == TO_BOTTOM:
            deck = self.cards_in(seat, DECK)
            deck.insert(0, deck.pop())
        self.emit(
            "to_deck", seat, card, source, detail="top" if place == TO_TOP else "" if place == TO_DECK else "bottom"
        )
        if place == TO_DECK:
            self.opened |= 1 << seat

    def can_discard(self, frame: Frame, card: C) -> bool:
        return card.zone == HAND or card.zone == DECK

    def discard_card(self, card: C) -> None:
        """Discard because a card says so."""
        raise NotImplementedError

    def is_hidden_in_grave(self, card: C) -> bool:
        """Whether a card lies in a graveyard that only its owner may see."""
        return False

    def is_revealed(self, card: C) -> bool:
        """Whether a card in a pile is marked as revealed, so that it cannot be revealed again."""
        return False

    def reveal_card(self, frame: Frame, card: C) -> None:
        self.reveal(card)
        self.emit("reveal", frame.seat, card, self.cards[frame.source])

    def look_at(self, frame: Frame, cards: list[C], zones: int) -> None:
        """Show cards to the frame's seat. `zones` has a bit for each pile that they were taken from."""
        for card in cards:
            self.show(card, 1 << frame.seat)
        self.emit("look", frame.seat, self.cards[frame.source])

    def open_pile(self, seat: int, zone: int, viewer: int) -> None:
        """Show a pile to a player who chooses from it. A deck is sorted first. `close_piles` must follow."""
        cards = self.cards_in(seat, zone)
        if zone == DECK:
            sort_by_identity(cards)
            self.opened |= 1 << seat
        for card in cards:
            self.show(card, 1 << viewer)

    def close_piles(self) -> None:
        for seat in range(len(self.sides)):
            if self.opened >> seat & 1:
                self.shuffle(seat)

    def shuffle(self, seat: int) -> None:
        self.opened &= ~(1 << seat)
        self.exposed &= ~(1 << seat)
        super().shuffle(seat)

    def shuffle_on_purpose(self, seat: int) -> None:
        """Shuffle because a card says so, and not only to hide the deck again."""
        self.shuffle(seat)

    def hide_again_later(self, cards: list[C]) -> None:
        """Cards picked from within a deck stay known until the ability is over. Then the deck is shuffled."""
        for seat in range(len(self.sides)):
            if any(card.zone == DECK and card.side == seat for card in cards):
                self.exposed |= 1 << seat
                frame = Frame(_HIDE_AGAIN, NOBODY, seat)
                frame.order = _LAST
                self.enqueue(frame)

    def choose_in_pile(self, frame: Frame, topic: str, pile: list[C], cards: list[C], most: int, rule: int) -> list[C]:
        """Let the frame's seat choose among those cards of a pile that fit. `rule` has the bits above."""
        cards = self.choosable(frame.seat, cards)
        if rule & OPTIONAL and rule & IS_PRIVATE and not rule & ANY_OWN_CARD:
            return self.choose_in_secret(frame, "target", cards, most) if pile else []
        return self.choose_cards(frame, "target", cards, most, rule & OPTIONAL != 0)

    def choose_in_secret(self, frame: Frame, topic: str, cards: list[C], most: int) -> list[C]:
        """The player is asked even when no card fits, and may always decline."""
        left = cards.copy()
        chosen: list[C] = []
        while len(chosen) < most:
            card = self.choose_card(frame, topic, left, True)
            if card is None:
                break
            left.remove(card)
            chosen.append(card)
        return chosen if self.question is None else []

    def note_picked(self, frame: Frame, cards: list[C]) -> None:
        """Text has picked these cards out of piles, and may go on to speak of them there."""

    # Time and luck

    def is_round_edge(self, is_start: bool) -> bool:
        """Whether the period that is starting or ending is a whole round."""
        return True

    def delay(self, frame: Frame, event: int) -> None:
        frame.value = event
        self.later = [*self.later, frame]
        self.work += len(self.later) >> 6
        if len(self.later) > self.limits.frames:
            self.exceed(ENDLESS)

    def run_delayed(self, event: int) -> None:
        """Queue what waited for the end of this turn, or for the start of the active player's."""
        waiting, self.later = self.later, []
        for frame in waiting:
            if frame.value == event and (event == TURN_END or frame.seat == self.active):
                self.enqueue(frame.copy())
            else:
                self.later.append(frame)

    def roll_die(self, seat: int) -> int:
        pips = 1 + self.rng.below(6)
        self.emit("roll", seat, amount=pips)
        return pips


def _times_given(card: Card, granted: Effect[Any]) -> int:
    """Each giving of an ability brings its own use. A keyword counts once, however many cards lend it."""
    givings = [grant.words for grant in card.modifiers() if grant.stat == stats.ABILITY]
    return len([each for each in givings if each and not type(each).hidden_slots and granted in each.walk()])


def _is_use(grant: Grant, number: int, granted: Effect[Any] | None) -> bool:
    return grant.stat == stats.USED_UP and grant.size == number and grant.words is granted


AnyEffectPosition = EffectPosition[Card, Side[Card]]


class HideAgain(Effect[AnyEffectPosition]):
    def run(self, position: AnyEffectPosition, frame: Frame) -> None:
        if position.exposed >> frame.seat & 1:
            position.shuffle(frame.seat)


_HIDE_AGAIN: Final[list[Effect[Any]]] = [HideAgain()]
