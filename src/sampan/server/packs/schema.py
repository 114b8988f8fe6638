"""What the routes of packs take and give. They serve only our client, and may change unless they are stored."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StrictInt
from typing_extensions import TypedDict

from sampan.cards.language.keywords import MOST_KEYWORDS
from sampan.cards.packs.pack_reader import MOST_CARDS
from sampan.cards.sheets.columns import LONGEST_TEXT
from sampan.i18n.text import Text
from sampan.server.catalog.schema import PackProblem
from sampan.server.decks.schema import LONGEST_NAME, MOST_OFFERED
from sampan.server.schema import Request, Word, one_line

PackName = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(one_line)]
Rows = Annotated[list[dict[str, str]], Field(max_length=MOST_CARDS)]
FileKind = Literal["csv", "xlsx", "zip"]


class PackDraft(Request):
    game: Word
    name: PackName = ""
    rows: Rows = Field(default_factory=list)
    """A card is its cells by column, as in a sheet. It need not compile."""


class PackKeyword(Request):
    """One of the `[[keywords]]` of a pack.toml."""

    en: Word
    ko: Word
    kind: Literal["ability", "condition", "trigger"]
    means: Annotated[str, Field(max_length=LONGEST_TEXT)]
    """Card text, in which {n} is the keyword's number. An ability with none only marks a card."""


Keywords = Annotated[list[PackKeyword], Field(max_length=MOST_KEYWORDS)]


class PackChange(Request):
    """What is left out stays as it is."""

    revision: StrictInt | None = None
    """The revision that was edited. If the pack has changed since, nothing is stored."""
    name: PackName | None = None
    rows: Rows | None = None
    decks: dict[Word, str] | None = None
    drafts: dict[Word, str] | None = None
    columns: list[str] | None = None
    settings: str | None = None
    keywords: Keywords | None = None
    """They take the place of those in `settings`."""
    brought: list[Word] | None = None
    pictures: dict[Word, Word] | None = None
    """By name, the name of another of the pack's pictures that is to take its place."""


class OwnedDeck(Request):
    id: Word
    token: Word


class BuiltDecksChange(Request):
    add: Annotated[list[OwnedDeck], Field(max_length=MOST_OFFERED)] = Field(default_factory=list)
    """Any that was not built for this pack, or comes with a wrong token, is passed over."""
    remove: Annotated[list[Word], Field(max_length=MOST_OFFERED)] = Field(default_factory=list)


class BuiltDeck(TypedDict):
    id: str
    game: str
    title: Text
    is_legal: bool


class PackKey(TypedDict):
    id: str
    token: str
    """Whoever has it may change or delete the pack. It is told only once."""
    revision: int


class PackRevision(TypedDict):
    revision: int


class SavedPack(TypedDict):
    id: str
    revision: int
    game: str
    """The id of the game that its cards are for. It serves in the modes that share them too."""
    name: str
    rows: list[dict[str, str]]
    pictures: dict[str, str]
    """The address of each, by the name that a `picture` cell has for it."""
    decks: dict[str, str]
    """Deck lists by name."""
    drafts: dict[str, str]
    """Likewise those that are not legal yet."""


class ReplacedParts(TypedDict):
    """What an upload has changed besides the rows, as it was. To send it in a `PackChange` undoes that."""

    decks: dict[str, str]
    drafts: dict[str, str]
    columns: list[str]
    settings: str
    brought: list[str]
    pictures: dict[str, str]


class PackUpload(TypedDict):
    pack: SavedPack
    token: str | None
    """Null if the file went into a pack that was there."""
    sheet_rows: list[int]
    """For each of the pack's rows, its number in the sheet that it came from."""
    notes: list[Text]
    """What was odd about the file, and whatever of it the pack does not keep."""
    replaced: ReplacedParts | None
    """Null if the file made a new pack."""


class PackCheck(TypedDict):
    revision: int
    name: str
    done: int
    total: int
    problems: list[PackProblem] | None
    """Null until all are done: ask again."""
    playable: int
    left_out: list[str]
    """The names of the cards that tables go without."""


class PackPicture(TypedDict):
    name: str
    """What to write in the card's `picture` cell."""
    address: str


class PackDownload(TypedDict):
    kind: FileKind
    address: str
    lacks: Text | None
    """What the pack has that this kind of file cannot hold, as a sentence."""


class PackDeck(TypedDict):
    title: Text
    list: str


class UnsupportedCard(TypedDict):
    id: str
    name: Text
    reason: Text


class ImportReport(TypedDict):
    """What came of an import. It is stored with its pack."""

    file_name: str
    playable: int
    unsupported: list[UnsupportedCard]
    unreleased: int


class PackReport(ImportReport):
    """A card that was imported and is now refused counts as unsupported."""

    reread: list[UnsupportedCard]
    """The cards whose text is now read differently than when it was imported."""
    reworded: list[UnsupportedCard]
    """The cards that play by a wording of ours, each with that wording."""
    idle: list[UnsupportedCard]
    """The playable cards with text that never took effect when the import staged them."""
    unstaged: int


class ImportProgress(TypedDict):
    """The cards whose text has been read. Both numbers are 0 until that has begun."""

    done: int
    total: int


class StagedPart(TypedDict):
    idle: list[UnsupportedCard]
    unstaged: int
