"""What a seat sees of a One-Punch table, as data and as text."""

from collections.abc import Callable
from typing import Final

from sampan.effects.ui.statuses import is_modified
from sampan.engine.card import PLAYING
from sampan.engine.ui.presenter import card_view, known_in_deck
from sampan.engine.ui.view_types import CardView, View
from sampan.games.one_punch.rules.cards import STATUS_NAMES, PunchCard
from sampan.games.one_punch.rules.costs import deploy_cost
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import square_name, squares_in, start_zone
from sampan.games.one_punch.ui.log_text import DETAILS
from sampan.games.one_punch.ui.statuses import PieceStatuses
from sampan.games.one_punch.ui.view_types import PieceView, PunchCardView, PunchSeatView, PunchView
from sampan.i18n.text import Language, bilingual, localized

PIECE_NAMES: Final = ("A", "B", "C", "D", "")
_START_ZONES: Final = [[square_name(square) for square in squares_in(start_zone(seat))] for seat in range(2)]


def table_view(
    common: View, position: PunchPosition, writer: PieceStatuses, viewer: int, useless: list[str]
) -> PunchView:
    position.refresh()
    arriving = [position.cards[frame.source] for frame in reversed(position.stack) if frame.source >= 0]
    return {
        **common,
        "turn": position.turn,
        "turn_limit": position.options.turn_limit,
        "deploy_cap": position.options.deploy_cap,
        "energy_cap": position.options.energy_cap,
        "active": position.active,
        "window": position.window or None,
        "responded": position.window != "" and position.responded,
        "aimless": useless,
        "die": position.die or None,
        "arriving": next((card_view(card, viewer) for card in arriving if card.zone == PLAYING), None),
        "seats": [_seat(position, writer, seat, viewer) for seat in range(2)],
    }


def _seat(position: PunchPosition, writer: PieceStatuses, seat: int, viewer: int) -> PunchSeatView:
    side = position.sides[seat]
    view: PunchSeatView = {
        "hand": [_in_hand(position, card, viewer) for card in side.hand]
        if seat == viewer
        else _pile(side.hand, viewer),
        "deck": len(side.deck),
        "deploy": side.deploy,
        "energy": side.energy,
        "retired": _pile(side.grave, viewer),
        "nexus": _piece(position, writer, side.nexus, viewer),
        "units": [_piece(position, writer, unit, viewer) for unit in side.units],
        "start_zone": list(_START_ZONES[seat]),
    }
    if known := known_in_deck(position, seat, viewer):
        view["known_deck"] = known
    return view


def _card(card: PunchCard, viewer: int) -> PunchCardView:
    return {**card_view(card, viewer), "spent": card.has_spent()}  # type: ignore[typeddict-item]


def _in_hand(position: PunchPosition, card: PunchCard, viewer: int) -> PunchCardView | None:
    view, cost = _card(card, viewer), deploy_cost(position, card)
    if cost != card.printed.cost:
        view["cost"] = cost
    return view


def _pile(cards: list[PunchCard], viewer: int) -> list[PunchCardView | None]:
    return [_card(card, viewer) if (card.seen_after or card.seen) >> viewer & 1 else None for card in cards]


def _piece(position: PunchPosition, writer: PieceStatuses, card: PunchCard, viewer: int) -> PieceView:
    view: PieceView = {
        **_card(card, viewer),  # type: ignore[typeddict-item]
        "piece": PIECE_NAMES[card.piece],
        "square": square_name(card.square),
        "health": max(card.life - card.damage, 0),
        "full_health": max(card.life, 0),
        "attack": card.strength(),
        "speed": max(card.speed, 0),
        "range": max(card.range, 0),
        "steps_left": card.steps_left(),
        "attacked": card.is_out_of_attacks(),
        "stance": "finished" if card.finished else "acting" if card.acted else "upright",
        "statuses": _statuses(card) if card.counters else {},
    }
    if (is_modified(card) or card.printed.ability_set.timers) and (modifiers := writer.of(position, card)):
        view["modifiers"] = modifiers
    return view


def _statuses(card: PunchCard) -> dict[str, int]:
    return {name: card.count(status) for status, name in enumerate(STATUS_NAMES) if card.count(status)}


def as_text(view: PunchView, language: Language, name: Callable[[CardView], str]) -> str:
    """A view drawn as text. Blue's pieces are capitals, and Red's are small letters."""
    marks = {}
    sides = []
    for seat, held in enumerate(view["seats"]):
        heading = localized(
            "Seat {seat}: deploy tokens {deploy}, energy {energy}, hand {hand}, deck {deck}, retired {retired}",
            "{seat}번 자리: 출격 토큰 {deploy}, 에너지 {energy}, 손패 {hand}, 덱 {deck}, 리타이어 {retired}",
            seat=seat,
            deploy=held["deploy"],
            energy=held["energy"],
            hand=len(held["hand"]),
            deck=held["deck"],
            retired=len(held["retired"]),
        )
        sides.append([heading[language]])
        for card in (held["nexus"], *held["units"]):
            mark = marks[card["square"]] = (card["piece"] or "N").lower() if seat else card["piece"] or "N"
            stats = bilingual(
                "health {health}, attack {attack}, speed {speed}", "체력 {health}, 공격력 {attack}, 이동속도 {speed}"
            )
            statuses = [
                f"{bilingual(*DETAILS[status])[language]} {count}" for status, count in card["statuses"].items()
            ]
            statuses += [bilingual("once-a-game ability used", "1게임에 1번 능력 사용함")[language]] * card["spent"]
            statuses += [each["text"][language] for each in card.get("modifiers", []) if each["kind"] != "bonus"]
            sides[-1].append(f"  {mark} {name(card)}: {', '.join([stats[language].format_map(card), *statuses])}")
    board = [f"  {rank} " + " ".join(marks.get(f"{file}{rank}", ".") for file in "abcde") for rank in range(5, 0, -1)]
    title = localized("Turn {turn}", "{turn}턴", turn=view["turn"])[language]
    return "\n".join((title, *sides[1], *board, "    a b c d e", *sides[0]))
