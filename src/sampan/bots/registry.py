"""Finding a bot by the name that someone typed. It imports what the name says, so the server passes only levels."""

import inspect
import pkgutil
import sys
from collections.abc import Callable, Sequence
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Protocol, TypeVar

from sampan.bots.levels import LEVELS, bot
from sampan.bots.search.bot import Bot
from sampan.engine.api.errors import Error, IllegalAction
from sampan.engine.api.options import unknown
from sampan.engine.rng import seeded
from sampan.engine.state import State, unwrap_state
from sampan.i18n.system_errors import crash_of
from sampan.i18n.text import clipped, localized

GROUP = "sampan.bots"
T = TypeVar("T")


class Player(Protocol):
    def choose(self, state: State, seat: int, /) -> int | str: ...


# A name, a class or an instance.
BotLike = str | Callable[..., Player] | Player


class Guest(Bot):
    """Someone else's bot. It is shown a resample, so it can neither see a secret nor change the match."""

    def __init__(self, name: str, player: Any, seed: int) -> None:
        self._name = name
        self._player = player
        self._rng = seeded(seed, "guest")

    def choose(self, state: State, seat: object = None) -> int:
        mover = unwrap_state(state).waiting_seat(seat)
        action = self._player.choose(state.resample(mover, self._rng.word()), mover)
        try:
            return unwrap_state(state).resolve(action, mover)
        except IllegalAction as refusal:
            en, ko = "The bot {name} broke a rule. {why}", "{name} 봇이 규칙을 어겼습니다. {why}"
            raise IllegalAction(localized(en, ko, name=self._name, why=refusal.text), refusal.rule) from None


def named_bot(name: str, seed: int) -> Bot:
    """A level, a bot of an installed package, or `module:Class`. A class that takes a `seed` is given it."""
    if name in LEVELS:
        return bot(name, seed)
    return _guest(name, _instance(name, _maker(name), seed), seed)


def made_bot(given: BotLike, seed: int) -> Bot:
    """A bot from its name, from its class or another function that makes it, or from the instance itself."""
    if isinstance(given, str):
        return named_bot(given, seed)
    name = name_of(given)
    if callable(given) and (isinstance(given, type) or not hasattr(given, "choose")):
        return _guest(name, _instance(name, given, seed), seed)
    return _guest(name, given, seed)


def name_of(given: BotLike) -> str:
    return given if isinstance(given, str) else str(getattr(given, "__name__", type(given).__name__))


def _instance(name: str, make: Callable[..., Any], seed: int) -> Any:
    try:
        return make(seed=seed) if "seed" in inspect.signature(make).parameters else make()
    except Exception as error:
        raise unusable(name, error) from error


def _guest(name: str, player: Any, seed: int) -> Guest:
    if not callable(getattr(player, "choose", None)):
        en, ko = (
            "The bot {name} has no method choose(state, seat).",
            "{name} 봇에 choose(state, seat) 메서드가 없습니다.",
        )
        raise Error(localized(en, ko, name=clipped(name)))
    return Guest(name, player, seed)


def for_each_seat(given: Sequence[T], seats: int) -> list[T]:
    """Bots or decks, from one for all, one for each side, or one for each seat. Teams sit in alternate seats."""
    if len(given) not in (1, 2, seats):
        en = "Name one for everybody, one for each side, or one for each of the {seats} seats; not {count}."
        ko = "{count}개를 적었습니다. 하나만 적거나, 편마다 하나씩, 또는 자리마다 하나씩({seats}개) 적어 주세요."
        raise Error(localized(en, ko, seats=seats, count=len(given)))
    return [given[seat % len(given)] for seat in range(seats)]


@cache
def _maker(name: str) -> Callable[..., Any]:
    installed = entry_points(group=GROUP)
    if ":" not in name and name not in installed.names:
        raise unknown(("bot", "봇"), name, [*LEVELS, *sorted(installed.names), "module:Class"])
    # An installed command, unlike `python`, does not look in the current folder.
    if ":" in name and str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        make: Callable[..., Any] = pkgutil.resolve_name(_dotted(name)) if ":" in name else installed[name].load()
    except Exception as error:
        raise unusable(name, error) from error
    return make


def _dotted(name: str) -> str:
    """A shell completes `bots/mine.py`, which stands for `bots.mine`."""
    module, _, attribute = name.rpartition(":")
    return f"{'.'.join(Path(module.removesuffix('.py')).parts)}:{attribute}"


def unusable(name: str, error: Exception) -> Error:
    en, ko = "The bot {name} cannot be loaded: {why}", "{name} 봇을 불러올 수 없습니다: {why}"
    return Error(localized(en, ko, name=clipped(name), why=crash_of(error)))
