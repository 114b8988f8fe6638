"""The battlefield's pieces, and the things that can happen to them whatever causes them."""

from collections.abc import Mapping
from typing import Any, Final, cast, final

from mypy_extensions import i64

from sampan.effects import stats
from sampan.effects.combat.phrases import HURTS, KILLS, KILLS_BY_ATTACK
from sampan.effects.combat.position import CombatPosition
from sampan.effects.lasting import Loan
from sampan.effects.piles import MINE, THEIRS
from sampan.effects.position import TO_GRAVE, TO_HAND, AnyEffectPosition
from sampan.effects.pronouns import Known, OneOfThem
from sampan.effects.replacements import after_prevention, guardian_of
from sampan.effects.stats import ATTACK, LIFE
from sampan.effects.triggers import DAMAGED, MOVED
from sampan.engine.card import (
    BOARD,
    EVERYONE,
    GRAVE,
    HAND,
    PLAYING,
    Card,
    Grant,
    Side,
    kept_twins_of,
    take_out,
    twins_of,
)
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Effect, Selector
from sampan.engine.position import AnyPosition, Position
from sampan.engine.rng import Rng
from sampan.games.one_punch.rules import perks
from sampan.games.one_punch.rules.cards import (
    DRAWS,
    FINISHES,
    GETS_STATUS,
    MOST_COUNTERS,
    MOST_LIMITED,
    NEXUS,
    RANGE,
    RETIRES,
    SILENCE,
    SPEED,
    STATUS_NAMES,
    STUN,
    THROUGH_ITS_TURN,
    THROUGH_OPPONENTS_TURN,
    UNTIL_TURN,
    UNTIL_YOUR_TURN,
    PunchCard,
    blank_face,
    limit_mark,
)
from sampan.games.one_punch.rules.squares import NO_SQUARE, distance, square_name, squares_in, start_zone, walkable

DECK_SIZE: Final = 20
Cards = list[PunchCard]
_NO_CARDS: Final[Cards] = []

# Stages: what the rules do next.
DEALING: Final = 0
STANDBY: Final = 1
OPENING_MAIN: Final = 2
MAIN: Final = 3
BURNING: Final = 4
HANDING_OVER: Final = 5

# Values of `Frame.cause`. The first two are bits, which text that waits for a use can ask for together.
SPECIAL: Final = 1
ABILITY: Final = 2
PENDING_ATTACK: Final = 4
REDIRECTED_ATTACK: Final = 5

_STAT_NAMES: Final = {
    **stats.STAT_NAMES,
    **perks.NAMES,
    ATTACK: "attack",
    LIFE: "health",
    SPEED: "speed",
    RANGE: "range",
}


@final
class PunchOptions:
    def __init__(self, options: Mapping[str, object]) -> None:
        self.diagonal_attacks = options["diagonal_attacks"] is True
        self.retaliation = options["retaliation"] is True
        self.repeat_abilities = options["repeat_abilities"] is True
        self.first_turn_truce = options["first_turn_truce"] is True
        self.retire_new_arrivals = options["retire_new_arrivals"] is True
        self.turn_limit = cast(int, options["turn_limit"])
        self.deploy_gain = cast(int, options["deploy_gain"])
        self.deploy_cap = cast(int, options["deploy_cap"])
        self.energy_gain = cast(int, options["energy_gain"])
        self.energy_cap = cast(int, options["energy_cap"])


