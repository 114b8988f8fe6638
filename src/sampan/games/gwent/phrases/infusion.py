"""Infusing a card with an ability or a category."""

from typing import ClassVar

from sampan.effects.granted import HasAbility
from sampan.effects.stats import ABILITY, FOR_GOOD
from sampan.engine.card import BOARD, DECK, GRAVE, HAND, Grant
from sampan.engine.frame import Frame
from sampan.engine.log import NO_AMOUNT
from sampan.engine.phrase import Ability
from sampan.games.gwent.phrases.card_sources import can_be_made
from sampan.games.gwent.phrases.categories import GANGS
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.phrases.modern_keywords import offer_again
from sampan.games.gwent.phrases.nouns import GwentNoun, InHarmony
from sampan.games.gwent.phrases.raising import attach_raises
from sampan.games.gwent.phrases.selectors import Target
from sampan.games.gwent.rules import notes
from sampan.games.gwent.rules.cards import IS_INFUSED, LEADER_ZONE, VEIL, GwentCard
from sampan.games.gwent.rules.events import STATUS_GAINED
from sampan.games.gwent.rules.installing import Installer
from sampan.games.gwent.rules.modifiers import update_abilities
from sampan.games.gwent.rules.position import GwentPosition


class Infusion(HasAbility):
    stored_as: ClassVar = "infusion"
    category: ClassVar = "infusion"
    en: ClassVar = ('"{text}<|.>"',)
    ko: ClassVar = ('"{text}<|.>"',)
    keywords: ClassVar = ("infused",)

    def prepare(self) -> None:
        super().prepare()
        attach_raises(self.text, notes.RAISED_IN_INFUSION)


class HasTag(Ability[Installer]):
    def __init__(self, tag: str, is_primary: bool = False) -> None:
        super().__init__()
        self.tag = tag
        self.is_primary = is_primary

    def install(self, holder: Installer) -> None:
        holder.face.tags = holder.face.tags | {self.tag}
        holder.face.primary = self.tag if self.is_primary else holder.face.primary or self.tag


class InfusedTag(HasAbility):
    stored_as: ClassVar = "infused_tag"
    category: ClassVar = "infusion"
    en: ClassVar = ("<the |>{tag} category",)
    ko: ClassVar = ("{tag} 태그",)
    is_quote: ClassVar = False
    keywords: ClassVar = ("infused",)
    tag: str

    def prepare(self) -> None:
        self.text = HasTag(self.tag)
        self.text.tree = self.tree


def infuse(position: GwentPosition, card: GwentCard, infusion: HasAbility, source: GwentCard) -> None:
    if card.has(VEIL):
        position.emit_change("veil", card, source, NO_AMOUNT)
        return
    position.work += len(card.grants)
    position.set_grants(card, [*card.grants, Grant(ABILITY, 1, FOR_GOOD, source.index, infusion)])
    position.note_bulk(len(card.grants))
    position.emit_change("infuse", card, source, NO_AMOUNT)
    if card.is_open():
        position.announce(STATUS_GAINED, card, position.acting_seat(), 1, IS_INFUSED)
    # Only now, or an infusion that waits for a status would set itself off.
    update_abilities(position, card)


class Infusing(OnGwentCards):
    keywords: ClassVar[tuple[str, ...]] = ("infused",)
    touches: ClassVar = ("unit", "artifact", "off_board", "pile")

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.is_open() or card.zone in (HAND, DECK, LEADER_ZONE) or (card.zone == GRAVE and self.names_a_pile())


class Infuse(Infusing):
    stored_as: ClassVar = "infuse"
    en: ClassVar[tuple[str, ...]] = ("infuse {target@anywhere:within} with {modifier@infusion}",)
    ko: ClassVar = ("{target@anywhere:within}에게 {modifier@infusion}을/를 주입한다",)
    modifier: HasAbility

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        infuse(position, card, self.modifier, source)

    def each_worth(self) -> float:
        return 0.7 * self.modifier.worth()


class InfuseNewTag(Infusing):
    stored_as: ClassVar = "infuse_new_tag"
    en: ClassVar[tuple[str, ...]] = (
        "infuse {target} with a random primary category of {noun:plural} that you do not control",
    )
    ko: ClassVar = ("{target}에게 내 진영에 없는 {noun}의 주 태그 하나를 무작위로 주입한다",)
    noun: GwentNoun

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        held = {each.printed.primary for each in position.cards_in(frame.seat, BOARD)}
        faces = [face for face in position.config.faces.values() if can_be_made(self.noun, face)]
        tags = sorted({face.primary for face in faces if face.primary} - held)
        if tags:
            others = [each for each in position.cards_in(frame.seat, BOARD) if each is not card]
            was_shared = any(each.printed.primary == card.printed.primary for each in others)
            infusion = tag_infusion(position.rng.pick(tags))
            infusion.text = HasTag(infusion.tag, True)
            infuse(position, card, infusion, source)
            if was_shared and card is source and card.just_arrived:
                # Harmony was asked before the Deploy.
                offer_again(position, frame.seat, card, InHarmony)


class InfuseGangOf(Infusing):
    stored_as: ClassVar = "infuse_gang_of"
    en: ClassVar[tuple[str, ...]] = ("infuse {target@pronoun} with <the|a> Gang category of {source@anywhere:within}",)
    ko: ClassVar = ("{target@pronoun}에게 {source@anywhere:within}의 갱단 태그를 주입한다",)
    keywords: ClassVar = ("infused", "gang")
    source: Target

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        gangs = [tag for card in position.referents(frame, self.source) for tag in GANGS if card.has_tag(tag)]
        for card in self.reached(position, frame) if gangs else []:
            infuse(position, card, tag_infusion(gangs[0]), position.cards[frame.source])


def tag_infusion(tag: str) -> InfusedTag:
    infusion = InfusedTag()
    infusion.tag = tag
    infusion.prepare()
    return infusion
