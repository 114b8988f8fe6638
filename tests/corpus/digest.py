"""What a replayed match must give, in a form that later wordings and new keys do not change."""

import hashlib
import json


def shown(state, seats):
    """Each seat's events and last view, then a spectator's. Events are keyed by type, as their keys differ."""
    return [
        {"events": [{event["type"]: event} for event in state.events(seat)], "view": state.view(seat)}
        for seat in (*range(seats), None)
    ]


def digests(state, seats, keys):
    """`keys` is a tree of every key that the release showed in this game."""
    found = []
    for each in shown(state, seats):
        kept = _within(each, keys)
        found.append({"events": _digest([event for event in kept["events"] if event]), "view": _digest(kept["view"])})
    return found


def _within(value, keys):
    if isinstance(value, list | tuple):
        return [_within(item, keys) for item in value]
    if isinstance(value, dict):
        return {key: _within(item, keys[key]) for key, item in value.items() if key in keys and key not in ("en", "ko")}
    return value


def _digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
