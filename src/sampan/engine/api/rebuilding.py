"""Making an object again from its attributes, for pickle.

A compiled class has no `__dict__`, and cannot be made without its constructor. So the constructor is given the
attributes that its parameters are named for, and all the attributes are set afterwards.
"""

import inspect
from collections.abc import Mapping
from functools import cache
from typing import Any

_UNSET = object()


def attributes_of(value: object) -> dict[str, Any]:
    compiled = {name: getattr(value, name, _UNSET) for name in getattr(value, "__mypyc_attrs__", ())}
    kept = {name: each for name, each in compiled.items() if each is not _UNSET and name != "__dict__"}
    return kept | getattr(value, "__dict__", {})


def arguments_for(kind: type, attributes: Mapping[str, Any]) -> tuple[Any, ...]:
    return tuple(attributes[f"_{name}" if f"_{name}" in attributes else name] for name in _parameters(kind))


def set_attributes(value: object, attributes: Mapping[str, Any]) -> None:
    for name, each in attributes.items():
        setattr(value, name, each)


def reduced(value: object) -> tuple[Any, ...]:
    """What `copyreg.pickle` asks for. The object must not lead back to itself."""
    return _rebuilt, (type(value), attributes_of(value))


def _rebuilt(kind: type, attributes: Mapping[str, Any]) -> object:
    value = kind(*arguments_for(kind, attributes))
    set_attributes(value, attributes)
    return value


@cache
def _parameters(kind: type) -> list[str]:
    return list(inspect.signature(kind).parameters)
