"""The things that can happen on Gwent's board, whatever causes them."""

from typing import Any, Final, final

from sampan.effects import stats
from sampan.effects.position import TO_GRAVE, TO_HAND
from sampan.effects.replacements import after_prevention, guardian_of, is_replaced
from sampan.effects.triggers import DAMAGED, HEALED, MOVED
from sampan.engine.card import BOARD, DECK, EVERYONE, GONE, GRAVE, HAND, PLAYING, Grant, sort_by_identity, twins_of
from sampan.engine.frame import DECLINED, NOBODY, Frame
from sampan.engine.limits import TOO_MANY_CARDS
from sampan.engine.phrase import Effect
from sampan.games.gwent.rules.board import Board
from sampan.games.gwent.rules.cards import (
    ANY_ROW,
    DOOMED,
    FOREIGN,
    HAS_AMBUSH,
    HAS_VITALITY,
    HAZARD,
    HELD,
    HELD_STATUSES,
    IS_BLEEDING,
    LOCK,
    POISON,
    ROW_EFFECT_ZONE,
    SHIELD,
    SPECIAL,
    STATUS_NAMES,
    UNIT,
    ZEAL,
    GwentCard,
    GwentFace,
    HiddenTrigger,
    outlasts_stay,
)
from sampan.games.gwent.rules.events import (
    APPEARED,
    BOOSTED,
    BURIED,
    DESTROYED,
    DISCARDED,
    KILLED,
    PAID,
    REVEALED,
    SPRUNG,
)
from sampan.games.gwent.rules.modifiers import apply_modifiers
from sampan.games.gwent.rules.places import row_at, seat_at
from sampan.games.gwent.rules.side import Cards

MOST_COINS: Final = 9
# GW-18: row by row, the active player first, left to right; then leaders, and last the cards in piles or face down.
LEADERS_RANK: Final = 3
HIDDEN_TRIGGERS_TURN: Final = 8 << 24
# Noted in a frame whose text has spoken of its player's face-down cards.
REACHES_FACE_DOWN: Final = "face_down"


