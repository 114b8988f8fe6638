"""What a match starts from."""

from typing import Any, Protocol

from sampan.engine.position import AnyPosition


class Origin(Protocol):
    def position(self, logged: bool, /) -> AnyPosition:
        """The match's first decision, dealt afresh."""

    def record(self, actions: list[tuple[int, str | None]], /) -> dict[str, Any]:
        """The record of a match with these actions: each a seat and a notation, or None for a time-out."""
