"""Effects that take a card off the board, or make it another."""

from collections.abc import Mapping
from typing import ClassVar

from sampan.effects.selectors import is_own
from sampan.effects.stats import INDESTRUCTIBLE, LENT
from sampan.engine.card import BOARD, DECK, GRAVE, HAND, PLAYING, Grant
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.log import NO_AMOUNT
from sampan.engine.phrase import HARMS, Effect
from sampan.games.gwent.phrases.card_sources import Made
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.rules.cards import ARTIFACT, GOLD, HAS_AMBUSH, HELD_POWER, SPYING, UNIT, GwentCard, GwentFace
from sampan.games.gwent.rules.events import APPEARED, CONSUMED, WITHIN_ROW
from sampan.games.gwent.rules.position import GwentPosition


class FromAnywhere(OnGwentCards):
    touches: ClassVar = ("unit", "artifact", "special", "pile")
    leaves_in: ClassVar = "gone"
    intent: ClassVar = HARMS

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        if card.zone == GRAVE:
            return self.names_a_pile() or frame.required_zone == GRAVE or position.cards[frame.source].printed.is_modern
        return (
            position.is_within_touch(card)
            or card.zone == HAND
            or card.zone == DECK
            or position.is_answerable(card)
            or _is_own_special(frame, card)
        )


def _is_own_special(frame: Frame, card: GwentCard) -> bool:
    return card.zone == PLAYING and card.index == frame.source and card.printed.is_modern


def _cancel_deathwish(position: GwentPosition, card: GwentCard) -> None:
    """A card that is banished by the ability which killed it has not died."""
    for waiting in position.queue:
        if waiting.source == card.index and any(waiting.steps is each.steps for each in card.printed.deathwishes):
            waiting.next_step = len(waiting.steps)


class Banish(FromAnywhere):
    stored_as: ClassVar = "banish"
    en: ClassVar = ("banish {target@anywhere}",)
    ko: ClassVar = ("{target@anywhere}을/를 추방한다",)
    keywords: ClassVar = ("banish",)
    result_name: ClassVar = "banished"

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        if card.zone == GRAVE and source.printed.is_modern:
            _cancel_deathwish(position, card)
        position.banish(card, source)

    def each_worth(self) -> float:
        return 0.0 if self.names_a_pile() else -1.0 if is_own(self.target) else 6.5


class Consume(FromAnywhere):
    """Destroy a card, and boost this one by its power. A card in a pile is banished instead."""

    stored_as: ClassVar = "consume"
    en: ClassVar = ("consume {target@anywhere}",)
    ko: ClassVar = ("{target@anywhere}을/를 <섭취한다|포식한다>",)
    keywords: ClassVar = ("consume",)
    result_name: ClassVar = "consumed"
    is_with_source: ClassVar = True

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        is_gone = card.zone == GRAVE and source.printed.is_modern and not self.names_a_pile()
        if card is source or is_gone or card.granted(INDESTRUCTIBLE):
            return
        power = card.power
        if card.is_open():
            position.destroy(card, source)
        else:
            position.banish(card, source)
        # A replacement may have saved it.
        if not card.is_open():
            position.boost(source, power, None)
            position.event_amount = frame.noted("consumed") + 1
            frame.note("consumed", position.event_amount)
            position.fire(CONSUMED, source)

    def each_worth(self) -> float:
        return 5.0 if self.names_a_pile() else 2.0


