"""What the deck routes take and give. From `DeckQuestion` on they serve only our client, and may change."""

from typing import Annotated

from pydantic import AfterValidator, Field, StrictBool, StrictInt, StrictStr
from typing_extensions import TypedDict

from sampan.cards.decks.deck import LONGEST_LIST
from sampan.engine.ui.view_types import OptionValue
from sampan.i18n.text import Text
from sampan.server.catalog.schema import GameInfo
from sampan.server.schema import AnyFaceInfo, Request, Word, one_line

LONGEST_NAME = 60
MOST_DIFFERENT_CARDS = 150
MOST_COPIES = 99
MOST_OFFERED = 200

Copies = Annotated[StrictInt, Field(ge=1, le=MOST_COPIES)]


class DeckTerms(Request):
    """The cards and rules that a deck is built for."""

    game: Word
    options: dict[Word, StrictBool | StrictInt | StrictStr] = Field(default_factory=dict)
    pack: Word | None = None
    """The id of a saved or an imported pack, or what a waiting room gives in its place."""
    alone: StrictBool = False
    """Whether that pack takes the place of all other cards."""


class DeckDraft(DeckTerms):
    name: Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(one_line)] = ""
    cards: dict[Word, Copies] = Field(default_factory=dict, max_length=MOST_DIFFERENT_CARDS)
    """Copies by card id, the leader or nexus included. The deck need not be legal."""


class DeckChange(DeckDraft):
    revision: StrictInt | None = None
    """The revision that was edited. If the deck has changed since, nothing is stored."""


class DeckKey(TypedDict):
    id: str
    token: str
    """Whoever has it may change or delete the deck. It is told only once."""
    revision: int


class DeckRevision(TypedDict):
    revision: int


class DeckProblem(TypedDict):
    text: Text
    rule: str | None


class SavedDeck(TypedDict):
    id: str
    revision: int
    game: str
    name: str
    cards: dict[str, int]
    options: dict[str, OptionValue]
    pack: str | None
    alone: bool
    pack_is_gone: bool
    """Whether the pack has been deleted. The deck is then read against the built-in cards."""
    lists: Text
    """The deck list in each language."""
    missing: dict[str, Text]
    """The last known names of the cards that the server no longer has, by id."""
    problems: list[DeckProblem]
    """Empty if the deck is legal."""


class DeckQuestion(Request):
    draft: DeckDraft
    id: Word | None = None
    """Of the saved deck that the draft comes from, which knows the names of cards that have gone."""


class PastedList(Request):
    terms: DeckTerms
    text: Annotated[str, Field(max_length=LONGEST_LIST)]


class DeckIds(Request):
    ids: Annotated[list[Word], Field(max_length=MOST_OFFERED)]


class OfferRequest(DeckIds):
    terms: DeckTerms


class FacetInfo(TypedDict):
    key: str
    label: Text
    values: dict[str, Text]


class CatalogueCard(TypedDict):
    face: AnyFaceInfo
    names: list[Text]
    is_head: bool
    """Whether it is a leader or a nexus, which takes the place of any other."""
    is_side_card: bool
    """Whether it is a stratagem, which takes the place of any other."""
    is_offered: bool
    """Whether it is listed even when the deck does not hold it."""
    is_set_aside: bool
    """Whether its text could not be read. Its face then has that text as it was typed."""
    is_of_pack: bool
    """Whether it comes from the saved pack in the terms."""
    most: int
    """Copies in a deck; 0 for a card that no deck may hold."""
    cost: int | None
    facets: dict[str, list[str]]


class Catalogue(TypedDict):
    game: GameInfo
    """With only the options that bear on decks."""
    cards: list[CatalogueCard]
    facets: list[FacetInfo]


class LimitInfo(TypedDict):
    label: Text
    used: int
    least: int
    most: int | None


class CurveBar(TypedDict):
    label: str
    count: int


class Curve(TypedDict):
    label: Text
    bars: list[CurveBar]


class ArchetypeSide(TypedDict):
    label: Text
    count: int


class ArchetypeInfo(TypedDict):
    left: ArchetypeSide
    right: ArchetypeSide
    verdict: Text


class DeckCheck(TypedDict):
    title: Text
    lists: Text
    missing: dict[str, Text]
    problems: list[DeckProblem]
    limits: list[LimitInfo]
    curves: list[Curve]
    leaning: ArchetypeInfo | None
    barred: list[str]
    """The cards that cannot go with the deck's leader."""
    pack_is_gone: bool
    has_starters: bool
    """Whether the computer has a deck of its own under these terms."""


class DeckCards(TypedDict):
    cards: dict[str, int]
    unread: list[Text]
    """What was wrong with the lines that were left out."""


class OfferedDeck(TypedDict):
    id: str
    title: Text
    list: str
    is_legal: bool
    """Under the terms that were asked about."""
