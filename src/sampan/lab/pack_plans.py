"""What to play for a designer who has a card or a pack, and perhaps no deck."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sampan.cards.decks.deck import DeckList, deck_list
from sampan.engine.api.errors import Error
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import LANGUAGES, Text, bilingual, clipped, localized
from sampan.lab.changes import changed_cells, with_card, with_row
from sampan.lab.plan import NamedDeck, name_of
from sampan.lab.trial_decks import Starters, TrialDeck, TrialDeckMaker

MOST_MEASURED = 100


Baseline = Literal["without", "original", "unchanged"]


class Question(NamedTuple):
    """What a comparison is about. Its A is the deck without the card, the built-in card, or the last version."""

    baseline: Baseline
    card: str | None
    name: Text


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
    question: Question | None = None


def shared_starters(games: Sequence[LoadedGame]) -> list[str]:
    return [name for name in games[0].decks if name in games[-1].decks]


def card_plan(standard: LoadedGame, game: LoadedGame, row: Mapping[str, str], b_cells: Mapping[str, str]) -> PackPlan:
    """The plan that measures a sheet's row. With `b_cells`, A is that card, and B the card with those cells."""
    a, card = with_row(game, row)
    if not b_cells:
        return loaded_card_plan(standard, a, card)
    return _card_plan(standard, a, with_row(a, {**row, **b_cells, "id": card})[0], card, "unchanged")


def loaded_card_plan(standard: LoadedGame, game: LoadedGame, card: str) -> PackPlan:
    """The plan that measures one of a game's cards. B has the card, and A what `standard` has in its place."""
    if card in standard.pool.cards and changed_cells(standard, game, card):
        return _card_plan(standard, with_card(game, standard.pool.cards[card]), game, card, "original")
    return _card_plan(standard, game, game, card, "without")


def change_plan(
    games: Sequence[LoadedGame], deck: NamedDeck, b_deck: str | DeckList | None, field: Sequence[NamedDeck]
) -> PackPlan:
    """The plan in which a deck plays a field in A, and it or `b_deck` does in B."""
    name, (a, b) = name_of(deck), games
    field = field or [each for each in shared_starters(games) if each != name]
    if not field or name in map(name_of, field):
        en = "{deck} needs a field of other decks to play against."
        raise Error(localized(en, "{deck} 덱이 상대할 다른 덱들이 필요합니다.", deck=clipped(name)))
    if b_deck is None:
        return PackPlan(games, [deck], field)
    title = a.starters[name][0] if deck == name and name in a.starters else bilingual(name, name)
    sides = [(a, a.checked_deck(deck if isinstance(deck, str) else deck[1])), (b, b.checked_deck(b_deck))]
    return PackPlan([_with_starters(game, {name: (title, each)}) for game, each in sides], [name], field)


def _card_plan(standard: LoadedGame, a: LoadedGame, b: LoadedGame, card: str, baseline: Baseline) -> PackPlan:
    question = Question(baseline, card, b.pool.cards[card].name)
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
    cards = list(dict.fromkeys([card, *fit.cards]))
    in_a: DeckList | None = fit.deck
    if a is b and name != fit.host and fit.host in a.decks:
        name, (title, in_a) = fit.host, a.starters[fit.host]
    elif a is b:
        in_a = deck_maker.without(fit.deck, cards, standard.pool.cards)
    rivals = {each: a.starters[each] for each in shared_starters([a, b]) if each != name}
    # An opponent that has the card too would hide what it does.
    field = {each: rival for each, rival in rivals.items() if dict(rival[1].counts).keys().isdisjoint(cards)} or {
        each: (rival_title, other)
        for each, (rival_title, deck) in rivals.items()
        if (other := deck_maker.without(deck, cards, standard.pool.cards))
    }
    if in_a is None or not field:
        en = "{card} cannot be measured: that takes a legal deck without it, and an opponent without it."
        ko = "{card}을/를 측정할 수 없습니다. 이 카드 없이도 규칙에 맞는 덱과 상대 덱이 있어야 합니다."
        raise Error(localized(en, ko, card=question.name), b.spec.deck_rule)
    games = [_with_starters(game, {**field, name: (title, deck)}) for game, deck in ((a, in_a), (b, b_fit.deck))]
    measured = {"deck": name, "cards": cards, "list": _listed(b_fit, b)}
    return PackPlan(games, [name], list(field), [measured], question=question)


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