@final
class PunchSide(Side[PunchCard]):
    """One player's piles, pieces and tokens. Its `grave` is the retire zone."""

    def __init__(self, hand: Cards, deck: Cards, grave: Cards, units: Cards, nexus: PunchCard) -> None:
        super().__init__(hand, deck, grave, [])
        # In the order of their pieces.
        self.units = units
        self.nexus = nexus
        self.deploy = 0
        self.energy = 0
        # Its deployments and uses of abilities this turn. No rule limits them, but the bots do.
        self.plays = 0
        # It loses once so many have retired. Only an ability that takes a card from its owner changes it.
        self.units_owned = DECK_SIZE

    def copy(self, cards: Cards) -> "PunchSide":
        twin = PunchSide(
            twins_of(self.hand, cards),
            twins_of(self.deck, cards),
            twins_of(self.grave, cards),
            twins_of(self.units, cards),
            cards[self.nexus.index],
        )
        self._copy_state_into(twin)
        return twin

    def copy_over(self, spare: Side[PunchCard], cards: Cards) -> None:
        assert isinstance(spare, PunchSide)
        self.copy_piles_over(spare, cards)
        spare.units = kept_twins_of(self.units, cards, spare.units)
        spare.nexus = cards[self.nexus.index]
        self._copy_state_into(spare)

    def _copy_state_into(self, twin: "PunchSide") -> None:
        twin.deploy = self.deploy
        twin.energy = self.energy
        twin.plays = self.plays
        twin.units_owned = self.units_owned

    def piece(self, piece: int) -> PunchCard:
        for unit in self.units:
            if unit.piece == piece:
                return unit
        return self.nexus


