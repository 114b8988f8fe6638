"""Pixel Tactics' cards: a hero, and upside down below it, a leader."""

from typing import Any

from sampan.cards.edition import Design
from sampan.engine.words import clipped
from sampan.games.pixel_tactics.bans import is_banned
from sampan.games.pixel_tactics.edition import HEADINGS, set_title
from sampan.printing.looks import Look
from sampan.printing.prose import Prose, abilities, plain

_LONGEST_SET = 24


class PixelLook(Look):
    has_sprites = True

    def usual_icon(self, card: Design) -> str:
        return "swordman"

    def face(self, card: Design) -> dict[str, Any]:
        powers = {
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
            "powers": powers,
        }

    def _note(self, card: Design, side: str) -> Prose:
        title = set_title(card["set"]) if side == "hero" else HEADINGS["leader_text"]
        notes = [
            clipped(title[self.language], _LONGEST_SET),
            self.local("Banned", "금지") if is_banned(card, side) else "",
        ]
        return plain(" · ".join(filter(None, notes)))
