"""Reading a record back into a match."""

import json
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from sampan.cards.decks.deck import DeckList
from sampan.cards.packs.pack_reader import MOST_CARDS
from sampan.cards.programs.stored_cards import stored_pool, with_programs
from sampan.cards.programs.upgrades import current_version
from sampan.engine.api.errors import Error, IllegalAction, Unreadable
from sampan.engine.api.options import settle_options, with_former_values
from sampan.engine.limits import FIRST_LIMITS, LIMITS, Limits
from sampan.engine.match_state import MatchState
from sampan.engine.ui.narration import Narrator, plain_text
from sampan.games.catalog import spec_of
from sampan.games.loaded_game import RECORD_FORMAT, LoadedGame, origin_of
from sampan.i18n.text import Text, bilingual, clipped, localized

MOST_ACTIONS = 100_000
_MOST_COPIES = 1000
_BUDGETS = {limits.version: limits for limits in (FIRST_LIMITS, LIMITS)}


def _is_list_of(value: Any, fits: Callable[[Any], bool], most: int) -> bool:
    return isinstance(value, list | tuple) and len(value) <= most and all(map(fits, value))


def _is_table_of(value: Any, fits: Callable[[Any], bool]) -> bool:
    return isinstance(value, Mapping) and all(isinstance(key, str) and fits(item) for key, item in value.items())


def _is_text(value: Any) -> bool:
    return isinstance(value, str)


def _is_deck(value: Any) -> bool:
    return _is_table_of(value, lambda count: type(count) is int and 0 < count <= _MOST_COPIES)


def _is_flat(value: Any) -> bool:
    """No deeper than a program. What is wrong within that is found later, with its place."""
    items = value if isinstance(value, list | tuple) else [value]
    leaves = (leaf for item in items for leaf in (item if isinstance(item, list | tuple) else [item]))
    return all(isinstance(leaf, str | int | float | None) for leaf in leaves)


_FIELDS: Mapping[str, Callable[[Any], bool]] = {
    "game": _is_text,
    "options": lambda value: _is_table_of(value, lambda option: isinstance(option, int | str)),
    "seed": lambda value: isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,4000}", value) is not None,
    "cards": lambda value: _is_list_of(value, lambda card: _is_table_of(card, _is_text), MOST_CARDS),
    "tags": lambda value: _is_list_of(value, _is_text, MOST_CARDS),
    "decks": lambda value: _is_list_of(value, _is_deck, 6),
    "actions": lambda value: _is_list_of(value, lambda _: True, MOST_ACTIONS),
}
_PROGRAMS = {"programs": lambda value: _is_table_of(value, lambda columns: _is_table_of(columns, _is_flat))}


def replay_record(record: Mapping[str, Any]) -> MatchState:
    """The match that `State.record` described, played again with the cards as they were."""
    _check_shape(record)
    game = described_game(_description_of(record), _limits_of(record))
    decks = [DeckList(game.spec.cards_id, tuple(sorted(deck.items())), "") for deck in record["decks"]]
    state = game.new(int(record["seed"]), decks)
    for number, entry in enumerate(record["actions"], 1):
        try:
            apply_recorded(state, entry)
        except Error as error:
            en, ko = "Action {number} of the record: {why}", "기록의 {number}번째 행동: {why}"
            kind = IllegalAction if isinstance(error, IllegalAction) else Unreadable
            raise kind(localized(en, ko, number=number, why=error.text), error.rule) from None
    return state


def apply_recorded(state: MatchState, entry: Any) -> None:
    """Apply one of a record's actions."""
    position = state.position
    if position.limits is FIRST_LIMITS and position.is_over_budget():
        # The release that stored it went on from here, at any cost. The match opens as far as it is affordable.
        return
    match entry:
        case [int(seat), str(notation)]:
            state.apply(notation, seat)
        case [int(seat), None]:
            state.time_out(seat)
        case _:
            en, ko = "{entry} is not a seat and an action.", "{entry}은/는 자리와 행동의 쌍이 아닙니다."
            raise Error(localized(en, ko, entry=clipped(entry)))


def story_of(state: MatchState) -> list[Text]:
    """What a spectator has seen, a sentence for each event."""
    game = origin_of(state).game
    lines = map(Narrator(game.presenter, game.pool.faces, None).line, state.events(None))
    return [bilingual(plain_text(line, "en"), plain_text(line, "ko")) for line in lines]


def _check_shape(record: Any) -> None:
    if not isinstance(record, Mapping) or "format" not in record:
        raise Unreadable(
            localized("This is not a record: it has no “format”.", "기록이 아닙니다. “format”이 없습니다.")
        )
    if record["format"] not in range(1, RECORD_FORMAT + 1):
        en = "The record has format {found}, and this Sampan reads formats up to {known}."
        ko = "기록의 형식이 {found}입니다. 이 삼판은 형식 {known}까지 읽습니다."
        raise Unreadable(localized(en, ko, found=clipped(record["format"]), known=RECORD_FORMAT))
    if record["format"] != 1:
        _check_language(record)
    for field, fits in (_FIELDS if record["format"] == 1 else {**_FIELDS, **_PROGRAMS}).items():
        if not fits(record.get(field)):
            en, ko = (
                "The record's “{field}” is missing, malformed or too long.",
                "기록의 “{field}” 항목이 없거나 잘못되었습니다.",
            )
            raise Unreadable(localized(en, ko, field=field))


def _limits_of(record: Mapping[str, Any]) -> Limits:
    version = record.get("budget", FIRST_LIMITS.version)
    if type(version) is not int or version not in _BUDGETS:
        en = "The record has budget {found}, and this Sampan knows budgets up to {known}."
        ko = "기록의 “budget” 값이 {found}입니다. 이 삼판은 {known}까지 압니다."
        raise Unreadable(localized(en, ko, found=clipped(version), known=LIMITS.version))
    return _BUDGETS[version]


def _check_language(record: Mapping[str, Any]) -> None:
    version = record.get("language")
    if type(version) is not int or not 1 <= version <= current_version():
        en = "The record has language {found}, and this Sampan knows versions up to {known}."
        ko = "기록의 “language” 값이 {found}입니다. 이 삼판은 {known}까지 압니다."
        raise Unreadable(localized(en, ko, found=clipped(version), known=current_version()))


def _description_of(record: Mapping[str, Any]) -> str:
    keys = ("game", "options", "cards", "tags", *(() if record["format"] == 1 else ("language", "programs")))
    return json.dumps({key: record[key] for key in keys}, default=dict)


@lru_cache(maxsize=32)
def described_game(description: str, limits: Limits = LIMITS) -> LoadedGame:
    """From a record's `game`, `options` and cards, as JSON. Cards with no programs are those of format 1."""
    described = json.loads(description)
    spec = spec_of(described["game"])
    pool = stored_pool(spec, described if "programs" in described else with_programs(spec, described))
    options = settle_options(spec.options, with_former_values(spec.options, described["options"]))
    return LoadedGame(pool, options, {}, limits)
