"""Rough points for a card's text, so that bots can value cards that nobody has told them about."""

from typing import Final

from sampan.engine.card import DECK
from sampan.games.common.flow import Draw
from sampan.games.gwent.cards import RESILIENCE, SPYING, UNLIMITED, GwentFace, RowAbility, Steps
from sampan.games.gwent.events import BURIED, DESTROYED, DISCARDED, KILLED, PASSED, ROUND_END, ROUND_START
from sampan.games.gwent.phrases.arrivals import Play, Spawn
from sampan.games.gwent.phrases.handling import DrawFound
from sampan.games.gwent.setting import Setting

USUAL_TURNS: Final = 2.5
# What phrases take a card to be worth, which is Homecoming's figure.
PHRASES_CARD: Final = 6.5
# Cards that each make 999 of the next would otherwise be worth more than a float holds.
_MOST_WORTH: Final = 9999.0
RARE_EVENTS: Final = DESTROYED | DISCARDED | BURIED | KILLED | PASSED | ROUND_START | ROUND_END


def appraise_all(setting: Setting) -> None:
    for face in setting.faces.values():
        face.worth = _body(face)
    # Cards that make others go last, since their worth depends on what they make.
    for face in sorted(setting.faces.values(), key=_is_for_decks):
        appraise(face, setting)


def _is_for_decks(face: GwentFace) -> bool:
    return not face.is_token


def appraise(face: GwentFace, setting: Setting) -> None:
    played = _best(face.when_played, setting)
    face.order_worth = _best(face.orders, setting)
    face.timer_worth = _worth(face.timed_steps, setting)
    face.row_worth = abs(_worth(face.each_turn, setting))
    face.turn_worth = 0.0
    for event, reactions in face.reactions.by_event.items():
        for reaction in reactions:
            if event & RARE_EVENTS or face.timer:
                played += 0.6 * _worth(reaction.steps, setting)
            else:
                face.turn_worth += 0.7 * _worth(reaction.steps, setting)
    face.deck_worth = 0.0
    for lurker in face.lurkers:
        if lurker.zones == 1 << DECK:
            face.deck_worth += 0.7 * max(_worth(lurker.steps, setting), float(face.power))
        else:
            played += 0.7 * _worth(lurker.steps, setting)
    uses = 2 if face.charges == UNLIMITED else min(face.charges, 4)
    body = _body(face) + 0.3 * face.armor
    face.worth = max(1.0, body + played + 0.8 * face.order_worth * uses + USUAL_TURNS * face.turn_worth)


def _body(face: GwentFace) -> float:
    power = face.power * (1.7 if face.statuses & RESILIENCE else 1.0)
    return -power if face.statuses & SPYING else power


def _best(abilities: list[RowAbility], setting: Setting) -> float:
    """On the row where they do most."""
    return max(
        [
            sum([_worth(ability.steps, setting) for ability in abilities if ability.works_on(row)], 0.0)
            for row in range(setting.rows)
        ]
    )


def _worth(steps: Steps, setting: Setting) -> float:
    total = 0.0
    for step in steps:
        if isinstance(step, Spawn):
            total += step.made.usual_worth(setting.faces, setting.usual_card)
        elif isinstance(step, Draw):
            total += step.count * setting.usual_card
        elif isinstance(step, (Play, DrawFound)):
            total += step.worth() * setting.usual_card / PHRASES_CARD
        else:
            total += step.worth()
    return max(-_MOST_WORTH, min(total, _MOST_WORTH))
