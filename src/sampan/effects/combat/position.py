"""Stats that auras and granted modifiers change, for the games whose cards fight."""

from typing import Any, Final, TypeVar, cast

from sampan.effects import stats
from sampan.effects.combat.given import with_timers_reset
from sampan.effects.granted import HasAbility
from sampan.effects.lasting import Loan, lends_auras, loans_through
from sampan.effects.position import ANY_OWN_CARD, IN_DECK, IN_OWN_GRAVE, OPTIONAL, AnyEffectPosition, EffectPosition
from sampan.effects.pronouns import Known
from sampan.effects.replacements import is_replaced
from sampan.effects.triggers import HEALED
from sampan.engine.card import BOARD, DECK, GRAVE, HAND, NO_GRANTS, Card, Face, Grant, Side
from sampan.engine.frame import NOBODY, Frame, Result
from sampan.engine.phrase import Selector
from sampan.engine.position import Position, S
from sampan.engine.rng import Rng

# The key of the results that hold cards picked from piles.
_PICKED: Final = "picked"
# The key of a delayed effect's result, which holds the attack's target and the last handle at the time of the delay.
_DELAYED: Final = "delayed"
# Above the bits for decks, `opened` has one for each pile that is hidden again when the step is done.
_FIRST_SHOWN_PILE: Final = 8


class Placed(Known):
    """Whichever card is in some place when the words are used, such as a leader."""


class Fighter(Card):
    def __init__(self, face: Face, index: int, owner: int) -> None:
        super().__init__(face, index, owner)
        self.damage = 0
        # Worked out by `refresh`.
        self.attack = 0
        self.life = 0
        self.less_from_attacks = 0
        self.less_damage = 0
        # Its modifiers that are more than a number, its own and lent ones. Replaced, never changed.
        self.special_grants = NO_GRANTS

    def copy_stats_into(self, twin: "Fighter") -> None:
        twin.damage = self.damage
        twin.grants = self.grants
        twin.attack = self.attack
        twin.life = self.life
        twin.less_from_attacks = self.less_from_attacks
        twin.less_damage = self.less_damage
        twin.special_grants = self.special_grants

    def modifiers(self) -> list[Grant]:
        return self.special_grants

    def apply_grant(self, grant: Grant) -> None:
        if not self.add_to_stat(grant.stat, grant.size) and grant.stat < stats.SHIELD:
            self.special_grants = [*self.special_grants, grant] if self.special_grants else [grant]

    def add_to_stat(self, stat: int, size: int) -> bool:
        """Gives False, and does nothing, for a stat that is more than a number."""
        if stat == stats.ATTACK:
            self.attack += size
        elif stat == stats.LIFE:
            self.life += size
        elif stat == stats.LESS_FROM_ATTACKS:
            self.less_from_attacks += size
        elif stat == stats.LESS_DAMAGE:
            self.less_damage += size
        elif stat == stats.MORE_DAMAGE:
            self.less_damage -= size
        else:
            return False
        return True

    def damage_from(self, amount: int, is_attack: bool) -> int:
        return max(0, amount - self.less_damage - (self.less_from_attacks if is_attack else 0))


FighterT = TypeVar("FighterT", bound=Fighter)


