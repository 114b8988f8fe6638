"""Giving statuses off the board or by luck, and moving them from one card to another."""

from typing import ClassVar

from sampan.effects.granted import abilities_in
from sampan.effects.pronouns import Self
from sampan.effects.stats import ABILITY, LENT
from sampan.engine.card import GRAVE
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect, Phrase
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.phrases.infusion import infuse
from sampan.games.gwent.phrases.selectors import Target
from sampan.games.gwent.rules.cards import DOOMED, HAS_VITALITY, IS_BLEEDING, IS_INFUSED, STATUS_NAMES, VEIL, GwentCard
from sampan.games.gwent.rules.position import GwentPosition


class Transfer(OnGwentCards):
    """`status` has a bit for each status that it takes."""

    stored_as: ClassVar = "move_status"
    en: ClassVar[tuple[str, ...]] = ("move {status@status_or_all} from {target@single} to {target2@single}",)
    ko: ClassVar[tuple[str, ...]] = ("{target@single}의 {status@status_or_all}을/를 {target2@single}에게 넘긴다",)
    gives: ClassVar = ("removal",)
    touches: ClassVar = ("unit",)
    status: int
    target2: Target

    def keeps_original(self) -> bool:
        return False

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        holders = self.reached(position, frame)[:1]
        others = [card for card in position.in_play() if card not in holders]
        receivers = self.target2.select_from(position, frame, others) if holders else []
        frame.note("removal", 0)
        if not receivers or position.question is not None:
            return
        holder, source = holders[0], position.cards[frame.source]
        held, turns = holder.status_bits() & self.status, holder.turns
        statuses = [status for status in (*STATUS_NAMES, IS_BLEEDING, HAS_VITALITY) if held & status]
        infusions = (
            abilities_in([grant for grant in holder.grants if grant.duration != LENT]) if held & IS_INFUSED else []
        )
        frame.note("removal", 0 if self.keeps_original() and receivers[0].has(VEIL) else len(statuses))
        for status in [] if self.keeps_original() else statuses:
            position.remove_status(holder, status, source)
        if infusions and not self.keeps_original():
            position.set_grants(holder, [grant for grant in holder.grants if grant.stat != ABILITY])
            for infusion in infusions:
                infuse(position, receivers[0], infusion, source)
        # Veil comes last, or it would keep the others out.
        for status in sorted(statuses, key=_is_veil):
            if receivers[0].is_open():
                position.give_status(receivers[0], status, max(abs(turns), 1), source)

    def each_worth(self) -> float:
        return 1.5


def _is_veil(status: int) -> bool:
    return status == VEIL


class CopyStatuses(Transfer):
    """An infusion is not copied."""

    stored_as: ClassVar = "copy_statuses"
    en: ClassVar = ("copy {status@status_or_all} <|(excluding Infused) >from {target@single} to {target2@single}",)
    ko: ClassVar = ("{target@single}의 {status@status_or_all}을/를 {target2@single}에게 복사한다",)

    def keeps_original(self) -> bool:
        return True


class Statuses(Phrase):
    stored_as: ClassVar = "statuses"
    category: ClassVar = "statuses"
    en: ClassVar = ("{status@any_status} or {others@last_status}", "{status@any_status}, {others@statuses}")
    ko: ClassVar = ("{status@any_status} 또는 {others@last_status}", "{status@any_status}, {others@statuses}")
    status: int
    others: "Statuses | LastStatus"

    def each(self) -> list[int]:
        others = self.others
        return [self.status, *others.each()] if isinstance(others, Statuses) else [self.status, others.status]


class LastStatus(Phrase):
    stored_as: ClassVar = "last_status"
    category: ClassVar = "last_status"
    en: ClassVar = ("{status@any_status}",)
    ko: ClassVar = ("{status@any_status}",)
    status: int


class GainAtRandom(Effect[GwentPosition]):
    stored_as: ClassVar = "gain_at_random"
    en: ClassVar = ("<randomly gain|gain randomly> {statuses}",)
    ko: ClassVar = ("{statuses} 중 하나를 무작위로 얻는다",)
    needs: ClassVar = ("board",)
    statuses: Statuses

    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        if card.is_open():
            position.give_status(card, position.rng.pick(self.statuses.each()), 1, card)


class MarkInPile(OnGwentCards):
    """The status works once the card is played."""

    stored_as: ClassVar = "mark_in_pile"
    en: ClassVar[tuple[str, ...]] = ("mark {target@off_board:within} with {status@any_status}",)
    ko: ClassVar[tuple[str, ...]] = ("{target@off_board:within}에게 {status@any_status}을/를 <붙여 둔다|미리 건다>",)
    touches: ClassVar = ("pile",)
    status: int

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.zone <= GRAVE

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        if self.status in STATUS_NAMES and not card.has(VEIL):
            card.statuses |= self.status
            position.remember("status", card.side, card, source, 1, STATUS_NAMES[self.status])

    def is_silent_when_hidden(self) -> bool:
        return isinstance(self.target, Self)

    def each_worth(self) -> float:
        return 0.7


class UnmarkInPile(MarkInPile):
    stored_as: ClassVar = "unmark_in_pile"
    en: ClassVar = ("take the mark of {status@any_status} off {target@off_board:within}",)
    ko: ClassVar = (
        "{target@off_board:within}에게 붙여 둔 {status@any_status}을/를 없앤다",
        "{target@off_board:within}에게 미리 건 {status@any_status}을/를 푼다",
    )

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        card.statuses &= ~self.status


class Doom(OnGwentCards):
    """For a card that has just been played. A special is by then in the graveyard, and is banished from there."""

    stored_as: ClassVar = "doom"
    en: ClassVar = ("make {target@pronoun} Doomed",)
    ko: ClassVar = ("{target@pronoun}을/를 <소멸 카드로|파멸 상태로> 만든다",)
    keywords: ClassVar = ("doomed",)
    touches: ClassVar = ("unit", "artifact", "special", "pile", "gone")

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.is_open() or card.zone == GRAVE

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        if card.zone == GRAVE:
            position.banish(card, source)
        else:
            position.give_status(card, DOOMED, 1, source)
