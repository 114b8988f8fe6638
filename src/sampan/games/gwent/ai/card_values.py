"""Rough points for a card's text, so that bots can value cards that nobody has told them about."""

from typing import Final

from sampan.effects.triggers import PERIOD_END, PERIOD_START
from sampan.effects.zones import CARD_WORTH, Discard, Drawing, PlayerDiscards
from sampan.engine.card import DECK
from sampan.games.gwent.phrases.summoning import Play, Spawn
from sampan.games.gwent.rules.cards import DISLOYAL, RESILIENCE, UNLIMITED, GwentFace, RowAbility, Steps
from sampan.games.gwent.rules.config import GwentConfig
from sampan.games.gwent.rules.events import BURIED, DESTROYED, DISCARDED, KILLED, PASSED

USUAL_TURNS: Final = 2.5
# What phrases take a card to be worth, which is Homecoming's figure.
PHRASES_CARD: Final = 6.5
# Cards that each make 999 of the next would otherwise be worth more than a float holds.
_MOST_WORTH: Final = 9999.0
_CHAPTERS_REACHED: Final = 0.8
_MOST_CHAPTERS: Final = 9
RARE_EVENTS: Final = DESTROYED | DISCARDED | BURIED | KILLED | PASSED | PERIOD_START | PERIOD_END


def appraise_all(config: GwentConfig) -> None:
    for face in config.faces.values():
        face.worth = _body(face)
    # Cards that make others go last, since their worth depends on what they make.
    for face in sorted(config.faces.values(), key=_is_for_decks):
        appraise(face, config)


def _is_for_decks(face: GwentFace) -> bool:
    return not face.is_token


def appraise(face: GwentFace, config: GwentConfig) -> None:
    played = _best(face.when_played, config)
    face.order_worth = _best(face.orders, config)
    face.timer_worth = _worth(face.timed_steps, config)
    face.row_worth = abs(_worth(face.each_turn, config))
    face.turn_worth = 0.0
    for event, reactions in face.reactions.by_event.items():
        for reaction in reactions:
            if event & RARE_EVENTS or face.timers:
                played += 0.6 * _worth(reaction.steps, config)
            else:
                face.turn_worth += 0.7 * _worth(reaction.steps, config)
    chapters = [_worth(face.chapters.get(number, []), config) for number in range(1, _last_chapter(face) + 1)]
    face.chapter_worth = [sum(chapters[done:], 0.0) for done in range(len(chapters))]
    played += _CHAPTERS_REACHED * sum(chapters, 0.0)
    face.deck_worth = 0.0
    for hidden_trigger in face.hidden_triggers:
        if hidden_trigger.zones == 1 << DECK:
            face.deck_worth += 0.7 * max(_worth(hidden_trigger.steps, config), float(face.power))
        else:
            played += 0.7 * _worth(hidden_trigger.steps, config)
    for aura in face.auras:
        played += 0.7 * aura.target.usual_count() * aura.modifier.worth()
    uses = 2 if face.charges == UNLIMITED else min(face.charges, 4)
    body = _body(face) + 0.3 * face.armor
    face.worth = max(1.0, body + played + 0.8 * face.order_worth * uses + USUAL_TURNS * face.turn_worth)


def _last_chapter(face: GwentFace) -> int:
    return min(max(face.chapters, default=0), _MOST_CHAPTERS)


def _body(face: GwentFace) -> float:
    power = face.power * (1.7 if face.statuses & RESILIENCE else 1.0)
    return -power if face.traits & DISLOYAL else power


def _best(abilities: list[RowAbility], config: GwentConfig) -> float:
    """The points that these abilities are worth on the row where they do most."""
    return max(
        [
            sum([_worth(ability.steps, config) for ability in abilities if ability.works_on(row)], 0.0)
            for row in range(config.rows)
        ]
    )


def _worth(steps: Steps, config: GwentConfig) -> float:
    total = 0.0
    for step in steps:
        if isinstance(step, Spawn):
            total += step.made.usual_worth(config.faces, config.usual_card)
        elif isinstance(step, (Drawing, Discard, PlayerDiscards)):
            total += step.worth() * config.usual_card / CARD_WORTH
        elif isinstance(step, Play):
            total += step.worth() * config.usual_card / PHRASES_CARD
        else:
            total += step.worth()
    return max(-_MOST_WORTH, min(total, _MOST_WORTH))
