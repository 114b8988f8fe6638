"""Importing this registers each two-player game with OpenSpiel, as `sampan_gwent`, `sampan_gwent_beta` and so on."""

import copy
import json
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, ClassVar

from sampan.adapters.episodes import MOST_STEPS, Seeds, library_name, returns
from sampan.adapters.information_state import InformationState
from sampan.engine.api.errors import Error
from sampan.engine.api.extras import extra
from sampan.engine.match_state import MatchState
from sampan.engine.state import State, unwrap_state
from sampan.games.catalog import game_ids, spec_of
from sampan.games.public import load
from sampan.i18n.text import localized

with extra("openspiel"):
    import numpy as np
    import pyspiel
    from open_spiel.python import rl_environment

    from sampan.adapters.encoding import Encoding

__all__: list[str] = []

_SEATS = 2
_UNSEEDED = -1
# OpenSpiel has no null, so "" stands for none.
_PARAMETERS = {"rng_seed": _UNSEEDED, "deck0": "", "deck1": "", "pack": ""}


def _game_type(game_id: str) -> Any:
    spec = spec_of(game_id)
    return pyspiel.GameType(
        short_name=library_name(game_id),
        long_name=f"Sampan: {game_id}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        # That is, with no chance nodes: a state holds all its luck. A sampled game in Python cannot be serialised.
        chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=_SEATS,
        min_num_players=_SEATS,
        provides_information_state_string=True,
        # It is the observation tensor, and so has imperfect recall.
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_PARAMETERS | {option.name: option.default for option in spec.options},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    _game_id: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given: dict[str, Any] = {**_PARAMETERS, **(params or {})}
        seed, pack = given.pop("rng_seed"), given.pop("pack")
        self._decks = [given.pop("deck0") or None, given.pop("deck1") or None]
        self._game = load(self._game_id, [pack] if pack else [], **given)
        self._game.new(0, self._decks)
        self.seed(None if seed == _UNSEEDED else seed)
        self.encoding = Encoding(self._game)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.actions,
            max_chance_outcomes=0,
            num_players=_SEATS,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MOST_STEPS,
        )
        self._type = _game_type(self._game_id)
        super().__init__(self._type, info, dict(params or {}))
        # OpenSpiel's C++ makes its two observers now, and keeps them. They alone are shown states made for a shape.
        self._is_finding_shapes = True
        super().observation_tensor_shape()
        super().information_state_tensor_shape()
        self._is_finding_shapes = False

    def seed(self, seed: int | None = None) -> None:
        """Start the deals again, as with this `rng_seed`."""
        self._seeds = Seeds(seed)
        self._next_match: State | None = None

    def get_type(self) -> Any:
        # OpenSpiel's own is slow, and `rl_environment` asks twice for each step.
        return self._type

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None) -> "_Observer":
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            en = "The only observers are those of all that one player sees, and they take no parameters."
            raise Error(localized(en, "관찰자는 한 플레이어가 보는 것 전부만 다루며, 매개변수를 받지 않습니다."))
        return _Observer(self.encoding, kind.perfect_recall, self._is_finding_shapes)

    def __reduce__(self) -> tuple[object, ...]:
        deals = self._seeds, self._next_match if self._seeds.is_seeded else None
        return _loaded_game, self._name_and_parameters(), deals

    def __setstate__(self, deals: tuple[Seeds, State | None]) -> None:
        self._seeds, self._next_match = copy.deepcopy(deals)

    def _name_and_parameters(self) -> tuple[str, dict[str, Any]]:
        return library_name(self._game_id), self.get_parameters()

    def _upcoming(self) -> State:
        """The match that the next deal will give."""
        if self._next_match is None:
            self._next_match = self._game.new(self._seeds.take(), self._decks)
        return self._next_match

    def _deal(self) -> MatchState:
        match, self._next_match = self._upcoming(), None
        return unwrap_state(match)


class _Play:
    """All of a state's data. OpenSpiel deep-copies it for a clone, and pickles it to serialise the state.

    It makes an initial state for each of those, and to find a tensor's shape. So the cards are dealt only when first
    needed: else each would cost a deal, and use up a seed.
    """

    def __init__(self, match: MatchState | SpielGame, information: InformationState, steps: int) -> None:
        self.information = information
        self.steps = steps
        # The match, or until the deal the game that will deal it.
        self.source = match
        self._choices: dict[int, int] | None = None

    def __deepcopy__(self, memo: object) -> "_Play":
        return _Play(self.match.clone(), self.information.copy(), self.steps)

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled_play, (State(self.match), self.information, self.steps)

    @cached_property
    def match(self) -> MatchState:
        if not isinstance(self.source, MatchState):
            self.source = self.source._deal()
        return self.source

    @cached_property
    def mover(self) -> int | None:
        """The seat to move, or None at the end. OpenSpiel asks several times for each step."""
        return self._next_mover()

    def _next_mover(self) -> int | None:
        return self.match.to_move if self.steps < MOST_STEPS else None

    def choices(self, encoding: Encoding) -> dict[int, int]:
        if self._choices is None:
            seat = self.mover
            self._choices = {} if seat is None else encoding._observer.choices(self.match, seat)
        return self._choices

    def apply(self, encoding: Encoding, index: int) -> None:
        action = self.choices(encoding).get(index)
        if action is None:
            raise encoding._refusal(self.match, self.choices(encoding), index)
        self.information.note(self.match, action, index)
        self.match.apply(action)
        self.steps += 1
        self.mover = self._next_mover()
        self._choices = None


