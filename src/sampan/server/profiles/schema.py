"""What the routes of profiles take and give. They serve only our client."""

from typing import Annotated

from pydantic import Field, StrictInt
from typing_extensions import TypedDict

from sampan.server.ratings.schema import OwnRating
from sampan.server.schema import Outcome, Request, Word
from sampan.server.sessions.holdings import Kind

Password = Annotated[str, Field(max_length=200)]


class HoldingChange(Request):
    kind: Kind
    id: Word
    tokens: Annotated[list[Word], Field(max_length=6)]
    """Tokens or handles. A shared device has one for each of its seats."""
    note: Annotated[str, Field(max_length=8000)] | None
    """What the client's lists say of it. Null takes it off them."""


class SyncRequest(Request):
    profile: Word | None = None
    """The profile that the browser's lists came from."""
    since: Annotated[StrictInt, Field(ge=0, le=2**53)] = 0
    changes: Annotated[list[HoldingChange], Field(max_length=100)] = Field(default_factory=list)


class HoldingInfo(TypedDict):
    kind: Kind
    id: str
    tokens: list[str]
    """Handles."""
    note: str | None
    outcome: Outcome | None


class ProfileInfo(TypedDict):
    id: str
    name: str | None
    created: float
    has_password: bool
    ratings: dict[str, OwnRating]


class Synced(TypedDict):
    profile: ProfileInfo | None
    holdings: list[HoldingInfo]
    """Those that have changed."""
    since: int
    """What to send next time."""
    has_more: bool
    is_settled: bool
    """Whether the browser may give up its tokens for handles."""


class NameChange(Request):
    name: Word
    """Empty for none."""


class Confirmation(Request):
    password: Password = ""
    """The present one, if the profile has one."""


class PasswordChange(Confirmation):
    new: Password


class SignIn(Request):
    name: Word
    password: Password


class LinkCode(Request):
    code: Word


class LinkedProfile(TypedDict):
    name: str | None
    is_own: bool
    """Whether this browser has that profile already."""
    merges: bool
    """Whether what this browser's own profile has would move into it."""


class SessionInfo(TypedDict):
    id: str
    device: str
    created: float
    seen: float
    is_current: bool
