"""A seat's information state as text: every event that it saw, every decision that it made, and what it sees now."""

import json
from typing import NamedTuple

from sampan.engine.actions import PICK_CARD, seat_of
from sampan.engine.log import Chain, LoggedEvent
from sampan.engine.match_state import MatchState


class _Told(NamedTuple):
    """The events as far as `log`, as text. Only later ones are left to write."""

    log: Chain
    text: str


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class InformationState:
    def __init__(self, seats: int) -> None:
        self._decisions = [""] * seats
        self._told = [_Told((), "")] * seats
        # The whole text, by seat, until the next action.
        self._texts: dict[int, str] = {}

    def copy(self) -> "InformationState":
        twin = InformationState(0)
        twin._decisions, twin._told, twin._texts = self._decisions.copy(), self._told.copy(), self._texts.copy()
        return twin

    def of_one(self, seat: int, match: MatchState, guess: MatchState) -> "InformationState":
        """For a resample, which keeps this seat's memories only."""
        twin = InformationState(len(self._told))
        twin._decisions[seat] = self._decisions[seat]
        twin._told[seat] = _Told(guess.log(), self._events(match, seat))
        return twin

    def note(self, match: MatchState, action: int, index: int) -> None:
        """An action that is about to be applied. It keeps what no event shows, such as a draft's pack or an offer."""
        seat, position = seat_of(action), match.position
        question = position.question
        if question is None:
            shown: list[object] = [card.face.id for card in position.sides[seat].hand]
        elif question.kind == PICK_CARD:
            cards = (position.cards[option] for option in question.options)
            shown = [card.face.id if card.is_seen_by(seat) else None for card in cards]
        else:
            shown = list(question.options)
        self._decisions[seat] += f"chose {index} with {shown}\n"
        self._texts = {}

    def text(self, match: MatchState, seat: int) -> str:
        if seat not in self._texts:
            past = self._events(match, seat) + self._decisions[seat]
            self._texts[seat] = f"seat {seat}\n{past}{_json(match.view(seat))}"
        return self._texts[seat]

    def _events(self, match: MatchState, seat: int) -> str:
        told, lines = self._told[seat], []
        log = link = match.log()
        while link and link is not told.log:
            earlier, entry = link
            assert isinstance(earlier, tuple) and isinstance(entry, LoggedEvent)
            lines.append(_json(entry.shown_to(seat)) + "\n")
            link = earlier
        self._told[seat] = _Told(log, (told.text if link else "") + "".join(reversed(lines)))
        return self._told[seat].text
