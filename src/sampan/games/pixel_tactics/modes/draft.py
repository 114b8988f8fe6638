"""The draft, in which the players pick their decks from passed packs (PT-27, PT-28). Every mode builds on this file.

A pack is its holder's hand, the picked heroes are their deck, and a pick lies aside until all have picked.
"""

from typing import Final, final

from sampan.engine.actions import action_of, first_of, kind_of, seat_of
from sampan.engine.card import ASIDE, DECK, HAND, Face, twins_of
from sampan.engine.frame import NOBODY
from sampan.engine.position import Position
from sampan.engine.rng import Rng
from sampan.games.pixel_tactics.rules.actions import FIRST_MODE_KIND
from sampan.games.pixel_tactics.rules.cards import MODE_PILE, PixelCard, PixelFace
from sampan.games.pixel_tactics.rules.field import CHOOSING_LEADERS, DEALING, FIRST_MODE_STAGE, PixelOptions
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


def is_draft_action(action: int) -> bool:
    return PICK <= kind_of(action) <= KEEP


@final
class Draft:
    """What a drafted match has besides its hands and decks."""

    def __init__(self, stock: list[PixelFace], candidates: list[Cards], cut: list[Cards]) -> None:
        # Every copy that the packs come from, dealt or not. A pack is not dealt until it is opened.
        self.stock = stock
        self.candidates = candidates
        self.cut = cut
        # A bit for each seat that has finished cutting.
        self.ready = 0
        self.is_over = False

    def copy(self, cards: Cards) -> "Draft":
        candidates = [twins_of(pile, cards) for pile in self.candidates]
        twin = Draft(self.stock, candidates, [twins_of(pile, cards) for pile in self.cut])
        twin.ready = self.ready
        twin.is_over = self.is_over
        return twin

    def stock_without(self, cards: Cards) -> list[PixelFace]:
        left = self.stock.copy()
        for card in cards:
            # The blanks of a forecast are not from the stock.
            if card.printed in left:
                left.remove(card.printed)
        return left


class DraftPosition(PixelPosition):
    """A position whose decks may be drafted. With constructed decks, `draft` is None."""

    def __init__(self, cards: Cards, sides: list[PixelSide], rng: Rng, options: PixelOptions) -> None:
        super().__init__(cards, sides, rng, options)
        self.draft: Draft | None = None

    def blank(self, cards: Cards, sides: list[PixelSide], rng: Rng) -> PixelPosition:
        return DraftPosition(cards, sides, rng, self.options)

    def copy_into(self, twin: Position[PixelCard, PixelSide]) -> None:
        super().copy_into(twin)
        assert isinstance(twin, DraftPosition)
        twin.draft = None if self.draft is None else self.draft.copy(twin.cards)

    def has_leaders(self) -> bool:
        return True

    def is_drafting(self) -> bool:
        """True until the drafted decks are shuffled, which is after the leaders are chosen."""
        return self.draft is not None and not self.draft.is_over

    def drafts_begun(self) -> int:
        return len(self.cards) // (len(self.sides) * PACK_SIZE)

    def is_leader_pick(self) -> bool:
        return self.stage == PICKING and self.has_leaders() and len(draft_of(self).candidates[0]) < self.drafts_begun()

    def concealed(self, owner: int) -> Cards:
        cards = super().concealed(owner)
        return cards if self.draft is None else cards + self.draft.cut[owner] + self.draft.candidates[owner]

    def out_of_sight(self, seat: int) -> Cards:
        cards = super().out_of_sight(seat)
        return cards if self.draft is None else cards + self.draft.cut[seat]

    def _held(self, seat: int) -> Cards:
        """A pack, or the leader candidates, with the one that has been picked from them."""
        return self.sides[seat].aside + self.sides[seat].hand

    def _are_hero_picks_known(self) -> bool:
        """Between two players, every pick but a pack's first comes from cards that the other has seen, or will."""
        return len(self.sides) == 2 and self.has_leaders()

    def _unknown_picks(self) -> Cards:
        """The cards that, for all that another seat can tell, could be any of the stock."""
        if not self._are_hero_picks_known():
            return [card for seat in range(len(self.sides)) for card in self.concealed(seat)]
        candidates = draft_of(self).candidates
        is_holding = self.is_leader_pick() or self.stage == CHOOSING_LEADERS
        return candidates[0] + candidates[1] + (self._held(0) + self._held(1) if is_holding else [])

    def hidden_groups(self) -> list[Cards]:
        if not self.is_drafting():
            return super().hidden_groups()
        groups = [self._unknown_picks()]
        if self._are_hero_picks_known():
            groups += [self.sides[seat].deck + draft_of(self).cut[seat] for seat in range(2)]
            if self.stage == PICKING and not self.is_leader_pick():
                groups += [self._held(0), self._held(1)]
        return groups

    def deal_changes_again(self, hidden: Cards, originals: Cards, rng: Rng) -> None:
        """Redraw the unknown picks from the rest of the stock."""
        if hidden and self.is_drafting() and hidden[0] in self._unknown_picks():
            unseen = draft_of(self).stock_without([card for card in self.cards if card not in hidden])
            for card in hidden:
                card.face = unseen.pop(rng.below(len(unseen)))
                card.reset()


def as_draft(position: PixelPosition) -> DraftPosition:
    assert isinstance(position, DraftPosition)
    return position


def draft_of(position: PixelPosition) -> Draft:
    draft = as_draft(position).draft
    assert draft is not None
    return draft


