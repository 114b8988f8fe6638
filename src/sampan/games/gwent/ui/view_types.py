"""Gwent's JSON. Left uncompiled, so that the server can read its annotations."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from sampan.engine.ui.view_types import CardView, FaceInfo, KnownCard, Status, View
from sampan.i18n.text import Text


class GwentFaceInfo(FaceInfo):
    faction: str
    second_faction: NotRequired[str]
    """Homecoming only. It is empty on most cards."""
    color: str
    type: str
    power: int
    provisions: NotRequired[int]
    """Homecoming only."""
    rows: NotRequired[list[str]]
    """Open Beta only: the rows that it may be played on."""
    tags: list[str]
    tag_names: list[Text]


class GwentCardView(CardView):
    power: int
    base_power: int
    armor: int
    statuses: dict[str, int]
    """Turns left for bleeding and vitality, how many infusions for infused, else 1."""
    charges: int | None
    """Uses left of an Order that runs out."""
    cooldown: int
    ready: bool
    """Whether its Order is charged and has waited long enough. For an Open Beta leader: is it unplayed?
    Only for its own player does this take in a condition that the Order opens with."""
    fee: NotRequired[int]
    """What its Fee costs now, if it is in play and has one on that row."""
    counter: NotRequired[int]
    """Its Counter, if it has one."""
    chapter: NotRequired[int]
    """Of a Scenario on the board: the chapter that it has reached, which is 0 after the Prologue."""
    last_chapter: NotRequired[int]
    timer: int
    """What is left of its timer; 0 if it has none or that has run out."""
    face_down: bool
    """An Ambush that only its owner sees. Its power is 0 until it springs."""
    sprung_power: NotRequired[int]
    """Of such an Ambush: the power that it will turn over with."""
    revealed: bool
    """In a hand, and shown to both players."""
    modifiers: NotRequired[list[Status]]
    """What else it has been given or lent, and what its numbers are now. A leader has what lasts for its player."""
    power_bonus: NotRequired[int]
    """With `modifiers`: the part of `base_power` that goes when they do."""


class RowEffectView(TypedDict):
    card: CardView
    kind: Literal["hazard", "boon"]
    turns: int | None


class GwentSeatView(TypedDict):
    hand: list[GwentCardView | None]
    deck: int
    known_deck: NotRequired[list[KnownCard]]
    score: int
    wins: int
    passed: bool
    rows: list[list[GwentCardView | None]]
    """Null is the opponent's face-down Ambush."""
    row_scores: list[int]
    row_effects: list[RowEffectView | None]
    graveyard: list[GwentCardView]
    faction: str
    """The deck's, which stays when its leader is replaced."""
    leader: GwentCardView
    stratagem: GwentCardView | None
    coins: int
    mulligans: int


class GwentView(View):
    round: int
    starter: int
    active: int
    row_names: list[str]
    playing: list[GwentCardView | None]
    """Cards that have left the hand and are not yet on a row or in a graveyard."""
    round_scores: list[list[int]]
    seats: list[GwentSeatView]
