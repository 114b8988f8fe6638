"""Draft: the players pick their decks from passed packs, and then play the base game (PT-27, PT-28).

A pack is its holder's hand, the picked heroes are their deck, and a pick lies aside until both have picked.
"""

from typing import Final, final

from sampan.engine.actions import action_of, first_of, kind_of, seat_of
from sampan.engine.card import ASIDE, DECK, HAND, Face, twins_of
from sampan.engine.frame import NOBODY
from sampan.engine.rng import Rng
from sampan.games.pixel_tactics.rules.actions import FIRST_MODE_KIND
from sampan.games.pixel_tactics.rules.cards import MODE_PILE, PixelCard, PixelFace
from sampan.games.pixel_tactics.rules.field import CHOOSING_LEADERS, FIRST_MODE_STAGE, PixelOptions
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards, PixelSide, side_with
from sampan.games.pixel_tactics.rules.turn_flow import OPENING_HAND, PixelRules

PICKING: Final = FIRST_MODE_STAGE
CUTTING: Final = FIRST_MODE_STAGE + 1
# PICK takes a place in the pack, and CUT one in the deck.
PICK: Final = FIRST_MODE_KIND
CUT: Final = FIRST_MODE_KIND + 1
KEEP: Final = FIRST_MODE_KIND + 2

DRAFTS: Final = 4
PACK_SIZE: Final = 8
MOST_CUT: Final = 3
CARDS_DEALT: Final = 2 * DRAFTS * PACK_SIZE


@final
class DraftPosition(PixelPosition):
    def __init__(
        self, cards: Cards, sides: list[PixelSide], rng: Rng, options: PixelOptions, stock: list[PixelFace]
    ) -> None:
        super().__init__(cards, sides, rng, options)
        # Every copy that the packs come from, dealt or not. A pack is not dealt until it is opened.
        self.stock = stock
        self.candidates: list[Cards] = [[], []]
        self.cut: list[Cards] = [[], []]
        # A bit for each seat that has finished cutting.
        self.ready = 0

    def blank(self, cards: Cards, sides: list[PixelSide], rng: Rng) -> PixelPosition:
        twin = DraftPosition(cards, sides, rng, self.options, self.stock)
        twin.candidates = [twins_of(pile, cards) for pile in self.candidates]
        twin.cut = [twins_of(pile, cards) for pile in self.cut]
        twin.ready = self.ready
        return twin

    def drafts_begun(self) -> int:
        return len(self.cards) // (2 * PACK_SIZE)

    def is_leader_pick(self) -> bool:
        return self.stage == PICKING and len(self.candidates[0]) < self.drafts_begun()

    def stock_without(self, cards: Cards) -> list[PixelFace]:
        left = self.stock.copy()
        for card in cards:
            left.remove(card.printed)
        return left

    def concealed(self, owner: int) -> Cards:
        return super().concealed(owner) + self.cut[owner] + self.candidates[owner]

    def out_of_sight(self, seat: int) -> Cards:
        return super().out_of_sight(seat) + self.cut[seat]

    def _held(self, seat: int) -> Cards:
        """A pack, or the leader candidates, with the one that has been picked from them."""
        return self.sides[seat].aside + self.sides[seat].hand

    def first_picks(self) -> Cards:
        """The cards that only one seat has ever seen: a pack before it is passed, and the leader candidates."""
        is_holding = self.is_leader_pick() or self.stage == CHOOSING_LEADERS
        return self.candidates[0] + self.candidates[1] + (self._held(0) + self._held(1) if is_holding else [])

    def hidden_groups(self) -> list[Cards]:
        """The groups within which a seat cannot tell the hidden cards apart.

        Every hero pick comes from a pack that the other seat has seen, or will.
        """
        if self.stage < PICKING and self.stage != CHOOSING_LEADERS:
            return super().hidden_groups()
        hidden_groups = [self.first_picks()] + [self.sides[seat].deck + self.cut[seat] for seat in range(2)]
        return (
            [*hidden_groups, self._held(0), self._held(1)]
            if self.stage == PICKING and not self.is_leader_pick()
            else hidden_groups
        )

    def deal_changes_again(self, hidden: Cards, originals: Cards, rng: Rng) -> None:
        """Redraw the other seat's first picks, which could be any cards of the stock that this one has not seen."""
        if hidden and (self.stage >= PICKING or self.stage == CHOOSING_LEADERS) and hidden[0] in self.first_picks():
            unseen = self.stock_without([card for card in self.cards if card not in hidden])
            for card in hidden:
                card.face = unseen.pop(rng.below(len(unseen)))
                card.reset()


