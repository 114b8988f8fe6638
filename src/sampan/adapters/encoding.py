"""A game's observations and actions in fixed shapes, as docs/layouts.md lists them."""

from array import array
from collections.abc import Mapping
from typing import Any, NamedTuple

from sampan.cards import card_features as features
from sampan.cards.language.tree import Tree
from sampan.engine import observation
from sampan.engine.api.errors import Error, IllegalAction
from sampan.engine.api.extras import extra
from sampan.engine.api.validation import not_waiting, number_or_none
from sampan.engine.match_state import MatchState
from sampan.engine.state import State, unwrap_state
from sampan.engine.ui.presenter import refuse
from sampan.games.public import Game, unwrap_game
from sampan.games.registry import FAMILIES, import_part
from sampan.i18n.text import clipped, localized

with extra("rl"):
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["Encoding"]

_EXAMPLES = 8


class Part(NamedTuple):
    """A matrix within the observation."""

    start: int
    rows: tuple[str, ...]
    features: tuple[str, ...]


class Block(NamedTuple):
    """The indexes of one kind of action: `start + row * columns + column`."""

    start: int
    rows: int
    columns: int


class Encoding:
    """Turns a game's states and actions into arrays and indexes. It has caches, so give each thread its own."""

    version = 1

    def __init__(self, game: Game) -> None:
        self._public_game = game
        self._game = unwrap_game(game)
        family = FAMILIES[self._game.spec.family]
        self._observer_class: type[observation.Observer[Any]] = import_part(family.observer)
        self._features: features.CardFeatures = import_part(family.card_features)
        # Each tree is kept beside its features, so that no other can take its id.
        self._described: dict[int, tuple[Tree | None, bytes]] = {}
        cards = self._game.pool.cards.values()
        self._printed = {card.id: array("h", self._features.card(card)).tobytes() for card in cards}
        self._observer = self._new_observer()
        self.blocks = {block.name: Block(block.start, block.rows, block.columns) for block in self._observer.blocks}
        self.actions = self._observer.actions
        self.parts: dict[str, Part] = {}
        self.size = 0
        for name, (rows, columns) in self._names().items():
            self.parts[name] = Part(self.size, tuple(rows), tuple(columns))
            self.size += len(rows) * len(columns)

    def observe(self, state: State, seat: int) -> NDArray[np.int16]:
        """What the seat may see, as one flat array."""
        match = unwrap_state(state)
        try:
            return np.frombuffer(self._observer.observe(match, self._seat(match, seat)), np.int16)
        except KeyError as error:
            en = "The match has the card {card}, and this encoding's game has not. Load it with the same packs."
            ko = "경기에 있는 {card} 카드가 이 인코딩의 게임에는 없습니다. 같은 팩으로 불러오세요."
            raise Error(localized(en, ko, card=clipped(error))) from None

    def split(self, observation: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """An observation's parts as matrices, which share its memory. Leading axes, as of a batch, are kept."""
        return {
            name: observation[..., start : start + len(rows) * len(columns)].reshape(
                *observation.shape[:-1], len(rows), len(columns)
            )
            for name, (start, rows, columns) in self.parts.items()
        }

    def choices(self, state: State, seat: int) -> dict[int, int]:
        """The seat's legal actions, as `State.apply` takes them, by index."""
        match = unwrap_state(state)
        return self._observer.choices(match, self._seat(match, seat))

    def index(self, state: State, action: int | str, seat: int | None = None) -> int:
        """The index of a legal action, given as its number or its notation. `seat` is as for `State.apply`."""
        match = unwrap_state(state)
        legal = match.resolve(action, self._seat(match, match.waiting_seat(seat)))
        index = self._observer.index_of(match.position, legal)
        if index == observation.NO_INDEX:
            en, ko = "The layout has no index for “{action}”.", "“{action}” 행동에는 배정된 번호가 없습니다."
            raise Error(localized(en, ko, action=match.notation(legal)))
        return index

    def action(self, state: State, index: int, seat: int | None = None) -> int:
        """The legal action at an index, as `State.apply` and `State.notation` take it."""
        match = unwrap_state(state)
        mover, number = self._seat(match, match.waiting_seat(seat)), number_or_none(index)
        action = None if number is None else self._observer.action_at(match, mover, number)
        if action is None:
            raise self._refusal(match, self._observer.choices(match, mover), index)
        return action

    def mask(self, state: State, seat: int) -> NDArray[np.bool_]:
        """For each index, whether the seat may take its action."""
        match = unwrap_state(state)
        return np.frombuffer(self._observer.mask(match, self._seat(match, seat)), np.bool_)

    def __reduce__(self) -> tuple[object, ...]:
        return Encoding, (self._public_game,)

    def _new_observer(self) -> observation.Observer[Any]:
        return self._observer_class(self._game.seats, self._printed, self._describe)

    def _stepped(self, state: MatchState, seat: int, given: object) -> int:
        """The legal action that a `step` was given, by its index or by its own number. No number can be both."""
        number = given if type(given) is int else number_or_none(given)
        if number is not None:
            action = self._observer.action_at(state, seat, number)
            if action is not None:
                return action
            if number >= self.actions and number in state.legal_for(seat):
                return number
        raise self._refusal(state, self._observer.choices(state, seat), given)

    def _seat(self, state: MatchState, seat: int) -> int:
        if state.rules is not self._game.rules and state.presenter.game_id != self._game.id:
            en, ko = "This encoding is for {own}, not {other}.", "이 인코딩은 {other}이/가 아니라 {own}용입니다."
            raise Error(localized(en, ko, own=self._game.id, other=state.presenter.game_id))
        return state.checked_seat(seat)

    def _refusal(self, state: MatchState, choices: Mapping[int, int], index: object) -> IllegalAction:
        if not choices:
            return not_waiting(state.presenter, state.position)
        legal = ", ".join(f"{each} ({state.notation(choices[each])})" for each in sorted(choices)[:_EXAMPLES])
        en = "The action {index} is not legal now. Legal ones include: {legal}."
        ko = "지금은 {index}번 행동을 할 수 없습니다. 가능한 행동의 예: {legal}."
        return refuse(state.presenter.turn_rule(state.position), en, ko, index=clipped(index), legal=legal)

    def _describe(self, tree: Tree | None) -> bytes:
        if id(tree) not in self._described:
            self._described[id(tree)] = tree, array("h", self._features.text(tree)).tobytes()
        return self._described[id(tree)][1]

    def _names(self) -> dict[str, tuple[list[str], list[str]]]:
        observer, printed = self._observer, self._features.of_card
        seats = ["own", *(f"{'enemy' if on % 2 else 'ally'}{(on + 1) // 2}" for on in range(1, self._game.seats))]
        card = [*observation.CARD_FEATURES, *observer.live_names(), *printed]
        table = [
            *observation.TABLE_FEATURES,
            *(f"topic_{topic}" for topic in observer.topic_names()),
            *(f"effect_{name}" for name in self._features.of_text),
            *observer.table_names(),
        ]
        return {
            "table": (["table"], table),
            "seats": (seats, [*observation.SEAT_FEATURES, *observer.seat_names()]),
            "hand": ([str(place) for place in range(observation.HAND_ROWS)], card),
            "board": ([f"{seat}:{slot}" for seat in seats for slot in observer.slot_names()], card),
            "offers": ([str(number) for number in range(observation.OFFER_ROWS)], card),
            "source": (["source"], card),
            "piles": ([f"{seat}:{pile}" for seat in seats for pile in observation.PILES], printed),
        }
