"""What is told of the games on offer, and how a table asks for one.

`TableSetup`, `Mode` and `PackProblem` serve only our client. The rest is public.
"""

from typing import Annotated

from pydantic import Field, StrictBool, StrictInt, StrictStr
from typing_extensions import TypedDict

from sampan.engine.ui.view_types import Keyword, OptionValue
from sampan.i18n.text import Text
from sampan.server.schema import AnyFaceInfo, DeckText, Request, Word

HUMAN = "human"


class NewTable(Request):
    game: Word
    players: Annotated[list[Word], Field(max_length=6)]
    """For each seat, "human" or a bot's level."""
    decks: Annotated[list[DeckText | None], Field(max_length=6)] | None = None
    """For each seat, a starter deck's name, a deck list, or null for any starter deck."""
    options: dict[Word, StrictBool | StrictInt | StrictStr] = Field(default={})
    preset: Word | None = None
    clock: bool | None = None
    """Whether people play against a clock. A program that does not ask for one is never timed out."""


class TableSetup(NewTable):
    """All that a table is opened with. It is stored with its table, so a new field needs a default."""

    room: bool = False
    """Whether people gather in a waiting room until its host starts the match."""
    listed: bool = False
    pack: Word | None = None
    """The id of a saved or an imported pack."""
    alone: bool = False
    """Whether that pack takes the place of all other cards."""
    is_rematch: bool = False
    """Whether its seats are kept for those who had them at an earlier table."""
    rated: bool = False
    tournament: Word | None = None
    """The id of the tournament that opened it. A request cannot give this."""

    @property
    def is_competitive(self) -> bool:
        """Whether its result counts. It then has a clock, no hints and no takebacks, and leaving it loses it."""
        return self.rated or self.tournament is not None


class Health(TypedDict):
    compiled: bool


class OptionInfo(TypedDict):
    name: str
    label: Text
    rule: str
    default: OptionValue
    choices: dict[str, Text]
    """Filled for an option that takes a word."""
    least: int
    most: int
    only_with: dict[str, OptionValue]
    """The values that other options must have for this one to matter."""


class DeckInfo(TypedDict):
    name: str
    title: Text
    cards: dict[str, int]
    """Copies by card id, the leader or nexus included."""


class ModeInfo(TypedDict):
    """What is known of a game without reading its cards."""

    id: str
    name: Text
    family: str
    """The id of the game that this is an edition or a mode of. It names the rulebook and the table."""
    mode: Text
    seats: int
    teams: list[list[int]]
    """The seats of each team. Empty where all play for themselves."""
    takes_decks: bool


class GameInfo(ModeInfo):
    decks: list[DeckInfo]
    options: list[OptionInfo]
    presets: dict[str, dict[str, OptionValue]]


class Pool(TypedDict):
    cards: dict[str, AnyFaceInfo]
    glossary: dict[str, Keyword]
    """Keywords and statuses, by the key that views use."""
    decks: list[DeckInfo | None]
    """By seat; null where the asker may not see the list."""


class Mode(ModeInfo):
    can_import: bool
    deck_game: str | None
    """The id of the game whose saved decks serve in this one."""
    pack_game: str
    """The id of the game whose saved packs do."""


class PackProblem(TypedDict):
    row: int | None
    """An index into the pack's rows; null for a fault in a deck list or in pack.toml."""
    column: str | None
    text: Text
