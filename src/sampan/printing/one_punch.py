"""The One-Punch cards, and the play sheet with its pieces, dials and tokens."""

from typing import Any, ClassVar

from sampan.cards.game_spec import CardDefinition
from sampan.games.one_punch.rules.squares import SQUARES, nexus_square, squares_in, start_zone
from sampan.printing.layouts import Layout
from sampan.printing.text_runs import abilities, plain

_STATUSES = {
    "stun": "knocked-out-stars",
    "bind": "crossed-chains",
    "silence": "silence",
    "weak": "broken-bone",
    "burn": "small-fire",
}
_WORDS = {
    "unit": ("Unit", "유닛"),
    "nexus": ("Nexus", "넥서스"),
    "cost": ("Cost", "비용"),
    "health": ("Health", "체력"),
    "attack": ("Attack", "공격력"),
    "speed": ("Speed", "이동속도"),
    "range": ("Range", "사거리"),
    "blue": ("Blue", "블루"),
    "red": ("Red", "레드"),
    "start": ("Start", "스타트"),
    "deck": ("Deck", "덱"),
    "retired": ("Retire zone", "리타이어 존"),
    "deploy": ("Deploy", "출격"),
    "energy": ("Energy", "에너지"),
    "spent": ("Used", "사용함"),
    "battlefield": ("Battlefield", "전장"),
    "pieces": ("Pieces and tokens", "말과 토큰"),
    "dials": ("Dials", "돌림판"),
    "phases": ("Draw › Standby › Main › End", "드로우 › 스탠바이 › 메인 › 엔드"),
    "stances": (
        "Upright: ready · Diagonal: acting · Sideways: finished",
        "세로: 행동 전 · 대각선: 행동 중 · 가로: 행동 종료",
    ),
    "pieces-hint": (
        "Cut along the lines. “Used” marks a once-a-game ability. You also need a six-sided die.",
        "선을 따라 자르세요. “사용함”은 1게임에 1번 쓰는 능력에 놓습니다. 6면 주사위도 하나 필요합니다.",
    ),
    "dials-hint": (
        "Lay each dial on its circle of the mat, and turn its number to the arrow.",
        "돌림판을 매트의 원 위에 놓고, 돌려서 숫자를 화살표에 맞추세요.",
    ),
}


class PunchLayout(Layout):
    back = ("fist", "#b8182f")
    signs: ClassVar = {
        "health": "hearts",
        "attack": "fist",
        "speed": "sprint",
        "range": "crosshair",
        "deploy": "round-star",
        "energy": "electric",
        "spent": "battery-0",
        "nexus": "castle",
        "deck": "card-draw",
        "retired": "tombstone",
        **_STATUSES,
    }

    def usual_icon(self, card: CardDefinition) -> str:
        return "castle" if card["type"] == "nexus" else "fist"

    def face(self, card: CardDefinition) -> dict[str, Any]:
        is_unit, info = card["type"] == "unit", self.pool.info(card)
        stats = ("health", "attack", "speed", "range") if is_unit else ("health", "attack")
        return {
            "family": next(iter(card["tags"]), "").lower() if is_unit else "nexus",
            "cost": {"label": self._word("cost"), "value": card["cost"]} if is_unit else None,
            "kinds": plain(" · ".join([self._word(card["type"]), *self.tags(card)])),
            "text": abilities(self.pool, card, "text", self.language),
            "stats": [{"stat": stat, "label": self._word(stat), "value": info[stat]} for stat in stats],
        }

    def play_sheet(self) -> dict[str, Any]:
        squares: list[dict[str, Any] | None] = [None] * SQUARES
        for seat in (0, 1):
            squares[nexus_square(seat)] = {"seat": seat, "zone": "nexus"}
            for square in squares_in(start_zone(seat)):
                squares[square] = {"seat": seat, "zone": "start"}
        glossary = self.pool.spec.glossary
        return {
            "squares": squares,
            "tokens": {token: self.game.options[f"{token}_cap"] for token in ("deploy", "energy")},
            "statuses": {status: glossary[status]["name"][self.language] for status in _STATUSES},
            "words": {key: self._word(key) for key in _WORDS},
        }

    def _word(self, key: str) -> str:
        return self.local(*_WORDS[key])