class CombatPosition(EffectPosition[FighterT, S]):
    def __init__(self, cards: list[FighterT], sides: list[S], rng: Rng) -> None:
        super().__init__(cards, sides, rng)
        # Set by whatever could change a stat. Stats are worked out again only when they are next read.
        self.stale = True
        # While an event between two cards is being fired: the index of the one that is acted on.
        self.other_party = NOBODY

    def copy_into(self, twin: Position[FighterT, S]) -> None:
        super().copy_into(twin)
        assert isinstance(twin, CombatPosition)
        twin.stale = self.stale
        twin.other_party = NOBODY

    def hurt(self, card: FighterT, amount: int, source: FighterT, is_attack: bool) -> int:
        raise NotImplementedError

    def attacked_card(self) -> int:
        """The index of the target of the attack that is under way, or NOBODY."""
        raise NotImplementedError

    def pending_attacker(self) -> int:
        """The index of the card whose attack has been declared and can still be changed, or NOBODY."""
        raise NotImplementedError

    def cancel_attack(self, source: FighterT) -> None:
        raise NotImplementedError

    def redirect_attack(self, target: FighterT) -> None:
        raise NotImplementedError

    def announce(self, event: int, card: FighterT, source: FighterT, amount: int) -> None:
        """Fire an event in which the source did so much to a card."""
        raise NotImplementedError

    def referents(self, frame: Frame, selector: Selector[Any, Any]) -> list[FighterT]:
        """A known card that has left the board is out of reach, unless the text has picked it out of a pile."""
        known: object = selector
        if not isinstance(known, Known):
            return selector.select(self, frame)
        cards = [self.cards[index] for index in known.indexes(self, frame)]  # type: ignore[arg-type]
        cards = [card for card in cards if card.zone == BOARD or _was_picked(frame, card)]
        return cards if frame.results is None else _without_newcomers(frame, selector, cards)

    def note_picked(self, frame: Frame, cards: list[FighterT]) -> None:
        if cards:
            frame.results = Result(_PICKED, [card.index for card in cards], 0, frame.results)

    def targets(self, frame: Frame, selector: Selector[Any, Any]) -> list[FighterT]:
        cards: list[FighterT] = selector.select(self, frame)
        if frame.results is not None:
            cards = _without_newcomers(frame, selector, cards)
        return [card for card in cards if self.can_touch(frame.seat, card.side)]

    def set_grants(self, card: FighterT, grants: list[Grant]) -> None:
        card.grants = grants
        self.stale = True

    def grant(self, card: FighterT, grant: Grant, name: str = "") -> None:
        words = grant.words
        if isinstance(words, HasAbility):
            card.grants = with_timers_reset(card.grants, words)
        super().grant(card, grant, name)

    def defender_for(self, frame: Frame) -> int:
        """The index of the target of the attack that set a frame's ability off, or NOBODY."""
        delay = _delay_of(frame)
        return self.attacked_card() if delay is None or delay.cards is None else delay.cards[0]

    def delay(self, frame: Frame, event: int) -> None:
        if _delay_of(frame) is None:
            frame.results = Result(_DELAYED, [self.attacked_card()], self.last_handle, frame.results)
        super().delay(frame, event)

    def lend_through(self, cards: list[FighterT]) -> None:
        """Apply the lasting abilities that the cards have been given or lent. Each holds only shorter texts."""
        table = cast(AnyEffectPosition, self)
        loans = [Loan(card, grant) for card in cards for grant in card.special_grants if lends_auras(grant)]
        while loans and not self.is_over_budget():
            loans = loans_through(table, loans)
            for loan in loans:
                cast(Fighter, loan.card).apply_grant(loan.grant)

    def choose(self, frame: Frame, kind: int, topic: str, options: list[int], optional: bool = False) -> int:
        # A view of the open question would work the stats out, and a replay must count the same bulk without one.
        self.refresh()
        return super().choose(frame, kind, topic, options, optional)

    def note_damage(self) -> None:
        """A card's damage has changed, which an aura may look at."""
        self.stale = True

    def damage_on(self, card: FighterT) -> int:
        return card.damage

    def deal_damage(self, card: FighterT, amount: int, source: FighterT) -> int:
        return self.hurt(card, amount, source, False)

    def heal(self, card: FighterT, amount: int, source: FighterT) -> int:
        self.refresh()
        healed = 0 if card.modified(stats.NO_HEALING) else min(amount, card.damage)
        if healed <= 0 or is_replaced(self, card, stats.WOULD_BE_HEALED, healed):
            return 0
        card.damage -= healed
        self.note_damage()
        self.emit("heal", card.side, card, source, healed)
        self.announce(HEALED, card, source, healed)
        return healed

    def set_life(self, card: FighterT, left: int, source: FighterT) -> None:
        """Leave a card so much life, which is neither damage nor healing. Its full life grows if it must."""
        self.refresh()
        if left > card.life:
            self.grant(card, Grant(stats.LIFE, left - card.life, stats.FOR_GOOD, source.index))
        card.damage = max(card.life - left, 0)
        self.note_damage()
        self.emit("set_life", card.side, card, source, left)

    def not_spared(self, cards: list[FighterT]) -> list[FighterT]:
        return [card for card in cards if not self._is_spared(card)]

    def _is_spared(self, card: FighterT) -> bool:
        """Whether something happens instead of a card's being destroyed. It is left some life. Needs fresh stats."""
        short = 1 - self.life_left(card)
        if not card.special_grants or short > card.damage or not is_replaced(self, card, stats.WOULD_BE_DESTROYED, 0):
            return False
        card.damage -= max(short, 0)
        self.note_damage()
        return True

    # Piles

    def open_pile(self, seat: int, zone: int, viewer: int) -> None:
        if self.cards_in(seat, zone):
            super().open_pile(seat, zone, viewer)
            if zone == HAND and seat != viewer:
                self.opened |= 1 << _FIRST_SHOWN_PILE + seat

    def close_piles(self) -> None:
        super().close_piles()
        for seat in range(len(self.sides)):
            for card in self.cards_in(seat, HAND) if self.opened >> _FIRST_SHOWN_PILE + seat & 1 else []:
                card.seen = 1 << card.owner
        self.opened = 0

    def choose_in_pile(
        self, frame: Frame, topic: str, pile: list[FighterT], cards: list[FighterT], most: int, rule: int
    ) -> list[FighterT]:
        """Whether a player is asked must not tell what a hidden pile holds."""
        if rule & IN_DECK:
            return self.choose_in_secret(frame, topic, cards, most) if pile else []
        is_public = rule & IN_OWN_GRAVE != 0 and not any(self.is_hidden_in_grave(card) for card in pile)
        is_open = is_public or rule & ANY_OWN_CARD != 0
        if is_open and len(cards) <= most and not rule & OPTIONAL:
            return cards
        if rule & OPTIONAL and not is_open:
            return self.choose_in_secret(frame, topic, cards, most) if pile else []
        chosen = self.choose_cards(frame, topic, cards, most, rule & OPTIONAL != 0)
        if len(cards) < min(most, len(pile)) and (pile[0].zone != GRAVE or self.is_hidden_in_grave(pile[0])):
            self.choose_card(frame, topic, [], True)
        return chosen if self.question is None else []

    def conceal_hand(self, card: FighterT) -> None:
        """A card is leaving its hand face down. Those who have seen the hand must not learn which it is."""
        # Not so for a card that has just changed owners, or that another player has chosen: it has been shown.
        if card.zone == HAND and card.side == card.owner and not self.opened >> _FIRST_SHOWN_PILE + card.side & 1:
            for held in self.cards_in(card.side, HAND):
                held.seen &= 1 << held.owner

    def take_from_deck(self, card: FighterT, seat: int) -> None:
        """Put a card from a deck into a hand, unseen by the others."""
        assert card.zone == DECK
        self.remove_from_zone(card)
        self.put(card, HAND, seat)
        self.show(card, 1 << seat)
        self.emit("find", seat, card)


AnyCombatPosition = CombatPosition[Fighter, Side[Fighter]]


def _delay_of(frame: Frame) -> Result | None:
    result = frame.results
    while result is not None and result.key != _DELAYED:
        result = result.earlier
    return result


def _without_newcomers(frame: Frame, selector: object, cards: list[FighterT]) -> list[FighterT]:
    """To a delayed effect, a card that has been hidden since and has come into play again is another card."""
    delay = _delay_of(frame)
    if delay is None or not isinstance(selector, Known) or isinstance(selector, Placed):
        return cards
    return [card for card in cards if card.zone != BOARD or card.handle <= delay.number]


def _was_picked(frame: Frame, card: Card) -> bool:
    result = frame.results
    while result is not None:
        if result.key == _PICKED and result.cards is not None and card.index in result.cards:
            return True
        result = result.earlier
    return False
