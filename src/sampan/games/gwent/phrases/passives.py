"""Where an ability that works by itself does so: on one row, in a pile, or face down."""

from typing import Any, ClassVar

from sampan.effects.abilities import Reacting
from sampan.engine.phrase import Ability
from sampan.games.gwent.rules.cards import HAS_AMBUSH
from sampan.games.gwent.rules.installing import FACE_DOWN, Installer


class OnRow(Ability[Installer]):
    stored_as: ClassVar = "on_row"
    category: ClassVar = "placed"
    en: ClassVar = ("{line}: {passive}",)
    ko: ClassVar = ("{line}: {passive}",)
    needs: ClassVar = ("board",)
    line: int
    passive: Ability[Any]

    def install(self, holder: Installer) -> None:
        self.passive.install(holder.narrowed(self.line))


class Wherever(Ability[Installer]):
    stored_as: ClassVar = "wherever"
    category: ClassVar = "placed"
    en: ClassVar = ("while this card is in your {zones}: {reaction}",)
    ko: ClassVar = ("이 카드가 내 {zones}에 있는 동안: {reaction}",)
    zones: int
    reaction: Reacting

    def install(self, holder: Installer) -> None:
        self.reaction.install(holder.narrowed(zones=self.zones))


class Ambush(Ability[Installer]):
    stored_as: ClassVar = "ambush"
    en: ClassVar = ("Ambush: {reaction@ambush_reaction}",)
    ko: ClassVar = ("매복: {reaction@ambush_reaction}",)
    needs: ClassVar = ("board", "printed")
    keywords: ClassVar = ("ambush",)
    reaction: Reacting

    def install(self, holder: Installer) -> None:
        holder.face.traits |= HAS_AMBUSH
        self.reaction.install(holder.narrowed(zones=FACE_DOWN))


class Trap(Reacting):
    """A reaction that comes before a card takes effect, which only an Ambush may have."""

    stored_as: ClassVar = "trap"
    category: ClassVar = "ambush_reaction"
    en: ClassVar = ("{trigger@trap}, {body}",)
    ko: ClassVar = ("{trigger@trap} {body}",)
