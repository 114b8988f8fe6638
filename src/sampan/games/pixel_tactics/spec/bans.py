"""Banned sides (PT-26). Packs list them in pack.toml. Loading writes them on the cards, so that records keep them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.phrase_table import Word
from sampan.cards.language.tokens import folded
from sampan.cards.problems import Problem
from sampan.cards.sheets.columns import Column
from sampan.cards.sheets.files import unreadable
from sampan.i18n.text import localized

COLUMN = Column("banned_side", "금지된 면", "note", required=False)
_SIDES = ("hero", "leader")
WORDS = (Word("hero", "hero", "영웅"), Word("leader", "leader", "리더"), Word("both", "both", "양면"))
_MEANINGS = {"": ""} | {spelling: word.en for word in WORDS for spelling in (word.en, word.ko)}


def is_banned(card: CardDefinition, side: str) -> bool:
    return _MEANINGS[folded(card[COLUMN.name])] in (side, "both")


def ban_problems(card: CardDefinition) -> Iterator[Problem]:
    if folded(card[COLUMN.name]) not in _MEANINGS:
        yield card.problem(
            COLUMN.name, localized("This takes hero, leader or both.", "영웅, 리더, 양면 중 하나를 쓰세요.")
        )


def with_bans(cards: list[CardDefinition], settings: Mapping[Path, Mapping[str, Any]]) -> list[CardDefinition]:
    listed = {ban for file, said in settings.items() for ban in _listed(file, said.get("bans", []))}
    return [_marked(card, [side for side in _SIDES if _is_listed(card, side, listed)]) for card in cards]


def without_bans(cards: list[CardDefinition]) -> list[CardDefinition]:
    return [replace(card, values={**card.values, COLUMN.name: ""}) if card[COLUMN.name] else card for card in cards]


def _marked(card: CardDefinition, sides: list[str]) -> CardDefinition:
    sides = [side for side in _SIDES if side in sides or is_banned(card, side)]
    return replace(card, values={**card.values, COLUMN.name: "both" if sides[1:] else sides[0]}) if sides else card


def _is_listed(card: CardDefinition, side: str, listed: set[tuple[str, str, str]]) -> bool:
    name = card.name if side == "hero" else card["leader_name"]
    return any((folded(card["set"]), side, folded(each)) in listed for each in (name["en"], name["ko"]))


def _are_names(names: Any) -> bool:
    return isinstance(names, list) and all(isinstance(name, str) for name in names)


def _listed(file: Path, bans: Any) -> Iterator[tuple[str, str, str]]:
    """Each ban as its set, its side and a name."""
    for ban in bans if isinstance(bans, list) else [bans]:
        fields = (
            {key: [value] if isinstance(value, str) else value for key, value in ban.items()}
            if isinstance(ban, dict)
            else {}
        )
        if "set" not in fields or not {"set", *_SIDES} >= set(fields) or not all(map(_are_names, fields.values())):
            en, ko = "Each [[bans]] must look like: {like}", "[[bans]]의 각 항목은 이런 모양이어야 합니다: {like}"
            raise unreadable(file, en, ko, like='set = "Name", leader = ["Name"], hero = ["Name"]')
        for side in _SIDES:
            yield from ((folded(each), side, folded(name)) for each in fields["set"] for name in fields.get(side, []))
