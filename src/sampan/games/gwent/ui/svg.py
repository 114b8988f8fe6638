"""A Gwent view as a picture for notebooks."""

from sampan.engine.ui.svg import BAD, DULL, EMPTY, GAP, GOOD, INK, LINE, STEP_X, STEP_Y, TEAM_COLORS, Drawing
from sampan.games.gwent.ui.view_types import GwentCardView, GwentSeatView, GwentView

_LEAST_COLUMNS = 5


def svg(view: GwentView) -> str:
    drawing, rows = Drawing(), len(view["row_names"])
    columns = max(_LEAST_COLUMNS, *(len(row) for held in view["seats"] for row in held["rows"]))
    top, bottom = 2 * LINE + GAP, 2 * LINE + 3 * GAP + 2 * rows * STEP_Y
    drawing.text(GAP, LINE - GAP, f"Round {view['round']}", 15)
    for seat, held in enumerate(view["seats"]):
        drawing.text(GAP, top - GAP - 2 if seat else bottom + 2 * GAP, _heading(seat, held))
        for row, cards in enumerate(held["rows"]):
            y = top + (rows - 1 - row) * STEP_Y if seat else top + 2 * GAP + (rows + row) * STEP_Y
            effect = held["row_effects"][row]
            notes = [effect["card"]["name"]] if effect else []
            drawing.card(GAP, y, EMPTY, view["row_names"][row], str(held["row_scores"][row]), notes)
            drawing.box(GAP + STEP_X, y, EMPTY, columns * STEP_X - GAP)
            for place, card in enumerate(cards, 1):
                _unit(drawing, GAP + place * STEP_X, y, card, seat)
    return drawing.svg(GAP + (columns + 1) * STEP_X, bottom + LINE)


def _heading(seat: int, held: GwentSeatView) -> str:
    counts = f"score {held['score']}, rounds {held['wins']}, hand {len(held['hand'])}, deck {held['deck']}"
    more = (f", coins {held['coins']}" if held["coins"] else "") + (", passed" if held["passed"] else "")
    return f"Seat {seat}, {held['leader']['name']}: {counts}{more}"


def _unit(drawing: Drawing, x: int, y: int, card: GwentCardView | None, seat: int) -> None:
    if card is None or card["face_down"]:
        drawing.card(x, y, DULL, "ambush", "?", [])
        return
    color = GOOD if card["power"] > card["base_power"] else BAD if card["power"] < card["base_power"] else INK
    notes = [f"armor {card['armor']}"] if card["armor"] else []
    drawing.card(x, y, TEAM_COLORS[seat], card["name"], str(card["power"] or ""), [*notes, *card["statuses"]], color)
