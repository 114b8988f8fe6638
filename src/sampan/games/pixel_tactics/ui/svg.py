"""A Pixel Tactics view as a picture for notebooks. Each pair of facing units has a column of its own."""

from sampan.engine.ui.svg import BAD, DULL, EMPTY, GAP, INK, LINE, LIT, STEP_X, STEP_Y, TEAM_COLORS, Drawing
from sampan.games.pixel_tactics.rules.turn_flow import WAVE_NAMES
from sampan.games.pixel_tactics.ui.view_types import FighterView, PixelSeatView, PixelView

_TOP = 2 * LINE + GAP
_BOTTOM = _TOP + 8 * STEP_Y + 2 * GAP
_PAIR_WIDTH = 3 * STEP_X + 3 * GAP


def svg(view: PixelView) -> str:
    drawing = Drawing()
    title = f"Round {view['round']}, {WAVE_NAMES[view['wave']]} wave (attack / life)"
    drawing.text(GAP, LINE - GAP, f"Draft {view['draft']['number']}" if "draft" in view else title, 15)
    for seat, held in enumerate(view["seats"]):
        left = GAP + seat // 2 * _PAIR_WIDTH
        tops = [_TOP + (3 - row) * STEP_Y if seat % 2 else _TOP + 2 * GAP + (4 + row) * STEP_Y for row in range(4)]
        drawing.text(left, _TOP - GAP - 2 if seat % 2 else _BOTTOM + 2 * GAP, _heading(seat, held))
        for column in range(3):
            x = left + column * STEP_X
            for row, cards in enumerate(held["grid"]):
                drawing.box(x, tops[row], LIT if row == view["wave"] else EMPTY)
                if card := cards[column]:
                    _fighter(drawing, x, tops[row], card, seat)
            if reserved := held["reserve"][column]:
                drawing.card(x, tops[3], DULL, reserved["name"] or "?", "", [reserved["kind"]])
            else:
                drawing.card(x, tops[3], EMPTY, "reserve", "", [])
    return drawing.svg(len(view["seats"]) // 2 * _PAIR_WIDTH - 2 * GAP, _BOTTOM + LINE)


def _heading(seat: int, held: PixelSeatView) -> str:
    walls = f", walls {' '.join(map(str, held['walls']))}" if "walls" in held else ""
    return f"Seat {seat}: hand {len(held['hand'])}, deck {held['deck']}{walls}"


def _fighter(drawing: Drawing, x: int, y: int, card: FighterView, seat: int) -> None:
    if card["corpse"]:
        drawing.card(x, y, DULL, card["name"], "", ["corpse"])
        return
    notes = ["leader"] * card["leader"] + [f"damage {card['damage']}"] * (card["damage"] > 0)
    stats = f"{card['attack']} / {card['life']}"
    drawing.card(x, y, TEAM_COLORS[seat % 2], card["name"], stats, notes, BAD if card["doomed"] else INK)
