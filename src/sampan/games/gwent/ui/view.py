"""What a seat sees of a Gwent table, as data and as text."""

from collections.abc import Callable
from typing import Final, final

from sampan.engine.card import BOARD, DECK, EVERYONE, PLAYING
from sampan.engine.ui.presenter import card_view, known_in_deck
from sampan.engine.ui.view_types import CardView, KnownCard, View
from sampan.games.gwent.rules.cards import (
    HAS_COUNTER,
    HELD_BASE,
    LEADER_ZONE,
    MONSTERS,
    NILFGAARD,
    NORTHERN_REALMS,
    SCOIATAEL,
    SKELLIGE,
    STATUS_NAMES,
    SYNDICATE,
    UNLIMITED,
    GwentCard,
)
from sampan.games.gwent.rules.notes import CHAPTER
from sampan.games.gwent.rules.position import GwentPosition, is_hazard
from sampan.games.gwent.ui.log_text import DETAILS
from sampan.games.gwent.ui.modifiers import ModifierWriter, is_infusion
from sampan.games.gwent.ui.numbers import Calculator
from sampan.games.gwent.ui.view_types import GwentCardView, GwentSeatView, GwentView, RowEffectView
from sampan.i18n.text import Language, localized

ROW_NAMES: Final = ("melee", "ranged", "siege")
KOREAN_ROW_NAMES: Final = ("근접", "원거리", "공성")
_FACTION_NAMES: Final = {
    MONSTERS: "monsters",
    NORTHERN_REALMS: "northern-realms",
    SCOIATAEL: "scoiatael",
    SKELLIGE: "skellige",
    NILFGAARD: "nilfgaard",
    SYNDICATE: "syndicate",
}
# Padded by hand, since a Korean letter is two columns wide.
_ROW_LABELS: Final = {"en": ("melee  ", "ranged ", "siege  "), "ko": ("근접   ", "원거리 ", "공성   ")}


@final
class ViewWriter:
    """Makes one view."""

    def __init__(self, position: GwentPosition, modifiers: ModifierWriter, viewer: int) -> None:
        self._position = position
        self._modifiers = modifiers
        self._viewer = viewer
        self._calculator = Calculator(position, viewer)

    def table(self, common: View) -> GwentView:
        position = self._position
        return {
            **common,
            "round": position.round,
            "starter": position.starter,
            "active": position.active,
            "row_names": list(ROW_NAMES[: position.config.rows]),
            "playing": self._seen(_playing(position)),
            "round_scores": [list(scores) for scores in position.round_scores],
            "seats": [self._seat(seat) for seat in range(2)],
        }

    def _seat(self, seat: int) -> GwentSeatView:
        position, viewer = self._position, self._viewer
        side = position.sides[seat]
        view: GwentSeatView = {
            "hand": self._seen(side.hand),
            "deck": len(side.deck),
            "score": side.score(),
            "wins": side.wins,
            "passed": side.passed,
            "rows": [self._seen(row) for row in side.rows],
            "row_scores": [sum(card.power for card in row) for row in side.rows],
            "row_effects": [_row_effect(position.row_effect(place), viewer) for place in position.rows_of(seat)],
            "graveyard": [self.card(card) for card in side.grave],
            "faction": _FACTION_NAMES.get(side.faction, "neutral"),
            "leader": self.card(side.leader),
            "stratagem": side.stratagem and self.card(side.stratagem),
            "coins": side.coins,
            "mulligans": side.mulligans,
        }
        if known := _known_in_deck(position, seat, viewer):
            view["known_deck"] = known
        return view

    def _seen(self, cards: list[GwentCard]) -> list[GwentCardView | None]:
        return [self.card(card) if card.is_seen_by(self._viewer) else None for card in cards]

    def card(self, card: GwentCard) -> GwentCardView:
        position, face = self._position, card.printed
        is_unplayed_leader = position.config.leader_is_card and card.zone == LEADER_ZONE and card.charges > 0
        view: GwentCardView = {
            "handle": card.handle_for(self._viewer),
            "id": card.face.id,
            "name": card.face.name,
            "power": card.power,
            "base_power": card.base,
            "armor": card.armor,
            "statuses": _statuses(card),
            "charges": card.charges if face.orders and card.charges != UNLIMITED else None,
            "cooldown": card.cooldown,
            "ready": is_unplayed_leader or position.order_looks_ready(card, self._viewer),
            "timer": card.timer(),
            "face_down": card.face_down,
            "revealed": card.revealed,
        }
        if card.face_down:
            view["sprung_power"] = card.last_power
        if face.traits & HAS_COUNTER:
            view["counter"] = card.counter()
        if face.chapters and card.zone == BOARD:
            view["chapter"], view["last_chapter"] = card.noted(CHAPTER), max(face.chapters)
        if face.fees and (card.zone == BOARD or card.zone == LEADER_ZONE) and (fee := card.ability_here(face.fees)):
            view["fee"] = self._modifiers.fee(card, fee, self._calculator)
        # A card that is only offered is not in the position.
        if card.index >= 0 and (modifiers := self._modifiers.of(position, card, self._viewer, self._calculator)):
            view["modifiers"], view["power_bonus"] = modifiers, card.granted(HELD_BASE)
        return view


def _statuses(card: GwentCard) -> dict[str, int]:
    statuses = {name: 1 for status, name in STATUS_NAMES.items() if card.has(status)} if card.statuses else {}
    if card.turns:
        statuses["vitality" if card.turns > 0 else "bleeding"] = abs(card.turns)
    if card.grants and (infusions := len([grant for grant in card.grants if is_infusion(grant)])):
        statuses["infused"] = infusions
    return statuses


def _playing(position: GwentPosition) -> list[GwentCard]:
    playing = [card for card in position.cards if card.zone == PLAYING]
    return sorted(playing, key=lambda card: 0 if card.face_down else card.handle)


def _known_in_deck(position: GwentPosition, seat: int, viewer: int) -> list[KnownCard]:
    """A card that acts from within a deck is shown to everyone, but where it lies stays secret."""
    deck = position.sides[seat].deck
    known = known_in_deck(position, seat, viewer)
    return [each for each in known if not _may_have_acted(deck[-each["depth"]])] if known else known


def _may_have_acted(card: GwentCard) -> bool:
    return card.seen == EVERYONE and any(each.zones >> DECK & 1 for each in card.printed.hidden_triggers)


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
        counted |= {"counter": card.get("counter", 0), "scenario": card.get("chapter", 0)}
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
