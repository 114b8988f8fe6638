"""The JSON that every game shares. Left uncompiled, so that the server can read its annotations."""

from typing import NotRequired

from typing_extensions import TypedDict

from sampan.i18n.text import Text

OptionValue = bool | int | str


class CardView(TypedDict):
    """A card that the viewer can see. `handle` follows this copy until it is hidden; `id` names its face."""

    handle: int
    id: str
    name: str


class KnownCard(CardView):
    """A card in a deck that the viewer has seen there."""

    depth: int
    """1 for the top card."""


class Status(TypedDict):
    """Something that a card has been given or lent, or that its own text does not show."""

    kind: str
    """One of marker (counters), shield (damage that will be prevented), ability, spell, trait, number (a change to the
    numbers in its abilities), bonus (to a stat) and timer. Gwent adds infusion, value, profit, tribute and fee (what a
    number in its text is now), tally (how much is still to be counted), remembered and lasting."""
    amount: int
    text: Text


class Prompt(TypedDict):
    """What a seat is asked."""

    kind: str
    text: Text
    card: CardView | None
    """The card whose ability asks."""
    cards: list[CardView]
    """Candidates that lie off the table: in a deck, a graveyard, a retire zone or another player's hand."""


class View(TypedDict):
    game: str
    phase: str
    waiting: list[int]
    over: bool
    winners: list[int]
    prompt: Prompt | None


class Choice(TypedDict):
    """An action as data. A player picks up `card`, if there is one, then touches `place` or `target`."""

    action: str
    kind: str
    card: int | None
    place: str | None
    target: int | None
    label: Text


class Event(TypedDict):
    """Something that happened. `source` caused it and `card` underwent it; a hidden card is null."""

    type: str
    seat: int | None
    card: NotRequired[CardView | None]
    source: NotRequired[CardView | None]
    amount: NotRequired[int]
    detail: NotRequired[str]


class Part(TypedDict):
    """A piece of a sentence; one that names a card has its id."""

    text: str
    card: NotRequired[str]


class Line(TypedDict):
    event: Event
    en: list[Part]
    ko: list[Part]


class Keyword(TypedDict):
    name: Text
    text: Text
    rule: str


class FaceInfo(TypedDict):
    """A printed card. Each game adds its sheet's columns."""

    id: str
    name: Text
    text: Text
    icon: str
    picture: str
    rarity: str
    flavor: str
    keywords: list[Keyword]
