"""Bringing what modifiers give to Gwent's cards up to date: power, statuses and abilities."""

from typing import Final, cast

from sampan.effects import stats
from sampan.effects.granted import HasAbility, abilities_in
from sampan.effects.lasting import Loan
from sampan.effects.position import AnyEffectPosition
from sampan.engine.card import Card, Grant
from sampan.games.gwent.rules.board import Board
from sampan.games.gwent.rules.cards import (
    HELD,
    HELD_BASE,
    HELD_POWER,
    HELD_STATUSES,
    LOCK,
    OWN_CHARGES,
    POWER,
    UNIT,
    UNLIMITED,
    ZEAL,
    GwentCard,
)
from sampan.games.gwent.rules.installing import Installer
from sampan.games.gwent.rules.side import Cards

# A lent ability may lend another, as deep as keywords may nest.
_MOST_PASSES: Final = 6


def apply_modifiers(board: Board) -> bool:
    """Gives whether a lasting ability is in play, so that any later step may change what it lends."""
    cards = board.in_play()
    for _ in range(_MOST_PASSES):
        sources = [card for card in board.with_leaders(cards) if card.printed.auras]
        if not _lend(board, cards, sources) or board.is_over_budget():
            break
    return len(sources) > 0


def _lend(board: Board, cards: Cards, sources: Cards) -> bool:
    """Gives whether a card's abilities have changed."""
    for card in cards:
        if card.grants:
            _take_back(card)
    loans: list[Loan] = []
    for source in sources:
        for aura in [] if source.has(LOCK) or board.is_over_budget() else source.printed.auras:
            board.work += 1 + (len(cards) >> 2)
            aura.lend(cast(AnyEffectPosition, board), source, cast(list[Card], cards), loans)
    board.work += len(loans)
    # `_take_back` has given each card that had grants a list of its own.
    for loan in loans:
        if loan.card.grants:
            loan.card.grants.append(loan.grant)
        else:
            loan.card.grants = [loan.grant]
    has_changed = False
    for card in cards:
        if card.grants or card.printed.given:
            _add_power_and_statuses(card)
            has_changed = update_abilities(board, card) or has_changed
    return has_changed


def _take_back(card: GwentCard) -> None:
    card.power -= card.granted(HELD_POWER)
    card.drop_held_base()
    card.statuses &= ~card.granted(HELD_STATUSES)
    card.grants = [grant for grant in card.grants if grant.duration != stats.LENT]


def _add_power_and_statuses(card: GwentCard) -> None:
    """It may leave a unit with no power, for the caller to destroy. Base power stays at least 1."""
    statuses = 0
    for grant in card.grants:
        if HELD <= grant.stat < ZEAL:
            statuses |= 1 << grant.stat - HELD
    _record(card, HELD_STATUSES, statuses & ~card.statuses)
    card.statuses |= statuses
    if card.printed.kind == UNIT:
        bonus = card.granted(POWER)
        _record(card, HELD_POWER, bonus)
        _record(card, HELD_BASE, max(bonus, 1 - card.base))
        card.power += bonus
        card.base = max(card.base + bonus, 1)


def _record(card: GwentCard, stat: int, size: int) -> None:
    if size:
        card.grants = [*card.grants, Grant(stat, size, stats.LENT)]


def _working_abilities(card: GwentCard) -> list[HasAbility]:
    """A keyword counts once, however many cards lend it."""
    abilities: list[HasAbility] = []
    for ability in abilities_in(card.grants):
        keyword = ability.name()
        if keyword:
            abilities = [earlier for earlier in abilities if earlier.name() != keyword]
        abilities.append(ability)
    return abilities


def update_abilities(board: Board, card: GwentCard) -> bool:
    abilities, before, own = _working_abilities(card), card.printed, card.original()
    if abilities == before.given:
        return False
    face = own.extended() if abilities else own
    for ability in abilities:
        board.work += len(ability.walk())
        face.given.append(ability)
        ability.install(Installer(face, before))
    card.printed = face
    board.awaited |= face.reactions.events
    board.has_rule_changes = board.has_rule_changes or len(face.rule_changes) > 0
    card.grants = [grant for grant in card.grants if grant.stat != stats.TICKS or grant.words in face.timers]
    if len(face.orders) > len(before.orders):
        if len(before.orders) == len(own.orders):
            card.grants = [*card.grants, Grant(OWN_CHARGES, card.charges, stats.FOR_GOOD)]
        card.charges = UNLIMITED if face.cooldown else 1
    elif len(face.orders) == len(own.orders) < len(before.orders):
        card.charges = card.granted(OWN_CHARGES)
        card.grants = [grant for grant in card.grants if grant.stat != OWN_CHARGES]
    return True
