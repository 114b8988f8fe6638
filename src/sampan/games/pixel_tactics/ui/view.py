"""What a seat sees of a Pixel Tactics table, as data and as text."""

from collections.abc import Callable
from typing import Final

from rich.cells import set_cell_size

from sampan.effects.stats import ATTACK, LIFE
from sampan.effects.ui.statuses import StatusWriter
from sampan.engine.card import PLAYING
from sampan.engine.ui.presenter import card_view, known_in_deck, pile_view
from sampan.engine.ui.view_types import CardView, View
from sampan.games.pixel_tactics.language.terms import DETAILS
from sampan.games.pixel_tactics.rules import stats
from sampan.games.pixel_tactics.rules.cards import PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.turn_flow import WAVE_NAMES
from sampan.games.pixel_tactics.ui.statuses import Printer, modifiers_of, rule_modifiers_of, statuses_of
from sampan.games.pixel_tactics.ui.view_types import FighterView, PixelSeatView, PixelView, ReserveView
from sampan.i18n.text import Language, bilingual, localized

_MARKERS: Final = 4
_CELL_WIDTH: Final = 30


def table_view(common: View, position: PixelPosition, viewer: int, writer: StatusWriter, printer: Printer) -> PixelView:
    position.refresh()
    playing = sorted([card for card in position.cards if card.zone == PLAYING], key=lambda card: card.handle)
    # mypy cannot see that the modes' keys may be left out after a ** item.
    return {
        **common,  # type: ignore[typeddict-item]
        "round": position.round,
        "wave": position.wave,
        "first": position.first,
        "active": position.active,
        "actions_left": position.actions_left,
        "ceasefire": position.is_ceasefire(),
        "playing": [card_view(card, viewer) for card in playing],
        "seats": [_seat(position, seat, viewer, writer, printer) for seat in range(len(position.sides))],
    }


def _seat(position: PixelPosition, seat: int, viewer: int, writer: StatusWriter, printer: Printer) -> PixelSeatView:
    side = position.sides[seat]
    slots = [_fighter(position, card, viewer, writer, printer) if card else None for card in side.grid]
    view: PixelSeatView = {
        "hand": pile_view(side.hand, viewer),
        "deck": len(side.deck),
        "grid": [slots[0:3], slots[3:6], slots[6:9]],
        "reserve": [_reserved(position, card, viewer) if card else None for card in side.reserve],
        "discard": [card_view(card, viewer) for card in side.grave],
        "chosen_leader": pile_view(side.aside, viewer)[0] if side.aside else None,
        "bends": rule_modifiers_of(side, printer),
        "switch_cost": 1 if side.has(stats.CHEAP_SWITCH) else 2,
    }
    if known := known_in_deck(position, seat, viewer):
        view["known_deck"] = known
    return view


def _fighter(
    position: PixelPosition, card: PixelCard, viewer: int, writer: StatusWriter, printer: Printer
) -> FighterView:
    view: FighterView = {
        **card_view(card, viewer),  # type: ignore[typeddict-item]
        "attack": position.stat(card, ATTACK),
        "life": position.stat(card, LIFE),
        "damage": card.damage,
        "leader": card.is_leader,
        "corpse": card.is_corpse,
        "spent": card.spent and not card.is_corpse,
        "doomed": position.is_doomed(card),
        "ranged": card.has(stats.RANGED),
        "intercept": card.has(stats.INTERCEPT),
        "no_abilities": card.has(stats.NO_ABILITIES),
        "statuses": statuses_of(position, card, writer),
    }
    if modifiers := modifiers_of(position, card, writer, printer):
        view["modifiers"] = modifiers
    return view


def _reserved(position: PixelPosition, card: PixelCard, viewer: int) -> ReserveView:
    (shown,) = pile_view([card], viewer)
    return {
        "kind": "operation" if card.turns else "trap",
        "name": shown["name"] if shown else None,
        "card": shown,
        # Beyond four turns, the last one has no marker (PT-8).
        "markers": card.turns and card.turns - (position.options.operation_turns > _MARKERS),
    }


def as_text(view: PixelView, language: Language, name: Callable[[CardView], str]) -> str:
    def cell(card: FighterView | None) -> str:
        if card is None:
            return "."
        if card["corpse"]:
            return bilingual("(corpse)", "(시체)")[language]
        hurt = f" -{card['damage']}{'!' if card['doomed'] else ''}" if card["damage"] else ""
        return f"{card['attack']}/{card['life']}{hurt} {'*' if card['leader'] else ''}{name(card)}"

    def side(seat: int) -> list[str]:
        held = view["seats"][seat]
        reserve = [name(each["card"]) if each["card"] else "?" for each in held["reserve"] if each]
        heading = localized(
            "Seat {seat}: hand {hand}, deck {deck}, reserve {reserve}",
            "{seat}번 자리: 손패 {hand}, 덱 {deck}, 예비열 {reserve}",
            seat=seat,
            hand=len(held["hand"]),
            deck=held["deck"],
            reserve=", ".join(reserve) or "-",
        )[language]
        rows = [
            ("> " if row == view["wave"] else "  ") + " ".join(set_cell_size(cell(card), _CELL_WIDTH) for card in cards)
            for row, cards in enumerate(held["grid"])
        ]
        if "walls" in held:
            rows.append("  " + " ".join(set_cell_size("#" * cards or "_", _CELL_WIDTH) for cards in held["walls"]))
        return [*rows, heading]

    wave = bilingual(*DETAILS[WAVE_NAMES[view["wave"]]])
    title = localized("Round {n}, {wave} wave", "{n}라운드, {wave} 웨이브", n=view["round"], wave=wave)[language]
    lines = [title]
    for seat in range(0, len(view["seats"]), 2):
        lines += [*([""] if seat else []), *reversed(side(seat + 1)), "  " + "-" * 40, *side(seat)]
    return "\n".join(line.rstrip() for line in lines)
