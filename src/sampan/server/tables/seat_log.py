"""The log in words for one viewer. Once two seats have shown cards of one name, it says whose card each is."""

from collections.abc import Set

from sampan.engine.log import LoggedEvent
from sampan.engine.ui.narration import Narrator
from sampan.engine.ui.view_types import Line


class SeatLog:
    """Give it every event, in order. It goes only by the cards that the viewer has seen."""

    def __init__(self, narrator: Narrator, viewer: int) -> None:
        self._narrator, self._viewer = narrator, viewer
        # For each name, a bit for each seat that has had such a card.
        self._owners: dict[str, int] = {}

    def note(self, entry: LoggedEvent) -> list[tuple[str, int]]:
        """Take in an event without wording it. Returns each of its cards whose name is ambiguous, with its owner."""
        ambiguous = []
        for blank, mention in (("card", entry.card), ("source", entry.source)):
            if mention and (card := mention.shown_to(self._viewer)):
                owners = self._owners[card["name"]] = self._owners.get(card["name"], 0) | 1 << mention.owner
                if owners.bit_count() > 1:
                    ambiguous.append((blank, mention.owner))
        return ambiguous

    def line(self, entry: LoggedEvent, hidden_handles: Set[int] = frozenset()) -> Line:
        return self._narrator.line(entry.shown_to(self._viewer), hidden_handles, self.note(entry))
