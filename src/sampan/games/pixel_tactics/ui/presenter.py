"""Pixel Tactics' actions in words, and why one is refused."""

from collections.abc import Callable, Iterable
from itertools import combinations, product
from typing import ClassVar, Final

from sampan.cards.language.tree import Tree
from sampan.effects.ui.presenter import EffectPresenter
from sampan.engine.actions import PICK_CARD, action_of, first_of, kind_of, seat_of, second_of
from sampan.engine.api.errors import IllegalAction
from sampan.engine.card import BOARD, Card
from sampan.engine.frame import Question
from sampan.engine.ui.presenter import Move, name_of, refuse, word_among
from sampan.engine.ui.view_types import CardView
from sampan.games.pixel_tactics.language.leaders_words import in_leaders_words
from sampan.games.pixel_tactics.rules import actions, cards
from sampan.games.pixel_tactics.rules.actions import card_at
from sampan.games.pixel_tactics.rules.cards import FIRST_WALL, PLACES, PixelCard
from sampan.games.pixel_tactics.rules.declarations import AIM_STEPS
from sampan.games.pixel_tactics.rules.field import CHOOSING_LEADERS, are_opponents
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.turn_flow import WAVE_NAMES
from sampan.games.pixel_tactics.ui.illegal_moves import refusal
from sampan.games.pixel_tactics.ui.log_text import DETAILS, EVENTS, TRAITS
from sampan.games.pixel_tactics.ui.svg import svg
from sampan.games.pixel_tactics.ui.view import as_text, table_view
from sampan.games.pixel_tactics.ui.view_types import PixelView
from sampan.i18n.text import Language, Text, bilingual, localized

HAND_KINDS: Final = {cards.ORDER: "order", cards.OPERATION: "operation", cards.TRAP: "trap"}
_ROWS: Final = [*[(row, DETAILS[row][1]) for row in WAVE_NAMES], ("wall", "성벽"), ("reserve", "예비열")]
_COLUMNS: Final = [DETAILS[column] for column in ("left", "center", "right")]
# By the part of a place that is not its seat.
_SLOTS: Final = [*[f"{row}-{column}" for row, _ in _ROWS for column, _ in _COLUMNS], "unit"]
_SLOT_NAMES: Final = [
    *[bilingual(f"{row[0]} {en}", f"{row[1]} {ko}") for row in _ROWS for en, ko in _COLUMNS],
    bilingual("unit", "부대"),
]
_LABELS: Final = {
    "leader": ("Lead with {place}", "{place}을/를 리더로"),
    "recruit": ("Recruit {card} to the {place}", "{card}을/를 {place}에 배치"),
    "order": ("Use the order", "주문 사용"),
    "operation": ("Start the operation", "작전 개시"),
    "trap": ("Set the trap", "함정 설치"),
    "attack": ("Attack {target} with {card}", "{card}(으)로 {target} 공격"),
    "spell": ("Cast the spell", "마법 사용"),
    "action": ("Use the leader's action", "리더 행동 사용"),
    "move": ("Move {card} to the {place}", "{card}을/를 {place}(으)로 이동"),
    "switch": ("Switch {card} and {target}", "{card}와/과 {target} 교체"),
    "clear": ("Clear the corpse", "시체 매장"),
    "draw": ("Draw", "소집"),
    "pass": ("Pass", "패스"),
}
_TOPIC_RULES: Final = {"trap": "PT-9", "slot": "PT-13", "aim": "PT-10", "foe": "PT-40"}
_ON_ONE_SLOT: Final = {actions.SPELL: "spell", actions.LEADER_ACTION: "action", actions.CLEAR: "clear"}
_ON_TWO_SLOTS: Final = {actions.MOVE: "move", actions.ATTACK: "attack", actions.SWITCH: "switch"}
_FIELD_TOPICS: Final = ("target", "row", "column", "share", "aim", "move_damage", "rearrange")


def occupied(position: PixelPosition, seat: int) -> list[int]:
    return [seat * PLACES + slot for slot in range(9) if position.sides[seat].grid[slot]]


def slots(seat: int) -> range:
    return range(seat * PLACES, seat * PLACES + 9)


