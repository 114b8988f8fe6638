"""A seat's information state as text: every event that it saw, every decision that it made, and what it sees now."""

import json
from typing import Any, NamedTuple

from sampan.engine.actions import PICK_CARD, seat_of
from sampan.engine.log import Chain, LoggedEvent, unchained
from sampan.engine.match_state import MatchState


class _EventText(NamedTuple):
    """A seat's events up to `log`, as text, so that only later ones have to be written."""

    log: Chain
    text: str


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class InformationState:
    def __init__(self, seats: int) -> None:
        # Each seat's decisions: as text, and then a chain of those that nobody has yet asked for as text.
        self._decisions = [""] * seats
        self._unwritten: list[Chain] = [()] * seats
        self._event_texts = [_EventText((), "")] * seats
        # The whole text, by seat, until the next action.
        self._texts: dict[int, str] = {}

    def copy(self) -> "InformationState":
        twin = InformationState(0)
        twin._decisions, twin._unwritten = self._decisions.copy(), self._unwritten.copy()
        twin._event_texts, twin._texts = self._event_texts.copy(), self._texts.copy()
        return twin

    def __getstate__(self) -> list[str]:
        # The rest can be written again from the match.
        return [self._decisions_of(seat) for seat in range(len(self._decisions))]

    def __setstate__(self, decisions: list[str]) -> None:
        InformationState.__init__(self, len(decisions))
        self._decisions = decisions

    def for_resample(self, seat: int, match: MatchState, guess: MatchState) -> "InformationState":
        """The information state for `guess`, a resample of `match`, with only this seat's history."""
        twin = InformationState(len(self._event_texts))
        twin._decisions[seat] = self._decisions_of(seat)
        twin._event_texts[seat] = _EventText(guess.log(), self._events(match, seat))
        return twin

    def note(self, match: MatchState, action: int, index: int) -> None:
        """Record an action before it is applied, with what no event shows, such as a draft's pack or an offer."""
        seat, position = seat_of(action), match.position
        question = position.question
        if question is None:
            shown: list[object] = [card.face.id for card in position.sides[seat].hand]
        elif question.kind == PICK_CARD:
            cards = (position.cards[option] for option in question.options)
            shown = [card.face.id if card.is_seen_by(seat) else None for card in cards]
        else:
            shown = list(question.options)
        self._unwritten[seat] = (self._unwritten[seat], (index, shown))
        self._texts = {}

    def text(self, match: MatchState, seat: int) -> str:
        if seat not in self._texts:
            past = self._events(match, seat) + self._decisions_of(seat)
            self._texts[seat] = f"seat {seat}\n{past}{_json(match.view(seat))}"
        return self._texts[seat]

    def _decisions_of(self, seat: int) -> str:
        noted: list[Any] = unchained(self._unwritten[seat])
        self._decisions[seat] += "".join(f"chose {index} with {shown}\n" for index, shown in noted)
        self._unwritten[seat] = ()
        return self._decisions[seat]

    def _events(self, match: MatchState, seat: int) -> str:
        written, lines = self._event_texts[seat], []
        log = link = match.log()
        while link and link is not written.log:
            earlier, entry = link
            assert isinstance(earlier, tuple) and isinstance(entry, LoggedEvent)
            lines.append(_json(entry.shown_to(seat)) + "\n")
            link = earlier
        self._event_texts[seat] = _EventText(log, (written.text if link else "") + "".join(reversed(lines)))
        return self._event_texts[seat].text
