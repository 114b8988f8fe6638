"""What the server tells of its games, and of a table's cards."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import cast
from urllib.parse import quote

from pydantic_core import to_json

from sampan.cards.decks.deck import DeckList
from sampan.cards.game_spec import GameSpec
from sampan.cards.packs.card_definition import former_names
from sampan.engine.api.options import Option
from sampan.engine.match_state import MatchState
from sampan.games.loaded_game import LoadedGame, origin_of
from sampan.i18n.text import Text, bilingual
from sampan.server.schema import AnyFaceInfo, DeckInfo, GameInfo, ModeInfo, OptionInfo, Pool
from sampan.server.tables.table import Table


def mode_info(spec: GameSpec) -> ModeInfo:
    return {
        "id": spec.id,
        "name": spec.name,
        "family": spec.family,
        "mode": spec.mode,
        "seats": spec.seats,
        "teams": [list(team) for team in spec.teams],
        "takes_decks": spec.takes_decks,
    }


def game_info(game: LoadedGame) -> GameInfo:
    spec = game.spec
    return {
        **mode_info(spec),
        "decks": [_deck_info(name, title, deck) for name, (title, deck) in game.starters.items()],
        "options": [_option_info(option) for option in spec.options_for(game.pool.cards.values())],
        "presets": {name: dict(options) for name, options in spec.presets.items()},
    }


def cards_info(game: LoadedGame, ids: Iterable[str]) -> dict[str, AnyFaceInfo]:
    cards = {}
    for card in (game.pool.cards[card_id] for card_id in ids):
        picture = {"picture": f"/api/games/{game.id}/pictures/{quote(card.id, safe='')}"} if card.picture else {}
        cards[card.id] = cast(AnyFaceInfo, game.pool.info(card) | picture)
    return cards


def decks_info(state: MatchState, offered: LoadedGame) -> Iterator[DeckInfo]:
    titles = {deck: (name, title) for name, (title, deck) in offered.starters.items()}
    own_deck = ("", bilingual("Own deck", "직접 만든 덱") if titles else bilingual("", ""))
    for deck in origin_of(state).decks if offered.spec.takes_decks else ():
        yield _deck_info(*titles.get(deck, own_deck), deck)


def edited_cards(table: Table, offered: LoadedGame) -> dict[str, AnyFaceInfo]:
    """The match's cards that the server no longer offers in that form."""
    if table.game is offered:
        return {}
    rows, cards = _offered(offered)
    edited = cards_info(table.game, [row["id"] for row in table.history.opening["cards"] if row != rows.get(row["id"])])
    for card_id, info in edited.items():
        info["picture"] = cards[card_id]["picture"] if card_id in cards else ""
    return edited


def pictures_for(rows: Iterable[dict[str, str]], offered: LoadedGame) -> dict[str, str]:
    """For a record's cards, the pictures of the server's own that have the same id, and have or had the same name."""
    own, cards = _offered(offered)

    def names(card_id: str) -> tuple[str | None, ...]:
        return own[card_id].get("name_en"), *former_names(offered.pool.cards[card_id])

    same = [row["id"] for row in rows if row["id"] in own and row.get("name_en") in names(row["id"])]
    return {card_id: cards[card_id]["picture"] for card_id in same if cards[card_id]["picture"]}


def pool_info(table: Table, seat: int | None, offered: LoadedGame) -> Pool:
    """While any list is secret the cards are all that the server offers, since the match's own would give it away."""
    history = table.history
    # A saved pack may have changed again. Whoever was told of an earlier change still counts on that.
    table.edited = table.edited | edited_cards(table, offered)
    secret = table.secret_lists(seat)
    decks = [None if holder in secret else deck for holder, deck in enumerate(decks_info(table.state, offered))]
    _, cards = _offered(offered)
    if not secret and not history.in_room:
        cards = {row["id"]: table.edited.get(row["id"]) or cards[row["id"]] for row in history.opening["cards"]}
    elif table.edited:
        seen = [table.shown_to(seat), [] if history.in_room else table.state.events(seat)]
        listed = [card_id for deck in decks if deck for card_id in deck["cards"]]
        cards = cards | table.edited_in(to_json(seen).decode()) | table.edited_among(listed)
    return {"cards": cards, "glossary": dict(table.spec.glossary), "decks": decks}


@lru_cache(maxsize=16)
def _offered(game: LoadedGame) -> tuple[dict[str, dict[str, str]], dict[str, AnyFaceInfo]]:
    pool = game.pool
    return {card.id: pool.cells(card) for card in pool.cards.values()}, cards_info(game, pool.cards)


def _deck_info(name: str, title: Text, deck: DeckList) -> DeckInfo:
    return {"name": name, "title": title, "cards": dict(deck.counts)}


def _option_info(option: Option) -> OptionInfo:
    return {
        "name": option.name,
        "label": option.label,
        "rule": option.rule,
        "default": option.default,
        "choices": dict(option.choices),
        "least": option.least,
        "most": option.most,
    }
