"""Gwent's cards, in both editions, and the tokens that they make."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, cast

from sampan.cards.game_spec import CardDefinition, DeckLine
from sampan.cards.language.instances import instantiate
from sampan.games.gwent.phrases.card_sources import OfName
from sampan.games.gwent.rules.cards import GwentFace
from sampan.games.gwent.rules.turn_flow import GwentRules
from sampan.games.gwent.spec.base import FACTIONS, GwentSpec
from sampan.games.gwent.spec.open_beta import RARITY, ROWS
from sampan.games.gwent.ui.view import ROW_NAMES
from sampan.printing.layouts import Layout
from sampan.printing.text_runs import abilities, plain

# As many as fill a row.
_MOST_MADE = 9
_TYPE_ICONS = {
    "unit": "crossed-swords",
    "special": "power-lightning",
    "artifact": "jeweled-chalice",
    "leader": "crown",
    "hazard": "lightning-storm",
    "boon": "sun",
    "stratagem": "scroll-unfurled",
}


class GwentLayout(Layout):
    signs: ClassVar = {**_TYPE_ICONS, "melee": "crossed-swords", "ranged": "high-shot", "siege": "trebuchet"}
    back = ("crossed-swords", "#5a3f1c")

    def usual_icon(self, card: CardDefinition) -> str:
        return _TYPE_ICONS[card["type"]]

    def face(self, card: CardDefinition) -> dict[str, Any]:
        info = self.pool.info(card)
        words = {
            column.name: column.shown(card[column.name], self.language)
            for column in self.pool.spec.columns
            if column.kind == "word"
        }
        grade = list(dict.fromkeys([words["color"], words["type"]]))
        if "rows" in info:
            grade.append(RARITY.shown(info["rarity"], self.language))
        return {
            "faction": card["faction"],
            "color": card["color"],
            "power": card["power"] or None,
            "type": card["type"],
            "provisions": self._provisions(card),
            "rows": [row for row in info.get("rows", ()) if len(info["rows"]) < len(ROW_NAMES)],
            "kinds": plain(" · ".join([self._factions(card), *self.tags(card)])),
            "text": abilities(self.pool, card, "text", self.language),
            "grade": " · ".join(word.capitalize() for word in grade),
            "terms": self.local("Provisions", "유지비") if self._provisions(card) else self._rows(info.get("rows", [])),
        }

    def _factions(self, card: CardDefinition) -> str:
        names = {word.value: word.spelled(self.language) for word in FACTIONS}
        return " / ".join(names[faction] for faction in cast(GwentSpec, self.pool.spec).factions(card))

    def _provisions(self, card: CardDefinition) -> str | None:
        if not card.values.get("provisions"):
            return None
        return f"+{card['provisions']}" if card["type"] == "leader" else str(card["provisions"])

    def _rows(self, rows: list[str]) -> str:
        if len(rows) == len(ROW_NAMES):
            return self.local("Any row", "아무 전열")
        return " · ".join(ROWS.shown(1 << ROW_NAMES.index(row), self.language).capitalize() for row in rows)

    def made_by(self, lines: Iterable[DeckLine]) -> list[DeckLine]:
        """The tokens to print: enough for each copy to use each ability and charge once. A token may make more."""
        makers, made = list(lines), Counter[CardDefinition]()
        known = {line.card for line in makers}
        types = {card["type"] for card in known}
        if (
            (usual := cast(GwentRules, self.game.rules).config.stratagem)
            and "leader" in types
            and "stratagem" not in types
        ):
            made[self.pool.cards[usual.id]] += 1
        for maker in makers:
            for card, count in self._named_as_made(maker.card):
                made[card] += count * maker.count
                if card not in known:
                    known.add(card)
                    makers.append(DeckLine(card, made[card]))
        return [DeckLine(card, min(count, _MOST_MADE)) for card, count in made.items() if count]

    def _named_as_made(self, card: CardDefinition) -> Iterator[tuple[CardDefinition, int]]:
        face, tree = self.pool.faces[card.id], card.programs["text"]
        assert isinstance(face, GwentFace)
        for part in instantiate(tree).walk() if tree else ():
            if isinstance(part, OfName):
                yield from ((self.pool.cards[name], part.count * max(face.charges, 1)) for name in part.names.ids())