class PunchPosition(CombatPosition[PunchCard, PunchSide]):
    def __init__(self, cards: Cards, sides: list[PunchSide], rng: Rng, options: PunchOptions) -> None:
        super().__init__(cards, sides, rng)
        self.options = options
        # What the opponent may respond to now (OP-11); empty while the turn's player acts.
        self.window = ""
        self.responded = False
        self.out_of_time = False
        self.die = 0
        # The target of the latest attack. Whatever an attack sets off resolves before the next one.
        self.defender = NOBODY
        # Whether any card has `seen_after`.
        self.has_departed = False
        # The `mechanics` of all the cards together. The rules skip what no card in the match has.
        self.mechanics = 0
        # The unit whose new square is being asked for.
        self.mover = NOBODY
        # Worked out by `refresh`: whether a move, damage or a change in a pile could change what an aura gives.
        self.has_varying_auras = True
        # Also by `refresh`: the events that the cards in play wait for.
        self.listened_events = 0

    def copy(self) -> "PunchPosition":
        cards = [card.copy() for card in self.cards]
        twin = PunchPosition(cards, [side.copy(cards) for side in self.sides], self.rng.copy(), self.options)
        self.copy_into(twin)
        return twin

    def setup(self) -> object:
        return self.options

    def copy_into(self, twin: Position[PunchCard, PunchSide]) -> None:
        super().copy_into(twin)
        assert isinstance(twin, PunchPosition)
        twin.window = self.window
        twin.responded = self.responded
        twin.out_of_time = self.out_of_time
        twin.die = self.die
        twin.defender = self.defender
        twin.has_departed = self.has_departed
        twin.mechanics = self.mechanics
        twin.mover = self.mover
        twin.has_varying_auras = self.has_varying_auras
        twin.listened_events = self.listened_events

    def hide_deck_list(self, owner: int, hidden: Cards, viewer: int, variant: int) -> None:
        for card in hidden:
            card.face = blank_face(variant)

    # Looking

    def in_play(self) -> Cards:
        """The units and nexuses on the battlefield."""
        cards: Cards = []
        for side in self.sides:
            cards.extend(side.units)
            cards.append(side.nexus)
        return cards

    def is_truce(self) -> bool:
        """Whether attacks and specials are forbidden (OP-15)."""
        return self.turn == 1 and self.options.first_turn_truce

    def barring(self, seat: int, play: int) -> PunchCard | None:
        """The card that keeps a player from a kind of play, if any."""
        self.refresh()
        side = self.sides[seat]
        for unit in side.units:
            if unit.special_grants and perks.has_bit(unit, perks.BARRED, play):
                return unit
        return side.nexus if side.nexus.special_grants and perks.has_bit(side.nexus, perks.BARRED, play) else None

    def is_used_up(self, card: PunchCard, number: int) -> bool:
        """Whether an activated ability has reached its limit (OP-14)."""
        ability = card.printed.ability_set.activated[number]
        if ability.is_repeatable and self.options.repeat_abilities:
            return False
        if ability.given_as is None:
            return card.persistent_flags & ability.mark(number) != 0
        return any(grant.stat == stats.USED_UP and grant.words is ability.given_as for grant in card.grants)

    def note_use(self, card: PunchCard, number: int) -> None:
        ability = card.printed.ability_set.activated[number]
        if ability.given_as is None:
            card.persistent_flags |= ability.mark(number)
        else:
            self.use_limit(card, NOBODY, stats.WHOLE_GAME if ability.once_a_game else stats.THIS_TURN, ability.given_as)

    def distance(self, one: PunchCard, other: PunchCard) -> int:
        if one.square == NO_SQUARE or other.square == NO_SQUARE:
            return 99
        return distance(one.square, other.square, self.options.diagonal_attacks)

    def are_adjacent(self, one: PunchCard, other: PunchCard) -> bool:
        return self.distance(one, other) == 1

    def free_squares(self, seat: int) -> int:
        free: i64 = walkable(seat)
        for side in self.sides:
            for unit in side.units:
                square: i64 = unit.square
                free &= ~(1 << square)
        return free

    def free_start_squares(self, seat: int) -> list[int]:
        return squares_in(self.free_squares(seat) & start_zone(seat))

    def stat(self, card: PunchCard, stat: int) -> int:
        if card.zone != BOARD:
            return card.printed.dial(stat)
        self.refresh()
        return card.dial(stat)

    def last_stat(self, card: PunchCard, stat: int) -> int:
        return card.dial(stat) if card.seen_after else self.stat(card, stat)

    def stat_name(self, stat: int) -> str:
        return _STAT_NAMES[stat]

    def life_left(self, card: PunchCard) -> int:
        return card.life - card.damage

    def attacked_card(self) -> int:
        return self.defender

    def referents(self, frame: Frame, selector: Selector[Any, Any]) -> Cards:
        """A card that has just retired is still within reach, for "When this unit retires, return it to hand"."""
        cards = super().referents(frame, selector)
        known: object = selector
        if self.has_departed and isinstance(known, Known) and not isinstance(known, OneOfThem):
            retired = [card for card in self.cards if card.seen_after and card.zone == GRAVE and card not in cards]
            cards += selector.find(self, frame, retired)
        return cards

    # What has been declared, and waits for the abilities that come before it

    def pending(self, causes: tuple[int, int]) -> Frame | None:
        for frame in self.stack:
            if frame.cause in causes and frame.next_step == 0:
                return frame
        return None

    def pending_attack(self) -> Frame | None:
        return self.pending((PENDING_ATTACK, REDIRECTED_ATTACK))

    def pending_attacker(self) -> int:
        attack = self.pending_attack()
        return NOBODY if attack is None else attack.source

    def negate(self, pending: Frame, source: PunchCard) -> None:
        pending.next_step = len(pending.steps)
        what = "special" if pending.cause == SPECIAL else "ability" if pending.cause == ABILITY else "attack"
        self.emit("cancel", pending.seat, self.cards[pending.source], source, detail=what)

    def cancel_attack(self, source: PunchCard) -> None:
        attack = self.pending_attack()
        if attack is not None:
            self.negate(attack, source)

    def redirect_attack(self, target: PunchCard) -> None:
        attack = self.pending_attack()
        if attack is not None:
            self.defender, attack.value, attack.cause = target.index, target.handle, REDIRECTED_ATTACK

    # Lasting abilities and limits

    def mark_auras_stale(self) -> None:
        """Note a change that can reach stats only through an aura."""
        if self.has_varying_auras:
            self.stale = True

    def note_damage(self) -> None:
        self.mark_auras_stale()

    def refresh(self) -> None:
        if self.stale:
            self._work_out_stats()

    def _work_out_stats(self) -> None:
        # Cleared first, since an aura may look at stats. It sees them without any aura, so their order cannot matter.
        self.stale = False
        self.has_varying_auras = self.rechecks
        cards = self.in_play()
        for card in cards:
            card.take_own_stats()
        loans: list[Loan] = []
        for source in cards:
            for aura in source.auras():
                self.has_varying_auras = self.has_varying_auras or not aura.is_constant()
                aura.lend(cast(AnyEffectPosition, self), source, cast(list[Card], cards), loans)
        for loan in loans:
            cast(PunchCard, loan.card).apply_grant(loan.grant)
        if self.rechecks:
            self.lend_through([card for card in cards if not card.count(SILENCE)])
            for card in cards:
                card.take_given_abilities()
        self.listened_events = 0
        for card in cards:
            self.listened_events |= card.printed.ability_set.reactions.events

    def recheck(self) -> None:
        self.stale = True
        self.refresh()
        self._turn_retired_up()

    def _turn_retired_up(self) -> None:
        """A lasting ability that tells retired cards apart would give them away, so they lie face up (OP-7)."""
        for card in self.in_play():
            holders = card.printed.ability_set.turns_up
            for seat in range(2 if holders and not card.count(SILENCE) else 0):
                pile = self.sides[seat].grave if holders & (MINE if seat == card.side else THEIRS) else []
                hidden = [each for each in pile if (each.seen_after or each.seen) != EVERYONE]
                for each in hidden:
                    self._show_for_good(each, EVERYONE)
                if hidden:
                    self.emit("face_up", seat, card)

    def grant(self, card: PunchCard, grant: Grant, name: str = "") -> None:
        if grant.duration >= UNTIL_YOUR_TURN:
            grant = Grant(grant.stat, grant.size, UNTIL_TURN + self._last_turn(card, grant), grant.giver, grant.words)
            self.has_timed_grants = True
        super().grant(card, grant, name)

    def _last_turn(self, card: PunchCard, grant: Grant) -> int:
        duration, giver = grant.duration, self.cards[grant.giver].side
        seat = card.side if duration == THROUGH_ITS_TURN else 1 - giver if duration == THROUGH_OPPONENTS_TURN else giver
        next_turn = self.turn + (2 if seat == self.active else 1)
        return next_turn - 1 if duration == UNTIL_YOUR_TURN else next_turn

    def end_grants(self, duration: int) -> None:
        ending = UNTIL_TURN + self.turn
        for card in self.cards if self.has_timed_grants else []:
            if card.grants:
                self.set_grants(card, [each for each in card.grants if duration < each.duration != ending])

    def choosable(self, seat: int, cards: Cards) -> Cards:
        self.refresh()
        return [card for card in cards if card.side == seat or not card.modified(stats.UNCHOOSABLE)]

    def use_limit(self, card: PunchCard, number: int, period: int, granted: Effect[Any] | None) -> bool:
        if granted is not None:
            return super().use_limit(card, number, period, granted)
        # A card with too many is refused once all its abilities are counted.
        return self.use_flag(card, limit_mark(max(MOST_LIMITED - 1 - number, 0), period == stats.WHOLE_GAME))

    def roll_die(self, seat: int) -> int:
        self.die = 1 + self.rng.below(6)
        self.emit("roll", seat, amount=self.die)
        return self.die

    # Statuses, which a nexus never has

    def status(self, card: PunchCard, status: int) -> int:
        return card.count(status)

    def give_status(self, card: PunchCard, status: int, amount: int, source: PunchCard) -> None:
        added = 0 if card.piece == NEXUS else min(amount, MOST_COUNTERS - card.count(status))
        self.refresh()
        if perks.has_bit(card, perks.IMMUNE, 1 << status):
            self.emit("immune", card.side, card, source, detail=STATUS_NAMES[status])
        elif status == STUN and card.resists_stun:
            self.emit("resist", card.side, card, source)
        elif added:
            card.counters += added << 8 * status
            self.stale = True
            self.emit("status", card.side, card, source, added, STATUS_NAMES[status])
            self.fire_rare(GETS_STATUS, card, status)

    def remove_status(self, card: PunchCard, status: int, source: PunchCard) -> None:
        if card.count(status):
            card.counters -= card.count(status) << 8 * status
            self.stale = True
            self.emit("status_end", card.side, card, source, detail=STATUS_NAMES[status])

    def clear_statuses(self, card: PunchCard) -> bool:
        had_some = card.counters != 0
        card.counters = 0
        self.stale = True
        return had_some

    # Reactions

    def fire(self, event: int, subject: PunchCard | None, actor: int = NOBODY) -> None:
        if self.rechecks:
            # A unit that has only just arrived may have been lent an ability that waits for this.
            self.refresh()
        if not self.stale and not self.listened_events & event:
            return
        for side in self.sides:
            for unit in side.units:
                if unit.printed.ability_set.reactions.events & event:
                    self._alert(unit, event, subject, actor)
            if side.nexus.printed.ability_set.reactions.events & event:
                self._alert(side.nexus, event, subject, actor)

    def fire_rare(self, event: int, subject: PunchCard | None, amount: int = 0) -> None:
        if self.mechanics & event:
            self.event_amount = amount
            self.fire(event, subject)

    def fire_between(self, event: int, subject: PunchCard, other: PunchCard, actor: PunchCard) -> None:
        """Fire an event in which the subject acts on the other card. `actor` is the one that text has a name for."""
        if self.mechanics & event and subject.zone == BOARD:
            waiting, self.other_party = len(self.queue), other.index
            self.fire(event, subject, actor.index)
            for frame in self.queue[waiting:]:
                if frame.source == other.index:
                    # It underwent the event, so its ability outlasts it (OP-14).
                    frame.required_zone = NOBODY

    def announce(self, event: int, card: PunchCard, source: PunchCard, amount: int) -> None:
        self.event_amount = amount
        self.fire(event, card)

    def _alert(self, listener: PunchCard, event: int, subject: PunchCard | None, actor: int) -> None:
        reactions = listener.printed.ability_set.reactions
        if not listener.count(SILENCE):
            self.react(reactions, event, listener, subject, actor, 8 * (listener.side != self.active) + listener.piece)

    # Tokens

    def gain_energy(self, seat: int, amount: int) -> None:
        side = self.sides[seat]
        gained = min(amount, self.options.energy_cap - side.energy)
        if gained > 0:
            side.energy += gained
            self.emit("energy", seat, amount=gained)

    def gain_deploy_tokens(self, seat: int, amount: int) -> None:
        side = self.sides[seat]
        gained = min(amount, self.options.deploy_cap - side.deploy)
        if gained > 0:
            side.deploy += gained
            self.emit("tokens", seat, amount=gained)

    # Coming and going

    def draw_top(self, seat: int) -> PunchCard | None:
        card = super().draw_top(seat)
        if card is not None and self.turn:
            self.fire_rare(DRAWS, None, seat)
        return card

    def remove_from_zone(self, card: PunchCard) -> None:
        if card.zone == BOARD:
            self.stale = True
            take_out(card, self.sides[card.side].units)
        else:
            self.mark_auras_stale()
            if card.grants:
                # A changed cost lasts only while the card stays in the hand.
                card.grants = [grant for grant in card.grants if grant.stat != perks.CHANGED_COST]
            super().remove_from_zone(card)

    def enter(self, card: PunchCard, square: int) -> None:
        """Put a unit on a square, with its side's first free piece."""
        units = self.sides[card.side].units
        piece = 0
        while piece < len(units) and units[piece].piece == piece:
            piece += 1
        units.insert(piece, card)
        card.zone = BOARD
        card.piece = piece
        card.square = square
        card.arrived = self.turn
        self.note_lasting(len(card.printed.ability_set.auras))
        self.stale = True

    def shift(self, unit: PunchCard, square: int, source: PunchCard | None) -> None:
        unit.square = square
        self.mark_auras_stale()
        if self.log is not None or self.history is not None:
            self.emit("move", unit.side, unit, source, detail=square_name(square))
        else:
            self.count_event()
        self.fire(MOVED, unit)

    def swap(self, unit: PunchCard, other: PunchCard) -> None:
        unit.square, other.square = other.square, unit.square
        self.mark_auras_stale()
        self.emit("swap", unit.side, other, unit)
        self.remember("move", unit.side, unit)
        self.remember("move", other.side, other)
        self.fire(MOVED, unit)
        self.fire(MOVED, other)

    def leave(self, card: PunchCard, zone: int, event: str) -> None:
        """Go out of the opponent's sight, into the hand or the retire zone. Needs fresh stats."""
        was_on_board = card.zone == BOARD
        self.conceal_hand(card)
        self.remove_from_zone(card)
        self.put(card, zone, card.owner)
        self.show(card, 1 << card.owner)
        if was_on_board:
            card.depart()
        if was_on_board or card.seen_after:
            card.seen_after = 1 << card.owner
            self.has_departed = True
        self.emit(event, card.side, card)

    def retire(self, units: Cards) -> None:
        """Retire units together, so that each one's triggers see the board as it was before any left."""
        self.refresh()
        for unit in units:
            killer = unit.hurt_by
            self.fire(RETIRES, unit, killer)
            if killer != NOBODY and killer != unit.index:
                self.fire_between(KILLS, self.cards[killer], unit, unit)
                if unit.is_hurt_by_attack:
                    self.fire_between(KILLS_BY_ATTACK, self.cards[killer], unit, unit)
        for unit in units:
            unit.hurt_by = NOBODY
            # The event "retire" is for a card from a hand or a deck too.
            self.remember("fall", unit.side, unit)
            self.leave(unit, GRAVE, "retire")

    def can_destroy(self, card: PunchCard) -> bool:
        return card.piece != NEXUS and super().can_destroy(card)

    def destroy_cards(self, frame: Frame, cards: Cards) -> None:
        self._retire_by(frame, self.not_spared(cards))

    def _retire_by(self, frame: Frame, units: Cards) -> None:
        for unit in units:
            unit.hurt_by, unit.is_hurt_by_attack = frame.source, False
        self.retire(units)

    def can_discard(self, frame: Frame, card: PunchCard) -> bool:
        return self.can_destroy(card) if card.zone == BOARD else super().can_discard(frame, card)

    def discard_card(self, card: PunchCard) -> None:
        if card.zone == BOARD:
            self.retire(self.not_spared([card]))
        else:
            self.leave(card, GRAVE, "retire")

    def is_hidden_in_grave(self, card: PunchCard) -> bool:
        return card.zone == GRAVE

    def _show_for_good(self, card: PunchCard, viewers: int) -> None:
        """Show a card in a pile, even one that has only just left the board and is about to be hidden."""
        self.show(card, viewers)
        if card.seen_after:
            card.seen_after |= viewers

    def reveal_card(self, frame: Frame, card: PunchCard) -> None:
        self._show_for_good(card, EVERYONE)
        super().reveal_card(frame, card)

    def look_at(self, frame: Frame, cards: Cards, zones: int) -> None:
        for card in cards:
            self._show_for_good(card, 1 << frame.seat)
        if zones == 1 << GRAVE:
            self.emit("look", frame.seat)
        else:
            self.emit("look", frame.seat, self.cards[frame.source], detail="cards")

    def can_move(self, frame: Frame, card: PunchCard) -> bool:
        return not card.printed.is_nexus and card.zone != PLAYING

    def hand_to(self, card: PunchCard, seat: int) -> None:
        # Both players must know that the card has changed decks, since each knows the deck lists.
        self.reveal(card)
        self.sides[card.owner].units_owned -= 1
        self.sides[seat].units_owned += 1
        super().hand_to(card, seat)

    def move_cards(self, frame: Frame, cards: Cards, spot: int) -> None:
        self.refresh()
        place = spot & ~3
        retiring: Cards = []
        if place == TO_GRAVE:
            # To send a unit from the battlefield to a retire zone is to retire it, with all that may prevent that.
            retiring = self.not_spared([card for card in cards if self.can_destroy(card)])
            cards = [card for card in cards if card.zone != BOARD] + retiring
        for card in cards:
            seat = self.seat_for(frame, card, spot)
            if seat != card.owner:
                self.hand_to(card, seat)
            if place == TO_HAND:
                self.leave(card, HAND, "return")
            elif place != TO_GRAVE:
                self.conceal_hand(card)
                self.remove_from_zone(card)
                card.reset()
                self.put_in_deck(card, seat, place, self.cards[frame.source])
            elif card.zone != BOARD:
                self.leave(card, GRAVE, "retire")
        self._retire_by(frame, retiring)

    def forget_departed(self) -> None:
        self.has_departed = False
        for card in self.cards:
            card.forget_stay()

    def finish_unit(self, unit: PunchCard) -> None:
        if not unit.finished:
            unit.finished = True
            self.emit("finish", unit.side, unit)
            self.gain_energy(unit.side, self.options.energy_gain)
            self.fire_rare(FINISHES, unit)

    def hurt(self, card: PunchCard, amount: int, source: PunchCard | None, is_attack: bool) -> int:
        if amount <= 0:
            return 0
        self.refresh()
        if source is not None and source.special_grants:
            amount = self._raised(amount, source, card)
        if card.special_grants:
            card = guardian_of(self, card)
        dealt = card.damage_from(amount, is_attack)
        if source is not None and card.special_grants:
            dealt = max(dealt - perks.against(cast(AnyPosition, self), card, perks.LESS_DAMAGE_FROM, source), 0)
        if source is not None and source.special_grants and source.modified(perks.PIERCES):
            dealt = max(dealt, amount)
        if card.special_grants or card.grants:
            dealt = after_prevention(self, card, dealt, source, self._is_unhurt(card, source, is_attack))
        if dealt:
            card.damage += dealt
            self.note_damage()
            self.emit("damage", card.side, card, source, dealt)
            self.event_amount = dealt
            self.fire(DAMAGED, card)
            if source is not None:
                card.hurt_by, card.is_hurt_by_attack = source.index, is_attack
                self.fire_between(HURTS, source, card, card)
        return dealt

    def _raised(self, amount: int, source: PunchCard, card: PunchCard) -> int:
        table = cast(AnyPosition, self)
        if perks.against(table, source, perks.DOUBLE_DAMAGE_TO, card):
            amount *= 2
        return amount + source.modified(stats.DEALS_MORE) + perks.against(table, source, perks.MORE_DAMAGE_TO, card)

    def _is_unhurt(self, card: PunchCard, source: PunchCard | None, is_attack: bool) -> bool:
        if card.modified(stats.UNHURT):
            return True
        if is_attack or source is None:
            return is_attack and card.modified(perks.UNHURT_BY_ATTACKS) > 0
        is_special = len(self.stack) > 0 and self.stack[-1].cause == SPECIAL
        return card.modified(perks.UNHURT_BY_ABILITIES) > 0 or (
            is_special and card.modified(perks.UNHURT_BY_SPECIALS) > 0
        )

    def aftermath(self) -> None:
        """Retire whatever has no health left, which may end auras and so cost others theirs. Then see who has won."""
        while not self.is_over_budget():
            self.refresh()
            fallen = _NO_CARDS
            for side in self.sides:
                for unit in side.units:
                    if unit.damage >= unit.life:
                        fallen = [*fallen, unit]
                    else:
                        unit.hurt_by = NOBODY
            if not fallen:
                break
            self.retire(self.not_spared(fallen))
        if self.rechecks:
            self._turn_retired_up()
        winners = 0
        cause = "retired"
        for seat, side in enumerate(self.sides):
            if side.nexus.damage >= side.nexus.life and self.not_spared([side.nexus]):
                winners |= 2 >> seat
                cause = "nexus"
            elif len(side.grave) >= side.units_owned:
                winners |= 2 >> seat
        if winners:
            self.finish(0 if winners == 3 else winners, cause)
