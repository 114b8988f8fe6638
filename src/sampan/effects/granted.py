"""Abilities that one card gives or lends to another, in quotes or as a keyword."""

from typing import Any, ClassVar

from sampan.effects import stats
from sampan.effects.flow import Steps, worth_of
from sampan.effects.lasting import Aura, Modifier, auras_in
from sampan.effects.position import AnyEffectPosition
from sampan.engine.card import Card, Grant
from sampan.engine.phrase import Ability, Effect, Phrase


def _outermost_effects(phrase: Phrase) -> Steps:
    """An effect's worth takes in what it holds, so counting those again would double the time for each quote."""
    if isinstance(phrase, Effect) and not type(phrase).steers:
        return [phrase]
    return [effect for part in phrase.parts for effect in _outermost_effects(part)]


class HasAbility(Modifier):
    stored_as: ClassVar = "has_ability"
    en: ClassVar[tuple[str, ...]] = ('<has/have|gets|gains> "{text}<|.>"',)
    ko: ClassVar[tuple[str, ...]] = ('"{text}<|.>"< 능력을|을|를> <얻는다|가진다>',)
    is_quote: ClassVar = True
    keywords: ClassVar[tuple[str, ...]] = ("granted",)
    text: Ability[Any]

    def __init__(self) -> None:
        super().__init__()
        self.own_auras: list[Aura] = []

    def prepare(self) -> None:
        self.own_auras = auras_in(self.text)

    def which(self) -> int:
        return stats.ABILITY

    def auras(self) -> list[Aura]:
        return self.own_auras

    def name(self) -> str:
        """The keyword that it is given as, if any."""
        return ""

    def install(self, holder: Any) -> None:
        self.text.install(holder)

    def give(self, position: AnyEffectPosition, card: Card, grant: Grant) -> None:
        position.work += len(card.grants)
        position.grant(card, grant, self.event_name(position))
        position.note_lasting(sum(len(ability.own_auras) for ability in abilities_in(card.grants)))

    def event_name(self, position: AnyEffectPosition) -> str:
        return position.ability_name(self.text)

    def worth(self) -> float:
        return 1.0 + 0.6 * worth_of(_outermost_effects(self.text)) + len(self.own_auras)


def abilities_in(grants: list[Grant]) -> list[HasAbility]:
    found: list[HasAbility] = []
    for grant in grants:
        words = grant.words
        if grant.stat == stats.ABILITY and isinstance(words, HasAbility):
            found.append(words)
    return found
