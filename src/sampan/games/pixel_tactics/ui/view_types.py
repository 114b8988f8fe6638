"""Pixel Tactics' JSON. Left uncompiled, so that the server can read its annotations."""

from typing import NotRequired

from typing_extensions import TypedDict

from sampan.engine.ui.view_types import CardView, FaceInfo, KnownCard, Status, View
from sampan.i18n.text import Text


class PixelFaceInfo(FaceInfo):
    set: str
    attack: int
    life: int
    vanguard: Text
    flank: Text
    rear: Text
    hand: Text
    hand_kind: str
    """One of order, operation and trap; empty for none."""
    leader_name: Text
    leader_attack: int
    leader_life: int
    leader_text: Text
    banned_side: str
    """One of hero, leader and both; empty for none."""


class FighterView(CardView):
    """A hero, a leader or a corpse. The stats include every bonus."""

    attack: int
    life: int
    damage: int
    leader: bool
    corpse: bool
    spent: bool
    doomed: bool
    """Whether it will fall if the wave ends now."""
    ranged: bool
    intercept: bool
    no_abilities: bool
    statuses: list[Status]
    """Its markers, shield, given spells and traits."""
    modifiers: NotRequired[list[Status]]
    """What else it has been given or lent, and its timers, if it has any."""


class ReserveView(TypedDict):
    kind: str
    """Either operation or trap."""
    name: str | None
    card: CardView | None
    markers: int


class DraftSeatView(TypedDict):
    """While drafting, the seat's `hand` is the pack that it holds."""

    heroes: list[CardView | None]
    leaders: list[CardView | None]
    cut: list[CardView | None]
    pick: CardView | None
    """Its pick from this pack, until the packs are passed."""


class DraftView(TypedDict):
    number: int
    """Which of the four drafts this is."""
    leader_pick: bool
    seats: list[DraftSeatView]


class DuelView(TypedDict):
    losses: list[int]
    """The leaders that each seat has lost."""
    of_one: int
    of_each: int
    """A team loses with `of_one` leaders lost by one player, or `of_each` by both."""
    lone: int | None
    """Who is rebuilding."""


class KingsView(TypedDict):
    out: list[bool]
    signals: list[str]
    """For each seat: attack, defend or empty."""
    reach: list[list[int | None]]
    """What an action costs from each seat to each unit; null is out of reach."""


class PixelSeatView(TypedDict):
    hand: list[CardView | None]
    deck: int
    known_deck: NotRequired[list[KnownCard]]
    grid: list[list[FighterView | None]]
    reserve: list[ReserveView | None]
    discard: list[CardView]
    chosen_leader: CardView | None
    """The secret pick, until the leaders are revealed."""
    bends: list[Text]
    """How cards have changed this player's rules."""
    switch_cost: int
    walls: NotRequired[list[int]]
    """In a siege, the cards behind each column."""


class PixelView(View):
    round: int
    wave: int
    first: int
    active: int
    actions_left: int
    ceasefire: bool
    playing: list[CardView]
    """Orders and sprung traps that are resolving."""
    seats: list[PixelSeatView]
    draft: NotRequired[DraftView]
    duel: NotRequired[DuelView]
    kings: NotRequired[KingsView]
