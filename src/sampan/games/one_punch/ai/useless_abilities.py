"""Abilities that may be used, but would find nothing to work on. Neither a bot nor a prompt should wait for one."""

from typing import Any

from sampan.effects.dice import RollDie
from sampan.effects.flow import SkipUnless, Step
from sampan.effects.selectors import Group
from sampan.effects.targets import OnCards
from sampan.engine.frame import Frame
from sampan.engine.phrase import Noun, Selector
from sampan.games.one_punch.phrases.effects import Summon
from sampan.games.one_punch.phrases.moves import Swap, swap_partners
from sampan.games.one_punch.rules.cards import PunchCard
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.summoning import room_to_summon


def is_useless(position: PunchPosition, card: PunchCard, number: int) -> bool:
    """Whether an ability would find nothing to work on. It uses nothing that the card's owner cannot know."""
    frame = Frame([], card.index, card.side)
    for step in card.printed.ability_set.activated[number].steps:
        if not isinstance(step, (RollDie, SkipUnless)):
            if _may_work(position, frame, step):
                return False
            frame.it = []
    return True


def _may_work(position: PunchPosition, frame: Frame, step: Step) -> bool:
    if isinstance(step, Swap):
        return _finds_any(position, frame, step.target, swap_partners(position, position.cards[frame.source]))
    if isinstance(step, OnCards) and not step.names_a_pile():
        return _finds_any(position, frame, step.target, position.in_play())
    if isinstance(step, Summon):
        pile = position.sides[frame.seat].pile(step.pile)
        return room_to_summon(position, frame.seat) > 0 and _finds_any(position, frame, step.target, pile)
    return True


def _finds_any(position: PunchPosition, frame: Frame, target: Selector[Any, Any], pool: list[PunchCard]) -> bool:
    # A choice would ask a question, or use the random generator.
    selector: object = target
    if isinstance(selector, Group) and "choice" in type(selector).gives:
        noun: Noun[Any, Any] = selector.noun
        return len(noun.among(position, frame, pool)) > 0
    return any("choice" in type(part).gives for part in target.walk()) or len(target.find(position, frame, pool)) > 0
