"""The questions of the general phrases, in words."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from sampan.effects.branches import Pick
from sampan.effects.damage import Divided
from sampan.effects.ui.log_text import TRAITS
from sampan.effects.ui.statuses import StatusWriter
from sampan.engine.actions import PICK_PLACE, first_of, kind_of
from sampan.engine.card import Card
from sampan.engine.frame import Question
from sampan.engine.phrase import P
from sampan.engine.ui.presenter import Move, Presenter, name_of
from sampan.i18n.text import Text, bilingual, localized


class EffectPresenter(Presenter[P]):
    # The words for the flags that a card's statuses list.
    traits: ClassVar[Mapping[str, tuple[str, str]]] = TRAITS

    def __init__(self, game_id: str, print_effect: Callable[[Any], Text]) -> None:
        super().__init__(game_id, print_effect)
        self.statuses = StatusWriter(self.print_effect, type(self).details, type(self).traits)

    def describe(self, position: P, action: int) -> Move:
        step = None if position.question is None else _running(position)
        if isinstance(step, Pick) and kind_of(action) == PICK_PLACE:
            number = first_of(action)
            text = self.print_effect(step.options[number].tree)
            return Move("option", (str(number + 1),), ("{place}", "{place}"), place_name=text)
        return super().describe(position, action)

    def question_text(self, position: P, question: Question, source: Card | None) -> Text:
        if question.topic == "option":
            # Each answer is labelled with its part of the card's text.
            ask = bilingual("Choose one.", "하나를 고르세요.")
            return ask if source is None else localized("{card}: {ask}", "{card}: {ask}", card=name_of(source), ask=ask)
        return super().question_text(position, question, source)

    def ask(self, position: P, question: Question, source: Card | None) -> Text:
        step = _running(position)
        if not isinstance(step, Divided) or question.topic != "share":
            return super().ask(position, question, source)
        frame = position.stack[-1]
        card = position.cards[frame.source]
        left = step.total(card) - step.share(card) * len(frame.answers)
        en, ko = "Choose who gets {share} of the {left} left.", "남은 {left} 중 {share}을/를 받을 대상을 고르세요."
        return localized(en, ko, share=min(step.share(card), left), left=left)


def _running(position: Any) -> object:
    frame = position.stack[-1]
    return frame.steps[frame.next_step]