class Transform(OnGwentCards):
    stored_as: ClassVar = "transform"
    en: ClassVar[tuple[str, ...]] = ("transform into {made}", "transform {target} into {made}")
    ko: ClassVar[tuple[str, ...]] = (
        "{made:bare}(으)로 변이한다",
        "{target}을/를 {made:bare}(으)로 <변이시킨다|변이한다>",
    )
    implied: ClassVar = {"target": "self"}
    keywords: ClassVar = ("transform",)
    gives: ClassVar = ("new_kind",)
    made: Made

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = [card for card in self.targets(position, frame) if position.is_within_touch(card)]
        next_it = frame.next_it
        faces = self.made.faces(position, frame) if cards else []
        frame.next_it = next_it
        if not faces or position.question is not None or faces[0].kind not in (UNIT, ARTIFACT):
            return
        for card in cards:
            if card.face_down:
                card.face_down = False
                position.reveal(card)
            power, held, was_spying = card.power, card.granted(HELD_POWER), card.statuses & SPYING
            position.emit("transform", card.side, card, position.cards[frame.source])
            card.face = faces[0]
            card.reset()
            card.statuses = card.statuses & ~SPYING | was_spying
            card.just_arrived = not card.printed.zeal
            card.charges = 0 if card.printed.traits & HAS_AMBUSH else card.charges
            if self.keeps_power() and power and card.printed.kind == UNIT:
                card.power = power
                if held:
                    # Else an aura that still reaches it would count twice.
                    position.set_grants(card, [Grant(HELD_POWER, held, LENT)])
            position.note_abilities(card)
            position.hidden_trigger_events |= card.printed.hidden_trigger_events
            position.emit("transformed", card.side, card)
            if position.cards[frame.source].printed.is_modern:
                position.cancel_reactions(card)
                position.announce(APPEARED, card, NOBODY, detail=WITHIN_ROW)

    def keeps_power(self) -> bool:
        return False

    def each_worth(self) -> float:
        return 4.0


class TransformAlike(Transform):
    stored_as: ClassVar = "transform_alike"
    en: ClassVar = (
        "transform into {made} without changing <|its |their >power",
        "transform {target} into {made} without changing <|its |their >power",
    )
    ko: ClassVar = (
        "전력은 그대로 두고 {made:bare}(으)로 변이한다",
        "{target}을/를 전력은 그대로 두고 {made:bare}(으)로 변이시킨다",
    )

    def keeps_power(self) -> bool:
        return True

    def each_worth(self) -> float:
        return 1.0


def become(position: GwentPosition, card: GwentCard, face: GwentFace, source: GwentCard) -> None:
    """Turn a card in a pile or on a row into another, with nothing of what had happened to it."""
    position.emit_change("transform", card, source, NO_AMOUNT)
    card.face = face
    card.reset()
    card.just_arrived = card.zone == BOARD and not face.zeal
    position.hidden_trigger_events |= face.hidden_trigger_events
    if card.zone == BOARD:
        position.note_abilities(card)
    position.emit_change("transformed", card, None, NO_AMOUNT)


def next_form(face: GwentFace, faces: Mapping[str, GwentFace]) -> GwentFace | None:
    """The first of its related cards that is a gold one, and of its own type if any is."""
    golds = [faces[other] for other in face.related if other in faces and faces[other].traits & GOLD]
    return next((other for other in golds if other.kind == face.kind), golds[0] if golds else None)


class Evolve(Effect[GwentPosition]):
    stored_as: ClassVar = "evolve"
    en: ClassVar = ("evolve",)
    ko: ClassVar = ("진화한다",)
    keywords: ClassVar = ("evolve",)
    needs: ClassVar = ("self",)

    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        face = next_form(card.original(), position.config.faces)
        if face is not None and (card.is_open() or card.zone <= GRAVE):
            become(position, card, face, card)

    def is_silent_when_hidden(self) -> bool:
        return True

    def worth(self) -> float:
        return 1.0


class TransformInPile(OnGwentCards):
    stored_as: ClassVar = "transform_in_pile"
    en: ClassVar = ("transform {target@in_pile:within} into {made}",)
    ko: ClassVar = ("{target@in_pile:within}을/를 {made:bare}(으)로 변이시킨다",)
    keywords: ClassVar = ("transform",)
    touches: ClassVar = ("pile",)
    made: Made

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.zone <= GRAVE

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards, it = self.reached(position, frame), frame.it
        faces: list[list[GwentFace]] = []
        for card in cards:
            frame.it = [card.index]
            faces.append(self.made.faces(position, frame)[:1])
        frame.it, frame.next_it = it, [card.index for card in cards]
        for at in range(len(cards)) if position.question is None else range(0):
            for face in faces[at]:
                become(position, cards[at], face, position.cards[frame.source])