@final
class GwentPosition(Board):
    def copy(self) -> "GwentPosition":
        cards = [card.copy() for card in self.cards]
        sides = [side.copy(cards) for side in self.sides]
        twin = GwentPosition(cards, sides, self.rng.copy(), self.config, self.starting_decks)
        self.copy_effects_into(twin)
        twin.round = self.round
        twin.starter = self.starter
        twin.row_effects = twins_of(self.row_effects, cards)
        twin.round_scores = self.round_scores
        twin.used_card = self.used_card
        twin.used_ability = self.used_ability
        twin.used_leader = self.used_leader
        twin.began_empty = self.began_empty
        twin.last_rank = self.last_rank
        twin.has_ambushes = self.has_ambushes
        twin.hidden_trigger_events = self.hidden_trigger_events
        twin.ratings = self.ratings
        return twin

    def choose(self, frame: Frame, kind: int, topic: str, options: list[int], optional: bool = False) -> int:
        """A player who has passed is asked nothing: they decline where they may, and otherwise luck picks (GW-15)."""
        if self.question is not None or not self.sides[frame.seat].passed or self.config.choose_after_pass:
            return super().choose(frame, kind, topic, options, optional)
        self.work += 1 + (len(options) >> 5)
        return DECLINED if optional else options[self.roll(frame, len(options))]

    def set_grants(self, card: GwentCard, grants: list[Grant]) -> None:
        card.grants = grants
        self.rechecks = True

    def recheck(self) -> None:
        """Bring modifiers up to date, and destroy the units that this leaves with no power (GW-17)."""
        while True:
            self.rechecks = apply_modifiers(self)
            powerless = [card for card in self.in_play() if card.power <= 0 and card.printed.kind == UNIT]
            if not powerless:
                return
            for card in powerless:
                card.power = 0
            for card in powerless:
                self.destroy(card, None)

    # Reactions

    def fire(self, event: int, subject: GwentCard | None, player: int = NOBODY) -> None:
        self.player = player
        for side in self.sides:
            if side.leader.printed.reactions.events & event and not self.config.leader_is_card:
                self.alert(side.leader, event, subject)
            for row in side.rows:
                for card in row:
                    if card.printed.reactions.events & event:
                        self.alert(card, event, subject)
        if self.hidden_trigger_events & event:
            # Which cards wake is worked out only when this runs. Until then a resample would give them away.
            frame = Frame(WAKE, NOBODY if subject is None else subject.index, self.active)
            frame.value = event
            frame.amount = self.event_amount
            frame.actor = player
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
            self.sides[card.side].rows[card.row].remove(card)
        else:
            super().remove_from_zone(card)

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
            self.rechecks = self.rechecks or len(card.printed.auras) > 0
            self.reveal(card)
            self.emit("spring", card.side, card)
            self.fire(SPRUNG, card)

    def insert(self, card: GwentCard, place: int, gap: int) -> None:
        row = self.row(place)
        row.insert(gap, card)
        self.note_bulk(card.printed.crewmen >> 6)
        self.note_lasting(len(card.printed.zeal_grants) + len(card.printed.auras))
        if card.printed.auras:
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
        card.just_arrived = not card.printed.zeal
        if not card.face_down:
            self.fire(APPEARED, card)

    def move(self, card: GwentCard, place: int, source: GwentCard, event: str = "move") -> bool:
        if not self.has_room(place) or card.granted(stats.NO_MOVES):
            return False
        self.remove_from_zone(card)
        self.insert(card, place, len(self.row(place)))
        self.emit(event, card.side, card, source)
        self.fire(MOVED, card)
        return True

    def leave(self, card: GwentCard, banished: bool, seat: int = NOBODY) -> None:
        """Go out of the game, or to a graveyard: by default that of the side that it stands on (GW-9)."""
        self.remove_from_zone(card)
        self.reveal(card)
        last_power, last_face, last_grants = card.power, card.printed, card.grants
        card.face_down = False
        card.cleanse()
        card.last_power = last_power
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
        self.leave(card, card.has(DOOMED))
        self.emit("destroy", card.side, card, source)

    def is_answerable(self, card: GwentCard) -> bool:
        """Whether a card is a special that is about to take effect, which another card can still stop."""
        return card.zone == PLAYING and card.printed.kind == SPECIAL and self.stack[-1].source != card.index

    def can_destroy(self, card: GwentCard) -> bool:
        return (card.is_open() and not card.granted(stats.INDESTRUCTIBLE)) or self.is_answerable(card)

    def destroy_cards(self, frame: Frame, cards: Cards) -> None:
        for card in cards:
            if card.zone == PLAYING:
                self.leave(card, card.has(DOOMED))
                self.emit("destroy", card.side, card, self.cards[frame.source])
            else:
                self.destroy(card, self.cards[frame.source])

    def banish(self, card: GwentCard, source: GwentCard | None) -> None:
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
        card.revealed = card.zone == HAND
        super().reveal_card(frame, card)
        self.fire_from_pile(REVEALED, card, frame.seat)

    def can_move(self, frame: Frame, card: GwentCard) -> bool:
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
            self.put_in_hand(self.sides[seat].deck[-1], seat, "draw")

    def put_in_hand(self, card: GwentCard, seat: int, event: str) -> None:
        """Put a card into a hand, or into the graveyard if the hand is full (HC-10)."""
        if len(self.sides[seat].hand) >= self.config.hand_limit:
            self.discard(card, False)
            return
        self.remove_from_zone(card)
        self.hand_to(card, seat)
        self.put(card, HAND, seat)
        self.show(card, 1 << seat)
        self.emit(event, seat, card)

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
        if card.grants:
            card = guardian_of(self, card)
            amount = max(amount + card.granted(stats.MORE_DAMAGE) - card.granted(stats.LESS_DAMAGE), 0)
            amount = after_prevention(self, card, amount, source, card.granted(stats.UNHURT) > 0)
            if not amount:
                return 0
        if card.has(SHIELD):
            card.statuses &= ~SHIELD
            self.emit("shield", card.side, card, source)
            return 0
        soaked = 0 if past_armor else min(card.armor, amount)
        if soaked:
            card.armor -= soaked
            self.emit("armor", card.side, card, source, -soaked, "lost")
        amount -= soaked
        if amount and card.power:
            card.power = max(card.power - amount, 0)
            self.emit("damage", card.side, card, source, amount)
            self.event_amount = amount
            self.fire(DAMAGED, card)
            if card.power == 0:
                self.destroy(card, None, source)
        return amount

    def deal_damage(self, card: GwentCard, amount: int, source: GwentCard) -> int:
        return self.damage(card, amount, source)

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
        if amount > 0 and self.is_unit_in_play(card):
            card.power += amount
            self.emit("boost", card.side, card, source, amount)
            self.event_amount = amount
            self.fire(BOOSTED, card)

    def give_status(self, card: GwentCard, status: int, amount: int, source: GwentCard) -> None:
        if status in (IS_BLEEDING, HAS_VITALITY):
            if amount and self.has_life(card):
                card.turns += amount if status == HAS_VITALITY else -amount
                self.emit("status", card.side, card, source, amount, _name_of(status))
            return
        second_dose = status == POISON and card.has(POISON)
        if status == LOCK and self.config.lock_purifies:
            self._clear(card, -1)
        card.statuses |= status
        if card.granted(HELD_STATUSES) & status:
            # It is now the card's own, and stays when the modifier goes.
            card.grants = [*card.grants, Grant(HELD_STATUSES, -status, stats.LENT)]
        self.emit("status", card.side, card, source, detail=STATUS_NAMES[status])
        if second_dose:
            self.destroy(card, None)

    def remove_status(self, card: GwentCard, status: int, source: GwentCard) -> None:
        if card.traits() & status:
            self._clear(card, status)
            self.emit("status_end", card.side, card, source, detail=_name_of(status))

    def clear_statuses(self, card: GwentCard) -> bool:
        had_some = card.statuses != 0 or card.turns != 0
        self._clear(card, -1)
        return had_some

    def _clear(self, card: GwentCard, statuses: int) -> None:
        """What a lasting ability lends comes back at once."""
        card.statuses &= ~statuses
        card.turns = 0 if statuses & (IS_BLEEDING | HAS_VITALITY) else card.turns
        if card.grants:
            held = [grant for grant in card.grants if HELD <= grant.stat < ZEAL and statuses >> grant.stat - HELD & 1]
            if held:
                self.set_grants(card, [grant for grant in card.grants if grant not in held])

    def gain_coins(self, seat: int, amount: int) -> None:
        side = self.sides[seat]
        gained = min(amount, MOST_COINS - side.coins)
        if gained:
            side.coins += gained
            self.emit("coins", seat, amount=gained, detail="gained" if gained > 0 else "spent")
        if gained < 0:
            self.fire(PAID, None, seat)

    # Row effects

    def lay_row_effect(self, face: GwentFace, place: int, turns: int, source: GwentCard) -> None:
        effect = self.row_effect(place)
        stacks = self.config.hazards_stack and turns > 0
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
                position.player = frame.actor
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
    sort_by_identity(cards, start)


def _woken(
    position: GwentPosition, card: GwentCard, hidden_trigger: HiddenTrigger, wake: Frame, subject: GwentCard | None
) -> Frame | None:
    if not hidden_trigger.events & wake.value or not hidden_trigger.zones >> card.zone & 1 or card.is_open():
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
