"""Playing a card, from the hand or from wherever an ability finds it."""

from typing import Final

from sampan.engine.actions import PICK_PLACE
from sampan.engine.card import PLAYING
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.gwent.rules.cards import (
    ANY_ROW,
    ARTIFACT,
    DISLOYAL,
    DOOMED,
    LOCK,
    SPECIAL,
    SPYING,
    GwentCard,
    GwentFace,
    RowAbility,
    Steps,
)
from sampan.games.gwent.rules.events import ABOUT_TO_DEPLOY, PLAYED
from sampan.games.gwent.rules.places import ROW_SIZE, gap_at, place_of
from sampan.games.gwent.rules.position import GwentPosition


def can_play(position: GwentPosition, face: GwentFace, seat: int) -> bool:
    if face.kind == SPECIAL:
        return True
    rows = position.sides[position.side_for(face, seat)].rows
    for row in range(len(rows)):  # noqa: SIM110
        if face.rows >> row & 1 and len(rows[row]) < ROW_SIZE:
            return True
    return False


def play(position: GwentPosition, card: GwentCard, seat: int, event: str = "play") -> None:
    """Play a card. Its player picks its place, and it takes effect before the running program goes on."""
    begin_playing(position, card, seat)
    position.emit(event, seat, card)
    position.start(PLAY_SPECIAL if card.printed.kind == SPECIAL else PLAY_UNIT, card.index, seat)


def begin_playing(position: GwentPosition, card: GwentCard, seat: int) -> None:
    position.remove_from_zone(card)
    position.bring_out(card, seat)
    card.played_from = card.zone
    card.zone = PLAYING
    card.side = seat
    card.row = ANY_ROW


def start_those_that_work(position: GwentPosition, abilities: list[RowAbility], card: GwentCard, seat: int) -> None:
    for ability in reversed(abilities):
        if ability.works_on(card.row):
            position.start(ability.steps, card.index, seat)


class TakePlace(Effect[GwentPosition]):
    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        seat = position.side_for(card.printed, frame.seat)
        rows = position.sides[seat].rows
        gaps: list[int] = []
        for row in range(len(rows)):
            if card.printed.rows >> row & 1 and len(rows[row]) < ROW_SIZE:
                for gap in range(len(rows[row]) + 1):
                    gaps.append(place_of(seat, row, gap))
        if not gaps:
            # Another card that was played in the same breath took the last place.
            position.discard(card, False)
            position.stack.pop()
            return
        place = position.choose(frame, PICK_PLACE, "place", gaps)
        if place >= 0:
            position.enter(card, place, gap_at(place))
            position.emit("place", frame.seat, card)


class Challenge(Effect[GwentPosition]):
    """The moment for an Ambush that strikes before a card's Deploy, or before a special takes effect."""

    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        if (position.hidden_trigger_events | position.awaited) & ABOUT_TO_DEPLOY and (
            card.is_open() or card.zone == PLAYING
        ):
            position.fire_at_once(ABOUT_TO_DEPLOY, card, frame.seat)


def _spring_beside_artifact(position: GwentPosition, card: GwentCard) -> None:
    beside = position.beside(card, False)[:1] + position.beside(card, True)[:1]
    if card.printed.is_of_last_patch and any(other.face_down or other.printed.kind == ARTIFACT for other in beside):
        for ability in card.printed.orders[:1]:
            position.start(ability.steps, card.index, card.side)
            position.spring(card)


class Deploy(Effect[GwentPosition]):
    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        if card.face_down:
            if card.printed.is_modern:
                position.fire(PLAYED, card, frame.seat)
                _spring_beside_artifact(position, card)
            return
        if card.is_open() and card.printed.traits & DISLOYAL and not card.printed.statuses & SPYING:
            position.give_status(card, SPYING, 1, card)
        position.fire(PLAYED, card, frame.seat)
        if (card.zone == PLAYING or card.is_open()) and not card.has(LOCK):
            start_those_that_work(position, card.printed.when_played, card, frame.seat)


class Spend(Effect[GwentPosition]):
    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        if card.zone == PLAYING:
            position.leave(card, card.has(DOOMED))


PLAY_UNIT: Final[Steps] = [TakePlace(), Challenge(), Deploy()]
PLAY_PLACED: Final[Steps] = [Challenge(), Deploy()]
PLAY_SPECIAL: Final[Steps] = [Challenge(), Deploy(), Spend()]
PLACE_ONLY: Final[Steps] = [TakePlace()]
