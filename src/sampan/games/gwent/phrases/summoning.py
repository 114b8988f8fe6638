"""Effects that bring a card into play: spawning, creating, summoning and playing."""

from typing import ClassVar, cast

from sampan.effects.piles import InPiles, in_own_pile
from sampan.effects.position import AnyEffectPosition
from sampan.engine.card import BOARD, DECK, GONE, GRAVE, HAND, PLAYING
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.gwent.phrases.card_sources import MOST_SPAWNED, Made, OfChance
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.phrases.placing import EachAcross
from sampan.games.gwent.phrases.rows import AnyPlace, Rows
from sampan.games.gwent.phrases.selectors import Target
from sampan.games.gwent.rules.cards import DOOMED, SPECIAL, VEIL, GwentCard, GwentFace
from sampan.games.gwent.rules.events import SPAWNED
from sampan.games.gwent.rules.places import NOWHERE, place_of, row_at, seat_at
from sampan.games.gwent.rules.playing import PLACE_ONLY, PLAY_PLACED, begin_playing, can_play, play
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards

Faces = list[GwentFace]


def _landing(position: GwentPosition, face: GwentFace, place: int, seat: int) -> int:
    """The row that a card sent to `place` lands on: a spy never lands on its own player's side (GW-9)."""
    is_sent = seat_at(place) == seat and not face.is_modern
    return place_of(position.side_for(face, seat), row_at(place)) if is_sent else place


def _rows_for(position: GwentPosition, frame: Frame, rows: Rows, face: GwentFace) -> list[int]:
    """The rows to bring a card to. Given a choice, it keeps to those that the card may be played on (OB-7)."""
    candidates = rows.candidates(position, frame)
    if len(candidates) > 1:
        candidates = [row for row in candidates if face.rows >> row_at(row) & 1]
    with_room = [row for row in candidates if position.has_room(_landing(position, face, row, frame.seat))]
    return rows.pick(position, frame, with_room)


def _arrive(position: GwentPosition, frame: Frame, card: GwentCard, rows: Rows, place: int, event: str) -> None:
    position.enter(card, place, rows.gap(position, frame, place))
    position.emit(event, frame.seat, card, position.cards[frame.source])


def _is_in_a_pile(card: GwentCard) -> bool:
    return card.zone == HAND or card.zone == DECK or card.zone == GRAVE


def announce_spawned(position: GwentPosition, frame: Frame) -> None:
    """The amount of the event is the card's place among those that arrived, from 1."""
    count = 0
    for index in frame.next_it or []:
        card = position.cards[index]
        if card.zone == BOARD or (card.zone == PLAYING and card.printed.kind != SPECIAL):
            count += 1
            position.announce(SPAWNED, card, frame.seat, count)


class Spawn(Effect[GwentPosition]):
    stored_as: ClassVar = "spawn"
    category: ClassVar = "scalable"
    en: ClassVar[tuple[str, ...]] = ("spawn {made}", "spawn {made} <on|in|to> {landing}")
    ko: ClassVar[tuple[str, ...]] = (
        "{made}을/를 생성한다",
        "{landing}에 {made}을/를 생성한다",
        "{made}을/를 {landing}에 생성한다",
    )
    implied: ClassVar = {"landing": "a place of your choice"}
    gives: ClassVar = ("it",)
    keywords: ClassVar = ("spawn",)
    leaves_in: ClassVar = "play"
    result_name: ClassVar = "spawned"
    made: Made
    landing: Rows

    def run(self, position: GwentPosition, frame: Frame) -> None:
        faces = (self.made.faces(position, frame)[:MOST_SPAWNED] * min(frame.scale, MOST_SPAWNED))[:MOST_SPAWNED]
        if not faces or position.question is not None:
            frame.next_it = []
        elif isinstance(self.landing, AnyPlace) or faces[0].kind == SPECIAL:
            frame.next_it = [card.index for card in self._by_hand(position, frame, faces)]
        else:
            frame.next_it = [card.index for card in self._on_rows(position, frame, faces * self.landing.copies())]
        if position.question is None:
            position.close_piles()
            announce_spawned(position, frame)

    def plays(self, position: GwentPosition) -> bool:
        return position.config.spawning_plays

    def _make(self, position: GwentPosition, frame: Frame, face: GwentFace) -> GwentCard:
        card = position.create(face, frame.seat)
        self.made.alter(position, frame, card)
        return card

    def _by_hand(self, position: GwentPosition, frame: Frame, faces: Faces) -> Cards:
        cards = [self._make(position, frame, face) for face in faces if can_play(position, face, frame.seat)]
        for card in reversed(cards):
            if self.plays(position) or card.printed.kind == SPECIAL:
                play(position, card, frame.seat)
            else:
                begin_playing(position, card, frame.seat)
                position.emit("spawn", frame.seat, card, position.cards[frame.source])
                position.start(PLACE_ONLY, card.index, frame.seat)
        return cards

    def _on_rows(self, position: GwentPosition, frame: Frame, faces: Faces) -> Cards:
        cards: Cards = []
        is_paired = isinstance(self.landing, EachAcross)
        rows = (
            self.landing.candidates(position, frame)
            if is_paired
            else _rows_for(position, frame, self.landing, faces[0])
        )
        for at, row in enumerate(rows):
            if at and isinstance(self.made, OfChance) and position.cards[frame.source].printed.is_modern:
                faces = self.made.faces(position, frame)
            for face in faces[at : at + 1] if is_paired else faces:
                place = _landing(position, face, row, frame.seat)
                if face.kind != SPECIAL and position.has_room(place):
                    cards.append(self._make(position, frame, face))
                    _arrive(position, frame, cards[-1], self.landing, place, "spawn")
        for card in reversed(cards) if self.plays(position) else []:
            position.start(PLAY_PLACED, card.index, frame.seat)
        return cards