def _unpickled_play(state: State, information: InformationState, steps: int) -> _Play:
    return _Play(unwrap_state(state), information, steps)


def _unpickled_state(name: str, params: dict[str, Any], serialized: str) -> Any:
    return _loaded_game(name, params).deserialize_state(serialized)


def _loaded_game(name: str, params: dict[str, Any]) -> Any:
    """Unpickling this function imports this module, which registers the game."""
    return pyspiel.load_game(name, params)


class SpielState(pyspiel.State):  # type: ignore[misc]
    # OpenSpiel copies and pickles all that is in `__dict__`.
    __slots__ = ("__dict__", "_game")

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self._game = game
        self._play = _Play(game, InformationState(_SEATS), 0)

    @property
    def match(self) -> State:
        """The true state, for bots and records. Change it only through `apply_action`."""
        return State(self._play.match)

    def current_player(self) -> Any:
        seat = self._play.mover
        return pyspiel.PlayerId.TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self._play.mover is None

    def returns(self) -> list[float]:
        return returns(self._play.match, _SEATS)

    def resample_from_infostate(self, player_id: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player to act cannot tell from this one.

        Its `history()` starts empty, since the true one holds the other player's secrets.
        """
        play = self._play
        guess = play.match.resample(player_id, int(sampler() * 2**53))
        state = SpielState(self._game)
        state._play = _Play(guess, play.information.for_resample(player_id, play.match, guess), play.steps)
        return state

    # OpenSpiel has these too. Its own are slower, since each calls back into Python several times.

    rewards = returns

    def is_chance_node(self) -> bool:
        return False

    def legal_actions(self, player: int | None = None) -> list[int]:
        mover = self._play.mover
        if player is None or mover is None or player == mover:
            return sorted(self._play.choices(self._game.encoding))
        self._play.match.checked_seat(player)
        return []

    def observation_tensor(self, player: int | None = None) -> list[float]:
        match = self._play.match
        seat = match.waiting_seat(None) if player is None else match.checked_seat(player)
        # A list, as OpenSpiel's own are: its tabular agents take `str` of it for a key, which would shorten an array.
        return self._game.encoding._listed(match, seat)

    information_state_tensor = observation_tensor

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._play.choices(self._game.encoding))

    def _apply_action(self, action: int) -> None:
        self._play.apply(self._game.encoding, action)

    def _action_to_string(self, player: int, action: int) -> str:
        """A legal action's notation. Any other has only its place in the layout."""
        encoding = self._game.encoding
        if player == self._play.mover and (legal := self._play.choices(encoding).get(action)) is not None:
            return self.match.notation(legal)
        for name, (start, rows, columns) in encoding.blocks.items():
            if 0 <= action - start < rows * columns:
                return f"{name}{list(divmod(action - start, columns))}"
        return str(action)

    def __str__(self) -> str:
        return str(self.match)

    def _repr_svg_(self) -> str:
        return self.match._repr_svg_()

    def __copy__(self) -> Any:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled_state, (*self._game._name_and_parameters(), self.serialize())


class _Observer:
    def __init__(self, encoding: Encoding, remembers: bool, finds_shapes: bool) -> None:
        self._encoding = encoding
        self._remembers = remembers
        self._finds_shapes = finds_shapes
        self.tensor = np.zeros(encoding.size, np.float32)
        self.dict = encoding.split(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        source = state._play.source
        match = source._upcoming() if self._finds_shapes and isinstance(source, SpielGame) else state.match
        self.tensor[:] = self._encoding.observe(match, player)

    def string_from(self, state: SpielState, player: int) -> str:
        if self._remembers:
            return state._play.information.text(state._play.match, player)
        return json.dumps({"seat": player, **state.match.view(player)}, ensure_ascii=False)


def _seed(environment: Any, seed: int | None = None) -> None:
    """`rl_environment.Environment.seed`, which by itself seeds only chance nodes. These games have none."""
    _seed_chance_nodes(environment, seed)
    if isinstance(environment.game, SpielGame):
        environment.game.seed(seed)


_seed_chance_nodes = rl_environment.Environment.seed
rl_environment.Environment.seed = _seed

for _game_id in game_ids():
    if spec_of(_game_id).seats == _SEATS:
        # A class, since OpenSpiel lets go of this after Python has shut down, and freeing a function then aborts.
        pyspiel.register_game(_game_type(_game_id), type("SpielGame", (SpielGame,), {"_game_id": _game_id}))
