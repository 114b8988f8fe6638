"""What a fighter has by the abilities that it has been given or lent."""

from sampan.effects import stats
from sampan.effects.abilities import Abilities, Timed
from sampan.effects.granted import HasAbility, abilities_in
from sampan.effects.keywords import KeywordAbility
from sampan.engine.card import Grant
from sampan.engine.phrase import Phrase


def _parts_of(ability: object) -> list[object]:
    """An ability, and those that it lists or that its keyword stands for."""
    if isinstance(ability, Abilities):
        return _parts_of(ability.ability) + _parts_of(ability.text)
    return [ability, *_parts_of(ability.text)] if isinstance(ability, KeywordAbility) else [ability]


def timers_of(ability: HasAbility) -> list[Phrase]:
    return [part.countdown for part in _parts_of(ability.text) if isinstance(part, Timed)]


def gives_keyword(grants: list[Grant], keyword: str) -> bool:
    for ability in abilities_in(grants):
        if ability.name() == keyword:
            return True
        for part in _parts_of(ability.text):
            if isinstance(part, KeywordAbility) and part.keyword == keyword:
                return True
    return False


def working_abilities(grants: list[Grant]) -> list[HasAbility]:
    """The abilities among these grants. One with a timer counts once, or its timer would run twice as fast."""
    abilities: list[HasAbility] = []
    for ability in abilities_in(grants):
        if ability not in abilities or not timers_of(ability):
            abilities.append(ability)
    return abilities


def with_timers_reset(grants: list[Grant], ability: HasAbility) -> list[Grant]:
    timers = timers_of(ability)
    return [grant for grant in grants if grant.stat != stats.TICKS or grant.words not in timers]
