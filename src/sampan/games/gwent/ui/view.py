"""What a seat sees of a Gwent table, as data and as text."""

from collections.abc import Callable
from typing import Final

from sampan.effects.ui.statuses import StatusWriter
from sampan.engine.card import DECK, EVERYONE, PLAYING
from sampan.engine.ui.presenter import card_view, known_in_deck
from sampan.engine.ui.view_types import CardView, KnownCard, View
from sampan.games.gwent.rules.cards import HELD_BASE, LEADER_ZONE, STATUS_NAMES, UNLIMITED, GwentCard
from sampan.games.gwent.rules.position import GwentPosition, is_hazard
from sampan.games.gwent.ui.log_text import DETAILS
from sampan.games.gwent.ui.view_types import GwentCardView, GwentSeatView, GwentView, RowEffectView
from sampan.i18n.text import Language, localized

ROW_NAMES: Final = ("melee", "ranged", "siege")
KOREAN_ROW_NAMES: Final = ("근접", "원거리", "공성")
# Padded by hand, since a Korean letter is two columns wide.
_ROW_LABELS: Final = {"en": ("melee  ", "ranged ", "siege  "), "ko": ("근접   ", "원거리 ", "공성   ")}


def table_view(common: View, position: GwentPosition, writer: StatusWriter, viewer: int) -> GwentView:
    return {
        **common,
        "round": position.round,
        "starter": position.starter,
        "active": position.active,
        "row_names": list(ROW_NAMES[: position.config.rows]),
        "playing": _seen(position, writer, _playing(position), viewer),
        "round_scores": [list(scores) for scores in position.round_scores],
        "seats": [_seat(position, writer, seat, viewer) for seat in range(2)],
    }


def _playing(position: GwentPosition) -> list[GwentCard]:
    playing = [card for card in position.cards if card.zone == PLAYING]
    return sorted(playing, key=lambda card: 0 if card.face_down else card.handle)


def _seat(position: GwentPosition, writer: StatusWriter, seat: int, viewer: int) -> GwentSeatView:
    side = position.sides[seat]
    view: GwentSeatView = {
        "hand": _seen(position, writer, side.hand, viewer),
        "deck": len(side.deck),
        "score": side.score(),
        "wins": side.wins,
        "passed": side.passed,
        "rows": [_seen(position, writer, row, viewer) for row in side.rows],
        "row_scores": [sum(card.power for card in row) for row in side.rows],
        "row_effects": [_row_effect(position.row_effect(place), viewer) for place in position.rows_of(seat)],
        "graveyard": [shown(position, writer, card, viewer) for card in side.grave],
        "leader": shown(position, writer, side.leader, viewer),
        "stratagem": side.stratagem and shown(position, writer, side.stratagem, viewer),
        "coins": side.coins,
        "mulligans": side.mulligans,
    }
    if known := _known_in_deck(position, seat, viewer):
        view["known_deck"] = known
    return view


def _known_in_deck(position: GwentPosition, seat: int, viewer: int) -> list[KnownCard]:
    """A card that acts from within a deck is shown to everyone, but where it lies stays secret."""
    deck = position.sides[seat].deck
    known = known_in_deck(position, seat, viewer)
    return [each for each in known if not _may_have_acted(deck[-each["depth"]])] if known else known


def _may_have_acted(card: GwentCard) -> bool:
    return card.seen == EVERYONE and any(each.zones >> DECK & 1 for each in card.printed.hidden_triggers)


def _seen(
    position: GwentPosition, writer: StatusWriter, cards: list[GwentCard], viewer: int
) -> list[GwentCardView | None]:
    return [shown(position, writer, card, viewer) if card.is_seen_by(viewer) else None for card in cards]


def shown(position: GwentPosition, writer: StatusWriter, card: GwentCard, viewer: int) -> GwentCardView:
    is_unplayed_leader = position.config.leader_is_card and card.zone == LEADER_ZONE and card.charges > 0
    statuses = {name: 1 for status, name in STATUS_NAMES.items() if card.has(status)} if card.statuses else {}
    if card.turns:
        statuses["vitality" if card.turns > 0 else "bleeding"] = abs(card.turns)
    view: GwentCardView = {
        "handle": card.handle_for(viewer),
        "id": card.face.id,
        "name": card.face.name,
        "power": card.power,
        "base_power": card.base,
        "armor": card.armor,
        "statuses": statuses,
        "charges": card.charges if card.printed.orders and card.charges != UNLIMITED else None,
        "cooldown": card.cooldown,
        "ready": is_unplayed_leader or position.order_is_ready(card),
        "timer": card.timer(),
        "face_down": card.face_down,
        "revealed": card.revealed,
    }
    if card.face_down:
        view["sprung_power"] = card.last_power
    if card.grants and (modifiers := writer.of(position, card, [])):
        view["modifiers"], view["power_bonus"] = modifiers, card.granted(HELD_BASE)
    return view


def _row_effect(effect: GwentCard | None, viewer: int) -> RowEffectView | None:
    if effect is None:
        return None
    return {
        "card": card_view(effect, viewer),
        "kind": "hazard" if is_hazard(effect) else "boon",
        "turns": effect.turns or None,
    }


def as_text(view: GwentView, language: Language, name: Callable[[CardView], str]) -> str:
    def unit(card: GwentCardView | None) -> str:
        if card is None or card["face_down"]:
            return f"[{localized(*DETAILS['ambush'])[language]}{'' if card is None else ': ' + name(card)}]"
        counted = {"armor": card["armor"], "charges": card["charges"], "timer": card["timer"]}
        numbered = [*counted, "bleeding", "vitality"]
        marks = [
            localized(*DETAILS[mark])[language] + (f" {count}" if mark in numbered else "")
            for mark, count in (*card["statuses"].items(), *counted.items())
            if count
        ]
        marks += [f"({each['text'][language]})" for each in card.get("modifiers", [])]
        return f"[{' '.join((name(card), str(card['power']), *marks))}]"

    def side(seat: int) -> list[str]:
        held = view["seats"][seat]
        heading = localized(
            "Seat {seat}, {leader}: score {score}, rounds won {wins}, hand {hand}, deck {deck}, coins {coins}",
            "{seat}번 자리, {leader}: 점수 {score}, 라운드 승 {wins}, 손패 {hand}, 덱 {deck}, 동전 {coins}",
            seat=seat,
            leader=name(held["leader"]),
            score=held["score"],
            wins=held["wins"],
            hand=len(held["hand"]),
            deck=held["deck"],
            coins=held["coins"],
        )[language] + (localized(", passed", ", 패스함")[language] if held["passed"] else "")
        rows = [
            f"  {row}{score:3} " + " ".join(([f"<{name(effect['card'])}>"] if effect else []) + list(map(unit, cards)))
            for row, cards, score, effect in zip(
                _ROW_LABELS[language], held["rows"], held["row_scores"], held["row_effects"], strict=False
            )
        ]
        return [*rows, heading]

    title = localized("Round {round}", "{round}라운드", round=view["round"])[language]
    return "\n".join(line.rstrip() for line in (title, *reversed(side(1)), "  " + "-" * 40, *side(0)))
