"""Loading a game by its id, with its cards and options."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from sampan.cards.decks.deck import DeckList, deck_of, read_list
from sampan.cards.game_spec import GameSpec
from sampan.cards.language.plugins import with_plugins
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.packs.draft_pool import draft_pool
from sampan.cards.packs.pack_reader import DraftPack, Pack, TextPack, preset_of, read_pack, read_text_pack
from sampan.cards.problems import Invalid, Problem
from sampan.engine.api.options import settle_options, unknown
from sampan.engine.ui.view_types import OptionValue
from sampan.games.loaded_game import LoadedGame
from sampan.games.registry import FAMILIES, import_part
from sampan.i18n.text import Text

PathLike = str | os.PathLike[str]

_SPECS = {game_id: spec for family in FAMILIES.values() for game_id, spec in family.specs.items()}


def game_ids() -> list[str]:
    """The ids that `load` takes."""
    return list(_SPECS)


def family_ids() -> list[str]:
    return list(FAMILIES)


def load_game(
    game_id: str,
    packs: Iterable[PathLike | TextPack] = (),
    preset: str | None = None,
    options: Mapping[str, OptionValue] | None = None,
    alone: bool = False,
) -> LoadedGame:
    """Load a game by its id. With `alone`, the packs take the place of the built-in cards and decks.

    With no `preset`, it has that of the last pack which names one.
    """
    spec = spec_of(game_id)
    if preset is not None and preset not in list(spec.presets):
        raise unknown(("preset", "프리셋"), preset, list(spec.presets))
    sources = [each if isinstance(each, TextPack) else Path(each) for each in packs]
    usual = next(filter(None, (preset_of(each, spec) for each in reversed(sources))), "")
    settled = settle_options(spec.options, {**spec.presets.get(preset or usual, {}), **(options or {})})
    loaded = load_cards(spec, sources, settled, alone)
    if loaded.problems:
        raise Invalid(loaded.problems)
    return LoadedGame(loaded.pool, settled, loaded.decks, left_out=loaded.left_out, usual_preset=usual)


def spec_of(game_id: str) -> GameSpec:
    if game_id not in game_ids():
        raise unknown(("game", "게임"), game_id, game_ids())
    return _spec(game_id)


@cache
def _spec(game_id: str) -> GameSpec:
    spec: GameSpec = import_part(_SPECS[game_id])()
    spec.table = with_plugins(spec.table, spec.family)
    return spec


@dataclass
class Loaded:
    pool: CardPool
    packs: list[Pack]
    decks: dict[str, tuple[Text, DeckList]]
    problems: list[Problem]
    # A draft pack's problems, whose cards and decks are not loaded.
    left_out: list[Problem]


@cache
def _built_in(spec: GameSpec) -> Pack:
    """A game's built-in pack. It is read alone, so that no other pack's names or tags change its text's meaning."""
    pack = read_pack(spec.built_in, spec)
    pack.problems += CardPool(spec, pack.cards).compile()
    return pack


def load_cards(
    spec: GameSpec, sources: Iterable[PathLike | TextPack], options: Mapping[str, OptionValue], alone: bool = False
) -> Loaded:
    """The built-in cards and those of some packs, with every problem found in them."""
    sources = list(sources)
    built_in = Pack() if alone else _built_in(_spec(spec.cards_id))
    packs = [
        read_text_pack(each, spec) if isinstance(each, TextPack) else read_pack(Path(each), spec) for each in sources
    ]
    settings = {file: said for pack in (built_in, *packs) for file, said in pack.settings.items()}
    built_in, *packs = (replace(pack, cards=spec.amended(pack.cards, settings, options)) for pack in (built_in, *packs))
    last = sources[-1] if sources else None
    draft = packs[-1] if isinstance(last, DraftPack) else None
    finished = [pack for pack in (built_in, *packs) if pack is not draft]
    cards = [card for pack in finished for card in pack.cards]
    set_aside = [card for pack in packs for card in pack.set_aside]
    if isinstance(last, DraftPack):
        pool, problems, left_out = draft_pool(spec, cards, packs[-1], last.faulty_rows, set_aside)
    else:
        pool = CardPool(spec, cards, set_aside=set_aside)
        problems, left_out = pool.compile(), []
    problems = sorted([*(problem for pack in finished for problem in pack.problems), *problems], key=_place)
    left_out = sorted(left_out, key=_place)
    decks = {}
    for pack in (built_in, *packs):
        for file in () if spec.is_drafted(options) else pack.decks:
            lines, faults = read_list(pool, file.read(), options)
            if not faults:
                decks[file.name] = (file.title, deck_of(pool, lines))
            elif pack is not built_in:
                # A built-in deck that an option or a replaced card makes illegal is only left out.
                (left_out if pack is draft else problems).extend(replace(fault, file=file.file) for fault in faults)
    return Loaded(pool, packs, decks, problems, left_out)


def _place(problem: Problem) -> tuple[str, int]:
    return problem.file, problem.row or 0
