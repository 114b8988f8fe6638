"""Which games there are, and loading one."""

import importlib
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from sampan.cards.decks import Deck, deck_of, read_list
from sampan.cards.edition import Edition
from sampan.cards.files import read_text
from sampan.cards.packs import Pack, read_pack
from sampan.cards.plugins import with_plugins
from sampan.cards.pool import Pool
from sampan.cards.problems import Invalid, Problem
from sampan.engine.options import settle_options, unknown
from sampan.engine.shapes import OptionValue, Text
from sampan.games import gwent, one_punch, pixel_tactics
from sampan.games.game import Game

PathLike = str | os.PathLike[str]

_EDITIONS = {
    game_id: f"{package.__name__}.{place}"
    for package in (gwent, pixel_tactics, one_punch)
    for game_id, place in package.EDITIONS.items()
}


def game_ids() -> list[str]:
    """The ids that `load` takes."""
    return list(_EDITIONS)


def family_ids() -> list[str]:
    return [game_id for game_id in _EDITIONS if _edition(game_id).family == game_id]


def load(id: str, packs: Iterable[PathLike] = (), preset: str | None = None, **options: OptionValue) -> Game:
    """A game with its built-in cards and those of `packs`. Options given by name win over the preset's."""
    return load_game(id, [packs] if isinstance(packs, str | os.PathLike) else packs or (), preset, options)


def load_game(
    game_id: str, packs: Iterable[PathLike], preset: str | None, options: Mapping[str, OptionValue], alone: bool = False
) -> Game:
    """With `alone`, the packs take the place of the built-in cards and decks."""
    edition = edition_of(game_id)
    if preset is not None and preset not in list(edition.presets):
        raise unknown(("preset", "프리셋"), preset, list(edition.presets))
    settled = settle_options(edition.options, {**edition.presets.get(preset or "", {}), **options})
    loaded = load_cards(edition, packs, settled, alone)
    if loaded.problems:
        raise Invalid(loaded.problems)
    return Game(loaded.pool, settled, loaded.decks)


def edition_of(game_id: str) -> Edition:
    if game_id not in game_ids():
        raise unknown(("game", "게임"), game_id, game_ids())
    return _edition(game_id)


@cache
def _edition(game_id: str) -> Edition:
    module, name = _EDITIONS[game_id].split(":")
    edition: Edition = getattr(importlib.import_module(module), name)()
    edition.table = with_plugins(edition.table, edition.family)
    return edition


@dataclass
class Loaded:
    pool: Pool
    packs: list[Pack]
    decks: dict[str, tuple[Text, Deck]]
    problems: list[Problem]


@cache
def _built_in(edition: Edition) -> Pack:
    """Read apart from other packs, so that none of their names or tags changes what its text means."""
    pack = read_pack(edition.built_in, edition)
    pack.problems += Pool(edition, pack.cards).compile()
    return pack


def load_cards(
    edition: Edition, paths: Iterable[PathLike], options: Mapping[str, OptionValue], alone: bool = False
) -> Loaded:
    """The built-in cards and those of some packs, with every problem found in them."""
    built_in = Pack() if alone else _built_in(_edition(edition.cards_id))
    packs = [read_pack(Path(path), edition) for path in paths]
    settings = {file: said for pack in (built_in, *packs) for file, said in pack.settings.items()}
    built_in, *packs = (
        replace(pack, cards=edition.amended(pack.cards, settings, options)) for pack in (built_in, *packs)
    )
    pool = Pool(edition, [card for pack in (built_in, *packs) for card in pack.cards])
    problems = [problem for pack in (built_in, *packs) for problem in pack.problems] + pool.compile()
    problems.sort(key=lambda problem: (problem.file, problem.row or 0))
    decks = {}
    for pack in (built_in, *packs):
        for file in pack.decks if edition.takes_decks else ():
            lines, faults = read_list(pool, read_text(file.path), options)
            if not faults:
                decks[file.name] = (file.title, deck_of(pool, lines))
            elif pack is not built_in:
                # A built-in deck that an option or a replaced card makes illegal is only left out.
                problems += [replace(fault, file=file.file) for fault in faults]
    return Loaded(pool, packs, decks, problems)
