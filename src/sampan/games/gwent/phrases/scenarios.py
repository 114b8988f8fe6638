"""Scenarios and their chapters."""

from typing import Any, ClassVar

from sampan.effects.flow import Step
from sampan.effects.lasting import NO_STEPS
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Condition, Effect, Trigger
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.rules import notes
from sampan.games.gwent.rules.cards import ANY_ROW, HAS_SCENARIO, LOCK, GwentCard, RowAbility
from sampan.games.gwent.rules.installing import Installer
from sampan.games.gwent.rules.position import GwentPosition


def enter_chapter(position: GwentPosition, card: GwentCard, chapter: int) -> None:
    card.note(notes.CHAPTER, chapter)
    position.emit("chapter", card.side, card, None, chapter)
    position.start(card.printed.chapters.get(chapter, NO_STEPS), card.index, card.side)


class Progress(Effect[GwentPosition]):
    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        if card.noted(notes.CHAPTER) < max(card.printed.chapters, default=0):
            enter_chapter(position, card, card.noted(notes.CHAPTER) + 1)


class Scenario(Ability[Installer]):
    stored_as: ClassVar = "scenario"
    en: ClassVar = ("Scenario: Progress {trigger}",)
    ko: ClassVar = ("시나리오: {trigger:when} 진행한다",)
    keywords: ClassVar = ("scenario",)
    needs: ClassVar = ("board", "printed")
    trigger: Trigger[Any, Any]

    def install(self, holder: Installer) -> None:
        holder.face.traits |= HAS_SCENARIO
        holder.face.reactions.add(self.trigger, [Progress()])


class Prologue(Ability[Installer]):
    stored_as: ClassVar = "prologue"
    en: ClassVar = ("Prologue: {body}",)
    ko: ClassVar = ("프롤로그: {body}",)
    keywords: ClassVar = ("scenario",)
    needs: ClassVar = ("board", "printed")
    body: Step

    def install(self, holder: Installer) -> None:
        holder.face.when_played.append(RowAbility(ANY_ROW, 0, self.body.steps()))


class Chapter(Ability[Installer]):
    stored_as: ClassVar = "chapter"
    en: ClassVar = ("Chapter {n}: {body}",)
    ko: ClassVar = ("챕터 {n}: {body}",)
    keywords: ClassVar = ("scenario",)
    needs: ClassVar = ("board", "printed")
    n: int
    body: Step

    def install(self, holder: Installer) -> None:
        holder.face.chapters[self.n] = holder.face.chapters.get(self.n, NO_STEPS) + self.body.steps()


class HasReached(Condition[GwentPosition]):
    def __init__(self, chapter: int) -> None:
        super().__init__()
        self.chapter = chapter

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.cards[frame.source].noted(notes.CHAPTER) >= self.chapter


class LastingChapter(Ability[Installer]):
    """The card that opens the chapter does not set its ability off."""

    stored_as: ClassVar = "lasting_chapter"
    en: ClassVar = ("Chapter {n}: {passive@chapter_passive}",)
    ko: ClassVar = ("챕터 {n}: {passive@chapter_passive}",)
    keywords: ClassVar = ("scenario",)
    needs: ClassVar = ("board", "printed")
    n: int
    passive: Ability[Any]

    def install(self, holder: Installer) -> None:
        holder.face.chapters.setdefault(self.n, NO_STEPS)
        inner = holder.narrowed()
        inner.precondition = HasReached(self.n)
        self.passive.install(inner)


class FinalChapter(OnGwentCards):
    stored_as: ClassVar = "final_chapter"
    en: ClassVar = ("set {target} to <the|its> final chapter",)
    ko: ClassVar = ("{target}을/를 마지막 챕터로 진행시킨다",)
    keywords: ClassVar = ("scenario",)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        if card.printed.chapters and not card.has(LOCK):
            enter_chapter(position, card, max(card.printed.chapters))

    def each_worth(self) -> float:
        return 5.0
