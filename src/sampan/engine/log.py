"""What has happened, and who saw which card in it. A log is an immutable chain that clones share."""

from typing import TYPE_CHECKING, Final, final

from sampan.engine.card import EVERYONE, SPECTATOR, Card, Face

if TYPE_CHECKING:
    from sampan.engine.ui.view_types import CardView, Event

NO_AMOUNT: Final = -1_000_000


@final
class Mention:
    """A card as it was when an event named it. It has no face if nobody is left who saw it."""

    def __init__(self, face: Face | None, seen: int, owner: int, handle: int, own_handle: int) -> None:
        self.face = face
        self.seen = seen
        self.owner = owner
        self.handle = handle
        self.own_handle = own_handle

    def shown_to(self, viewer: int) -> "CardView | None":
        face = self.face
        if face is None or not self.seen >> viewer & 1:
            return None
        return {"handle": self.own_handle if viewer == self.owner else self.handle, "id": face.id, "name": face.name}

    def known_to(self, seat: int) -> "Mention":
        if not self.seen >> seat & 1:
            return Mention(None, 0, 0, 0, 0)
        public = self.seen >> SPECTATOR & 1 == 1
        own_handle = self.own_handle if seat == self.owner else self.handle
        return Mention(self.face, EVERYONE if public else 1 << seat, self.owner, self.handle, own_handle)


def mention_of(card: Card | None) -> Mention | None:
    return None if card is None else Mention(card.face, card.seen, card.owner, card.handle, card.own_handle)


@final
class LoggedEvent:
    """One event. Everything in it but its cards is public."""

    def __init__(
        self, kind: str, seat: int, card: Mention | None, source: Mention | None, amount: int, detail: str
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.card = card
        self.source = source
        self.amount = amount
        self.detail = detail

    def shown_to(self, viewer: int) -> "Event":
        event: Event = {"type": self.kind, "seat": self.seat if self.seat >= 0 else None}
        if self.card is not None:
            event["card"] = self.card.shown_to(viewer)
        if self.source is not None:
            event["source"] = self.source.shown_to(viewer)
        if self.amount != NO_AMOUNT:
            event["amount"] = self.amount
        if self.detail:
            event["detail"] = self.detail
        return event

    def known_to(self, seat: int) -> "LoggedEvent":
        card = None if self.card is None else self.card.known_to(seat)
        source = None if self.source is None else self.source.known_to(seat)
        return LoggedEvent(self.kind, self.seat, card, source, self.amount, self.detail)


# A chain is () or (the chain so far, the newest item). Python frees deep tuples without recursing.
Chain = tuple[object, ...]


def extended(chain: Chain, item: object) -> Chain:
    longer: Chain = (chain, item)
    return longer


def unchained(chain: Chain) -> list[object]:
    items: list[object] = []
    while chain:
        items.append(chain[1])
        earlier = chain[0]
        assert isinstance(earlier, tuple)
        chain = earlier
    items.reverse()
    return items


def entries_of(log: Chain) -> list[LoggedEvent]:
    return [entry for entry in unchained(log) if isinstance(entry, LoggedEvent)]


def log_known_to(log: Chain, seat: int) -> Chain:
    known: Chain = ()
    for entry in entries_of(log):
        known = extended(known, entry.known_to(seat))
    return known


@final
class Happening:
    """An event as card text can ask about it. Cards are held by index, and `face` is its card's, if all saw that."""

    def __init__(
        self, kind: str, seat: int, card: int, face: Face | None, source: int, amount: int, detail: str, active: int
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.card = card
        self.face = face
        self.source = source
        self.amount = amount
        self.detail = detail
        # Whose turn it was.
        self.active = active
