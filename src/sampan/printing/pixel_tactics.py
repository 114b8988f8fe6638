"""Pixel Tactics' cards: a hero, and upside down below it, a leader."""

from typing import Any

from sampan.cards.game_spec import CardDefinition
from sampan.games.pixel_tactics.spec.bans import is_banned
from sampan.games.pixel_tactics.spec.base import HEADINGS, set_title
from sampan.i18n.text import clipped
from sampan.printing.layouts import Layout
from sampan.printing.text_runs import Prose, abilities, plain

_LONGEST_SET = 24


class PixelLayout(Layout):
    has_sprites = True
    back = ("swordman", "#3d2c7a")

    def usual_icon(self, card: CardDefinition) -> str:
        return "swordman"

    def face(self, card: CardDefinition) -> dict[str, Any]:
        texts = {
            column: {"label": heading[self.language], "text": abilities(self.pool, card, column, self.language)}
            for column, heading in HEADINGS.items()
        }
        return {
            "hero": {"attack": card["attack"], "life": card["life"], "note": self._note(card, "hero")},
            "leader": {
                "name": plain(card["leader_name"][self.language]),
                "attack": card["leader_attack"],
                "life": card["leader_life"],
                "note": self._note(card, "leader"),
            },
            "powers": texts,
        }

    def _note(self, card: CardDefinition, side: str) -> Prose:
        title = set_title(card["set"]) if side == "hero" else HEADINGS["leader_text"]
        notes = [
            clipped(title[self.language], _LONGEST_SET),
            self.local("Banned", "금지") if is_banned(card, side) else "",
        ]
        return plain(" · ".join(filter(None, notes)))