class SpawnAndPlay(Spawn):
    stored_as: ClassVar = "spawn_and_play"
    en: ClassVar[tuple[str, ...]] = ("spawn and play {made}", "spawn and play {made} on {landing}")
    ko: ClassVar[tuple[str, ...]] = (
        "{made}을/를 <생성하여|생성하고> 낸다",
        "{made}을/를 <생성하여|생성하고> {landing}에 낸다",
    )

    def plays(self, position: GwentPosition) -> bool:
        return True


class Create(SpawnAndPlay):
    stored_as: ClassVar = "create"
    category: ClassVar = "effect"
    en: ClassVar = ("create <and play |>{made@created}", "create and play {made@created} on {landing}")
    ko: ClassVar = (
        "{made@created}을/를 <창조하여|창조하고> 낸다",
        "{made@created}을/를 <창조하여|창조하고> {landing}에 낸다",
    )
    keywords: ClassVar = ("create",)


class Fetch(OnGwentCards):
    """An effect that brings cards into play from piles, and from nowhere else."""

    touches: ClassVar = ("pile", "gone")
    leaves_in: ClassVar = "play"
    landing: Rows

    def can_take(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        raise NotImplementedError

    def picks(self, position: GwentPosition, frame: Frame) -> Cards:
        target: object = self.target
        if not isinstance(target, InPiles):
            return self._takeable(position, frame, position.referents(frame, self.target))
        pool = cast(Cards, target.pool(cast(AnyEffectPosition, position), frame, True))
        return self.target.select_from(position, frame, self._takeable(position, frame, pool))

    def _takeable(self, position: GwentPosition, frame: Frame, cards: Cards) -> Cards:
        return [card for card in cards if _is_in_a_pile(card) and self.can_take(position, frame, card)]

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return True


class Summon(Fetch):
    stored_as: ClassVar = "summon"
    en: ClassVar = ("summon {target@off_board} <to|on> {landing}",)
    ko: ClassVar = ("{target@off_board}을/를 {landing}<(으)로|에> 소환한다",)
    keywords: ClassVar = ("summon",)
    result_name: ClassVar = "summoned"

    def can_take(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.printed.kind != SPECIAL

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        if isinstance(self.landing, AnyPlace):
            self._by_hand(position, frame)
            return
        with_room = [row for row in self.landing.candidates(position, frame) if position.has_room(row)]
        rows = self.landing.pick(position, frame, with_room)
        cards = self.targets(position, frame) if rows else []
        if position.question is not None:
            return
        summoned: list[int] = []
        for card in cards:
            places = [_landing(position, card.printed, row, frame.seat) for row in rows]
            for place in [place for place in places if position.has_room(place)][:1]:
                card.played_from = card.zone if card.printed.is_modern else card.played_from
                _arrive(position, frame, card, self.landing, place, "summon")
                summoned.append(card.index)
                if card.index == frame.source and card.printed.is_modern:
                    # The rest of its ability works for the side where it now stands.
                    frame.seat, frame.foe = card.side, 1 - card.side
        frame.next_it = summoned

    def _by_hand(self, position: GwentPosition, frame: Frame) -> None:
        cards = [card for card in self.targets(position, frame) if can_play(position, card.printed, frame.seat)]
        for card in reversed(cards) if position.question is None else []:
            begin_playing(position, card, frame.seat)
            position.emit("summon", frame.seat, card, position.cards[frame.source])
            position.start(PLACE_ONLY, card.index, frame.seat)
        frame.next_it = [card.index for card in cards]

    def worth(self) -> float:
        return 4.0 * min(self.target.usual_count(), 2.0)


class Play(Fetch):
    stored_as: ClassVar = "play"
    en: ClassVar[tuple[str, ...]] = ("play {target@off_board}", "play {target@off_board} on {landing}")
    ko: ClassVar[tuple[str, ...]] = ("{target@off_board}을/를 낸다", "{target@off_board}을/를 {landing}에 낸다")
    implied: ClassVar[dict[str, str]] = {"landing": "a place of your choice"}
    result_name: ClassVar = "played"

    def can_take(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return can_play(position, card.printed, frame.seat)

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = self.targets(position, frame)
        places = [self._place(position, frame, card) for card in cards]
        if position.question is not None:
            return
        for at in range(len(cards) - 1, -1, -1):
            card, place = cards[at], places[at]
            self.alter(card)
            if card.printed.kind == SPECIAL or isinstance(self.landing, AnyPlace):
                play(position, card, frame.seat)
            elif place != NOWHERE and position.has_room(place):
                begin_playing(position, card, frame.seat)
                position.emit("play", frame.seat, card)
                _arrive(position, frame, card, self.landing, place, "place")
                position.start(PLAY_PLACED, card.index, frame.seat)

    def alter(self, card: GwentCard) -> None:
        pass

    def _place(self, position: GwentPosition, frame: Frame, card: GwentCard) -> int:
        if card.printed.kind == SPECIAL or isinstance(self.landing, AnyPlace):
            return NOWHERE
        rows = _rows_for(position, frame, self.landing, card.printed)
        return _landing(position, card.printed, rows[0], frame.seat) if rows else NOWHERE

    def worth(self) -> float:
        target = self.target
        if isinstance(target, InPiles) and target.piles.zones == 1 << HAND:
            return 0.0
        return 6.5 * min(target.usual_count(), 2.0)


class Resurrect(Play):
    stored_as: ClassVar = "resurrect"
    en: ClassVar = ("resurrect {pile_selector}<| from your graveyard>", "resurrect {pile_selector} on {landing}")
    ko: ClassVar = ("{pile_selector}을/를 부활시킨다", "{pile_selector}을/를 {landing}에 부활시킨다")
    keywords: ClassVar = ("resurrect",)
    card_place: ClassVar = "pile"
    pile_selector: Target

    def prepare(self) -> None:
        self.target = in_own_pile(self.pile_selector, GRAVE)
        self.parts.append(self.target)


class PlayDoomed(Play):
    """A special would be in the graveyard before a later step could give it the status."""

    stored_as: ClassVar = "play_doomed"
    en: ClassVar = ("play {target@off_board} <with|and give it|give it|and give them|and gain> Doomed",)
    ko: ClassVar = ("{target@off_board}을/를 소멸 상태로 낸다",)
    implied: ClassVar = {}
    keywords: ClassVar = ("doomed",)
    parse_penalty: ClassVar = -1

    def prepare(self) -> None:
        self.landing = AnyPlace()

    def alter(self, card: GwentCard) -> None:
        card.statuses |= 0 if card.has(VEIL) else DOOMED


class Replay(OnGwentCards):
    """The card leaves the board, which banishes a Doomed one, and is played again as it is printed."""

    stored_as: ClassVar = "replay"
    en: ClassVar = ("replay {target}",)
    ko: ClassVar = ("{target}을/를 다시 낸다",)
    keywords: ClassVar = ("replay",)
    result_name: ClassVar = "played"
    leaves_in: ClassVar = "play"

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        if card.has(DOOMED):
            position.banish(card, source)
            return
        position.remove_from_zone(card)
        card.zone = GONE
        card.cleanse()
        play(position, card, frame.seat)

    def each_worth(self) -> float:
        return 3.0
