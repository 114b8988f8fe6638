"""A draft in words. Each mode's presenter builds on this one."""

from collections.abc import Callable, Iterable

from sampan.engine.actions import action_of, first_of, kind_of, seat_of
from sampan.engine.api.errors import IllegalAction
from sampan.engine.card import Face
from sampan.engine.ui.presenter import Move, pile_view, refuse, word_among
from sampan.engine.ui.view_types import CardView, Event
from sampan.games.pixel_tactics.modes.draft import (
    CUT,
    CUTTING,
    DRAFTS,
    KEEP,
    MOST_CUT,
    PICK,
    PICKING,
    as_draft,
    draft_of,
    is_draft_action,
)
from sampan.games.pixel_tactics.rules.cards import PixelFace
from sampan.games.pixel_tactics.rules.field import CHOOSING_LEADERS
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.ui.presenter import PixelPresenter
from sampan.games.pixel_tactics.ui.view_types import DraftSeatView, PixelView
from sampan.i18n.text import Language, Text, bilingual, localized


def _is_picking_or_cutting(position: PixelPosition) -> bool:
    return as_draft(position).is_drafting() and position.stage != CHOOSING_LEADERS


class DraftPresenter(PixelPresenter):
    def view(self, position: PixelPosition, viewer: int) -> PixelView:
        view = super().view(position, viewer)
        if not _is_picking_or_cutting(position):
            return view
        draft, picking = draft_of(position), as_draft(position)
        seats: list[DraftSeatView] = []
        for seat, shown in enumerate(view["seats"]):
            seats.append(
                {
                    "heroes": pile_view(position.sides[seat].deck, viewer),
                    "leaders": pile_view(draft.candidates[seat], viewer),
                    "cut": pile_view(draft.cut[seat], viewer),
                    "pick": shown["chosen_leader"],
                }
            )
            shown["chosen_leader"] = None
            shown.pop("known_deck", None)
        view["draft"] = {"number": picking.drafts_begun(), "leader_pick": picking.is_leader_pick(), "seats": seats}
        return view

    def phase(self, position: PixelPosition) -> str:
        if _is_picking_or_cutting(position):
            return "cut" if position.stage == CUTTING else "draft"
        return super().phase(position) if as_draft(position).has_leaders() else "play"

    def as_text(self, view: PixelView, language: Language, name: Callable[[CardView], str]) -> str:
        if "draft" not in view:
            return super().as_text(view, language, name)
        lines = [localized("Draft {n} of {all}", "드래프트 {n}/{all}", n=view["draft"]["number"], all=DRAFTS)]
        for seat, picks in enumerate(view["draft"]["seats"]):
            leaders, heroes = [
                ", ".join(name(card) for card in pile if card) or str(len(pile))
                for pile in (picks["leaders"], picks["heroes"])
            ]
            en, ko = "Seat {seat}: leaders {leaders}; heroes {heroes}", "{seat}번 자리: 리더 {leaders}; 영웅 {heroes}"
            lines.append(localized(en, ko, seat=seat, leaders=leaders, heroes=heroes))
        return "\n".join(line[language] for line in lines)

    def name_in_log(self, event: Event, card: CardView, face: Face) -> str:
        if event["type"] == "pick" and event.get("detail") == "leader" and isinstance(face, PixelFace):
            return face.turned().name
        return card["name"]

    def turn_prompt(self, position: PixelPosition, seat: int) -> tuple[str, Text]:
        draft = as_draft(position)
        if draft.is_leader_pick():
            return "pick", bilingual("Pick a leader candidate.", "리더 후보를 고르세요.")
        if draft.stage == PICKING:
            return "pick", bilingual("Pick a hero.", "영웅을 고르세요.")
        if draft.stage == CUTTING:
            en, ko = "You may leave out up to {n} more.", "영웅을 {n}장까지 더 뺄 수 있습니다."
            return "cut", localized(en, ko, n=MOST_CUT - len(draft_of(position).cut[seat]))
        return super().turn_prompt(position, seat)

    def turn_rule(self, position: PixelPosition) -> str:
        if not as_draft(position).is_drafting():
            return super().turn_rule(position)
        return "PT-27" if position.stage == PICKING else "PT-28"

    def describe_move(self, position: PixelPosition, action: int) -> Move:
        kind, side = kind_of(action), position.sides[seat_of(action)]
        if not is_draft_action(action):
            return super().describe_move(position, action)
        if kind == KEEP:
            return Move("keep", (), ("Keep the rest", "이대로 확정"))
        pile = side.hand if kind == PICK else side.deck
        card = pile[first_of(action)]
        if kind == CUT:
            return Move("cut", (word_among(card, pile),), ("Leave out {card}", "{card} 빼기"), card)
        face = card.printed.turned() if as_draft(position).is_leader_pick() else card.printed
        name = bilingual(face.name, face.name_ko)
        return Move("pick", (word_among(card, pile),), ("Pick {place}", "{place} 고르기"), card, place_name=name)

    def candidate_moves(self, position: PixelPosition, seat: int) -> Iterable[int]:
        side = position.sides[seat]
        if not _is_picking_or_cutting(position):
            return super().candidate_moves(position, seat)
        picks = [action_of(PICK, seat, at) for at in range(len(side.hand))]
        return [*picks, *[action_of(CUT, seat, at) for at in range(len(side.deck))], action_of(KEEP, seat)]

    def why_illegal(self, position: PixelPosition, action: int) -> IllegalAction | None:
        if not is_draft_action(action):
            return super().why_illegal(position, action)
        if position.stage == PICKING and kind_of(action) != PICK:
            return refuse(
                "PT-28", "Heroes are left out after the fourth draft.", "영웅은 네 번째 드래프트가 끝난 뒤에 뺍니다."
            )
        return None
