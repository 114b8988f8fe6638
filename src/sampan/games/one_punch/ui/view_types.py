"""The One-Punch Man TCG's JSON. Left uncompiled, so that the server can read its annotations."""

from typing import NotRequired

from typing_extensions import TypedDict

from sampan.engine.ui.view_types import CardView, FaceInfo, KnownCard, Status, View
from sampan.i18n.text import Text


class PunchFaceInfo(FaceInfo):
    type: str
    cost: int
    health: int
    attack: int
    speed: int
    range: int
    tags: list[str]
    tag_names: list[Text]


class PunchCardView(CardView):
    spent: bool
    """Whether it has used a once-a-game ability."""
    cost: NotRequired[int]
    """In its player's own hand: what it costs to deploy now, if that is not what it prints."""


class PieceView(PunchCardView):
    """A unit or a nexus. The stats include every bonus."""

    piece: str
    """A to D; empty for a nexus."""
    square: str
    health: int
    full_health: int
    attack: int
    speed: int
    range: int
    steps_left: int
    attacked: bool
    """Whether it has made all its attacks for the turn."""
    stance: str
    """One of upright, acting and finished."""
    statuses: dict[str, int]
    modifiers: NotRequired[list[Status]]
    """What else it has been given or lent, and its timers, if it has any."""


class PunchSeatView(TypedDict):
    hand: list[PunchCardView | None]
    deck: int
    known_deck: NotRequired[list[KnownCard]]
    deploy: int
    energy: int
    retired: list[PunchCardView | None]
    nexus: PieceView
    units: list[PieceView]
    start_zone: list[str]


class PunchView(View):
    turn: int
    turn_limit: int
    deploy_cap: int
    energy_cap: int
    active: int
    window: str | None
    """What the opponent may now respond to: start, move, attack, ability, deploy or end."""
    responded: bool
    """In a window: whether the last move was the opponent's response."""
    aimless: list[str]
    """Those of the viewer's legal specials and abilities that would find no target, as actions."""
    die: int | None
    arriving: CardView | None
    """A unit that is being deployed or summoned, and has no square yet."""
    seats: list[PunchSeatView]
