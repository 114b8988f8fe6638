"""Bots that are given as a class or an instance, and must be sent to the workers."""

import pickle
from collections.abc import Mapping, Sequence

import cloudpickle

from sampan.bots.registry import BotLike, made_bot, name_of, named_bot, unusable
from sampan.bots.search.bot import Bot
from sampan.engine.api.errors import Error
from sampan.i18n.system_errors import crash_of
from sampan.i18n.text import clipped, localized


def packed_bots(bots: Sequence[BotLike]) -> tuple[list[str], dict[str, bytes]]:
    """A name for each bot, and the pickles of those that a worker cannot find by name. Two never share a name."""
    names = {id(each): each for each in bots if isinstance(each, str)}
    pickles: dict[str, bytes] = {}
    for each in bots:
        if id(each) not in names:
            candidates = (name_of(each), *(f"{name_of(each)}#{number}" for number in range(2, len(bots) + 1)))
            name = names[id(each)] = next(name for name in candidates if name not in names.values())
            pickles[name] = _pickled(name, each)
    return [names[id(each)] for each in bots], pickles


def unpacked_bot(name: str, pickles: Mapping[str, bytes], seed: int) -> Bot:
    """Each is a fresh copy, so that a match cannot depend on which ones its worker played before."""
    if name not in pickles:
        return named_bot(name, seed)
    try:
        given = pickle.loads(pickles[name])
    except Exception as error:
        raise unusable(name, error) from error
    return made_bot(given, seed)


def _pickled(name: str, given: BotLike) -> bytes:
    try:
        # Unlike pickle, it carries the code of a class that was written in a notebook.
        return bytes(cloudpickle.dumps(given))
    except Exception as error:
        en = "The bot {name} cannot be pickled for the workers: {why}"
        ko = "{name} 봇을 워커에 보낼 피클로 만들 수 없습니다: {why}"
        raise Error(localized(en, ko, name=clipped(name), why=crash_of(error))) from error
