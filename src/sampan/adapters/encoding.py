"""A game's observations and actions in fixed shapes, as docs/layouts.md lists them."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any, NamedTuple

from sampan.cards.card_features import CardFeatures, scaled
from sampan.cards.language.tree import Tree
from sampan.engine.action_indexes import NO_INDEX
from sampan.engine.api.errors import Error, IllegalAction
from sampan.engine.api.extras import extra
from sampan.engine.api.validation import not_waiting, number_or_none
from sampan.engine.card_ids import FIRST_CARD, CardIds
from sampan.engine.match_state import MatchState
from sampan.engine.observation import Cards, Observer
from sampan.engine.sparse_vector import SparseVector
from sampan.engine.state import State, unwrap_state
from sampan.engine.ui.presenter import refuse
from sampan.games.catalog import load_game
from sampan.games.loaded_game import LoadedGame
from sampan.games.public import Game, unwrap_game
from sampan.games.registry import FAMILIES, import_part
from sampan.i18n.text import clipped, localized

with extra("rl"):
    import numpy as np
    from numpy.typing import NDArray

    from sampan.adapters import card_matrix

__all__ = ["Encoding"]

_EXAMPLES = 8
_FLOAT = np.dtype(np.float32)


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


class Entries:
    """A `SparseVector`, and the way from it into an array."""

    def __init__(self, capacity: int) -> None:
        self.vector = SparseVector(capacity)
        self._places = np.frombuffer(self.vector.places, np.int64)  # type: ignore[call-overload]
        self._values = np.frombuffer(self.vector.values, np.float64)  # type: ignore[call-overload]

    def write_into(self, flat: NDArray[Any]) -> None:
        count = self.vector.count
        flat[self._places[:count]] = self._values[:count].astype(flat.dtype)


@cache
def _with_built_in_cards(game_id: str) -> LoadedGame:
    return load_game(game_id)


class Encoding:
    """Turns a game's states and actions into arrays and indexes. It has caches, so give each thread its own."""

    version = 2

    def __init__(self, game: Game) -> None:
        self._public_game = game
        self._game = unwrap_game(game)
        family, pool, plain = FAMILIES[self._game.spec.family], self._game.pool, _with_built_in_cards(self._game.id)
        self._features: CardFeatures = import_part(family.card_features)
        # The built-in cards come first, so that no pack changes their ids.
        self._cards = plain.pool.cards | pool.cards
        self.card_ids = (*[None] * FIRST_CARD, *self._cards)
        ids = {card_id: number for number, card_id in enumerate(self._cards, FIRST_CARD) if card_id in pool.cards}
        faces = sorted(pool.faces.values(), key=lambda face: face.number)
        cards = Cards(CardIds(ids, faces), self._features.of_text, self._describe)
        self._observer: Observer[Any] = import_part(family.observer)(self._game.seats, cards)
        self._observer.lay_out(plain.new(0).position)
        self.blocks = {block.name: Block(block.start, block.rows, block.columns) for block in self._observer.blocks}
        self.parts = {
            each.name: Part(each.start, tuple(each.rows), tuple(each.features)) for each in self._observer.parts
        }
        self.actions = self._observer.actions
        self.size = self._observer.size
        self._entries = Entries(self.size)

    @cached_property
    def printed_features(self) -> tuple[str, ...]:
        """The names of the columns of `printed`."""
        return card_matrix.columns(self._features)

    @cached_property
    def printed(self) -> NDArray[np.float32]:
        """What each card prints, in a row for each id."""
        return card_matrix.rows(self._features, self._cards.values())

    @cached_property
    def is_id(self) -> NDArray[np.bool_]:
        """For each place of an observation, whether it holds a card's id."""
        parts = self.parts.values()
        return np.array([name.split("_")[0] == "id" for _, rows, names in parts for _ in rows for name in names])

    def observe(self, state: State, seat: int) -> NDArray[np.float32]:
        """What the seat may see, as one flat array."""
        match = unwrap_state(state)
        try:
            return self._observed(match, self._seat(match, seat))
        except KeyError as error:
            en = "The match has the card {card}, and this encoding's game has not. Load it with the same packs."
            ko = "경기에 있는 {card} 카드가 이 인코딩의 게임에는 없습니다. 같은 팩으로 불러오세요."
            raise Error(localized(en, ko, card=clipped(error))) from None

    def state(self, state: State) -> NDArray[np.float32]:
        """Every seat's observation, one after another. It holds all their secrets, for a central critic."""
        return np.concatenate([self.observe(state, seat) for seat in range(self._game.seats)])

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
        if index == NO_INDEX:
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

    def _observed(self, state: MatchState, seat: int) -> NDArray[np.float32]:
        observation, entries = np.zeros(self.size, _FLOAT), self._entries
        entries.vector.clear()
        self._observer.observe(state, seat, entries.vector, 0)
        entries.write_into(observation)
        return observation

    def _listed(self, state: MatchState, seat: int) -> list[float]:
        vector = self._entries.vector
        vector.clear()
        self._observer.observe(state, seat, vector, 0)
        return vector.as_list(self.size)

    def _stepped(self, state: MatchState, seat: int, given: object) -> int:
        """The legal action that a `step` was given, by its index or by its own number."""
        number = given if type(given) is int else number_or_none(given)
        action = None if number is None else self._observer.action_named(state, seat, number)
        if action is None:
            raise self._refusal(state, self._observer.choices(state, seat), given)
        return action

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

    def _describe(self, effect: Tree) -> list[float]:
        return [scaled(number) for number in self._features.text(effect)]
