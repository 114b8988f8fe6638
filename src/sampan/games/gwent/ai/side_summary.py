"""What one side of a Gwent table has, in rough points, as a seat sees it."""

from typing import Final, final

from sampan.engine.card import HAND
from sampan.games.gwent.phrases.infusion import Infusion
from sampan.games.gwent.rules import notes
from sampan.games.gwent.rules.cards import BOUNTY, HAS_ECHO, LOCK, POISON, RESILIENCE, RUPTURE, VEIL, GwentCard
from sampan.games.gwent.rules.position import GwentPosition, is_hazard
from sampan.games.gwent.rules.side import MOST_COINS, GwentSide

# The chance that a unit with a Bounty is destroyed, times the points of a coin.
_BOUNTY_SHARE: Final = 0.4
_VEIL: Final = 0.3
# The aspects before these are numbers of which more is better.
_EFFECT_ASPECTS: Final = notes.ASPECTS.index("tribute")
# How much of what a card's infusions could do comes about.
_INFUSION_SHARE: Final = 0.7


@final
class SideSummary:
    """What one side has, in rough points, as a viewer sees it.

    `unsettled` is how many of its last cards in hand count as unseen, having only just been drawn.
    """

    def __init__(self, position: GwentPosition, owner: int, viewer: int, turns_left: int, unsettled: int) -> None:
        config, side = position.config, position.sides[owner]
        self.ratings = position.ratings[owner]
        self.usual = config.usual_card
        self.hand_limit = config.hand_limit
        self.next_draw = config.draws[min(position.round, 2)]
        self.wins = side.wins
        self.passed = side.passed
        self.cards = len(side.hand)
        self.deck = len(side.deck)
        self.coins = side.coins
        self.score = 0.0
        self.units = 0
        self.tallest = 0
        self.armor = 0
        self.poisoned = 0
        self.staying = 0
        # Points for each turn, and points that wait for an Order, a timer or an Ambush.
        self.engines = 0.0
        self.stored = 0.0
        self.statuses = 0.0
        self.weather = 0.0
        self.hand = 0.0
        self.best_card = 0.0
        self.usual_draw = self.usual
        self.from_deck = 0.0
        # How far its two poorest cards fall short of a draw, for which they can be traded before the next round.
        self.redraws = 0.0
        self.leader = 0.0
        # How much better than a usual draw the cards are that Echo brings back for the next round.
        self.echoes = 0.0
        self._count_cards(position, owner, viewer, unsettled)
        self._count_echoes(position, side)
        if not config.leader_is_card:
            self.leader = self.ratings.of(side.leader.printed).order * max(side.leader.charges, 0)
        elif side.leader.charges:
            self.cards += 1
            self.hand += self.ratings.of(side.leader.printed).worth
            self.best_card = max(self.best_card, self.ratings.of(side.leader.printed).worth)
        if side.stratagem is not None and not side.passed:
            self.stored += side.stratagem.printed.order_worth
        for row in side.rows:
            for card in row:
                self._count_unit(card, turns_left)
                if card.grants and not card.face_down and not card.has(LOCK):
                    self.stored += _infused(position, card)
        for effect in position.row_effects:
            if effect.side == owner:
                turns = min(effect.turns, turns_left) if effect.turns else turns_left
                share = 0.8 if side.rows[effect.row] else 0.3
                self.weather += effect.printed.row_worth * turns * (-share if is_hazard(effect) else share)
        self.promise = 0.7 * (self.engines * turns_left + self.stored) + self.statuses + self.weather

    def _count_cards(self, position: GwentPosition, owner: int, viewer: int, unsettled: int) -> None:
        """Value the hand and the deck.

        Unseen cards count as their mean, so that a lucky resample is not taken for a good move.
        """
        side, unseen, elsewhere, pool, from_deck = position.sides[owner], 0, 0, 0.0, 0.0
        if side.aside or position.has_ambushes or position.question is not None:
            # Left out of the mean, a card that is put back or face down could be told from it.
            for card in position.cards:
                if card.zone > HAND and card.side == owner and not card.is_seen_by(viewer):
                    elsewhere += 1
                    pool += self.ratings.of(card.printed).worth
                    from_deck += card.printed.deck_worth
        for card in side.deck:
            pool += self.ratings.of(card.printed).worth
            from_deck += card.printed.deck_worth
        poorest, next_poorest = self.usual, self.usual
        for place in range(len(side.hand)):
            card = side.hand[place]
            if place < len(side.hand) - unsettled and card.is_seen_by(viewer):
                worth = self.ratings.of(card.printed).worth + card.power - card.printed.power
                if card.notes:
                    worth += _raised(card)
                self.hand += worth
                self.best_card = max(self.best_card, worth)
                if worth < next_poorest:
                    poorest, next_poorest = min(worth, poorest), max(worth, poorest)
            else:
                unseen += 1
                pool += self.ratings.of(card.printed).worth
                from_deck += card.printed.deck_worth
        if unseen + self.deck:
            self.usual_draw = pool / (unseen + elsewhere + self.deck)
            self.hand += unseen * self.usual_draw
            if unseen:
                self.best_card = max(self.best_card, self.usual_draw * (1.0 + 0.1 * min(unseen - 1, 5)))
            self.from_deck = from_deck * self.deck / (unseen + elsewhere + self.deck)
        if self.deck:
            self.redraws = 2.0 * self.usual - poorest - next_poorest

    def _count_echoes(self, position: GwentPosition, side: GwentSide) -> None:
        for card in side.grave:
            if card.printed.traits & HAS_ECHO and position.round < len(position.config.draws):
                self.echoes += max(self.ratings.of(card.printed).worth + _raised(card) - self.usual_draw, 0.0)

    def _count_unit(self, card: GwentCard, turns_left: int) -> None:
        face = card.printed
        if card.face_down:
            self.stored += 1.2 * self.usual
            return
        self.score += card.power
        self.units += 1
        self.tallest = max(self.tallest, card.power)
        self.armor += card.armor
        if card.turns:
            self.statuses += max(-min(turns_left, card.power), min(turns_left, card.turns))
        if card.has(POISON):
            self.poisoned += card.power
        if card.has(RESILIENCE):
            self.staying += min(card.power, card.base)
        if card.has(RUPTURE):
            self.statuses -= min(max(card.base - card.armor, 0), card.power)
        if card.has(BOUNTY) and turns_left:
            self.statuses -= _BOUNTY_SHARE * min(card.base, MOST_COINS)
        if card.has(VEIL) and turns_left:
            self.statuses += _VEIL
        if card.has(LOCK):
            return
        if face.chapter_worth and card.noted(notes.CHAPTER) < len(face.chapter_worth) and not self.passed:
            # Each chapter waits for a card.
            self.stored += face.chapter_worth[card.noted(notes.CHAPTER)] * min(self.cards, 3) / 3.0
        rating = self.ratings.of(face)
        self.engines += rating.turn
        if 0 < card.timer() <= turns_left:
            self.stored += face.timer_worth
        if face.orders and not self.passed and card.ability_here(face.orders) is not None:
            uses = card.charges if card.charges >= 0 else turns_left // max(face.cooldown, 1)
            self.stored += (rating.order + (_raised(card) if card.notes else 0)) * uses

    def in_reserve(self) -> float:
        return self.hand + self.leader + 0.7 * self.coins

    def to_come(self, draws: int) -> float:
        """The points in the side's hand, and in so many draws from its deck."""
        return (
            self.hand + self.from_deck + (draws * self.usual_draw + 0.5 * self.redraws + self.echoes if draws else 0.0)
        )

    def carried(self, cards_spent: float) -> float:
        """The points that the side brings to the next round, after spending more cards on this one."""
        kept = self.cards - cards_spent
        hand = (self.hand + self.redraws) * kept / self.cards if self.cards else 0.0
        drawn = min(float(min(self.next_draw, self.deck)), self.hand_limit - kept)
        return hand + 1.2 * self.leader + 0.4 * self.coins + self.staying + self.echoes + self.usual_draw * drawn


def _raised(card: GwentCard) -> int:
    """What has been added for good to the numbers of its effects, as by Patience."""
    total = 0
    for key, number in card.notes.items():
        if key < notes.RAISED + _EFFECT_ASPECTS:
            total += number
    return total


def _infused(position: GwentPosition, card: GwentCard) -> float:
    """An infusion is taken to serve the side that gave it."""
    total = 0.0
    for grant in card.grants:
        words = grant.words
        if isinstance(words, Infusion):
            worth = _INFUSION_SHARE * abs(words.worth())
            total += worth if position.cards[grant.giver].owner == card.side else -worth
    return total
