"""What the server tells of its games, and of their cards and decks."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import cast
from urllib.parse import quote

from sampan.cards.decks.deck import DeckList
from sampan.cards.game_spec import GameSpec
from sampan.cards.packs.card_definition import former_names
from sampan.engine.api.options import Option
from sampan.engine.match_state import MatchState
from sampan.engine.ui.view_types import OptionValue
from sampan.games.loaded_game import LoadedGame, origin_of
from sampan.i18n.text import Text, bilingual
from sampan.server.catalog.schema import DeckInfo, GameInfo, ModeInfo, OptionInfo
from sampan.server.schema import AnyFaceInfo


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
    usual = spec.presets.get(game.usual_preset, {})
    return {
        **mode_info(spec),
        "takes_decks": game.takes_decks,
        "decks": [_deck_info(name, title, deck) for name, (title, deck) in game.starters.items()],
        "options": [_option_info(option, usual) for option in spec.options_for(game.pool.cards.values())],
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
    for deck in origin_of(state).decks if origin_of(state).game.takes_decks else ():
        yield _deck_info(*titles.get(deck, own_deck), deck)


def pictures_for(rows: Iterable[dict[str, str]], offered: LoadedGame) -> dict[str, str]:
    """For a record's cards, the pictures of the server's own that have the same id, and have or had the same name."""
    own, cards = offered_cards(offered)

    def names(card_id: str) -> tuple[str | None, ...]:
        return own[card_id].get("name_en"), *former_names(offered.pool.cards[card_id])

    same = [row["id"] for row in rows if row["id"] in own and row.get("name_en") in names(row["id"])]
    return {card_id: cards[card_id]["picture"] for card_id in same if cards[card_id]["picture"]}


@lru_cache(maxsize=16)
def offered_cards(game: LoadedGame) -> tuple[dict[str, dict[str, str]], dict[str, AnyFaceInfo]]:
    """A game's cards by id: as rows of a sheet, and as a client shows them."""
    pool = game.pool
    return {card.id: pool.cells(card) for card in pool.cards.values()}, cards_info(game, pool.cards)


def _deck_info(name: str, title: Text, deck: DeckList) -> DeckInfo:
    return {"name": name, "title": title, "cards": dict(deck.counts)}


def _option_info(option: Option, usual: Mapping[str, OptionValue]) -> OptionInfo:
    return {
        "name": option.name,
        "label": option.label,
        "rule": option.rule,
        "default": usual.get(option.name, option.default),
        "choices": dict(option.choices),
        "least": option.least,
        "most": option.most,
        "only_with": dict(option.only_with),
    }