class PixelPresenter(EffectPresenter[PixelPosition]):
    topics: ClassVar = {
        "trap": ("You may spring a trap.", "함정을 발동할 수 있습니다."),
        "slot": ("Choose a slot.", "칸을 고르세요."),
        "aim": ("Choose what {card} attacks.", "{card}이/가 공격할 곳을 고르세요."),
        "row": ("Choose anyone in the row.", "그 가로줄에 있는 카드를 하나 고르세요."),
        "column": ("Choose anyone in the column.", "그 세로줄에 있는 카드를 하나 고르세요."),
        "reserve": ("Choose a card in the reserve row.", "예비열의 카드를 고르세요."),
        "move_damage": ("Choose who gives up the next damage.", "피해를 덜어 낼 대상을 고르세요."),
        "rearrange": ("Choose who moves next, or decline to finish.", "다음에 옮길 카드를 고르거나, 넘겨서 끝내세요."),
        "order": ("Choose the next card, from the top down.", "위에서부터 놓을 순서대로 카드를 고르세요."),
        "keep": ("Choose the card for your hand.", "손에 넣을 카드를 고르세요."),
        "top": ("Choose the card for the top of the deck.", "덱 맨 위에 놓을 카드를 고르세요."),
        "bottom": ("Choose the card for the bottom of the deck.", "덱 맨 아래에 놓을 카드를 고르세요."),
        "foe": ("Choose the opponent that {card} is aimed at.", "{card}(으)로 노릴 상대를 고르세요."),
    }
    sentences: ClassVar = EVENTS
    details: ClassVar = DETAILS
    traits: ClassVar = TRAITS
    victory_rule: ClassVar = "PT-19"

    def view(self, position: PixelPosition, viewer: int) -> PixelView:
        common = self.common_view(position, viewer, self.phase(position))
        return table_view(common, position, viewer, self.statuses, self.print_effect)

    def phase(self, position: PixelPosition) -> str:
        return "leaders" if position.stage <= CHOOSING_LEADERS else "play"

    def as_text(self, view: PixelView, language: Language, name: Callable[[CardView], str]) -> str:
        return as_text(view, language, name)

    def svg(self, view: PixelView) -> str:
        return svg(view)

    def turn_prompt(self, position: PixelPosition, seat: int) -> tuple[str, Text]:
        if position.stage == CHOOSING_LEADERS:
            return "leader", bilingual("Choose your leader.", "리더를 고르세요.")
        wave, left = bilingual(*DETAILS[WAVE_NAMES[position.wave]]), position.actions_left
        en = f"The {{wave}} wave: you have {{left}} action{'' if left == 1 else 's'}."
        return "turn", localized(en, "{wave} 웨이브입니다. 행동이 {left}번 남았습니다.", wave=wave, left=left)

    def question_text(self, position: PixelPosition, question: Question, source: Card | None) -> Text:
        text = super().question_text(position, question, source)
        return in_leaders_words(text) if isinstance(source, PixelCard) and source.is_leader else text

    def turn_rule(self, position: PixelPosition) -> str:
        if position.over:
            return self.victory_rule
        if position.question is not None:
            return _TOPIC_RULES.get(position.question.topic, "PT-2")
        return "PT-1" if position.stage == CHOOSING_LEADERS else "PT-2"

    # Places

    def place_word(self, place: int, seat: int) -> str:
        """How a seat's notation names a place that could be in any unit."""
        return _SLOTS[place % PLACES] if place // PLACES == seat else f"enemy-{_SLOTS[place % PLACES]}"

    def move_word(self, place: int, seat: int) -> str:
        """How notation names a place within a move, whose kind already says which unit it is in."""
        return _SLOTS[place % PLACES]

    def lead_to(self, move: Move, place: int) -> Move:
        move.place, move.place_name = place_id(place), _SLOT_NAMES[place % PLACES]
        return move

    def card_word(self, position: PixelPosition, card: Card, seat: int) -> str | None:
        if not isinstance(card, PixelCard) or card.zone != BOARD:
            return None
        return self.place_word(card.side * PLACES + card.slot, seat)

    # Moves

    def describe_move(self, position: PixelPosition, action: int) -> Move:
        kind, seat, first, second = kind_of(action), seat_of(action), first_of(action), second_of(action)
        if kind in (actions.DRAW, actions.PASS):
            return _move("draw" if kind == actions.DRAW else "pass", None)
        if kind <= actions.USE_HAND_ABILITY:
            return self._describe_from_hand(position.sides[seat].hand, action)
        card, word = card_at(position, first), self.move_word(first, seat)
        if kind == actions.SPELL:
            return self._describe_spell(position, card, word, second)
        if kind in _ON_ONE_SLOT:
            return _move(_ON_ONE_SLOT[kind], card, word)
        move = _move(_ON_TWO_SLOTS[kind], card, word, self.move_word(second, seat))
        if kind == actions.MOVE:
            return self.lead_to(move, second)
        if second % PLACES >= FIRST_WALL:
            move.label = ("Attack the {place} with {card}", "{card}(으)로 {place} 공격")
            return self.lead_to(move, second)
        move.target = card_at(position, second)
        return move

    def _describe_from_hand(self, hand: list[PixelCard], action: int) -> Move:
        card = hand[first_of(action)]
        word = word_among(card, hand)
        if kind_of(action) == actions.LEAD:
            leader = card.printed.turned()
            return Move("leader", (word,), _LABELS["leader"], card, place_name=bilingual(leader.name, leader.name_ko))
        if kind_of(action) == actions.USE_HAND_ABILITY:
            return _move(HAND_KINDS.get(card.printed.hand.hand_kind, "order"), card, word)
        place = seat_of(action) * PLACES + second_of(action)
        return self.lead_to(_move("recruit", card, word, _SLOTS[place % PLACES]), place)

    def _describe_spell(self, position: PixelPosition, card: PixelCard, word: str, number: int) -> Move:
        move = _move("spell", card, word, *([str(number + 1)] if number else []))
        position.refresh()
        if len(card.ability_set().spells) <= number < len(card.spells()):
            move.label = ("Cast: {place}", "마법: {place}")
            spell = card.spells()[number].tree
            assert isinstance(spell, Tree)
            move.place_name = self.print_effect(spell.part("body"))
        return move

    def describe_place(self, position: PixelPosition, question: Question, place: int) -> Move:
        label = ("Choose the {place}", "{place} 선택")
        return self.lead_to(Move("slot", (self.place_word(place, question.seat),), label), place)

    def describe_target(self, position: PixelPosition, card: Card, question: Question) -> Move:
        if question.topic == "trap":
            word = word_among(card, position.sides[question.seat].set_traps())
            return Move("spring", (word,), ("Spring {target}", "{target} 발동"), target=card)
        return super().describe_target(position, card, question)

    def candidate_moves(self, position: PixelPosition, seat: int) -> Iterable[int]:
        hand, mine = range(len(position.sides[seat].hand)), occupied(position, seat)
        theirs = [place for foe in range(self.seats) if are_opponents(seat, foe) for place in occupied(position, foe)]
        # The likeliest meaning of a touch comes first.
        rows = sorted(range(9), key=lambda slot: slot // 3 != position.wave)
        leads = [action_of(actions.LEAD, seat, at) for at in hand]
        uses = [action_of(actions.RECRUIT, seat, at, slot) for at, slot in product(hand, rows)]
        uses += [action_of(actions.USE_HAND_ABILITY, seat, at) for at in hand]
        yield from leads + uses if position.stage == CHOOSING_LEADERS else uses + leads
        yield from [action_of(actions.ATTACK, seat, *places) for places in product(mine, theirs)]
        yield from [action_of(actions.MOVE, seat, *places) for places in product(mine, slots(seat))]
        yield from [action_of(actions.SWITCH, seat, *places) for places in combinations(mine, 2)]
        yield from [action_of(kind, seat, place) for kind, place in product(_ON_ONE_SLOT, mine)]
        position.refresh()
        for place in mine:
            numbers = range(1, len(card_at(position, place).spells()))
            yield from [action_of(actions.SPELL, seat, place, number) for number in numbers]
        yield from (action_of(actions.DRAW, seat), action_of(actions.PASS, seat))

    def why_illegal(self, position: PixelPosition, action: int) -> IllegalAction | None:
        return refusal(position, action)

    def refused_answers(self, position: PixelPosition, question: Question) -> Iterable[tuple[Move, IllegalAction]]:
        if question.topic == "trap":
            for card in position.sides[question.seat].set_traps():
                if card.index not in question.options:
                    refusal = refuse("PT-9", "That trap's condition is not met.", "그 함정의 조건이 맞지 않습니다.")
                    yield self.describe_target(position, card, question), refusal
        for card in position.in_play() if question.topic in _FIELD_TOPICS and question.kind == PICK_CARD else ():
            if card.index not in question.options:
                en, ko = "This ability cannot choose {card}.", "이 능력으로는 {card}을/를 고를 수 없습니다."
                refusal = refuse(_target_rule(position, question, card), en, ko, card=name_of(card))
                yield self.describe_target(position, card, question), refusal


def place_id(place: int) -> str:
    return f"{place // PLACES}:{_SLOTS[place % PLACES]}"


def _target_rule(position: PixelPosition, question: Question, card: PixelCard) -> str:
    frame = position.stack[-1]
    if card.side not in (frame.seat, frame.foe):
        return "PT-40"
    if frame.steps is AIM_STEPS or question.topic == "aim":
        return "PT-10"
    return "PT-23" if position.can_touch(question.seat, card.side) else "PT-17"


def _move(kind: str, card: PixelCard | None, *words: str) -> Move:
    return Move(kind, words, _LABELS[kind], card)
