"""Writes the signatures of the card language's current version. It refuses to take anything out of one."""

import json
import sys
from collections.abc import Iterator
from typing import Any

from sampan.cards.language.phrase_table import stored_name
from sampan.cards.programs.signature import live_signature, signature_file
from sampan.cards.programs.upgrades import current_version
from sampan.games.catalog import family_ids, game_ids, spec_of

ADVICE = "Stored programs may use these. Add a step to cards/programs/upgrades.py, which starts a new version."


def family_signature(family: str) -> dict[str, Any]:
    """The signature of a game's language in all its editions, as JSON, without installed packages' phrases."""
    merged: dict[str, Any] = {}
    for game_id in game_ids():
        if spec_of(game_id).family == family:
            for section, entries in json.loads(json.dumps(live_signature(spec_of(game_id)))).items():
                merged.setdefault(section, {}).update(entries)
    for phrase in spec_of(family).table.plugin_phrases:
        del merged["phrases"][stored_name(phrase)]
    return merged


def losses(kept: dict[str, Any], live: dict[str, Any]) -> Iterator[str]:
    """What a program could hold under the kept signature, and cannot under the live one."""
    for name, old in kept["phrases"].items():
        new = live["phrases"].get(name)
        if new is None or set(old["slots"]) != set(new["slots"]):
            yield f"the phrase {name}, with the slots {', '.join(old['slots']) or '-'}"
        elif _is_stricter(old, new):
            yield f"some uses of the phrase {name}"
    for category, words in kept["words"].items():
        yield from (f"the {category} {word}" for word in words if word not in live["words"].get(category, ()))
    for place, (category, context, takes) in kept["places"].items():
        new = live["places"].get(place)
        if new is None or new[0] != category or not (set(context) <= set(new[1]) and set(takes) <= set(new[2])):
            yield f"some programs of {place}"
    yield from (f"naming {kind}" for kind, name in kept["named_as"].items() if live["named_as"].get(kind) != name)


def _is_stricter(old: dict[str, Any], new: dict[str, Any]) -> bool:
    is_alike = all(old[key] == new[key] for key in ("category", "gives", "is_filter"))
    is_wider = all(set(takes) <= set(new["slots"][slot]) for slot, takes in old["slots"].items())
    asks_less = all(set(new[key]) <= set(old[key]) for key in ("needs", "forbids"))
    return not (is_alike and is_wider and asks_less and list(old["slots"]) == list(new["slots"]))


def as_text(signature: dict[str, Any]) -> str:
    """An entry a line, so that a change is easy to review."""
    sections = (
        f'"{section}": {{\n' + ",\n".join(f'"{key}": {json.dumps(entries[key])}' for key in sorted(entries)) + "\n}"
        for section, entries in signature.items()
    )
    return "{\n" + ",\n".join(sections) + "\n}\n"


def main() -> None:
    for family in family_ids():
        file, live = signature_file(family, current_version()), family_signature(family)
        if file.exists() and (lost := list(losses(json.loads(file.read_bytes()), live))):
            sys.exit("\n".join([f"{family} would lose:", *lost, ADVICE]))
        file.write_text(as_text(live), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