def as_draft(position: PixelPosition) -> DraftPosition:
    assert isinstance(position, DraftPosition)
    return position


@final
class DraftRules(PixelRules):
    def deal(self, decks: list[list[Face]], rng: Rng) -> PixelPosition:
        stock = [face for face in decks[0] if isinstance(face, PixelFace)]
        position = DraftPosition([], [side_with([]), side_with([])], rng, self.options, stock)
        position.first = rng.below(2)
        position.active = position.first
        return position

    def set_up(self, position: PixelPosition) -> None:
        """Open the next two packs."""
        draft = as_draft(position)
        undealt = draft.stock_without(draft.cards)
        for seat in range(2):
            for _ in range(PACK_SIZE):
                card = PixelCard(undealt.pop(draft.rng.below(len(undealt))), len(draft.cards), seat)
                draft.cards.append(card)
                _hand_over(draft, card, seat)
        draft.stage = PICKING
        draft.emit("packs", NOBODY, amount=draft.drafts_begun())

    def advance(self, position: PixelPosition) -> int:
        if position.stage < PICKING:
            return super().advance(position)
        draft = as_draft(position)
        if draft.stage == PICKING:
            waiting = int(not draft.sides[0].aside) | int(not draft.sides[1].aside) << 1
            if not waiting:
                self._pass_packs(draft)
            return waiting
        if draft.ready == 3:
            for seat in range(2):
                while draft.candidates[seat]:
                    draft.put(draft.candidates[seat].pop(0), HAND, seat)
            draft.stage = CHOOSING_LEADERS
        return 3 & ~draft.ready

    def _pass_packs(self, draft: DraftPosition) -> None:
        is_leader_pick, packs = draft.is_leader_pick(), [side.hand for side in draft.sides]
        for seat, side in enumerate(draft.sides):
            pick = side.aside.pop()
            pick.zone = MODE_PILE if is_leader_pick else DECK
            (draft.candidates[seat] if is_leader_pick else side.deck).append(pick)
            side.hand = []
        for seat in range(2):
            for card in packs[1 - seat]:
                _hand_over(draft, card, seat)
        draft.turn += 1
        if packs[0]:
            return
        if draft.drafts_begun() < DRAFTS:
            self.set_up(draft)
        else:
            draft.stage = CUTTING

    def moves(self, position: PixelPosition, seat: int) -> list[int]:
        side = position.sides[seat]
        if position.stage == PICKING:
            return [action_of(PICK, seat, at) for at in range(len(side.hand))]
        if position.stage == CUTTING:
            return [action_of(CUT, seat, at) for at in range(len(side.deck))] + [action_of(KEEP, seat)]
        return super().moves(position, seat)

    def perform(self, position: PixelPosition, action: int) -> None:
        kind, seat = kind_of(action), seat_of(action)
        draft, side = as_draft(position), position.sides[seat]
        if kind == PICK:
            draft.put(side.hand.pop(first_of(action)), ASIDE, seat)
            draft.emit("pick", seat, side.aside[0], detail="leader" if draft.is_leader_pick() else "")
        elif kind == CUT:
            card = side.deck.pop(first_of(action))
            card.zone = MODE_PILE
            draft.cut[seat].append(card)
            draft.emit("cut", seat, card)
        elif kind != KEEP:
            super().perform(position, action)
        if kind == KEEP or (kind == CUT and len(draft.cut[seat]) == MOST_CUT):
            draft.ready |= 1 << seat
            draft.emit("keep", seat, amount=len(side.deck))

    def run_out_of_time(self, position: PixelPosition, seat: int) -> None:
        if position.stage < PICKING:
            super().run_out_of_time(position, seat)
        else:
            self.act(position, action_of(PICK if position.stage == PICKING else KEEP, seat))

    def begin_play(self, position: PixelPosition) -> None:
        """Remove the unused leaders, shuffle the decks and draw the opening hands."""
        position.cards = [card for card in position.cards if card.zone != HAND]
        for index, card in enumerate(position.cards):
            card.index = index
        position.note_decks()
        for side in position.sides:
            side.hand = []
        for seat in range(2):
            position.shuffle(seat)
            for _ in range(OPENING_HAND - 1):
                position.draw_top(seat)
        self.begin_wave(position)


def _hand_over(draft: DraftPosition, card: PixelCard, seat: int) -> None:
    card.owner = seat
    card.seen = 0
    draft.put(card, HAND, seat)
    draft.show(card, 1 << seat)
