"""A One-Punch view as a picture for notebooks."""

from sampan.engine.ui.svg import BAD, EMPTY, GAP, INK, LINE, LIT, STEP_X, STEP_Y, TEAM_COLORS, Drawing
from sampan.games.one_punch.rules.squares import SQUARES, square_name
from sampan.games.one_punch.ui.view_types import PunchView

_TOP = 2 * LINE + GAP
_BOTTOM = _TOP + 5 * STEP_Y
_CORNERS = {
    square_name(square): (GAP + square % 5 * STEP_X, _TOP + (4 - square // 5) * STEP_Y) for square in range(SQUARES)
}


def svg(view: PunchView) -> str:
    drawing = Drawing()
    drawing.text(GAP, LINE - GAP, f"Turn {view['turn']} (attack / health)", 15)
    starts = [square for held in view["seats"] for square in held["start_zone"]]
    for square, (x, y) in _CORNERS.items():
        drawing.card(x, y, LIT if square in starts else EMPTY, square, "", [])
    for seat, held in enumerate(view["seats"]):
        tokens = f"deploy tokens {held['deploy']}, energy {held['energy']}"
        piles = f"hand {len(held['hand'])}, deck {held['deck']}, retired {len(held['retired'])}"
        drawing.text(GAP, _TOP - GAP - 2 if seat else _BOTTOM + 2 * GAP, f"Seat {seat}: {tokens}, {piles}")
        for card in (held["nexus"], *held["units"]):
            notes = [card["piece"] or "nexus", *card["statuses"]]
            color = BAD if card["health"] < card["full_health"] else INK
            stats = f"{card['attack']} / {card['health']}"
            drawing.card(*_CORNERS[card["square"]], TEAM_COLORS[seat], card["name"], stats, notes, color)
    return drawing.svg(GAP + 5 * STEP_X, _BOTTOM + LINE)
