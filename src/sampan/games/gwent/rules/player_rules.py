"""The rules that cards can change for a player, and what those and their own text make of a Fee."""

from typing import Final

from sampan.effects.lasting import NO_STEPS
from sampan.effects.stats import UNHURT
from sampan.engine.frame import Frame
from sampan.games.gwent.rules.board import Board
from sampan.games.gwent.rules.cards import HAS_INSANITY, LOCK, SHIELD, GwentCard, RowAbility, RuleChange
from sampan.games.gwent.rules.side import MOST_COINS

TRIBUTE_DISCOUNT: Final = 0
HOARD_DISCOUNT: Final = 1
CREATE_OPTIONS: Final = 2
MORE_DAMAGE: Final = 3
ENEMIES_BLEED_AGAIN: Final = 4


def rule_change(board: Board, seat: int, rule: int, card: GwentCard | None = None) -> int:
    """How much a player's cards add to a rule. One that speaks of some cards counts only for such a `card`."""
    side = board.sides[seat]
    holders = [each for each in [side.leader, *side.on_rows()] if each.printed.rule_changes]
    working = [each for each in holders if not each.has(LOCK) and not each.face_down]
    total = _total(board, side.leader, side.rule_changes, rule, card)
    for holder in working:
        total += _total(board, holder, holder.printed.rule_changes, rule, card)
    return total


def _total(board: Board, holder: GwentCard, changes: list[RuleChange], rule: int, card: GwentCard | None) -> int:
    total, frame = 0, Frame(NO_STEPS, holder.index, holder.side)
    for change in changes:
        if change.rule == rule and (change.condition is None or change.condition.holds(board, frame)):
            is_meant = change.noun is None or (card is not None and change.noun.fits(board, frame, card))
            if is_meant:
                total = max(total, change.size) if rule == CREATE_OPTIONS else total + change.size
    return total


def fee_of(board: Board, card: GwentCard, ability: RowAbility) -> int:
    words = ability.words
    if words is None or words.addends is None:
        return ability.fee
    return min(max(ability.fee + words.added(board, Frame(NO_STEPS, card.index, card.side)), 0), MOST_COINS)


def can_pay_fee(board: Board, card: GwentCard) -> bool:
    ability = card.ability_here(card.printed.fees)
    if ability is None or card.cooldown or card.has(LOCK) or not board.is_offered(card, ability):
        return False
    fee = fee_of(board, card, ability)
    return fee <= board.sides[card.side].coins or _can_pay_in_power(card, fee)


def _can_pay_in_power(card: GwentCard, fee: int) -> bool:
    """Insanity works only if the damage is dealt, and does not kill."""
    is_protected = card.has(SHIELD) or card.granted(UNHURT) > 0
    return card.printed.traits & HAS_INSANITY != 0 and card.power > fee and not is_protected
