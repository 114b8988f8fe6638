"""A game with one card changed, and what differs between two games."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from typing import Any

from sampan.cards.decks.deck import DeckList
from sampan.cards.decks.deck_builder import capitalised
from sampan.cards.game_spec import CardDefinition
from sampan.cards.packs.card_definition import definition_of
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.problems import Invalid, Problem
from sampan.cards.sheets.columns import LONGEST_TEXT, NOTES, Column
from sampan.cards.sheets.rows import Row
from sampan.engine.api.options import Option
from sampan.engine.ui.view_types import OptionValue
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import Text, bilingual, joined, localized

_NOTHING = bilingual("", "")


def with_row(game: LoadedGame, cells: Mapping[str, str]) -> tuple[LoadedGame, str]:
    """The game with a sheet's row among its cards, and that card's id."""
    problems: list[Problem] = []
    card = definition_of(Row("", 1, dict(cells)), game.spec, LONGEST_TEXT, problems)
    if card is None:
        raise Invalid([replace(problem, row=None) for problem in problems])
    return with_card(game, replace(card, row=None)), card.id


def with_card(game: LoadedGame, card: CardDefinition) -> LoadedGame:
    """The game with this card in place of any with its id, and without the starter decks that become illegal."""
    spec, old = game.spec, game.pool
    # A card that has taken another's name must come after it.
    cards = sorted(old.cards.values(), key=lambda each: old.find(each.name["en"]) is each)
    card = replace(card, keywords=old.cards[card.id].keywords) if card.id in old.cards else card
    # Compiling writes to the values, and tables may be using these cards.
    pool = CardPool(spec, [replace(each, values=dict(each.values)) for each in (*cards, card)])
    if problems := pool.compile(cached=False):
        raise Invalid(problems)
    changed = LoadedGame(pool, game.options, {})
    for name, (title, deck) in game.starters.items():
        if not any(spec.deck_problems(changed.lines_of(deck), game.options)):
            changed.starters[name] = (title, deck)
    return changed


def played_cells(game: LoadedGame, card_id: str) -> list[tuple[Column, Text]]:
    """The cells of a card that bear on play, as people read them."""
    card = game.pool.cards.get(card_id)
    columns = (column for column in game.spec.columns if column.kind != "name" and column not in NOTES)
    return [(column, _NOTHING if card is None else _cell(game.pool, card, column)) for column in columns]


def _cell(pool: CardPool, card: CardDefinition, column: Column) -> Text:
    value = card[column.name]
    match column.kind:
        case "text":
            return pool.language.print(card.programs[column.name])
        case "tags":
            return joined(pool.tag_names(card), ", ")
        case "word":
            return bilingual(column.shown(value, "en"), column.shown(value, "ko"))
    return _NOTHING if value is None else bilingual(str(value), str(value))


def label_of(column: Column) -> Text:
    return capitalised(bilingual(column.title("en"), column.title("ko")))


def changes(a: LoadedGame, b: LoadedGame, played: Container[str]) -> Iterator[dict[str, Any]]:
    """A row for each option, card cell and played starter deck that differs between A and B."""
    for option in a.spec.options_for(a.pool.cards.values()):
        if a.options[option.name] != b.options[option.name]:
            in_a, in_b = (setting_of(option, game.options) for game in (a, b))
            yield {"card": None, "key": option.name, "what": option.label, "a": in_a, "b": in_b}
    for card in b.pool.cards.values():
        for column, in_a, in_b in changed_cells(a, b, card.id):
            what = joined([card.name, label_of(column)], ": ")
            yield {"card": card.id, "name": card.name, "key": column.name, "what": what, "a": in_a, "b": in_b}
    for name, (title, deck) in a.starters.items():
        if name in played and (other := b.decks.get(name, deck)) != deck:
            in_a, in_b = _surplus(a, deck, other), _surplus(b, other, deck)
            yield {"card": None, "key": name, "what": title, "a": in_a, "b": in_b}


def _surplus(game: LoadedGame, deck: DeckList, other: DeckList) -> Text:
    more = Counter(dict(deck.counts)) - Counter(dict(other.counts))
    cards = [localized("{card} ×{n}", "{card} ×{n}", card=game.pool.cards[card].name, n=n) for card, n in more.items()]
    return joined(cards, ", ")


def changed_cells(a: LoadedGame, b: LoadedGame, card_id: str) -> list[tuple[Column, Text, Text]]:
    old = a.pool.cards.get(card_id)
    # Printing is the slow part, and a pool keeps its printed rows.
    if old and a.pool.cells(old) == b.pool.cells(b.pool.cards[card_id]):
        return []
    pairs = zip(played_cells(a, card_id), played_cells(b, card_id), strict=True)
    return [(column, in_a, in_b) for (column, in_a), (_, in_b) in pairs if in_a != in_b]


def setting_of(option: Option, options: Mapping[str, OptionValue]) -> Text:
    value = options[option.name]
    if isinstance(value, bool):
        return bilingual("on", "켬") if value else bilingual("off", "끔")
    return option.choices.get(str(value)) or bilingual(str(value), str(value))