class DraftRules(PixelRules):
    """The base game, after a draft if `is_drafted`. A draft's only deck is the stock."""

    def __init__(self, options: PixelOptions, seats: int, is_drafted: bool) -> None:
        super().__init__(options)
        self.seats = seats
        self.is_drafted = is_drafted

    def lay_out(self, cards: Cards, sides: list[PixelSide], rng: Rng) -> PixelPosition:
        return DraftPosition(cards, sides, rng, self.options)

    def deal(self, decks: list[list[Face]], rng: Rng) -> PixelPosition:
        if not self.is_drafted:
            return super().deal(decks, rng)
        position = as_draft(self.lay_out([], [side_with([]) for _ in range(self.seats)], rng))
        stock = [face for face in decks[0] if isinstance(face, PixelFace)]
        position.draft = Draft(stock, [[] for _ in range(self.seats)], [[] for _ in range(self.seats)])
        position.first = rng.below(2) if self.seats == 2 else 0
        position.active = position.first
        return position

    def advance(self, position: PixelPosition) -> int:
        if position.stage == DEALING and as_draft(position).is_drafting():
            _open_packs(as_draft(position))
            return 0
        if position.stage < PICKING:
            return super().advance(position)
        if position.stage == PICKING:
            waiting = sum(1 << seat for seat, side in enumerate(position.sides) if not side.aside)
            if not waiting:
                _pass_packs(as_draft(position))
            return waiting
        waiting = (1 << self.seats) - 1 & ~draft_of(position).ready
        if not waiting:
            _end_cutting(as_draft(position))
        return waiting

    def moves(self, position: PixelPosition, seat: int) -> list[int]:
        if position.stage < PICKING:
            return super().moves(position, seat)
        side = position.sides[seat]
        if position.stage == PICKING:
            return [action_of(PICK, seat, at) for at in range(len(side.hand))]
        return [action_of(CUT, seat, at) for at in range(len(side.deck))] + [action_of(KEEP, seat)]

    def perform(self, position: PixelPosition, action: int) -> None:
        if position.stage < PICKING:
            super().perform(position, action)
        elif position.stage == PICKING:
            _pick(as_draft(position), seat_of(action), first_of(action))
        else:
            _cut_or_keep(position, action)

    def run_out_of_time(self, position: PixelPosition, seat: int) -> None:
        if position.stage < PICKING:
            super().run_out_of_time(position, seat)
        else:
            self.act(position, action_of(PICK if position.stage == PICKING else KEEP, seat))

    def begin_play(self, position: PixelPosition) -> None:
        if as_draft(position).is_drafting():
            self.remove_unused_leaders(position)
            _end_draft(position, OPENING_HAND - 1)
        super().begin_play(position)

    def remove_unused_leaders(self, position: PixelPosition) -> None:
        position.cards = [card for card in position.cards if card.zone != HAND]
        for index, card in enumerate(position.cards):
            card.index = index
        for side in position.sides:
            side.hand = []


def _open_packs(position: DraftPosition) -> None:
    undealt = draft_of(position).stock_without(position.cards)
    for seat in range(len(position.sides)):
        for _ in range(PACK_SIZE):
            card = PixelCard(undealt.pop(position.rng.below(len(undealt))), len(position.cards), seat)
            position.cards.append(card)
            _hand_over(position, card, seat)
    position.stage = PICKING
    position.emit("packs", NOBODY, amount=position.drafts_begun())


def _hand_over(position: DraftPosition, card: PixelCard, seat: int) -> None:
    card.owner = seat
    card.seen = 0
    position.put(card, HAND, seat)
    position.show(card, 1 << seat)


def _pick(position: DraftPosition, seat: int, place: int) -> None:
    card = position.sides[seat].hand.pop(place)
    position.put(card, ASIDE, seat)
    position.emit("pick", seat, card, detail="leader" if position.is_leader_pick() else "")


def _pass_packs(position: DraftPosition) -> None:
    is_leader_pick, packs = position.is_leader_pick(), [side.hand for side in position.sides]
    for seat, side in enumerate(position.sides):
        pick = side.aside.pop()
        pick.zone = MODE_PILE if is_leader_pick else DECK
        (draft_of(position).candidates[seat] if is_leader_pick else side.deck).append(pick)
        side.hand = []
    for seat in range(len(packs)):
        for card in packs[seat - 1]:
            _hand_over(position, card, seat)
    position.turn += 1
    if packs[0]:
        return
    if position.drafts_begun() < DRAFTS:
        _open_packs(position)
    else:
        position.stage = CUTTING


def _cut_or_keep(position: PixelPosition, action: int) -> None:
    seat = seat_of(action)
    draft, deck = draft_of(position), position.sides[seat].deck
    if kind_of(action) == CUT:
        card = deck.pop(first_of(action))
        card.zone = MODE_PILE
        draft.cut[seat].append(card)
        position.emit("cut", seat, card)
    if kind_of(action) == KEEP or len(draft.cut[seat]) == MOST_CUT:
        draft.ready |= 1 << seat
        position.emit("keep", seat, amount=len(deck))


def _end_cutting(position: DraftPosition) -> None:
    if not position.has_leaders():
        _end_draft(position, 0)
        position.stage = DEALING
        return
    for seat, candidates in enumerate(draft_of(position).candidates):
        while candidates:
            position.put(candidates.pop(0), HAND, seat)
    position.stage = CHOOSING_LEADERS


def _end_draft(position: PixelPosition, cards_drawn: int) -> None:
    draft_of(position).is_over = True
    position.note_decks()
    for seat in range(len(position.sides)):
        position.shuffle(seat)
        for _ in range(cards_drawn):
            position.draw_top(seat)
