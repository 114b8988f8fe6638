"""The difference between two views, as a JSON Patch (RFC 6902).

The libraries that make patches build a path for every value, changed or not, and so took a quarter of a push's time.
"""

from typing import Any

Patch = list[dict[str, Any]]


def patch_between(old: Any, new: Any) -> Patch:
    """The patch shares values with `new`. A view's keys are identifiers, so its paths need no escaping."""
    patch: Patch = []
    _add_changes(old, new, "", patch)
    return patch


def _add_changes(old: object, new: object, path: str, patch: Patch) -> None:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        _add_dict_changes(old, new, path, patch)
    elif isinstance(old, list) and isinstance(new, list):
        _add_list_changes(old, new, path, patch)
    else:
        patch.append({"op": "replace", "path": path, "value": new})


def _add_dict_changes(old: dict[str, Any], new: dict[str, Any], path: str, patch: Patch) -> None:
    for key, value in new.items():
        if old[key] != value:
            _add_changes(old[key], value, f"{path}/{key}", patch)


def _add_list_changes(old: list[Any], new: list[Any], path: str, patch: Patch) -> None:
    # An equal end is set aside first, so that a card leaving a hand is one change, and not one for each after it.
    old_end, new_end = len(old), len(new)
    while old_end != new_end and old_end and new_end and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    for index in range(min(old_end, new_end)):
        if old[index] != new[index]:
            _add_changes(old[index], new[index], f"{path}/{index}", patch)
    for index in range(old_end, new_end):
        patch.append({"op": "add", "path": f"{path}/{index}", "value": new[index]})
    for _ in range(new_end, old_end):
        patch.append({"op": "remove", "path": f"{path}/{new_end}"})
