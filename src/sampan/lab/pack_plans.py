"""What to play for a designer who has a card or a pack, and perhaps no deck."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any

from sampan.cards.decks.deck import deck_list
from sampan.engine.api.errors import Error
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import LANGUAGES, Text, bilingual, localized
from sampan.lab.changes import changed_cells, with_card, with_row
from sampan.lab.plan import NamedDeck
from sampan.lab.trial_decks import Starters, TrialDeck, TrialDeckMaker

MOST_MEASURED = 100


@dataclass(frozen=True)
class PackPlan:
    """A's game and perhaps B's, with what `simulate` takes as `decks` and `field`."""

    games: Sequence[LoadedGame]
    decks: Sequence[NamedDeck]
    field: Sequence[NamedDeck]
    # The result's key of that name.
    measured: Sequence[dict[str, Any]] = ()
    # How many of a pack's cards are in none of the decks.
    left_out: int = 0


def shared_starters(games: Sequence[LoadedGame]) -> list[str]:
    return [name for name in games[0].decks if name in games[-1].decks]


def card_plan(standard: LoadedGame, game: LoadedGame, row: Mapping[str, str], b_cells: Mapping[str, str]) -> PackPlan:
    """The plan that measures one card.

    With `b_cells`, B is the card with those cells. Otherwise B is the card, and A what `standard` has in its place.
    """
    a, card = with_row(game, row)
    b = a
    if b_cells:
        b = with_row(a, {**row, **b_cells, "id": card})[0]
    elif card in standard.pool.cards and changed_cells(standard, b, card):
        a = with_card(b, standard.pool.cards[card])
    starters = standard.starters | a.starters
    deck_maker = TrialDeckMaker(a, starters)
    fit = next(iter(deck_maker.spread([card])), None)
    # B keeps A's deck if it can, so that nothing else differs.
    b_fit = fit and (fit if _is_legal(fit, b) else TrialDeckMaker(b, starters).fit(fit.host, fit.cards))
    if fit is None or b_fit is None:
        en = "No legal deck can hold {card} or a card that names it, so it cannot be measured."
        ko = "{card} 또는 이 카드를 불러내는 카드를 넣을 수 있는 덱이 없어서 측정할 수 없습니다."
        raise Error(localized(en, ko, card=b.pool.cards[card].name), b.spec.deck_rule)
    name, title = deck_maker.named(fit)
    sides = [(a, fit.deck)] if a is b else [(a, fit.deck), (b, b_fit.deck)]
    if a is b and name != fit.host and fit.host in a.decks:
        # A deck's win rate tells of its new card only beside what it wins without.
        name, (title, unchanged) = fit.host, a.starters[fit.host]
        sides.insert(0, (a, unchanged))
    rivals = [each for each in shared_starters([a, b]) if each != name]
    # An opponent that has the card too would hide what it does.
    field = [each for each in rivals if card not in dict(b.decks[each].counts)] or rivals
    measured = {"deck": name, "cards": list(dict.fromkeys([card, *fit.cards])), "list": _listed(b_fit, b)}
    return PackPlan([_with_starters(each, {name: (title, deck)}) for each, deck in sides], [name], field, [measured])


def pack_plan(standard: LoadedGame, game: LoadedGame) -> PackPlan:
    """The plan that measures a pack against the starter decks.

    It plays the pack's own decks, and starter decks with its other new or changed cards swapped in.
    """
    own = {name: deck for name, deck in game.decks.items() if standard.decks.get(name) != deck}
    cards = [card for card in game.pool.cards if changed_cells(standard, game, card)]
    fits = {
        name: TrialDeck(name, [card for card, _ in deck.counts if card in cards], deck) for name, deck in own.items()
    }
    held = {card for fit in fits.values() for card in fit.cards}
    deck_maker, added = TrialDeckMaker(game, standard.starters | game.starters), {}
    for fit in deck_maker.spread([card for card in cards if card not in held][:MOST_MEASURED]):
        name, title = deck_maker.named(fit)
        fits[name] = TrialDeck(fit.host, [*(fits[name].cards if name in fits else ()), *fit.cards], fit.deck)
        added[name] = (title, fit.deck)
    if not fits:
        en = "This pack has no deck, and no new or changed card that a deck can hold."
        raise Error(localized(en, "이 팩에는 덱도 없고, 덱에 넣을 수 있는 새 카드나 바뀐 카드도 없습니다."))
    reached = {card.id for card in game.pool.needed_by(card for fit in fits.values() for card in fit.cards)[0]}
    measured = [{"deck": name, "cards": list(fit.cards), "list": _listed(fit, game)} for name, fit in fits.items()]
    field = [name for name in game.decks if name not in fits]
    # Two decks with no field would keep their seats.
    decks = list(fits)
    decks, field = (decks[:1], decks[1:]) if len(decks) == 2 and not field else (decks, field)
    return PackPlan([_with_starters(game, added)], decks, field, measured, len(set(cards) - reached))


def _is_legal(fit: TrialDeck, game: LoadedGame) -> bool:
    return not any(game.spec.deck_problems(game.lines_of(fit.deck), game.options))


def _listed(fit: TrialDeck, game: LoadedGame) -> Text:
    return bilingual(*(deck_list(game.pool, game.lines_of(fit.deck), language) for language in LANGUAGES))


def _with_starters(game: LoadedGame, more: Starters) -> LoadedGame:
    extended = copy(game)
    extended.starters.update(more)
    return extended
